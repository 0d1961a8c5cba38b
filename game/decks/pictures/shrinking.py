"""Turns decoded pixels of any mode and size into a small, upright sRGB picture."""

import contextlib
import io
import math

from PIL import ExifTags, Image, ImageCms, ImageMath, ImageOps

_STRIP_PIXELS = 500_000
# Averaging is fast and coarse, so it stops this far above the wanted size.
HEADROOM = 1.5


def shrunk(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """The picture at this size, as RGB or RGBA with no metadata."""
    factor = max(1, int(max(image.size) / max(size) / HEADROOM))
    rough = _averaged(image, factor)
    box = 0, 0, image.width / factor, image.height / factor
    small = _in_srgb(rough.resize(size, Image.Resampling.LANCZOS, box), image)
    small.info = {}
    return small


def upright(small: Image.Image, original: Image.Image) -> Image.Image:
    """Turn the small picture as the original's EXIF data asks."""
    small.getexif()[ExifTags.Base.Orientation] = _orientation(original)
    ImageOps.exif_transpose(small, in_place=True)
    return small


def _averaged(image: Image.Image, factor: int) -> Image.Image:
    """Reduce by a whole factor. It works in strips, so a huge picture is never held twice."""
    mode = _plain_mode(image)
    rough = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    rows = factor * max(1, _STRIP_PIXELS // (image.width * factor))
    white = _white(image)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if white:
            strip = _in_eight_bits(strip, white)
        rough.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return rough


def _plain_mode(image: Image.Image) -> str:
    if image.has_transparency_data:
        return "RGBA"
    if image.mode == "CMYK":
        return "CMYK"
    return "L" if Image.getmodebase(image.mode) == "L" else "RGB"


def _white(image: Image.Image) -> float | None:
    """The top level of a grey that is deeper than eight bits, which converting would clip."""
    if image.mode.startswith("I;16"):
        return 0xFFFF
    if image.mode in ("I", "F"):
        brightest = image.getextrema()[1]
        return brightest if isinstance(brightest, int | float) and brightest > 1 else 1
    return None


def _in_eight_bits(strip: Image.Image, white: float) -> Image.Image:
    clear = strip.info.pop("transparency", None)
    levels = strip if strip.mode == "F" else strip.convert("I")
    grey = levels.point(lambda level: level * (255 / white)).convert("L")
    if clear is not None:
        alpha = ImageMath.lambda_eval(lambda given: (given["it"] != clear) * 255, it=levels)
        grey.putalpha(alpha.convert("L"))
    return grey


def _in_srgb(small: Image.Image, original: Image.Image) -> Image.Image:
    mode = "RGBA" if small.mode == "RGBA" else "RGB"
    if profile := original.info.get("icc_profile"):
        with contextlib.suppress(ImageCms.PyCMSError, TypeError):  # broken, or for another mode
            srgb = ImageCms.createProfile("sRGB")
            if done := ImageCms.profileToProfile(small, io.BytesIO(profile), srgb, outputMode=mode):
                return done
    return small.convert(mode)


def _orientation(image: Image.Image) -> int:
    with contextlib.suppress(Exception):  # broken EXIF does not spoil the picture
        turn = image.getexif().get(ExifTags.Base.Orientation, 1)
        if turn in range(1, 9):
            return int(turn)
    return 1
