"""The rules of a run. They have no clock and no window."""
