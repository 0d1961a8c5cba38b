"""The simple visit: as few choices as lead to a game."""
