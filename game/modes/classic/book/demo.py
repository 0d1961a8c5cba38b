"""Turns played over and over with real cards on a small table, under the real rules."""

from collections.abc import Iterator, Sequence
from itertools import chain, count

from game.engine.canvas import Canvas
from game.language import _
from game.modes.classic.book.ruling import judge
from game.play import cues, pacing
from game.rules.cards import Face, card_with
from game.rules.grid import Grid
from game.rules.setup import HouseRules, Level, Seat, Setup
from game.rules.state import flip, opening
from game.scenes.book.stills import caption
from game.scenes.book.topic import Figure, FigureHost
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import GAP, NEAR
from game.ui.sheet import Sheet
from game.ui.table.plan import Plan, Spot
from game.ui.table.view import TableView

_BEFORE, _LOOK, _RULING, _AFTER = 700, 1000, 2600, 2000

Script = Iterator[int]  # does one step, and says how many milliseconds to wait for the next


class Demo(Figure):
    """`turns` are slots of `deal`. With a `tactic`, MASTER announces it for the last card."""

    def __init__(
        self,
        deal: Sequence[Face],
        turns: Sequence[tuple[int, int]],
        house: HouseRules,
        tactic: str = "",
    ) -> None:
        self._deal = tuple(card_with(face, house.match_colour) for face in deal)
        self._turns, self._house, self._tactic = turns, house, tactic

    def open(self, host: FigureHost) -> None:
        self._host = host
        seats = Seat(), Seat(Level.MASTER if self._tactic else Level.NORMAL)
        setup, faces = (
            Setup(len(self._deal), seats=seats, house=self._house),
            [card.face for card in self._deal],
        )
        self.table = TableView(setup, Grid(len(self._deal), 3), faces, host.tweens, audio=None)
        self._script = chain.from_iterable(self._play() for _round in count())
        self._timer = host.tweens.after(next(self._script), self._step)

    def close(self) -> None:
        self._timer.cancel()

    def build(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        panels, rest = box.top(50, GAP)
        note, table = rest.bottom(50, GAP)
        plan = Plan(table, [Spot(place) for place in panels.columns(2, NEAR)], [], [])
        self.table.arrange(sheet, plan, style, self._host.calm)
        for seat in self.table.seats:
            sheet.texts += seat.sheet.texts
        caption(sheet, note, self._note, self._loud)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, {}, clock=0)

    def _step(self) -> None:
        self._timer = self._host.tweens.after(next(self._script), self._step)
        self._host.refresh()

    def _play(self) -> Script:
        state, follow = opening(self._deal, self._house, seats=2, first=0), self.table.follow
        follow(cues.position(state, []))
        for index, (first, second) in enumerate(self._turns, 1):
            self._tell(_("First, one card is turned."))
            yield _BEFORE
            state, one = flip(state, first)
            follow(cues.Turned(one))
            yield _LOOK
            self._tell(_("Then a second card is turned."))
            if self._tactic and index == len(self._turns):
                self._tell(self._tactic, loud=True)
                yield _AFTER
            state, other = flip(state, second)
            follow(cues.Turned(other))
            follow(cues.settled(other, state))
            yield _BEFORE
            ruling = judge(one.card.face, other.card.face, self._house)
            self._tell(ruling.sentence, loud=ruling.pair)
            yield _RULING
            follow(cues.cleared(other, state))
            yield pacing.FLIGHT
            again = state.turn == other.seat
            follow(cues.TurnBegan(state.turn, again))
            self._tell(_("The same player goes again.") if again else _("The turn passes."))
            yield _AFTER

    def _tell(self, note: str, loud: bool = False) -> None:
        self._note, self._loud = note, loud
