"""Switch scanning: a highlight goes from row to row, and then along the row that was chosen."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import Rect

from game.access.targets import ScanRow, Target
from game.engine.canvas import Canvas
from game.language import _, ngettext
from game.themes import INK
from game.ui import shapes

# No theme, seat or hint has these colours.
HIGHLIGHT, _WAY_OUT = "#40e8ff", "#ffffff"
_ROUNDS = 2  # of a row in which nothing is chosen, before it is left


class Stop(NamedTuple):
    """Where the highlight is."""

    targets: ScanRow
    way_out: bool = False  # choosing it leaves this row

    @property
    def label(self) -> str:
        if self.way_out:
            return _("Leave this row")
        first, others = self.targets[0].label, len(self.targets) - 1
        if not others:
            return first
        text = ngettext("{name} and {count} more", "{name} and {count} more", others)
        return text.format(name=first.rstrip(". "), count=others)


class Scanner:
    """Moves the highlight over rows of targets, and draws it."""

    def __init__(self) -> None:
        self.rows: tuple[ScanRow, ...] = ()
        self._row = 0
        self._item: int | None = None  # in the row; one past its last is the way out
        self._rounds = 0
        self._just_chosen = False

    @property
    def stop(self) -> Stop | None:
        if not self.rows:
            return None
        row = self.rows[self._row]
        if self._item is None or self._item == len(row):
            return Stop(row, way_out=self._item is not None)
        return Stop((row[self._item],))

    def begin(self, rows: tuple[ScanRow, ...], at: Hashable = None) -> None:
        """Start at the row with this key in it, or else at the first."""
        self.rows = rows
        self._row = next((n for n, row in enumerate(rows) if at in _keys(row)), 0)
        self._leave_row()

    def follow(self, rows: tuple[ScanRow, ...]) -> bool:
        """Keep the highlight on what it is on while the page changes. False if that has gone."""
        stop = self.stop
        key = stop.targets[0].key if stop else None
        if not stop or not any(key in _keys(row) for row in rows):
            self.begin(rows)
            return False
        self.rows = rows
        self._row = next(n for n, row in enumerate(rows) if key in _keys(row))
        if self._item is not None:
            row = rows[self._row]
            self._item = len(row) if stop.way_out else _keys(row).index(key)
        return True

    def step(self, by_itself: bool) -> None:
        """Move the highlight on. If it moves `by_itself`, it soon leaves an unused row."""
        row, just_chosen, self._just_chosen = self.rows[self._row], self._just_chosen, False
        if self._item is None or len(row) == 1:
            self._row = (self._row + 1) % len(self.rows)
            self._leave_row()
        elif by_itself and just_chosen:
            self._leave_row()
        else:
            self._item = (self._item + 1) % (len(row) + (len(self.rows) > 1))
            self._rounds += by_itself and self._item == 0
            if self._rounds == _ROUNDS:
                self._leave_row()

    def choose(self) -> Target | None:
        """Enter the row, leave it, or return the chosen target. The highlight stays on that."""
        stop = self.stop
        assert stop
        if stop.way_out:
            self._leave_row()
        elif len(stop.targets) > 1:
            self._item = 0
        else:
            self._rounds, self._just_chosen = 0, True
            return stop.targets[0]
        return None

    def _leave_row(self) -> None:
        self._item = 0 if len(self.rows) == 1 else None
        self._rounds, self._just_chosen = 0, False

    def draw(self, canvas: Canvas, line: int) -> None:
        stop = self.stop
        if not stop:
            return
        rects = [target.rect for target in stop.targets]
        whole = rects[0].unionall(rects)
        others = [target.rect for row in self.rows for target in row if target not in stop.targets]
        # One frame round a row, unless it would take in something of another.
        frames = rects if whole.inflate(-line, -line).collidelist(others) >= 0 else [whole]
        colour, radius = _WAY_OUT if stop.way_out else HIGHLIGHT, stop.targets[0].radius
        for frame in frames:
            if stop.way_out:
                canvas.centre(shapes.panel(frame.size, radius, "#00000080"), frame.center)
            canvas.centre(shapes.ring(frame.size, radius, colour, line), frame.center)
        if stop.way_out:
            _draw_way_out(canvas, frames[-1], line)


def _keys(row: ScanRow) -> list[Hashable]:
    return [target.key for target in row]


def _draw_way_out(canvas: Canvas, frame: Rect, line: int) -> None:
    side = 8 * line
    canvas.centre(shapes.panel((side, side), side // 2, _WAY_OUT, INK, line / 2), frame.center)
    canvas.centre(shapes.icon("close", side * 2 // 3, INK), frame.center)
