"""What the player of a run sees."""
