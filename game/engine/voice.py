"""Speech through the system's voice or screen reader, if the `speech` extra is installed."""

import logging
from queue import SimpleQueue
from threading import Thread
from typing import Any

_PATIENCE_SECONDS = 10
_UNSPOKEN = str.maketrans("", "", "\u2068\u2069")  # the marks round a right-to-left name


class Voice:
    """Speaks on a thread of its own, because a speech service can take seconds to answer."""

    def __init__(self) -> None:
        self.on = False
        self.language = "en"
        self.available: bool | None = None  # None until it is known
        self._lines: SimpleQueue[tuple[str, bool, str] | None] = SimpleQueue()
        self._thread: Thread | None = None

    def start(self) -> None:
        if self._thread is None:
            self._thread = Thread(target=self._speak, name="voice", daemon=True)
            self._thread.start()

    def say(self, text: str, interrupt: bool = False, language: str | None = None) -> None:
        if self.on and text and self.available is not False:
            self.start()
            self._lines.put((text.translate(_UNSPOKEN), interrupt, language or self.language))

    def close(self) -> None:
        """Python must not shut down while the speech library is in the middle of a call."""
        if self._thread:
            self._lines.put(None)
            self._thread.join(_PATIENCE_SECONDS)

    def _speak(self) -> None:
        try:
            import prism

            context = prism.Context()
            backend = context.create_best()
            self.available, language = True, None
            for text, interrupt, wanted in iter(self._lines.get, None):
                if language != wanted:
                    language = wanted
                    _choose_voice(backend, language)
                backend.speak(text, interrupt)
        except Exception as error:  # whatever a speech service does, the game goes on
            logging.info("No voice: %r", error)
            self.available = False


def _choose_voice(backend: Any, language: str) -> None:
    """Keep the system's own choice if it speaks the language. A screen reader offers none."""
    can = backend.features
    if can.supports_set_voice and can.supports_get_voice and can.supports_get_voice_language:
        tags = [
            backend.get_voice_language(n).lower().replace("_", "-")
            for n in range(backend.voices_count)
        ]
        speakers = [index for index, tag in enumerate(tags) if tag.split("-")[0] == language]
        if speakers and backend.voice not in speakers:
            usual = (language, f"{language}-{language}", f"{language}-gb")
            backend.voice = min(speakers, key=lambda index: tags[index] not in usual)
