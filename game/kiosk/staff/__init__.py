"""The staff panel: its tabs, and what they may do to the kiosk."""
