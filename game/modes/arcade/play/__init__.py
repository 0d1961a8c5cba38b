"""The rules of a run, and a run in time. No pygame."""
