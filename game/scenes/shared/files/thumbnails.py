"""Small pictures of files, as prints with a white border."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.view import Size
from game.themes import PAPER
from game.ui.sprites import clear


class Thumbnail(NamedTuple):
    sprite: Surface | None  # None if the file cannot be read


def thumbnail(path: Path, most: Size, degrees: float = 0) -> Thumbnail:
    """Slow, and safe to call on any thread."""
    from game.decks.pictures import reduced  # Pillow is slow to load

    small = reduced.thumbnail(path, max(most))
    if small is None:
        return Thumbnail(None)
    border = max(2, min(most) // 32)
    picture = fitted(small, (most[0] - 2 * border, most[1] - 2 * border))
    sprite = clear((picture.width + 2 * border, picture.height + 2 * border))
    sprite.fill(PAPER)
    sprite.blit(picture, (border, border))
    return Thumbnail(_tilted(sprite, degrees) if degrees else sprite)


def fitted(jpeg: bytes, most: Size) -> Surface:
    picture = pygame.image.load(BytesIO(jpeg))
    width, height = picture.get_rect().fit(Rect((0, 0), most)).size
    return pygame.transform.smoothscale(picture, (max(1, width), max(1, height)))


def _tilted(sprite: Surface, degrees: float) -> Surface:
    # A clear margin, for the turned edges to blend into.
    padded = clear((sprite.width + 4, sprite.height + 4))
    padded.blit(sprite, (2, 2))
    return pygame.transform.rotozoom(padded, degrees, 1)
