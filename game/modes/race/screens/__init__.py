"""What the players of a race see."""
