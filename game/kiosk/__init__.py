"""The kiosk: its settings file, attract mode, idle reset, simple visit and staff panel."""
