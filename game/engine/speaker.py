"""The system's voice or screen reader, through Prism, if the `speech` extra is installed."""

import logging
import math
import re
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, NamedTuple
from unicodedata import east_asian_width

_POLL_SECONDS = 0.03
_ONSET_SECONDS = 0.3  # a voice may say that it is silent until its first sound
_RETRY_SECONDS = 3
_CLOSING_SECONDS = 2
# How long speech lasts at the usual rate, in milliseconds. A wide character is a whole syllable.
_A_LINE, _A_CHARACTER, _A_DIGIT, _A_WIDE_CHARACTER, _A_PAUSE = 450, 55, 300, 220, 250
_PAUSES = re.compile(r"[.,:;!?]\s|[\n。、，！？]")
# A voice that takes this much longer than it should is stuck, and is no longer waited for.
PATIENCE, GRACE_MS = 2, 4000

# macOS lists its voices with no sign of their quality. Its joke voices are all American, and their
# names are translated, so the ordinary American ones are named here instead.
_ORDINARY_AMERICANS = ("Alex", "Allison", "Ava", "Evan", "Nathan", "Samantha", "Susan", "Tom")
_ROBOTIC = ("Eddy", "Flo", "Grandma", "Grandpa", "Jacques", "Reed", "Rocko", "Sandy", "Shelley")


class Utterance(NamedTuple):
    """One thing to say."""

    text: str  # with none, it only interrupts
    interrupt: bool = False
    language: str = ""
    rate: int = 100  # per cent of the usual speed

    @property
    def length_ms(self) -> int:
        """About how long it takes to say, for the backends that cannot tell when they finish."""
        ms = _A_LINE + _A_PAUSE * len(_PAUSES.findall(self.text))
        for character in self.text:
            if character.isdigit():
                ms += _A_DIGIT
            else:
                ms += _A_WIDE_CHARACTER if east_asian_width(character) == "W" else _A_CHARACTER
        return ms * 100 // self.rate


class Lack(Enum):
    """Why nothing can be said."""

    LIBRARY = auto()  # the game was installed without the `speech` extra
    WORKING_LIBRARY = auto()  # it is there, and does not load on this system
    VOICE = auto()


class Speaker:
    """Gives lines to the speech backend, each when the one before has ended.

    Not every backend has a queue: Windows' own voice drops a line as soon as it gets the next.
    It works on a thread, because a speech service can take seconds to answer.
    """

    def __init__(self) -> None:
        self.available: bool | None = None  # None until it is known
        self.lack: Lack | None = None
        self.speaking: bool | None = None  # None if the backend cannot tell
        self._lines: SimpleQueue[Utterance | None] = SimpleQueue()
        self._given = self._taken = 0
        self._queue: deque[Utterance] = deque()  # only the thread uses it
        self._thread: Thread | None = None
        self._backend: _Backend | None = None
        self._retry_at = 0.0

    @property
    def behind(self) -> bool:
        """Whether the thread has yet to take some lines, as when a call to the backend is slow."""
        return self._taken < self._given

    def start(self) -> None:
        """Start the thread, which connects to a backend and sets `available`."""
        if self._thread is None:
            self._thread = Thread(target=self._work, name="voice", daemon=True)
            self._thread.start()

    def say(self, line: Utterance) -> None:
        """Queue a line. One that interrupts drops all those before it."""
        self.start()
        self._given += 1
        self._lines.put(line)

    def close(self, meanwhile: Callable[[], object]) -> None:
        """Stop the thread, so that Python does not shut down during a call to the library.

        On macOS such a call waits for the main thread's events, which `meanwhile` must serve.
        """
        self._lines.put(None)
        deadline = time.monotonic() + _CLOSING_SECONDS
        while self._thread and self._thread.is_alive() and time.monotonic() < deadline:
            meanwhile()
            self._thread.join(_POLL_SECONDS)

    def _work(self) -> None:
        self._connect()
        while None not in (arrived := self._take()):
            for line in filter(None, arrived):
                if line.interrupt:
                    self._queue.clear()
                self._queue.append(line)
            while self._queue and (self._queue[0].interrupt or self._is_free()):
                line = self._queue.popleft()
                if not self._speak(line):
                    self._speak(line)  # once more, with a new backend
            speaking = self._backend.is_speaking() if self._backend else None
            self.speaking = None if speaking is None else speaking or bool(self._queue)
            self._taken += len(arrived)
        if self._backend:
            self._speak(Utterance("", interrupt=True))
        self._backend = None  # freed here, on the thread that made it

    def _take(self) -> list[Utterance | None]:
        """Wait for new lines and return them all. During speech, wait only for a moment."""
        lines, busy = [], self.speaking or self._queue
        with suppress(Empty):
            lines.append(self._lines.get(timeout=_POLL_SECONDS if busy else None))
            while True:
                lines.append(self._lines.get_nowait())
        return lines

    def _is_free(self) -> bool:
        return self._backend is None or self._backend.has_finished()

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

    def _speak(self, line: Utterance) -> bool:
        if self._backend is None and time.monotonic() >= self._retry_at:
            self._connect()
        try:
            if self._backend:
                self._backend.speak(line)
        except Exception as error:  # a backend never finds its service again by itself
            logging.info("The voice failed: %r", error)
            self._backend = None
        return self._backend is not None


