"""Small pictures of files, as prints with a white border."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.view import Size
from game.screens.files.listing import is_in_cloud
from game.themes import PAPER
from game.ui.sprites import clear


class Thumbnail(NamedTuple):
    """A picture's small print, or the icon that stands for one that cannot be shown."""

    sprite: Surface | None = None
    icon: str = ""


def thumbnail(path: Path, most: Size, degrees: float = 0) -> Thumbnail:
    """Make a file's thumbnail, unless it is in the cloud. Slow, and safe on any thread."""
    from game.decks.pictures import reduced  # Pillow is slow to load

    if is_in_cloud(path):
        return Thumbnail(icon="download")
    small = reduced.thumbnail(path, max(most))
    if small is None:
        return Thumbnail(icon="close")
    border = max(2, min(most) // 32)
    picture = fitted(small, (most[0] - 2 * border, most[1] - 2 * border))
    sprite = clear((picture.width + 2 * border, picture.height + 2 * border))
    sprite.fill(PAPER)
    sprite.blit(picture, (border, border))
    return Thumbnail(_tilted(sprite, degrees) if degrees else sprite)


def fitted(jpeg: bytes, most: Size) -> Surface:
    """Decode a JPEG, and scale it to fit a size."""
    picture = pygame.image.load(BytesIO(jpeg))
    width, height = picture.get_rect().fit(Rect((0, 0), most)).size
    return pygame.transform.smoothscale(picture, (max(1, width), max(1, height)))


def _tilted(sprite: Surface, degrees: float) -> Surface:
    # A clear margin, for the turned edges to blend into.
    padded = clear((sprite.width + 4, sprite.height + 4))
    padded.blit(sprite, (2, 2))
    return pygame.transform.rotozoom(padded, degrees, 1)
