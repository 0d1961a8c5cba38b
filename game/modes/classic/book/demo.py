"""Turns played over and over with real cards on a small table, under the real rules."""

from collections.abc import Iterator, Sequence
from itertools import chain, count

from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE
from game.language import _
from game.modes.classic.book.ruling import judge
from game.play import pacing
from game.rules.cards import card_with, playing_card
from game.rules.grid import best_grid
from game.rules.setup import HouseRules, Level
from game.rules.state import State, flip, opening
from game.scenes.book.stills import caption
from game.scenes.book.topic import Figure, FigureHost
from game.ui import words
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import GAP, NEAR
from game.ui.sheet import Sheet
from game.ui.table.board import Board
from game.ui.table.effects import Sparks
from game.ui.table.plan import Spot, card_rects
from game.ui.table.seats import SeatPanel

_BEFORE, _LOOK, _VERDICT, _AFTER = 700, 1000, 2600, 2000
_GLOW, _BURST, _LIGHT = 160, 620, 180

Script = Iterator[int]  # does one step, and says how many milliseconds to wait for the next


class Demo(Figure):
    """`turns` are slots of `deal`. With a `tactic`, MASTER announces it for the last card."""

    def __init__(
        self, deal: str, turns: Sequence[tuple[int, int]], house: HouseRules, tactic: str = ""
    ) -> None:
        self._deal = tuple(card_with(playing_card(c), house.match_colour) for c in deal.split())
        self._turns, self._house, self._tactic = turns, house, tactic

    def open(self, host: FigureHost) -> None:
        self._host = host
        self.board, self._sparks = Board(self._deal), Sparks()
        self.seats = SeatPanel(0), SeatPanel(1)
        self._script = chain.from_iterable(self._play() for _round in count())
        self._timer = host.tweens.after(next(self._script), self._step)

    def close(self) -> None:
        self._timer.cancel()

    def build(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        self._theme = sheet.theme
        panels, rest = box.top(50, GAP)
        note, table = rest.bottom(50, GAP)
        names = _("You"), words.level_name(Level.MASTER) if self._tactic else _("CPU")
        for seat, place, name in zip(self.seats, panels.columns(2, NEAR), names, strict=True):
            seat.arrange(sheet, Spot(place), name, "", style, nudge=False)
            sheet.texts += seat.sheet.texts
        rects = card_rects(best_grid(len(self._deal), table.w, table.h), sheet.rect(table))
        self.board.arrange(
            rects, lambda seat: self.seats[seat].home, style, sheet.theme, self._host.calm
        )
        caption(sheet, note, self._note, self._loud)

    def draw(self, canvas: Canvas) -> None:
        for seat in self.seats:
            canvas.items += seat.items()
        self.board.draw(canvas, {})
        self._sparks.draw(canvas, self.board.rects, self._theme)

    def _step(self) -> None:
        self._timer = self._host.tweens.after(next(self._script), self._step)
        self._host.refresh()

    def _play(self) -> Script:
        state = opening(self._deal, self._house, seats=2, first=0)
        for piece in self.board.pieces:
            if piece.flown:
                piece.turn = piece.glow = piece.flown = piece.dealt = 0
                self._host.tweens.to(piece, pacing.FLIGHT, ease=SETTLE, dealt=1)
        self._show(state)
        for index, (first, second) in enumerate(self._turns, 1):
            self._tell(_("First, one card is turned."))
            yield _BEFORE
            self._turn_up(first, state.turn)
            yield _LOOK
            self._tell(_("Then a second card is turned."))
            if self._tactic and index == len(self._turns):
                self._tell(self._tactic, loud=True)
                self._show(state, _("Tactics"))
                yield _AFTER
            self._turn_up(second, state.turn)
            yield _BEFORE
            yield from self._settle((first, second))
            after = flip(flip(state, first)[0], second)[0]
            again, state = after.turn == state.turn, after
            self._tell(_("The same player goes again.") if again else _("The turn passes."))
            self._show(state)
            yield _AFTER

    def _turn_up(self, slot: int, seat: int) -> None:
        piece = self.board.pieces[slot]
        piece.seat = seat
        self._host.tweens.to(piece, pacing.FLIP, ease=LINEAR, turn=1)

    def _settle(self, slots: tuple[int, int]) -> Script:
        tweens, pieces = self._host.tweens, [self.board.pieces[slot] for slot in slots]
        ruling = judge(pieces[0].card.face.code, pieces[1].card.face.code, self._house)
        self._tell(ruling.sentence, loud=ruling.pair)
        for piece in pieces:
            tweens.to(piece, _GLOW, ease=SETTLE, glow=ruling.pair)
        if ruling.pair and not self._host.calm:
            self._sparks.slots, self._sparks.burst = slots, 0
            tweens.to(self._sparks, _BURST, ease=SETTLE, burst=1)
        yield _VERDICT
        for piece in pieces:
            if ruling.pair:
                tweens.to(piece, pacing.FLIGHT, flown=1)
            else:
                tweens.to(piece, pacing.FLIP, turn=0)
        yield pacing.FLIGHT + _LIGHT

    def _tell(self, note: str, loud: bool = False) -> None:
        self._note, self._loud = note, loud

    def _show(self, state: State, status: str = "") -> None:
        for seat in self.seats:
            playing = seat.index == state.turn
            seat.status = status if playing else ""
            seat.pairs = state.scores[seat.index]
            self._host.tweens.to(seat, _LIGHT, ease=SETTLE, lit=playing)
