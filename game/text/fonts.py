"""Opens the game's typefaces as pygame fonts, once for each size."""

from functools import lru_cache

import pygame

from game.text.typefaces import Typeface


@lru_cache(maxsize=48)
def font(face: Typeface, pixels: int) -> pygame.Font:
    return pygame.Font(face.value, max(1, pixels))
