"""What is said, in what order, and whether it is still being said."""

import re
from collections import deque
from unicodedata import east_asian_width

from game.engine.speaker import Lack, Line, Speaker

_UNSPOKEN = str.maketrans("·\0", ", ", "\u2068\u2069")  # the last are round a right-to-left name
# How long speech lasts at the usual rate, in milliseconds. A wide character is a whole syllable.
_A_LINE, _A_CHARACTER, _A_DIGIT, _A_WIDE_CHARACTER, _A_PAUSE = 450, 55, 300, 220, 250
_PAUSES = re.compile(r"[.,:;!?]\s|[\n。、，！？]")
# A voice that takes this much longer than it should is stuck, and is no longer waited for.
_PATIENCE, _GRACE_MS = 2, 4000
# Repeat goes back to an interruption or a silence as long as this, but no more lines than these.
_SILENCE_MS, _REPEATED = 2500, 12


def length_ms(text: str, rate: int) -> int:
    """An estimate, for the many backends that cannot tell when they have finished."""
    ms = _A_LINE + _A_PAUSE * len(_PAUSES.findall(text))
    for character in text:
        if character.isdigit():
            ms += _A_DIGIT
        else:
            ms += _A_WIDE_CHARACTER if east_asian_width(character) == "W" else _A_CHARACTER
    return ms * 100 // rate


class Voice:
    def __init__(self) -> None:
        self.on = False
        self.language = "en"
        self.rate = 100
        self.speaker = Speaker()
        self._left_ms = self._patience_ms = self._silent_ms = 0
        self._stuck = False
        self._in_news = False
        self._held: list[tuple[Line, bool]] = []  # until the news is over; each may be news too
        self._recent: deque[Line] = deque(maxlen=_REPEATED)
        self._explained: set[str] = set()

    @property
    def available(self) -> bool | None:
        """None until it is known."""
        return self.speaker.available

    @property
    def lack(self) -> Lack | None:
        return self.speaker.lack

    @property
    def busy(self) -> bool:
        """Whatever would talk over the voice waits while this is true. It always ends."""
        return self._patience_ms > 0 and self.available is not False

    def start(self) -> None:
        self.speaker.start()

    def say(self, text: str, interrupt: bool = False, language: str | None = None) -> None:
        self._add(text, interrupt, language, news=False)

    def announce(self, text: str, interrupt: bool = False, language: str | None = None) -> None:
        """News, such as a card that will be hidden again: what would interrupt it has to wait."""
        self._add(text, interrupt, language, news=True)

    def explain(self, subject: str, text: str) -> None:
        """Each subject only once to each listener."""
        if self.on and subject not in self._explained:
            self._explained.add(subject)
            self.say(text)

    def repeat(self) -> None:
        if self.on:
            self.hush()
            for line in self._recent:
                self._send(line._replace(interrupt=False, rate=self.rate), news=False)

    def hush(self) -> None:
        if self.busy:
            self.speaker.say(Line("", interrupt=True))
        self._held = []
        self._end()

    def advance(self, ms: int) -> None:
        speaker = self.speaker
        if not self.on:
            self._explained.clear()
        if not (speaker.behind or speaker.speaking):
            self._stuck = False
        if not self._patience_ms:
            self._silent_ms += ms
            return
        self._patience_ms -= ms
        if self._stuck or not speaker.behind:
            self._left_ms -= ms
        if self._stuck or speaker.speaking is None:
            going = self._left_ms > 0
        else:
            going = speaker.behind or speaker.speaking
        if going and self.busy:
            return
        self._stuck |= self._patience_ms <= 0
        self._end()
        held, self._held = self._held, []
        for line, news in held:
            self._send(line._replace(interrupt=False), news)

    def _add(self, text: str, interrupt: bool, language: str | None, news: bool) -> None:
        text = text.replace(" · ", "· ").translate(_UNSPOKEN).strip()
        if not (self.on and text):
            return
        line = Line(text, interrupt, language or self.language, self.rate)
        if interrupt or self._silent_ms > _SILENCE_MS:
            self._recent.clear()
        self._recent.append(line)
        if interrupt and self._in_news:
            self._held = [*(each for each in self._held if each[1]), (line, news)]
        elif self._held:
            self._held.append((line, news))
        else:
            self._send(line, news)

    def _send(self, line: Line, news: bool) -> None:
        if line.interrupt:
            self._end()
        ms = length_ms(line.text, line.rate)
        self._left_ms = max(0, self._left_ms) + ms
        self._patience_ms = (self._patience_ms or _GRACE_MS) + _PATIENCE * ms
        self._in_news |= news
        self._silent_ms = 0
        self.speaker.say(line)

    def _end(self) -> None:
        self._left_ms = self._patience_ms = 0
        self._in_news = False
