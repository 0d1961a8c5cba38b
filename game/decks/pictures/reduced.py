"""The game's own copies of a picture. Each is a baseline JPEG with no metadata."""

import io
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageStat

from game.decks.pictures.reading import read
from game.decks.skipping import SkipError
from game.themes import PAPER

LONGEST_SIDE = 1024
# Left, top, right and bottom, as fractions of the width and height.
Crop = tuple[float, float, float, float]
WHOLE: Crop = (0, 0, 1, 1)
SLATE = "#2f3b46"
_PALE = 200


def reduced_copy(path: Path) -> bytes:
    """A reduced copy of the whole picture. Raises `SkipError` if the file gives none."""
    return _jpeg(_on_background(read(path, LONGEST_SIDE)))


def thumbnail(path: Path, longest_side: int) -> bytes | None:
    """A small copy of the picture, or None if the file gives none. Safe on any thread."""
    try:
        return _jpeg(_on_background(read(path, max(1, longest_side))))
    except (SkipError, MemoryError):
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


def _on_background(picture: Image.Image) -> Image.Image:
    """Return the picture as RGB: on the card's paper, or on slate if its outline is pale."""
    if picture.mode != "RGBA":
        return picture
    background = Image.new("RGB", picture.size, SLATE if _is_lost_on_paper(picture) else PAPER)
    background.paste(picture, mask=picture)
    return background


def _is_lost_on_paper(picture: Image.Image) -> bool:
    """Whether its outline is mostly pale. A white sheep drawn in black lines belongs on paper."""
    alpha = picture.getchannel("A")
    # What is more solid than its surroundings: an outline, or anything that is see-through.
    around = alpha.filter(ImageFilter.BoxBlur(2))
    outline = ImageChops.multiply(alpha, ImageChops.invert(around))
    # By the darkest channel, since a full yellow is light and yet shows well.
    red, green, blue, _alpha = picture.split()
    darkest = ImageChops.darker(red, ImageChops.darker(green, blue))
    pale = darkest.point(lambda level: 255 * (level > _PALE))
    pale_outline = ImageChops.multiply(outline, pale)
    return ImageStat.Stat(pale_outline).sum[0] > ImageStat.Stat(outline).sum[0] / 2
