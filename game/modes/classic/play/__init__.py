"""The classic game in time, with no window."""
