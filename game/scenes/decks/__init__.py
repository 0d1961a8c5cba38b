"""Choosing and making decks."""
