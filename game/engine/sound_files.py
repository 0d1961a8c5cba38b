"""Reads the sound files that people bring: WAV, OGG, MP3 or FLAC, of any length."""

import logging
import struct
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame

from game.engine.quiet_stderr import quiet_stderr

LONGEST_SECONDS = 10
_FIRST_BYTES = 64 * 1024
_MOST_BYTES = 16 * 1024 * 1024
_KEPT = 16
_WAV = b"RIFF"
_SIGNATURES = (_WAV, b"OggS", b"fLaC", b"ID3", b"\xff")  # an MP3 starts with either of the last
_FEWEST_WAV_BYTES = 256


class SoundFiles:
    """A cache of the first seconds of recently played files."""

    def __init__(self) -> None:
        self._cached = lru_cache(_KEPT)(lambda path, _changed: _load_start(path))
        self._unreadable: dict[Path, int | None] = {}

    def read(self, path: Path) -> pygame.mixer.Sound | None:
        """The file's sound, or None if it has none. A file that changes is read again."""
        changed = _changed(path)
        if (path, changed) in self._unreadable.items():
            return None
        try:
            return self._cached(path, changed)
        except (OSError, pygame.error) as error:
            logging.warning("Cannot play %s: %s", path, error)
            self._unreadable[path] = changed
            return None


def _changed(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None


def _load_start(path: Path) -> pygame.mixer.Sound:
    """Decode the start of a file: little more than will be played.

    A whole song would stall the game, even from a thread: SDL locks the mixer while it decodes.
    """
    # The MP3 decoder prints a warning about a file that stops early.
    with path.open("rb") as file, quiet_stderr():
        data = file.read(_FIRST_BYTES)
        while len(data) < _MOST_BYTES and (more := file.read(len(data))):
            # An error here may only mean that a cover picture comes before the sound.
            with suppress(pygame.error):
                sound = _decode(data)
                if sound.get_length() >= LONGEST_SECONDS:
                    return sound
            data += more
        return _decode(data)


def _decode(data: bytes) -> pygame.mixer.Sound:
    if not data.startswith(_SIGNATURES):
        raise pygame.error("it is not a WAV, OGG, MP3 or FLAC file")
    # SDL_mixer 2.8 frees memory twice, and so crashes, if a WAV converts to no samples.
    if not data.startswith(_WAV) or _wav_has_samples(data):
        sound = pygame.mixer.Sound(BytesIO(data))
        if sound.get_length():
            return sound
    raise pygame.error("the recording is empty")


def _wav_has_samples(data: bytes) -> bool:
    """Whether a WAV holds sound. The `wave` module refuses some files that SDL plays."""
    at, block = 12, 0
    while at + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, at)
        at += 8
        if name == b"fmt ":
            block = int.from_bytes(data[at + 12 : at + 14], "little")
        elif name == b"data":
            return min(size, len(data) - at) >= max(block, _FEWEST_WAV_BYTES)
        elif not name.strip(b"\0"):
            break  # a run of zeros, which would be slow to walk
        at += size + size % 2
    return False
