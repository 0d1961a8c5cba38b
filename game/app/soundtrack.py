"""Keeps the music in step with the screen."""

from game.engine.audio import Audio
from game.engine.scene import Overlay
from game.engine.stack import Stack


class Soundtrack(Overlay):
    def __init__(self, audio: Audio, stack: Stack) -> None:
        super().__init__()
        self._audio, self._stack = audio, stack

    def update(self, ms: int) -> None:
        self._audio.music(self._stack.scenes[0].music)
        self._audio.update(ms)
