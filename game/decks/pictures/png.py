"""A PNG without the chunks that do not show, so that none of them can spoil it."""

import io
import zlib

_NEEDED = (b"IHDR", b"PLTE", b"IDAT")
_USEFUL = (b"tRNS", b"iCCP", b"eXIf")


def bare(data: bytes) -> bytes:
    view = memoryview(data)
    kept = io.BytesIO()
    kept.write(view[:8])
    start = 8
    while start + 8 <= len(data) and (name := data[start + 4 : start + 8]).isalpha():
        end = start + 12 + int.from_bytes(view[start : start + 4])
        chunk = view[start:end]
        if name == b"IEND":
            break
        if name in _NEEDED or (name in _USEFUL and _is_sound(chunk)):
            kept.write(chunk)
        start = end
    return kept.getvalue()


def _is_sound(chunk: memoryview) -> bool:
    return zlib.crc32(chunk[4:-4]) == int.from_bytes(chunk[-4:])
