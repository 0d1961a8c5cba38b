"""A figure that plays a script over and over on the real table, under the real rules."""

from collections.abc import Iterator, Sequence
from itertools import chain, count

from game.engine.canvas import Canvas
from game.rules.cards import Face, card_with
from game.rules.events import Flip
from game.rules.grid import Grid, best_grid
from game.rules.setup import HouseRules, Seat, Setup
from game.rules.state import flip, opening
from game.screens.book.topic import Figure, FigureHost
from game.table import cues
from game.table.layout import Layout
from game.table.scoreboard import Scoreboard
from game.table.view import TableView
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import GAP, NEAR, TOUCH
from game.ui.sheet import Sheet
from game.ui.table_plan import Plan, Spot

Steps = Iterator[int]  # does one step, and says how many milliseconds to wait for the next


class SmallTable(Figure):
    """The base of the book's moving figures: a real table with six cards and two seats."""

    def __init__(self, deal: Sequence[Face], house: HouseRules, seats: tuple[Seat, ...]) -> None:
        self._deal = tuple(card_with(face, house.match_colour) for face in deal)
        self._house, self._seats = house, seats

    def _play(self) -> Steps:
        raise NotImplementedError

    def open(self, host: FigureHost) -> None:
        self._host = host
        setup = Setup(len(self._deal), seats=self._seats, house=self._house)
        faces = [card.face for card in self._deal]
        self.scoreboard = Scoreboard(setup, host.tweens, audio=None)
        layout = Layout(Grid(len(faces), 3))
        self.view = TableView(setup, layout, faces, self.scoreboard, host.tweens, audio=None)
        self._script = chain.from_iterable(self._round() for _round in count())
        self._timer = host.tweens.after(next(self._script), self._step)

    def close(self) -> None:
        self._timer.cancel()
        del self._script  # which refers back to this figure

    def build(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        panels, grid = box.top(TOUCH, GAP)
        plan = Plan(grid, [Spot(place) for place in panels.columns(2, NEAR)], [], [])
        self.view.layout = Layout(best_grid(len(self._deal), grid.w, grid.h, style.shape))
        self.scoreboard.arrange(sheet, plan, style, self._host.calm)
        self.view.arrange(sheet, grid, style, self._host.calm)
        for seat in self.scoreboard.seats:
            sheet.texts += seat.sheet.texts

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, {})

    def _step(self) -> None:
        self._timer = self._host.tweens.after(next(self._script), self._step)
        self._host.refresh()

    def _round(self) -> Steps:
        self._state = opening(self._deal, self._house, seats=2, first=0)
        self.view.follow(cues.position(self._state, []))
        return self._play()

    def _turn(self, slot: int) -> Flip:
        self._state, shown = flip(self._state, slot)
        self.view.follow(cues.Turned(shown))
        if shown.first is not None:
            self.view.follow(cues.settled(shown, self._state))
        return shown

    def _clear(self, second: Flip) -> None:
        self.view.follow(cues.cleared(second, self._state))

    def _begin_next(self, second: Flip) -> bool:
        """Begin the next turn, and return whether the same player goes again."""
        again = self._state.turn == second.seat
        self.view.follow(cues.TurnBegan(self._state.turn, again))
        return again
