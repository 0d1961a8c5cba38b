"""The classic game's record, director, stored line and presets. None of it needs a window."""
