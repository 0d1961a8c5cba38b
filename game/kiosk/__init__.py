"""Unattended play: the operator's file, attract mode, idle reset and the staff panel."""
