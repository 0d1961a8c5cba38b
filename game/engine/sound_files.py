"""Reads the sound files that people bring: WAV, OGG, MP3 or FLAC, of any length."""

import logging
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


class SoundFiles:
    def __init__(self) -> None:
        self._opening = lru_cache(_KEPT)(lambda path, _changed: _opening(path))
        self._unreadable: dict[Path, int | None] = {}

    def read(self, path: Path) -> pygame.mixer.Sound | None:
        """The file's sound, or None if it has none. A file that changes is read again."""
        changed = _changed(path)
        if (path, changed) in self._unreadable.items():
            return None
        try:
            return self._opening(path, changed)
        except (OSError, pygame.error) as error:
            logging.warning("Cannot play %s: %s", path, error)
            self._unreadable[path] = changed
            return None


def _changed(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None


def _opening(path: Path) -> pygame.mixer.Sound:
    """Decode little more than will be played.

    A whole song would stall the game, even from a thread: SDL locks the mixer while it decodes.
    """
    # The MP3 decoder prints a warning about a file that stops early.
    with path.open("rb") as file, quiet_stderr():
        data = file.read(_FIRST_BYTES)
        while len(data) < _MOST_BYTES and (more := file.read(len(data))):
            # An error here may only mean that a cover picture comes before the sound.
            with suppress(pygame.error):
                sound = pygame.mixer.Sound(BytesIO(data))
                if sound.get_length() >= LONGEST_SECONDS:
                    return sound
            data += more
        sound = pygame.mixer.Sound(BytesIO(data))
    if not sound.get_length():
        raise pygame.error("the recording is empty")
    return sound
