"""The whole picture of a table: board, seats, status and effects."""

from collections.abc import Hashable
from functools import partial

from game.engine.canvas import Canvas
from game.rules.record import Record
from game.rules.state import State
from game.ui import words
from game.ui.cards import CardStyle
from game.ui.controls import Mood
from game.ui.sheet import Prepaint, Sheet
from game.ui.table.board import Board
from game.ui.table.effects import HeldUp, Hint, Marker, Sparks
from game.ui.table.plan import Plan, card_rects
from game.ui.table.seats import SeatPanel
from game.ui.table.status import Caption, News, Status


class Table:
    def __init__(self, record: Record) -> None:
        self.setup, self.grid = record.setup, record.grid
        self.board = Board(record.deal)
        self.seats = [SeatPanel(index) for index in range(len(record.setup.seats))]
        self.status = Status()
        self.marker, self.sparks, self.hint, self.held_up = Marker(), Sparks(), Hint(), HeldUp()
        self.turn, self.won = record.first, 0
        self.shout = ""
        self.caption: Caption | None = None
        self.notes: tuple[str, ...] = ()
        self.calm = False

    def lay(self, state: State) -> None:
        """Jump to a state, with every card that is left face down."""
        for slot, piece in enumerate(self.board.pieces):
            piece.dealt, piece.turn, piece.glow = 1, 0, 0
            piece.flown = slot not in state.left
        self.won = sum(state.pairs)
        for panel, pairs in zip(self.seats, state.pairs, strict=True):
            panel.pairs = self.won if self.setup.rules.together else pairs
            panel.status, panel.lit, panel.pop = "", 0, 0
        self.turn, self.shout, self.caption = state.turn, "", None

    def score(self, seat: int) -> list[SeatPanel]:
        """Count a pair. The panels that show it: all of them, when the score is shared."""
        self.won += 1
        panels = self.seats if self.setup.rules.together else [self.seats[seat]]
        for panel in panels:
            panel.pairs += 1
        return panels

    def arrange(self, sheet: Sheet, plan: Plan, style: CardStyle, calm: bool) -> None:
        self._theme, self._style, self._area = sheet.theme, style, sheet.rect(plan.grid)
        self.calm = calm
        # Only a column of seats has room beside it for the one in play to step out.
        nudge = not calm and sheet.box.wide and len(plan.status) == 1
        for panel, spot, seat in zip(self.seats, plan.seats, self.setup.seats, strict=True):
            role = words.level_name(seat.level) if seat.level else ""
            panel.arrange(sheet, spot, words.seat_name(self.setup, panel.index), role, style, nudge)
        self._whose_turn = [words.whose_turn(self.setup, panel.index) for panel in self.seats]
        self.status.arrange(sheet, plan)
        rects = card_rects(self.grid, self._area, style.shape)
        self.board.arrange(rects, lambda seat: self.seats[seat].home, style, sheet.theme, calm)

    def prepaints(self) -> list[Prepaint]:
        """What its first frame needs."""
        status = partial(self._draw_status, Canvas(), 0)
        return [self.board.paint_still, status, *(panel.items for panel in self.seats)]

    def draw(self, canvas: Canvas, moods: dict[Hashable, Mood], clock: int) -> None:
        rects = self.board.rects
        self._draw_status(canvas, clock)
        for panel in self.seats:
            canvas.items += panel.items()
        self.hint.draw(canvas, rects, self._theme)
        self.board.draw(canvas, moods)
        self.sparks.draw(canvas, rects, self._theme)
        if self.marker.shown:
            self.marker.draw(canvas, rects, self.seats[self.marker.seat].home)
        self.held_up.draw(canvas, rects, self._area, self._style, self.calm)

    def _draw_status(self, canvas: Canvas, clock: int) -> None:
        time = "" if self.setup.rules.hide_clock else words.clock(clock)
        left, turn = self.setup.cards // 2 - self.won, self._whose_turn[self.turn]
        self.status.draw(
            canvas, News(left, time, self.turn, turn, self.shout, self.caption, self.notes)
        )
