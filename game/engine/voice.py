"""Decides what is said and in what order, and knows whether it is still being said."""

from collections import deque

from game.engine.speaker import GRACE_MS, PATIENCE, Lack, Speaker, Utterance

_UNSPOKEN = str.maketrans("·\0", ", ", "\u2068\u2069")  # the last are round a right-to-left name
# Repeat goes back to an interruption or a silence as long as this, but no more lines than these.
_SILENCE_MS, _REPEATED = 2500, 12


class Voice:
    """What scenes call to speak. It runs on game time, and hands its lines to a `Speaker`."""

    def __init__(self) -> None:
        self.on = False
        self.language = "en"
        self.rate = 100
        self.speaker = Speaker()
        self._left_ms = self._patience_ms = self._silent_ms = 0
        self._stuck = False
        self._in_news = False
        # Lines that wait until the news is over, and whether each is news too.
        self._held: list[tuple[Utterance, bool]] = []
        self._recent: deque[Utterance] = deque(maxlen=_REPEATED)
        self._explained: set[str] = set()

    @property
    def available(self) -> bool | None:
        """Whether there is a voice, or None until that is known."""
        return self.speaker.available

    @property
    def lack(self) -> Lack | None:
        return self.speaker.lack

    @property
    def busy(self) -> bool:
        """Whether it is speaking. This turns false in the end, even if the backend is stuck."""
        return self._patience_ms > 0 and self.available is not False

    def start(self) -> None:
        self.speaker.start()

    def say(self, text: str, interrupt: bool = False, language: str | None = None) -> None:
        """Say a text after what is being said, or with `interrupt`, in its place."""
        self._add(text, interrupt, language, news=False)

    def announce(self, text: str, interrupt: bool = False, language: str | None = None) -> None:
        """Say news, such as a card that will be hidden again. Nothing may interrupt it."""
        self._add(text, interrupt, language, news=True)

    def explain(self, subject: str, text: str) -> None:
        """Say a text, unless this subject has been explained since speech was turned on."""
        if self.on and subject not in self._explained:
            self._explained.add(subject)
            self.say(text)

    def repeat(self) -> None:
        """Say the latest lines again."""
        if self.on:
            self.hush()
            for line in self._recent:
                self._send(line._replace(interrupt=False, rate=self.rate), news=False)

    def hush(self) -> None:
        """Stop speaking, and drop the lines that are waiting."""
        if self.busy:
            self.speaker.say(Utterance("", interrupt=True))
        self._held = []
        self._end()

    def advance(self, ms: int) -> None:
        """Let time pass. Once the speech has ended, send the lines that were held back."""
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
        line = Utterance(text, interrupt, language or self.language, self.rate)
        if interrupt or self._silent_ms > _SILENCE_MS:
            self._recent.clear()
        self._recent.append(line)
        if interrupt and self._in_news:
            self._held = [*(each for each in self._held if each[1]), (line, news)]
        elif self._held:
            self._held.append((line, news))
        else:
            self._send(line, news)

    def _send(self, line: Utterance, news: bool) -> None:
        if line.interrupt:
            self._end()
        ms = line.length_ms
        self._left_ms = max(0, self._left_ms) + ms
        self._patience_ms = (self._patience_ms or GRACE_MS) + PATIENCE * ms
        self._in_news |= news
        self._silent_ms = 0
        self.speaker.say(line)

    def _end(self) -> None:
        self._left_ms = self._patience_ms = 0
        self._in_news = False
