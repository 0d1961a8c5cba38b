"""Reads HEIC, which Pillow cannot, with the `heic` extra or the system's converter."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from game.decks.skipping import Reason, SkipError

_MOST_SECONDS = 120
_HEADER = re.compile(rb".{4}ftyp(he[iv][cxms]|m[is]f1)", re.DOTALL)
_TRANSPARENCY = (b"urn:mpeg:hevc:2015:auxid:1", b"auxiliary:alpha")


class Converted(NamedTuple):
    data: bytes
    kind: str  # Pillow's name for its format
    is_upright: bool  # whatever its metadata says


def is_heic(head: bytes) -> bool:
    """Whether a file that starts with these bytes is HEIC. An AVIF may start the same way."""
    return bool(_HEADER.match(head)) and b"avif" not in head and b"avis" not in head


def register_with_pillow() -> bool:
    """Let Pillow open HEIC. Returns False if the extra is not installed."""
    try:
        import pillow_heif
    except ImportError:
        return False
    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return True


def converted(data: bytes) -> Converted:
    """The picture as a JPEG, or as a PNG, which is much slower, if it has transparency."""
    kind = "png" if any(mark in data for mark in _TRANSPARENCY) else "jpeg"
    try:
        with tempfile.TemporaryDirectory(prefix="concentration-") as folder:
            # Under a name of our own, which no converter can take for an option.
            source, target = Path(folder, "original.heic"), Path(folder, f"picture.{kind}")
            command = _command(source, target, kind)
            source.write_bytes(data)
            run = subprocess.run(command, capture_output=True, timeout=_MOST_SECONDS)
            # A file of several pictures gives picture-1, picture-2 and so on.
            results = [*Path(folder).glob(target.name), *Path(folder).glob(f"picture-1.{kind}")]
            if run.returncode == 0 and results:
                # libheif turns the pixels, and some versions pass on the tag that asked for it.
                is_upright = Path(command[0]).name != "sips"
                return Converted(results[0].read_bytes(), kind.upper(), is_upright)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SkipError(Reason.UNREADABLE) from error
    # Some systems ship the converter without the codec.
    if b"Unsupported" in run.stderr or b"No decoding plugin" in run.stderr:
        raise SkipError(Reason.HEIC)
    raise SkipError(Reason.DAMAGED)


def _command(source: Path, target: Path, kind: str) -> list[str | Path]:
    if sips := shutil.which("sips"):
        return [sips, "-s", "format", kind, source, "--out", target]
    if convert := shutil.which("heif-dec") or shutil.which("heif-convert"):
        return [convert, "-q", "95", source, target]
    raise SkipError(Reason.HEIC)
