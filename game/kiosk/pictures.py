"""Loads the venue's logo, background and card back."""

import stat
from pathlib import Path
from xml.etree import ElementTree

from game.kiosk.config_syntax import MistakeError
from game.themes import Artwork

_MOST_SVG_MEGABYTES = 20
# The parts of SVG that pygame's reader passes over, by tag.
_NOT_DRAWN = {
    "text": "text",
    "image": "embedded pictures",
    "use": "clones (<use>)",
    "clipPath": "clipping",
    "mask": "masks",
    "filter": "filters",
    "pattern": "patterns",
}


def read_artwork(path: Path, longest_side: int) -> Artwork:
    """Load a picture or an SVG. Raises MistakeError with a clause that says what is wrong."""
    if path.suffix.lower() == ".svg":
        return Artwork(path, _drawing(path))
    # Pillow is slow to import, and most kiosks have no picture.
    from game.decks.pictures.reading import read
    from game.decks.skipping import SkipError

    try:
        picture = read(path, longest_side).convert("RGBA")
    except SkipError as error:
        raise MistakeError(error.reason.clause()) from None
    return Artwork(path, picture.tobytes(), picture.size)


def not_drawn(picture: Artwork) -> list[str]:
    """Return the names of the parts of an SVG that the game cannot draw."""
    if picture.size:
        return []
    tags = set(map(_tag, ElementTree.fromstring(picture.content).iter()))
    return [name for tag, name in _NOT_DRAWN.items() if tag in tags]


def _drawing(path: Path) -> bytes:
    """Return an SVG file's content, after checking its size and that it is SVG."""
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            raise MistakeError("it is not a file")
        if facts.st_size > _MOST_SVG_MEGABYTES * 1_000_000:
            raise MistakeError(f"it is over {_MOST_SVG_MEGABYTES} MB")
        content = path.read_bytes()
        root = ElementTree.fromstring(content)
    except FileNotFoundError:
        raise MistakeError("it does not exist") from None
    except OSError:
        raise MistakeError("it cannot be opened") from None
    except (ElementTree.ParseError, ValueError, LookupError):
        raise MistakeError("it is damaged or incomplete") from None
    if _tag(root) != "svg":
        raise MistakeError("it holds no SVG drawing")
    return content


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]
