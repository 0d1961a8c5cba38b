"""From a picture as people have it to a small, upright sRGB JPEG. The one user of Pillow here."""

import contextlib
import io
import math
import warnings
from typing import BinaryIO

from PIL import ExifTags, Image, ImageCms, ImageOps

from game.decks.limits import MOST_MEGAPIXELS
from game.decks.report import Flaw, FlawError

LONGEST_SIDE = 640
PAPER = "#fbf6ea"
_WIDEST = 3 / 2
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_STRIP_ROWS = 64

# Pillow's own limit is lower than ours, which is checked before a pixel is decoded.
Image.MAX_IMAGE_PIXELS = None
# Odd metadata is common in real photos, and nothing that a player can act on.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


def reduced_copy(file: BinaryIO) -> bytes:
    try:
        with Image.open(file, formats=_FORMATS) as original:
            if original.width * original.height > MOST_MEGAPIXELS * 1_000_000:
                raise FlawError(Flaw.TOO_MANY_PIXELS)
            copy = _on_paper(_shrunk(original), original.info.get("icc_profile"))
            copy.getexif()[ExifTags.Base.Orientation] = _orientation(original)
        ImageOps.exif_transpose(copy, in_place=True)
    except FlawError:
        raise
    except MemoryError:
        raise FlawError(Flaw.OUT_OF_MEMORY) from None
    except Exception as error:  # a decoder raises nearly anything at a broken file
        raise FlawError(Flaw.DAMAGED) from error
    jpeg = io.BytesIO()
    copy.save(jpeg, "JPEG", quality=88)
    return jpeg.getvalue()


def _orientation(image: Image.Image) -> int:
    with contextlib.suppress(Exception):  # broken EXIF does not spoil the picture
        turn = image.getexif().get(ExifTags.Base.Orientation, 1)
        if turn in range(1, 9):
            return int(turn)
    return 1


def _kept_size(image: Image.Image) -> tuple[int, int]:
    """The size of the middle part that is left of a panorama, or of all of any other picture."""
    longest = int(min(image.size) * _WIDEST)
    return min(image.width, longest), min(image.height, longest)


def _shrunk(image: Image.Image) -> Image.Image:
    # A JPEG can be decoded straight to a half, a quarter or an eighth of its size.
    scale = LONGEST_SIDE / max(_kept_size(image))
    image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))

    width, height = _kept_size(image)
    left, top = (image.width - width) // 2, (image.height - height) // 2
    factor = max(1, max(width, height) // (2 * LONGEST_SIDE))
    mode = _plain_mode(image)
    rough = Image.new(mode, (math.ceil(width / factor), math.ceil(height / factor)))
    # Strip by strip, so that a huge picture is never in memory twice.
    for y in range(0, height, factor * _STRIP_ROWS):
        bottom = min(y + factor * _STRIP_ROWS, height)
        strip = image.crop((left, top + y, left + width, top + bottom))
        if strip.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
            strip = strip.point(lambda level: level / 256)
        rough.paste(strip.convert(mode).reduce(factor), (0, y // factor))

    scale = min(1, LONGEST_SIDE / max(width, height))
    size = math.ceil(round(width * scale, 6)), math.ceil(round(height * scale, 6))
    return rough.resize(size, Image.Resampling.LANCZOS)


def _plain_mode(image: Image.Image) -> str:
    if image.has_transparency_data:
        return "RGBA"
    if image.mode == "CMYK":
        return "CMYK"
    return "L" if Image.getmodebase(image.mode) == "L" else "RGB"


def _on_paper(image: Image.Image, profile: bytes | None) -> Image.Image:
    paper = Image.new("RGB", image.size, PAPER)
    if image.mode == "RGBA":
        paper.paste(_in_srgb(image.convert("RGB"), profile), mask=image)
    else:
        paper.paste(_in_srgb(image, profile))
    return paper


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with contextlib.suppress(ImageCms.PyCMSError):  # broken, or meant for another mode
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            if converted:
                return converted
    return image.convert("RGB")
