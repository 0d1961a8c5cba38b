"""The rules of a race, and a race in time. Nothing here needs a window."""
