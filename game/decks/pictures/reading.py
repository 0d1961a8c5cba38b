"""Reading a picture file within the limits, or naming its flaw."""

import io
import math
import stat
import threading
import warnings
from pathlib import Path

from PIL import Image, PngImagePlugin
from PIL.JpegImagePlugin import JpegImageFile

from game.decks.pictures import heic, jpeg, memory, png
from game.decks.pictures.flaws import Flaw, FlawError
from game.decks.pictures.limits import MOST_MEGAPIXELS, MOST_MEMORY
from game.decks.pictures.shrinking import HEADROOM, shrunk, upright
from game.decks.pictures.sniffing import HEAD_BYTES, evident_flaw, kind_of

_MOST_PIXELS = MOST_MEGAPIXELS * 1_000_000
# A JPEG's own limit. Far past it, single rows would cost more memory than is reckoned.
_LONGEST_SIDE = 65_535
# Pillow's own limit is lower than ours, which is checked before a pixel is decoded.
Image.MAX_IMAGE_PIXELS = None
# Text is dropped before Pillow sees it, but this also bounds a colour profile.
PngImagePlugin.MAX_TEXT_CHUNK = 16_000_000
# Odd metadata is common in real photos, and nothing that a player can act on.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")
# So that the memory limit holds however many threads read.
_one_at_a_time = threading.Lock()


def read(path: Path, longest_side: int) -> Image.Image:
    """The whole picture, upright and in sRGB: RGBA if it has transparency, else RGB.

    It is never enlarged. Raises `FlawError`, and nothing else.
    """
    reading = _Reading(longest_side)
    with _one_at_a_time:
        try:
            return reading.picture(_content(path))
        except FlawError as error:
            flaw = error.flaw
        except MemoryError:
            flaw = Flaw.OUT_OF_MEMORY
        except Exception:  # a decoder raises nearly anything at a broken file
            flaw = Flaw.DAMAGED
        # Out here the traceback has gone, and with it the pixels that it held on to.
        if flaw is Flaw.DAMAGED and not memory.is_to_be_had(reading.need):
            flaw = Flaw.OUT_OF_MEMORY
    raise FlawError(flaw)


def _content(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise FlawError(Flaw.NOT_A_PICTURE)
        with path.open("rb", buffering=0) as file:
            if flaw := evident_flaw(path.name, status.st_size, file.read(HEAD_BYTES)):
                raise FlawError(flaw)
            file.seek(0)
            return file.readall()
    except FileNotFoundError:
        raise FlawError(Flaw.MISSING) from None
    except OSError as error:
        raise FlawError(Flaw.UNREADABLE) from error


class _Reading:
    def __init__(self, longest_side: int) -> None:
        self._longest_side = longest_side
        self._is_upright = False
        self.need = 0  # bytes of memory, as far as is known yet

    def picture(self, data: bytes) -> Image.Image:
        kind = kind_of(data) or ""
        if kind == "JPEG":
            return self._jpeg(data)
        if kind in ("AVIF", "HEIF"):
            self._allow(*memory.for_boxes(data))
        if kind == "HEIF" and not heic.teach_pillow():
            data, self._is_upright = heic.converted(data)
            return self.picture(data)
        if kind == "PNG":
            data = png.bare(data)
        if kind == "WEBP":  # merely opening one sets its canvas aside
            self._allow(*memory.for_webp(data))
        with Image.open(io.BytesIO(data), formats=[kind]) as image:
            if max(image.size) > _LONGEST_SIDE and image.width * image.height <= _MOST_PIXELS:
                raise FlawError(Flaw.OVER_MEMORY_LIMIT)
            self._allow(image.width * image.height, memory.for_pillow(image, len(data)))
            image.load()
            return self._finished(image, image.size, self._fitted(image.size))

    def _jpeg(self, data: bytes) -> Image.Image:
        scans = jpeg.scans_of(data)
        if not scans.has_end_marker:
            data = jpeg.with_end_marker(data, scans)
        with JpegImageFile(io.BytesIO(data)) as image:
            width, height = image.size
            size = self._fitted(image.size)
            # A JPEG can be decoded straight to a half, a quarter or an eighth of its size.
            least = math.ceil(size[0] * HEADROOM), math.ceil(size[1] * HEADROOM)
            draft = None if scans.are_lossless else image.draft(None, least)
            need = memory.for_jpeg(image, len(data), width * height if scans.are_several else 0)
            self._allow(width * height, need)
            if not scans.has_end_marker and (not scans.are_all_there or jpeg.stops_short(image)):
                raise FlawError(Flaw.DAMAGED)
            return self._finished(image, draft[1][2:] if draft else image.size, size)

    def _finished(
        self, image: Image.Image, extent: tuple[float, float], size: tuple[int, int]
    ) -> Image.Image:
        small = shrunk(image, extent, size)
        return small if self._is_upright else upright(small, image)

    def _allow(self, pixels: int, need: int) -> None:
        self.need = max(self.need, need)
        if pixels > _MOST_PIXELS:
            raise FlawError(Flaw.TOO_MANY_PIXELS)
        if need > MOST_MEMORY * 1_000_000:
            raise FlawError(Flaw.OVER_MEMORY_LIMIT)

    def _fitted(self, size: tuple[int, int]) -> tuple[int, int]:
        scale = min(1, self._longest_side / max(size))
        return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
