"""Rewrites an Ogg file without the comments, which hold its tags and cover art."""

import struct
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_HEADER = struct.Struct("<4sBBqIIIB")
_FIRST_PAGE = 2  # a flag in the header
_VORBIS, _OPUS, _FLAC = b"\x01vorbis", b"OpusHead", b"\x7fFLAC"
_NO_COMMENTS = bytes(8)  # an encoder's name of no length, and a list of none
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class _Page(NamedTuple):
    """One page of an Ogg stream."""

    flags: int
    position: int
    segments: bytes  # the length of each piece of the body. One under 255 ends a packet
    body: bytes


def without_metadata(data: bytes) -> bytes:
    """The file's audio streams, each with its comments emptied."""
    streams: dict[int, list[_Page]] = defaultdict(list)
    at = 0
    while data.startswith(b"OggS", at) and at + _HEADER.size <= len(data):
        _mark, _version, flags, position, serial, *_, count = _HEADER.unpack_from(data, at)
        start = at + _HEADER.size + count
        segments = data[start - count : start]
        at = start + sum(segments)
        streams[serial].append(_Page(flags, position, segments, data[start:at]))
    return b"".join(
        _page_bytes(page, serial, number)
        for serial, pages in enumerate(streams.values(), 1)
        if pages[0].body.startswith((_VORBIS, _OPUS, _FLAC))
        for number, page in enumerate(_without_comments(pages))
    )


def _without_comments(pages: list[_Page]) -> Iterator[_Page]:
    """A stream's pages, with new header pages in place of the old."""
    first, rest = pages[0].body, iter(pages[1:])
    if first.startswith(_VORBIS):
        code_books = _take_packets(rest, 2)[1]
        headers = [first, b"\x03vorbis" + _NO_COMMENTS + b"\x01", code_books]
    elif first.startswith(_OPUS):
        _take_packets(rest, 1)
        headers = [first, b"OpusTags" + _NO_COMMENTS]
    else:
        # FLAC's first packet counts the other headers. One is left: the comments.
        _take_packets(rest, int.from_bytes(first[7:9]) or 1)
        headers = [first[:7] + b"\0\x01" + first[9:], b"\x84\0\0\x08" + _NO_COMMENTS]
    for number, packet in enumerate(headers):
        whole, left = divmod(len(packet), 255)
        yield _Page(0 if number else _FIRST_PAGE, 0, bytes([255] * whole + [left]), packet)
    yield from rest


def _take_packets(pages: Iterator[_Page], count: int) -> list[bytes]:
    """Use up the pages that hold the next `count` packets, and return the packets."""
    packets = [bytearray()]
    for page in pages:
        at = 0
        for length in page.segments:
            packets[-1] += page.body[at : at + length]
            at += length
            if length < 255:
                packets.append(bytearray())
        if len(packets) > count:
            return [bytes(packet) for packet in packets]
    raise ValueError("the stream ends within its headers")


def _page_bytes(page: _Page, serial: int, number: int) -> bytes:
    def packed(checksum: int) -> bytes:
        fields = page.flags, page.position, serial, number, checksum, len(page.segments)
        return _HEADER.pack(b"OggS", 0, *fields) + page.segments + page.body

    # Ogg's checksum is zlib's with every bit order reversed, and nothing inverted.
    mirrored = zlib.crc32(packed(0).translate(_BITS_REVERSED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return packed(int(f"{mirrored:032b}"[::-1], 2))
