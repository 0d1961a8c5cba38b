"""How many bytes reading a picture will take, judged from its header. Estimates err high."""

import re
import struct

from PIL import ExifTags, Image
from PIL.JpegImagePlugin import JpegImageFile
from PIL.TiffImagePlugin import TiffImageFile

# For shrinking, and the decoders' own tables.
_WORKING_ROOM = 80_000_000
_BYTES_A_WEBP_PIXEL = 16  # two canvases, the frame as bytes, and Pillow's picture
_BYTES_A_CODED_PIXEL = 12  # in AVIF and HEIC: the codec's planes, then RGB twice
_SIZE_BOX = re.compile(rb"\0\0\0\x14ispe\0{4}(.{8})", re.DOTALL)
_DEEP_BOX = re.compile(rb"pixi\0{4}[\x01-\x04][\x09-\x10]")
_TRANSPARENT_BOX = re.compile(rb"auxid:1|auxiliary:alpha")


def for_jpeg(image: JpegImageFile, file_size: int, pixels_held: int) -> int:
    """`image` has its reduced size. Between scans, `pixels_held` are kept as coefficients."""
    samples = [across * down for _id, across, down, _table in image.layer]
    coefficients = 2 * pixels_held * sum(samples) // max(samples)
    return for_pillow(image, file_size) + coefficients


def for_webp(data: bytes) -> tuple[int, int]:
    """The pixels and the need of a WebP, each of whose three headers gives the size its own way."""
    if data[12:16] == b"VP8X":
        pixels = (_number(data[24:27]) + 1) * (_number(data[27:30]) + 1)
    elif data[12:16] == b"VP8L":
        bits = _number(data[21:25])
        pixels = ((bits & 0x3FFF) + 1) * ((bits >> 14 & 0x3FFF) + 1)
    else:
        pixels = (_number(data[26:28]) & 0x3FFF) * (_number(data[28:30]) & 0x3FFF)
    return pixels, _WORKING_ROOM + 3 * len(data) + pixels * _BYTES_A_WEBP_PIXEL


def _number(field: bytes) -> int:
    return int.from_bytes(field, "little")


def for_boxes(data: bytes) -> tuple[int, int]:
    """The pixels and the need of a HEIC or an AVIF, whose headers are alike."""
    sizes = (struct.unpack(">II", box[1]) for box in _SIZE_BOX.finditer(data))
    pixels = max((width * height for width, height in sizes), default=0)
    bytes_a_pixel = _BYTES_A_CODED_PIXEL
    for box in (_DEEP_BOX, _TRANSPARENT_BOX):
        if box.search(data):
            bytes_a_pixel += 4
    return pixels, _WORKING_ROOM + 3 * len(data) + pixels * bytes_a_pixel


def for_pillow(image: Image.Image, file_size: int) -> int:
    pixels = image.width * image.height
    held = pixels * (1 if image.mode in ("1", "L", "P") else 4)
    if isinstance(image, TiffImageFile):
        is_turned = image.tag_v2.get(ExifTags.Base.Orientation, 1) != 1
        held += _tiff_block(image) + held * is_turned
    elif image.format == "AVIF":
        held = pixels * _BYTES_A_CODED_PIXEL  # an animation may have no size box
    elif image.format in ("GIF", "BMP"):
        held *= 3  # the ground under the next frame, or run lengths unpacked and copied
    return _WORKING_ROOM + 2 * file_size + held


def _tiff_block(image: TiffImageFile) -> int:
    """A strip or tile is unpacked whole, and may be the whole picture or more."""
    tags, tag = image.tag_v2, ExifTags.Base
    width, height = tags[tag.ImageWidth], tags[tag.ImageLength]
    rows = tags.get(tag.TileLength) or min(tags.get(tag.RowsPerStrip) or height, height)
    bits = max(tags.get(tag.BitsPerSample, (8,))) * tags.get(tag.SamplesPerPixel, 1)
    bytes_a_pixel = max(bits // 8, 4)
    if "jpeg" in image.info["compression"]:
        bytes_a_pixel *= 3
    return int(tags.get(tag.TileWidth, width) * rows * bytes_a_pixel)


def is_to_be_had(need: int) -> bool:
    """Decoders report a failed allocation as bad data, so the system is asked directly."""
    try:
        bytes(need)  # zeroed pages are only promised, so this costs nothing
    except MemoryError:
        return False
    return True
