"""The system's voice or screen reader, through Prism, if the `speech` extra is installed."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

_POLL_SECONDS = 0.03
_ONSET_SECONDS = 0.3  # a voice may say that it is silent until its first sound
_RETRY_SECONDS = 3
_CLOSING_SECONDS = 2


class Line(NamedTuple):
    text: str  # with none, it only interrupts
    interrupt: bool = False
    language: str = ""
    rate: int = 100  # per cent of the usual speed


class Lack(Enum):
    """Why nothing can be said."""

    LIBRARY = auto()  # the game was installed without the `speech` extra
    WORKING_LIBRARY = auto()  # it is there, and does not load on this system
    VOICE = auto()


class Speaker:
    """Works on a thread of its own, because a speech service can take seconds to answer."""

    def __init__(self) -> None:
        self.available: bool | None = None  # None until it is known
        self.lack: Lack | None = None
        self.speaking: bool | None = None  # None if the backend cannot tell
        self._lines: SimpleQueue[Line | None] = SimpleQueue()
        self._given = self._passed_on = 0
        self._thread: Thread | None = None
        self._backend: _Backend | None = None
        self._retry_at = 0.0

    @property
    def behind(self) -> bool:
        """Some lines have not reached the backend yet."""
        return self._passed_on < self._given

    def start(self) -> None:
        if self._thread is None:
            self._thread = Thread(target=self._work, name="voice", daemon=True)
            self._thread.start()

    def say(self, line: Line) -> None:
        self.start()
        self._given += 1
        self._lines.put(line)

    def close(self, meanwhile: Callable[[], object]) -> None:
        """Python must not shut down in the middle of a call to the library.

        On macOS that call waits for the main thread's events, which `meanwhile` must serve.
        """
        self._lines.put(None)
        deadline = time.monotonic() + _CLOSING_SECONDS
        while self._thread and self._thread.is_alive() and time.monotonic() < deadline:
            meanwhile()
            self._thread.join(_POLL_SECONDS)

    def _work(self) -> None:
        self._connect()
        while None not in (waiting := self._take()):
            lines = [line for line in waiting if line]
            start = max((n for n, line in enumerate(lines) if line.interrupt), default=0)
            for line in lines[start:]:
                if not self._speak(line):
                    self._speak(line)  # once more, with a new backend
            self._listen()
            self._passed_on += len(lines)
        if self._backend:
            self._speak(Line("", interrupt=True))
        self._backend = None  # freed here, on the thread that made it

    def _take(self) -> list[Line | None]:
        """All that is waiting. While the voice speaks it returns soon, to have it asked again."""
        lines = []
        with suppress(Empty):
            lines.append(self._lines.get(timeout=_POLL_SECONDS if self.speaking else None))
            while True:
                lines.append(self._lines.get_nowait())
        return lines

    def _connect(self) -> None:
        lack = Lack.WORKING_LIBRARY
        try:
            import prism

            lack = Lack.VOICE
            self._backend, self.lack = _Backend(prism), None
        except Exception as error:  # whatever a speech service does, the game goes on
            if self.available is not False:
                logging.info("No voice: %r", error)
            absent = isinstance(error, ModuleNotFoundError) and error.name == "prism"
            self.lack = Lack.LIBRARY if absent else lack
            self._retry_at = time.monotonic() + _RETRY_SECONDS
        self.available = self._backend is not None

    def _speak(self, line: Line) -> bool:
        if self._backend is None and time.monotonic() >= self._retry_at:
            self._connect()
        try:
            if self._backend:
                self._backend.speak(line)
        except Exception as error:  # a backend never finds its service again by itself
            logging.info("The voice failed: %r", error)
            self._backend = None
        return self._backend is not None

    def _listen(self) -> None:
        try:
            self.speaking = self._backend.is_speaking() if self._backend else None
        except Exception:  # if it is broken, the next line finds that out
            self.speaking = None


class _Backend:
    def __init__(self, prism: Any) -> None:
        self._context = prism.Context()
        self._prism: Any = self._context.create_best()
        self._can = can = self._prism.features
        self._language, self._rate, self._spoke_at = "", 100, 0.0
        self._own_rate = self._prism.rate if can.supports_get_rate else 0.5
        self._own_voice: int | None = None
        self._tags: list[str] = []  # by voice. A screen reader offers none
        if can.supports_set_voice and can.supports_get_voice_language:
            tags = map(self._prism.get_voice_language, range(self._prism.voices_count))
            self._tags = [_plain(tag) for tag in tags]
            with suppress(prism.PrismError):  # some name no voice until one is chosen
                self._own_voice = self._prism.voice
        self._voice = self._own_voice

    def speak(self, line: Line) -> None:
        if not line.text:
            if self._can.supports_stop:
                self._prism.stop()
            return
        if line.language != self._language:
            self._language = line.language
            self._choose_voice(_plain(line.language))
        if line.rate != self._rate and self._can.supports_set_rate:
            self._rate = line.rate
            self._prism.rate = self._own_rate if line.rate == 100 else _prism_rate(line.rate)
        self._prism.speak(line.text, line.interrupt)
        self._spoke_at = time.monotonic()

    def is_speaking(self) -> bool | None:
        if not self._can.supports_is_speaking:
            return None
        return time.monotonic() - self._spoke_at < _ONSET_SECONDS or bool(self._prism.speaking)

    def _choose_voice(self, wanted: str) -> None:
        """The system's own choice, if it speaks the language. If none does, nothing changes."""
        tags, language = self._tags, wanted.split("-")[0]
        speakers = [index for index, tag in enumerate(tags) if tag.split("-")[0] == language]
        if not speakers:
            return
        usual = (language, f"{language}-{language}", f"{language}-gb")
        voice = min(
            speakers, key=lambda n: (n != self._own_voice, tags[n] != wanted, tags[n] not in usual)
        )
        if voice != self._voice:
            self._prism.voice = self._voice = voice


def _plain(tag: str) -> str:
    return tag.lower().replace("_", "-")


def _prism_rate(rate: int) -> float:
    """Prism's scale is from 0 to 1, with the usual speed in the middle. Fitted to eSpeak NG."""
    return 0.5 + (rate - 100) / (380 if rate > 100 else 120)
