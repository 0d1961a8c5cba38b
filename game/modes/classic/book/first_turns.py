"""The book's first figure, for someone who cannot read: a hand misses, and then finds a pair."""

from dataclasses import dataclass

from pygame import Vector2

from game.engine.canvas import Canvas
from game.language import in_language
from game.modes.classic.book.small_table import SmallTable, Steps
from game.modes.classic.book.subject import Subject
from game.players.portraits import portrait_names
from game.rules.events import Outcome
from game.rules.setup import Seat
from game.screens.book.stills import seal
from game.screens.book.topic import FigureHost
from game.table import pacing
from game.table.pointing import GLOVE, point
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP
from game.ui.sheet import Sheet

_PLAYERS = "panda", "fox"
_TURNS = (0, 4), (2, 0)  # the pair is made with a card from the miss, as memory would
_REACH, _PRESS, _LOOK, _HOLD, _AFTER = 650, 130, 300, 1500, 500


@dataclass(eq=False)
class _Hand:
    """The drawn hand. It moves between slots, and None is where it rests under the cards."""

    start: int | None = None
    end: int | None = None
    glide: float = 1
    press: float = 0


class FirstTurns(SmallTable):
    """A figure in which a hand misses, and then finds a pair."""

    def __init__(self, subject: Subject) -> None:
        (card, partner), (other, unturned) = subject.two_pairs
        deal = card, unturned, partner, unturned, other, unturned
        seats = (Seat(name=in_language(portrait_names()[one]), portrait=one) for one in _PLAYERS)
        super().__init__(deal, subject.house, tuple(seats))

    def open(self, host: FigureHost) -> None:
        self.hand = _Hand()
        self._outcome: Outcome | None = None
        super().open(host)

    def build(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        foot, table = box.bottom(BUTTON, GAP)
        super().build(sheet, table, style)
        self._rest = Vector2(sheet.rect(foot.columns(5)[-1]).midtop)
        if self._outcome:
            seal(sheet, foot.within(foot.h), right=self._outcome is Outcome.PAIR)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        hand, card = self.hand, self.view.board.rect(0)
        at = self._place(hand.start).lerp(self._place(hand.end), hand.glide)
        point(canvas, GLOVE, card, at - Vector2(0, card.h * 0.08 * hand.press), 1)

    def _place(self, slot: int | None) -> Vector2:
        if slot is None:
            return self._rest
        card = self.view.board.rect(slot)
        return Vector2(card.centerx, card.centery + card.h * 0.12)

    def _play(self) -> Steps:
        for turn in _TURNS:
            for slot in turn:
                self._reach(slot)
                yield _REACH
                if not self._host.calm:
                    self._host.tweens.to(self.hand, _PRESS, press=1).then(_PRESS, press=0)
                yield _PRESS
                shown = self._turn(slot)
                yield _LOOK
            self._outcome = shown.outcome
            self._reach(None)
            yield _HOLD
            self._clear(shown)
            yield pacing.FLIGHT
            self._outcome = None
            self._begin_next(shown)
            yield _AFTER
        yield 2 * _AFTER

    def _reach(self, slot: int | None) -> None:
        hand = self.hand
        hand.start, hand.end, hand.glide = hand.end, slot, 0
        self._host.tweens.to(hand, 0 if self._host.calm else _REACH, glide=1)
