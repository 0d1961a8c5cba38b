"""Copies the audio out of a WAV, FLAC, Ogg or MP3 file, without tags or cover art.

Nothing is decoded, so the sound is unchanged. Mutagen and TagLib's Python binding could do this,
but their licence, the GPL, would bind the game's downloads.
"""

import struct

from game.decks.metadata import mp3, ogg

_ID3V1_BYTES = 128
_APE_FOOTER_BYTES = 32


def without_metadata(data: bytes) -> tuple[bytes, str]:
    """A playable file's audio alone, and the suffix that fits it."""
    data = data[mp3.skip_id3(data, 0) :]
    if data.startswith(b"RIFF"):
        return _wav(data), ".wav"
    if data.startswith(b"fLaC"):
        return _flac(data), ".flac"
    if data.startswith(b"OggS"):
        return ogg.without_metadata(data), ".ogg"
    return b"".join(mp3.frames(_without_end_tags(data))), ".mp3"


def _without_end_tags(data: bytes) -> bytes:
    """The file without the ID3v1 and APE tags that may follow its last frame."""
    if data[-_ID3V1_BYTES:].startswith(b"TAG"):
        data = data[:-_ID3V1_BYTES]
    footer = data[-_APE_FOOTER_BYTES:]
    if footer.startswith(b"APETAGEX"):
        size, _items, flags = struct.unpack_from("<III", footer, 12)
        has_header = flags >> 31
        data = data[: len(data) - size - has_header * _APE_FOOTER_BYTES]
    return data


def _wav(data: bytes) -> bytes:
    """Keep the chunks that hold the format, the length and the samples."""
    body, at = b"WAVE", 12
    while at + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, at)
        if name in (b"fmt ", b"fact", b"data"):
            chunk = data[at + 8 : at + 8 + size]
            body += name + struct.pack("<I", len(chunk)) + chunk + bytes(len(chunk) % 2)
        at += 8 + size + size % 2
    return b"RIFF" + struct.pack("<I", len(body)) + body


def _flac(data: bytes) -> bytes:
    """Keep the first block, which describes the stream, and the frames after the last block."""
    at, is_last = 4, False
    while not is_last and at < len(data):
        is_last = bool(data[at] & 0x80)
        at += 4 + int.from_bytes(data[at + 1 : at + 4])
    stream_info = b"\x80" + data[5:42]  # now marked as the last block
    return b"fLaC" + stream_info + _without_end_tags(data[at:])