class _Backend:
    """One of Prism's backends, with its voice, rate and volume set for each line."""

    def __init__(self, prism: Any) -> None:
        self._context = prism.Context()
        self._prism: Any = self._context.create_best()
        self._name: str = self._prism.name
        self._can = can = self._prism.features
        self._language, self._rate = "", 100
        self._spoke_at, self._length_ms = -math.inf, 0  # of the latest line
        self._own_rate = self._prism.rate if can.supports_get_rate else 0.5
        self._own_voice: int | None = None
        self._tags: list[str] = []  # by voice. A screen reader offers none
        self._odd_voices: set[int] = set()
        if can.supports_set_voice and can.supports_get_voice_language:
            tags = map(self._prism.get_voice_language, range(self._prism.voices_count))
            self._tags = [_plain(tag) for tag in tags]
            with suppress(prism.PrismError):  # some name no voice until one is chosen
                self._own_voice = self._prism.voice
        self._voice = self._own_voice
        if self._name == "AVSpeech":
            self._set_up_macos()

    def speak(self, line: Utterance) -> None:
        if not line.text:
            if self._can.supports_stop:
                self._prism.stop()
            self._spoke_at = -math.inf
            return
        if line.language != self._language:
            self._language = line.language
            self._choose_voice(_plain(line.language))
        if line.rate != self._rate and self._can.supports_set_rate:
            self._rate = line.rate
            usual = line.rate == 100
            self._prism.rate = self._own_rate if usual else _prism_rate(self._name, line.rate / 100)
        self._prism.speak(line.text, line.interrupt)
        self._spoke_at, self._length_ms = time.monotonic(), line.length_ms

    def is_speaking(self) -> bool | None:
        """Whether it is speaking, or None if it cannot tell."""
        if not self._can.supports_is_speaking:
            return None
        try:
            return time.monotonic() - self._spoke_at < _ONSET_SECONDS or bool(self._prism.speaking)
        except Exception:  # if it is broken, the next line finds that out
            return None

    def has_finished(self) -> bool:
        """Whether the latest line is over: by the backend's word, or else by the clock."""
        speaking, ms = self.is_speaking(), 1000 * (time.monotonic() - self._spoke_at)
        if speaking is None:
            return ms >= self._length_ms
        return not speaking or ms >= PATIENCE * self._length_ms + GRACE_MS

    def _set_up_macos(self) -> None:
        """Prism starts there at half volume, with whichever voice is first in the list."""
        self._prism.volume = 1.0
        for voice, tag in enumerate(self._tags):
            name = self._prism.get_voice_name(voice).partition(" ")[0]
            if name in _ROBOTIC or (tag == "en-us" and name not in _ORDINARY_AMERICANS):
                self._odd_voices.add(voice)
        if self._own_voice in self._odd_voices:
            self._choose_voice(self._tags[self._own_voice])
            self._own_voice = self._voice

    def _choose_voice(self, wanted: str) -> None:
        """Take an ordinary voice of this language, the system's own first. With none, stay."""
        tags, language = self._tags, wanted.split("-")[0]
        speakers = [index for index, tag in enumerate(tags) if tag.split("-")[0] == language]
        if not speakers:
            return
        usual = (language, f"{language}-{language}", f"{language}-gb")

        def drawbacks(voice: int) -> tuple[bool, ...]:
            is_odd, is_own, tag = voice in self._odd_voices, voice == self._own_voice, tags[voice]
            return is_odd, not is_own, tag != wanted, tag not in usual

        if (voice := min(speakers, key=drawbacks)) != self._voice:
            self._prism.voice = self._voice = voice


def _plain(tag: str) -> str:
    return tag.lower().replace("_", "-")


def _prism_rate(backend: str, speed: float) -> float:
    """The rate at which a backend speaks `speed` times as fast as usual.

    Prism's rates go from 0 to 1 with the usual speed in the middle, but each backend has its curve.
    """
    if backend == "OneCore":  # exponential, from half to six times
        offset = math.log(speed, 6 if speed > 1 else 2) / 2
    elif backend == "SAPI":  # exponential, from a third to three times
        offset = math.log(speed, 3) / 2
    elif backend == "AVSpeech":  # about linear, up to four times
        offset = (speed - 1) / (6 if speed > 1 else 2)
    else:  # fitted to eSpeak NG
        offset = (speed - 1) / (3.8 if speed > 1 else 1.2)
    return min(max(0.5 + offset, 0), 1)
