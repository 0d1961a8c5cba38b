"""Whether the kiosk is closed, and how long the last visitor may stay."""

from datetime import datetime

from game.kiosk.hours import Hours
from game.rules.game import Game

# To begin a last game, and after it to see the results and sign the board.
_GRACE_MS = 60_000


class Closing:
    def __init__(self, hours: Hours) -> None:
        self.hours = hours
        self.kept_open = False  # by the staff, until the hours next open it
        self.start_over()

    @staticmethod
    def now() -> datetime:
        return datetime.now()

    def start_over(self) -> None:
        self._last_game: str | None = None
        self._stayed_ms = 0

    @property
    def closed(self) -> bool:
        return not (self.kept_open or self.hours.is_open(self.now()))

    @property
    def overstayed(self) -> bool:
        return self._stayed_ms >= _GRACE_MS

    def advance(self, ms: int, under_way: Game | None) -> None:
        if self.hours.is_open(self.now()):
            self.kept_open = False
        if not self.closed:
            self.start_over()
        elif under_way and self._last_game in (None, under_way.id):
            self._last_game, self._stayed_ms = under_way.id, 0
        else:
            self._stayed_ms += ms
