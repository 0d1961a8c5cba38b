"""Small pictures of files, as prints with a white border."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Surface

from game.engine.view import Size
from game.photos.reduction import reduced_copy
from game.themes import PAPER


class Thumbnail(NamedTuple):
    sprite: Surface | None  # None if the file cannot be read


def thumbnail(path: Path, most: Size, degrees: float = 0) -> Thumbnail:
    """Slow, and safe to call on any thread."""
    border = max(2, min(most) // 32)
    room = max(1, most[0] - 2 * border), max(1, most[1] - 2 * border)
    picture = _read(path, room)
    if picture is None:
        return Thumbnail(None)
    sprite = Surface((picture.width + 2 * border, picture.height + 2 * border), pygame.SRCALPHA)
    sprite.fill(PAPER)
    sprite.blit(pygame.image.frombytes(picture.tobytes(), picture.size, "RGB"), (border, border))
    return Thumbnail(_tilted(sprite, degrees) if degrees else sprite)


def _tilted(sprite: Surface, degrees: float) -> Surface:
    # A clear margin, for the turned edges to blend into.
    padded = Surface((sprite.width + 4, sprite.height + 4), pygame.SRCALPHA)
    padded.blit(sprite, (2, 2))
    return pygame.transform.rotozoom(padded, degrees, 1)


def _read(path: Path, room: Size) -> Image.Image | None:
    try:
        with path.open("rb") as file:
            picture = Image.open(BytesIO(reduced_copy(file)))
    except Exception:
        return None
    picture.thumbnail(room)
    return picture.convert("RGB")
