"""Streams one piece of music at a time.

The fades are made here, because SDL's own would block the game when one piece follows another.
"""

import logging
from pathlib import Path

import pygame

_FADE_IN_MS, _FADE_OUT_MS = 1000, 600
_FOR_EVER = -1


class Music:
    def __init__(self, folder: Path) -> None:
        self.wanted: str | None = None
        self._folder = folder
        self._playing: str | None = None
        self._level = 0.0

    def update(self, ms: float, gain: float, ceiling: float) -> None:
        """The level drops to `ceiling` at once, and fades back when that is lifted."""
        wanted = self.wanted if gain else None
        if wanted != self._playing and not (gain and self._level):
            self._switch(wanted)
        if self._playing:
            change = ms / _FADE_IN_MS if wanted == self._playing else -ms / _FADE_OUT_MS
            self._level = max(0, min(self._level + change, ceiling))
            pygame.mixer.music.set_volume(gain * self._level)

    def _switch(self, name: str | None) -> None:
        self._playing, self._level = name, 0
        pygame.mixer.music.stop()
        if name:
            try:
                pygame.mixer.music.load(self._folder / f"{name}.ogg")
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(_FOR_EVER)
            except (OSError, pygame.error) as error:
                logging.warning("Cannot play the music %s: %s", name, error)
