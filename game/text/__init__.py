"""Cleans, wraps and draws text in any script."""
