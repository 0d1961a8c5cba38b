"""What any mode's set-up is made of: a draft of the game, and its seats."""
