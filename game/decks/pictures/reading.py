"""Reads a picture file with Pillow, within the limits, or says what is wrong with it."""

import io
import math
import re
import stat
import threading
import warnings
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageFile, PngImagePlugin

from game.decks.kinds import PHOTOS, RAW_PHOTOS
from game.decks.limits import MOST_MEGAPIXELS, MOST_PICTURE_MEGABYTES
from game.decks.pictures import heic
from game.decks.pictures.shrinking import HEADROOM, shrunk, upright
from game.decks.skipping import Reason, SkipError

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_HEAD_BYTES = 64
# These decoders take three or four times as much memory for a pixel as the others.
_COSTLY_FORMATS = ("WEBP", "AVIF", "HEIF")
_MOST_COSTLY_PIXELS = 80_000_000
_LONGEST_SIDE = 65_535
# The frame header of a lossless JPEG, which Pillow fails on if it is asked for a smaller size.
_LOSSLESS_JPEG = re.compile(rb"\xff\xc3\0[\x0b\x11\x14]\x08")

# Pillow warns above this many pixels, and refuses twice as many.
Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS * 1_000_000 // 2
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
# This also limits a colour profile, which can be larger than the default of 1 MB.
PngImagePlugin.MAX_TEXT_CHUNK = 16_000_000
# Odd metadata is common in real photos, and nothing that a player can act on.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")
# One picture at a time bounds the memory in use, and Pillow's switches are global.
_lock = threading.Lock()


def read(path: Path, longest_side: int) -> Image.Image:
    """The whole picture, upright and in sRGB: RGBA if it has transparency, else RGB.

    It is never enlarged. Raises `SkipError`, and nothing else.
    """
    with _lock:
        try:
            return _picture(*_read_file(path), longest_side)
        except SkipError as error:
            reason = error.reason
        except Image.DecompressionBombError:
            reason = Reason.TOO_MANY_PIXELS
        except MemoryError:
            reason = Reason.OUT_OF_MEMORY
        except Exception:  # a decoder raises nearly anything at a broken file
            reason = Reason.DAMAGED if path.suffix.lower() in PHOTOS else Reason.NOT_A_PICTURE
    # Raised out here, so that no traceback keeps the decoded pixels alive.
    raise SkipError(reason)


def _read_file(path: Path) -> tuple[bytes, str]:
    """The file's content and format. Of a file that is no picture, only the start is read."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise SkipError(Reason.NOT_A_PICTURE)
        if not status.st_size:
            raise SkipError(Reason.EMPTY)
        with path.open("rb") as file:
            kind = _format_of(file.read(_HEAD_BYTES))
        # Most raw files are TIFFs, of which Pillow would read only the tiny preview.
        if kind in (None, "TIFF") and path.suffix.lower() in RAW_PHOTOS:
            raise SkipError(Reason.CAMERA_RAW)
        if kind is None:
            raise SkipError(Reason.NOT_A_PICTURE)
        if status.st_size > MOST_PICTURE_MEGABYTES * 1_000_000:
            raise SkipError(Reason.TOO_MANY_BYTES)
        return path.read_bytes(), kind
    except FileNotFoundError:
        raise SkipError(Reason.MISSING) from None
    except OSError as error:
        raise SkipError(Reason.UNREADABLE) from error


def _format_of(head: bytes) -> str | None:
    """Pillow's name for the format of a file that starts with these bytes."""
    if heic.is_heic(head):
        return "HEIF"
    Image.init()
    for kind, (_reader, accepts) in Image.OPEN.items():
        if kind in _FORMATS and accepts and accepts(head):
            return kind
    return None


def _picture(data: bytes, kind: str, longest_side: int) -> Image.Image:
    is_upright = False
    if kind == "HEIF" and not heic.register_with_pillow():
        data, kind, is_upright = heic.converted(data)
    image = _decoded(data, kind, longest_side)
    small = shrunk(image, _fitted(image.size, longest_side))
    return small if is_upright else upright(small, image)


def _decoded(data: bytes, kind: str, longest_side: int) -> Image.Image:
    """The picture's pixels. A faulty file gives as much as a viewer would show, if anything."""
    with suppress(OSError, SyntaxError, ValueError):
        return _load(data, kind, longest_side)
    # With this switch Pillow reports no error at all, and leaves blank what it cannot decode.
    ImageFile.LOAD_TRUNCATED_IMAGES = True
    try:
        image = _load(data, kind, longest_side)
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = False
    if not image.getbbox(alpha_only=False):
        raise SkipError(Reason.DAMAGED)
    return image


def _load(data: bytes, kind: str, longest_side: int) -> Image.Image:
    image = Image.open(io.BytesIO(data), formats=[kind])
    is_too_costly = kind in _COSTLY_FORMATS and image.width * image.height > _MOST_COSTLY_PIXELS
    if is_too_costly or max(image.size) > _LONGEST_SIDE:
        raise SkipError(Reason.OVER_MEMORY_LIMIT)
    if kind == "JPEG" and not _LOSSLESS_JPEG.search(data):
        # Decode straight to a half, a quarter or an eighth of the size.
        image.draft(None, _fitted(image.size, math.ceil(longest_side * HEADROOM)))
    image.load()
    return image


def _fitted(size: tuple[int, int], longest_side: int) -> tuple[int, int]:
    scale = min(1, longest_side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
