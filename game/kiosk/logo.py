"""Whether the operator's logo can be shown, found out before a visitor is waiting for it."""

import stat
import warnings
from pathlib import Path

MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 40


def logo_fault(path: Path) -> str | None:
    """What is wrong with the file, as the end of a sentence about it."""
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            return "is not a file"
        if facts.st_size > MOST_MEGABYTES * 1_000_000:
            return f"is over {MOST_MEGABYTES} MB"
        return _drawing_fault(path) if path.suffix.lower() == ".svg" else _picture_fault(path)
    except FileNotFoundError:
        return "does not exist"
    except PermissionError:
        return "may not be read by this user"
    except Exception:  # a decoder raises nearly anything at a broken file
        return "cannot be read as one"


def _drawing_fault(path: Path) -> str | None:
    from xml.etree import ElementTree

    tag = ElementTree.parse(path).getroot().tag
    return None if tag.rpartition("}")[2] == "svg" else "holds no SVG drawing"


def _picture_fault(path: Path) -> str | None:
    from PIL import Image

    too_large = f"is over {MOST_MEGAPIXELS} megapixels"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG")) as picture,
        ):
            if picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
                return too_large
            picture.load()
    except Image.DecompressionBombError:
        return too_large
    return None
