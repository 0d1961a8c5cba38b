"""Sound. With no audio device it stays silent, and the game is otherwise the same."""

import logging
import random
from collections import defaultdict
from pathlib import Path

import pygame

from game.engine.quiet_stderr import quiet_stderr

# The sounds are made so that any three together do not clip.
_CHANNELS = 3


class Audio:
    def __init__(self, folder: Path) -> None:
        self.volume = 0.0
        self._folder = folder
        self._sounds: dict[str, list[pygame.mixer.Sound]] = defaultdict(list)

    def start(self) -> None:
        """Open the device, which takes a while to fail when there is none."""
        try:
            with quiet_stderr():
                pygame.mixer.init(44_100, channels=2, buffer=1024)
            pygame.mixer.set_num_channels(_CHANNELS)
            for path in self._folder.glob("*.wav"):
                self._sounds[path.stem.rpartition("-")[0]].append(pygame.mixer.Sound(path))
        except pygame.error as error:
            logging.info("No sound: %s", error)

    def play(self, name: str) -> None:
        """Play one of the takes NAME-1.wav, NAME-2.wav and so on."""
        if self.volume and self._sounds[name]:
            sound = random.choice(self._sounds[name])
            try:
                sound.set_volume(self.volume**1.5)  # so that the steps sound even
                pygame.mixer.find_channel(force=True).play(sound)
            except pygame.error as error:
                logging.info("Sound has stopped: %s", error)
                self._sounds.clear()
