"""Decks, built in and the players' own: what is on their cards, and where they come from."""
