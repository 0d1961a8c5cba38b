"""What a file's name and first bytes tell, with nothing decoded."""

import re
from pathlib import PurePath

from game.decks.pictures.flaws import MOST_MEGABYTES, Flaw

HEAD_BYTES = 64
SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".gif", ".bmp"),
    *(".tif", ".tiff", ".avif", ".heic", ".heif", ".hif"),
)
# Most of these start as a TIFF does, and would give their tiny preview.
RAW_SUFFIXES = (".arw", ".cr2", ".cr3", ".dng", ".nef", ".orf", ".pef", ".raf", ".rw2", ".srw")
# By Pillow's names. AVIF comes before HEIF, whose brands it may also carry.
_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF.{4}WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{13}\0{3}",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb".{4}ftyp(.{4}){0,8}avi[fs]",
    "HEIF": rb".{4}ftyp(he[iv][cxms]|m[is]f1)",
}


def named_as_picture(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def kind_of(head: bytes) -> str | None:
    """A file is known by its first bytes, since its name is often wrong."""
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, head, re.S)), None)


def evident_flaw(name: str, size: int, head: bytes) -> Flaw | None:
    """What is wrong with a file of `size` bytes, as far as its first `HEAD_BYTES` show."""
    kind = kind_of(head)
    if not head:
        return Flaw.EMPTY
    if kind in (None, "TIFF") and PurePath(name).suffix.lower() in RAW_SUFFIXES:
        return Flaw.CAMERA_RAW
    if (kind or named_as_picture(name)) and size > MOST_MEGABYTES * 1_000_000:
        return Flaw.TOO_MANY_BYTES
    return None if kind else Flaw.NOT_A_PICTURE
