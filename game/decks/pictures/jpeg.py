"""The scans of a JPEG: whether they are all there, and what it takes to decode them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image

_END, _SCAN = 0xD9, 0xDA
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd8\xff]")
_FRAMES = (0xC0, 0xC1, 0xC2, 0xC3, 0xC9, 0xCA, 0xCB)
_PROGRESSIVE, _LOSSLESS = (0xC2, 0xCA), (0xC3, 0xCB)
# Encoders write about ten. Each is a pass over the whole picture.
_MOST_SCANS = 100
_MOST_SEGMENTS = 10_000


@dataclass
class Scans:
    end: int = 0  # where the picture's data stops
    has_end_marker: bool = False
    are_all_there: bool = False
    are_several: bool = False  # then the decoder holds the whole picture at full size
    are_lossless: bool = False  # then it cannot decode to a smaller size


def scans_of(data: bytes) -> Scans:
    scans = Scans(end=len(data))
    count = frame = 0
    unfinished: set[tuple[int, int]] = set()  # each component's coefficients
    for marker, start, body in _segments(data):
        if count and marker == _END:
            scans.end, scans.has_end_marker = start + 2, True
            break
        if marker in _FRAMES and not count:
            frame = marker
            unfinished = {(part, index) for part in body[6::3] for index in range(64)}
        elif marker == _SCAN:
            count += 1
            first, last, bits = body[-3:] if frame in _PROGRESSIVE else (0, 63, 0)
            if not bits & 0x0F:
                indexes = range(first, last + 1)
                unfinished -= {(part, index) for part in body[1:-3:2] for index in indexes}
            scans.are_several |= bool(unfinished) or frame in _PROGRESSIVE
            if count > _MOST_SCANS:
                raise ValueError("too many scans")
        elif count and not unfinished:
            scans.end = start  # a phone's trailer, where the end marker should be
            break
    scans.are_all_there = not unfinished
    scans.are_lossless = frame in _LOSSLESS
    return scans


def _segments(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    position = 2
    for _segment in range(_MOST_SEGMENTS):
        if not (found := _MARKER.search(data, position)):
            return
        start = found.start()
        position = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        yield data[start + 1], start, data[start + 4 : position]
    raise ValueError("too many segments")


def with_end_marker(data: bytes, scans: Scans) -> bytes:
    # An unfinished download may be padded with zeros, which would decode as stripes.
    return data[: scans.end].rstrip(b"\0") + bytes((0xFF, _END))


def stops_short(picture: Image.Image) -> bool:
    """Whether more than a sliver at the foot is the flat grey that stands for missing data."""
    rows = max(picture.height // 50, 17)  # more than one row of blocks
    foot = picture.crop((0, picture.height - min(rows, picture.height // 4 + 1), *picture.size))
    return all(127 <= level <= 128 for band in foot.split() for level in _levels(band))


def _levels(band: Image.Image) -> list[int]:
    return [level for level, count in enumerate(band.histogram()) if count]
