"""Plays effects, music and the sounds of decks. With no audio device it stays silent."""

import logging
import math
import random
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame.mixer import Channel, Sound

from game.engine import sdl
from game.engine.quiet_stderr import quiet_stderr
from game.engine.sound_files import LONGEST_SECONDS, SoundFiles

# The effects are made so that any three together with the music do not clip.
_EFFECT_CHANNELS = range(3)
_FILE_CHANNEL = 3
# A file may be at full scale. While one plays it has this share, and all else has the rest.
_FILE_SHARE = 0.5
_FILE_FADE_MS = 150
_FADE_IN_MS, _FADE_OUT_MS = 1000, 600  # of the music
_FOR_EVER = -1
# A kiosk may start before its loudspeakers do, so the game looks for them a few times more.
_LOOKS, _LOOK_EVERY_MS = 5, 3000


class _NoOutputError(pygame.error):
    """Raised when the system lists no loudspeakers or headphones."""


def _open_mixer() -> None:
    # With no output on Windows, SDL would freeze the game for eight seconds before it gave up.
    if sys.platform == "win32" and sdl.sound_outputs() == 0:
        raise _NoOutputError("nothing is plugged in")
    with quiet_stderr():
        pygame.mixer.init(44_100, channels=2, buffer=1024)


def has_device() -> bool:
    """Whether a sound device opens. Call it only when the game is not running."""
    try:
        _open_mixer()
    except pygame.error:
        return False
    pygame.mixer.quit()
    return True


class Audio:
    """The game's sound. Its volumes go from 0 to 1."""

    def __init__(self, assets: Path) -> None:
        self.volume = 0.0
        self._folder = assets / "sounds"
        self._music = _Music(assets / "music")
        self._music_volume = 0.0
        self._open = False
        self.has_failed = False  # the device is missing, or has gone away
        self._effects: dict[str, list[Sound]] = defaultdict(list)
        self._free_at = dict.fromkeys(_EFFECT_CHANNELS, 0.0)
        self._files = SoundFiles()
        self._looks_left = _LOOKS
        self._look_in_ms: float | None = None

    @property
    def music_volume(self) -> float:
        return self._music_volume

    @music_volume.setter
    def music_volume(self, volume: float) -> None:
        self._music_volume = volume
        self.update(0)

    def start(self) -> None:
        """Open the device, which takes a while to fail when there is none."""
        with self._device():
            _open_mixer()
            pygame.mixer.set_num_channels(_FILE_CHANNEL + 1)
            for path in self._folder.glob("*.wav"):
                self._effects[path.stem.rpartition("-")[0]].append(Sound(path))
            self._open, self.has_failed = True, False

    def play(self, name: str) -> None:
        """Play one of the takes NAME-1.wav, NAME-2.wav and so on."""
        if not (self._open and self.volume and self._effects[name]):
            return
        sound = random.choice(self._effects[name])
        # With every channel busy, the effect that is nearest to its end gives way.
        channel = min(_EFFECT_CHANNELS, key=self._free_at.__getitem__)
        with self._device():
            sound.set_volume(_gain(self.volume) * _share_left())
            Channel(channel).play(sound)
            self._free_at[channel] = time.monotonic() + sound.get_length()

    def play_file(self, path: Path) -> None:
        """Play the first ten seconds of a file in place of the last one. No effect cuts it off."""
        if not (self._open and self.volume):
            return
        with self._device():
            Channel(_FILE_CHANNEL).stop()
            if sound := self._files.read(path):
                for channel in _EFFECT_CHANNELS:
                    if effect := Channel(channel).get_sound():
                        effect.set_volume(_gain(self.volume) * (1 - _FILE_SHARE))
                sound.set_volume(_gain(self.volume) * _FILE_SHARE)
                Channel(_FILE_CHANNEL).play(sound, maxtime=LONGEST_SECONDS * 1000)
        self.update(0)

    def stop_file(self) -> None:
        """Quickly fade out the file that is playing, if any."""
        if self._open:
            with self._device():
                Channel(_FILE_CHANNEL).fadeout(_FILE_FADE_MS)

    def music(self, name: str | None) -> None:
        """Fade to NAME.ogg, which then loops, or to silence."""
        self._music.wanted = name

    def update(self, ms: float) -> None:
        """Advance the music's fades. Call this every frame."""
        if self._open and (self._music.wanted or self._music.playing):
            with self._device():
                self._music.update(ms, _gain(self._music_volume), _share_left())
        if self._look_in_ms is not None:
            self._look_in_ms -= ms
            if self._look_in_ms <= 0:
                self._look_in_ms = None
                self.start()

    @contextmanager
    def _device(self) -> Iterator[None]:
        """Fall silent if the device is missing, or goes away."""
        try:
            yield
        except pygame.error as error:
            logging.info("No sound: %s", error)
            self._open, self.has_failed = False, True
            if isinstance(error, _NoOutputError) and self._looks_left:
                self._looks_left, self._look_in_ms = self._looks_left - 1, _LOOK_EVERY_MS


class _Music:
    """Streams one piece of music at a time.

    The fades are made here, because SDL's own would block the game when one piece follows another.
    """

    def __init__(self, folder: Path) -> None:
        self.wanted: str | None = None
        self._folder = folder
        self.playing: str | None = None
        self._level = 0.0

    def update(self, ms: float, gain: float, ceiling: float) -> None:
        """Advance the fade. The level drops to `ceiling` at once, and fades back afterwards."""
        wanted = self.wanted if gain else None
        if wanted != self.playing and not (gain and self._level):
            self._switch(wanted)
        if self.playing:
            change = ms / _FADE_IN_MS if wanted == self.playing else -ms / _FADE_OUT_MS
            self._level = max(0, min(self._level + change, ceiling))
            pygame.mixer.music.set_volume(gain * self._level)

    def _switch(self, name: str | None) -> None:
        self.playing, self._level = name, 0
        pygame.mixer.music.stop()
        if name:
            try:
                pygame.mixer.music.load(self._folder / f"{name}.ogg")
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(_FOR_EVER)
            except (OSError, pygame.error) as error:
                logging.warning("Cannot play the music %s: %s", name, error)


def _gain(volume: float) -> float:
    """The mixer's gain for a volume setting, curved so that its steps sound even."""
    return math.pow(volume, 1.5)


def _share_left() -> float:
    """The share of full scale that effects and music may use just now."""
    return 1 - _FILE_SHARE if Channel(_FILE_CHANNEL).get_busy() else 1
