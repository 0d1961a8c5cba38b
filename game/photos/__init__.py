"""Decks made from the players' own photos. Pillow is loaded by the first new picture."""
