"""Choosing the game: cards, seats and house rules. Each change is remembered at once."""
