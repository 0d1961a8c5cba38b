"""What a game's flips say of its players: review, par and advice."""
