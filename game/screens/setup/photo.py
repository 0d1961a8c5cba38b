"""A portrait made from a picture file."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from game.decks.pictures.reading import read
from game.decks.skipping import Reason, SkipError
from game.players.portraits import as_portrait
from game.themes import PAPER

_SIDE = 320
_FACE = (0.5, 0.25)  # in an upright photo of someone, the face is above the middle


def portrait_from(path: Path) -> str | Reason:
    """Return a small square copy of a picture, without its place, its date or its name."""
    try:
        picture = read(path, 3 * _SIDE).convert("RGBA")
    except SkipError as error:
        return error.reason
    square = ImageOps.fit(picture, (_SIDE, _SIDE), Image.Resampling.LANCZOS, centering=_FACE)
    copy, jpeg = Image.new("RGB", square.size, PAPER), BytesIO()
    copy.paste(square, mask=square)
    copy.save(jpeg, "JPEG", quality=82)
    return as_portrait(jpeg.getvalue())
