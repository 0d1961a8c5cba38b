"""The game's own copies of a picture. Each is a baseline JPEG with no metadata."""

import io
from pathlib import Path

from PIL import Image

from game.decks.pictures.flaws import FlawError
from game.decks.pictures.ground import on_ground
from game.decks.pictures.reading import read

LONGEST_SIDE = 1024
# Left, top, right and bottom, as fractions of the width and height.
Crop = tuple[float, float, float, float]
WHOLE: Crop = (0, 0, 1, 1)


def reduced_copy(path: Path) -> bytes:
    """A reduced copy of the whole picture. Raises `FlawError` if the file gives none."""
    return _jpeg(on_ground(read(path, LONGEST_SIDE)))


def thumbnail(path: Path, longest_side: int) -> bytes | None:
    """A small copy of the picture, or None if the file gives none. Safe on any thread."""
    try:
        return _jpeg(on_ground(read(path, max(1, longest_side))))
    except (FlawError, MemoryError):
        return None


def edited(copy: bytes, quarter_turns: int = 0, crop: Crop = WHOLE) -> bytes:
    """A copy turned clockwise, and then cropped as it stands. At least a pixel is left."""
    if quarter_turns % 4 == 0 and crop == WHOLE:
        return copy
    picture = opened(copy).rotate(-90 * quarter_turns, expand=True)
    left, right = _span(crop[0], crop[2], picture.width)
    top, bottom = _span(crop[1], crop[3], picture.height)
    return _jpeg(picture.crop((left, top, right, bottom)))


def opened(copy: bytes) -> Image.Image:
    """One of the game's copies as a Pillow image."""
    return Image.open(io.BytesIO(copy), formats=["JPEG"])


def _span(start: float, end: float, length: int) -> tuple[int, int]:
    first = min(max(round(start * length), 0), length - 1)
    return first, min(max(round(end * length), first + 1), length)


def _jpeg(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    # Colour at full resolution keeps coloured lettering sharp.
    picture.save(file, "JPEG", quality=88, subsampling="4:4:4")
    return file.getvalue()
