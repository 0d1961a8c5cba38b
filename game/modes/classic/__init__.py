"""The classic game: take turns, and the most pairs wins."""
