"""A game's clock, which does not count listening."""

# About what a sighted player takes over a card, so that talking over the voice wins no record.
_UNHEARD_MS = 1000


class Clock:
    def __init__(self, ms: int) -> None:
        self.ms = ms
        self._listened_ms = 0

    def advance(self, ms: int, listening: bool) -> None:
        if listening:
            self._listened_ms += ms
        else:
            self.ms, self._listened_ms = self.ms + ms, 0

    def act(self) -> None:
        """Whoever turns a card before the voice has finished was not only listening."""
        self.ms, self._listened_ms = self.ms + min(self._listened_ms, _UNHEARD_MS), 0
