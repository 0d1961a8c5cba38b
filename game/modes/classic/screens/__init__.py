"""The classic game's screens."""
