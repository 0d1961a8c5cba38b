"""The best runs: a player's own at home, and the visitors' in a kiosk."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play import daily
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.stages import Course
from game.modes.arcade.records.calendar import MedalCalendar
from game.modes.arcade.screens.course import lay_course
from game.screens.context import Context
from game.screens.leaderboard import Signing, board_row
from game.screens.records_parts import nothing_yet
from game.storage.history import History
from game.storage.leaderboard import PLACES, BoardSpec, Leaderboard
from game.ui.choices import options
from game.ui.layout import Box
from game.ui.scales import BODY, COUNT, GAP, LABEL, TIGHT, TOUCH
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.words import clock, write_number

_ROW = TOUCH - TIGHT
_DAILY = "daily"


class Row(NamedTuple):
    label: str
    score: int
    elapsed: int


def best_runs(history: History, player: str, course: Course) -> list[Run]:
    found = history.highest(Run.mode, player, f"{course}:", PLACES)
    return [run for run in found if isinstance(run, Run) and run.score]


def has_won(history: History, player: str) -> bool:
    """Which opens Endless."""
    return any(tally.wins for tally in history.statistics(Run.mode).tally(player))


class PlayerBoards:
    """The Arcade tab of Records, which the lobby shows too."""

    def __init__(self, context: Context) -> None:
        assert context.stores.history
        self._history = context.stores.history
        self._best = cache(partial(best_runs, self._history))
        self._calendar = MedalCalendar()
        self.showing: str = Course.FULL

    @property
    def title(self) -> str:
        return _("Arcade")

    def has_any(self, player: str) -> bool:
        return any(self._best(player, course) for course in Course)

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        names = {Course.FULL: _("Best runs"), Course.ENDLESS: _("Endless"), _DAILY: _("Medals")}
        if box.w > 700:
            side, body = box.left(170)
            tabs = side.stack(len(names), TOUCH + GAP, TIGHT)
        else:
            top, body = box.top(TOUCH)
            tabs = top.columns(len(names), TIGHT)
        options(sheet, tabs, "board", names, self.showing, partial(setattr, self, "showing"))
        if self.showing == _DAILY:
            return self._calendar.build(sheet, body, self._history.first_tries.of(player))
        runs = self._best(player, Course(self.showing))
        if not runs and self.showing == Course.ENDLESS:
            text = _("Clear all eight tables to unlock it. Its tables keep growing.")
            return nothing_yet(sheet, body, "endless", _("Endless"), text)
        rows = [Row(words.tables(run.cleared), run.score, run.elapsed) for run in runs]
        return (
            _build_rows(sheet, body, rows, scroller) if rows else _no_runs(sheet, body, Course.FULL)
        )


def visitors_board(today: bool) -> BoardSpec:
    return BoardSpec(Run.mode, "four-tables", day=daily.today() if today else None)


class VisitorBoards:
    def __init__(self, leaderboard: Leaderboard) -> None:
        self._leaderboard = leaderboard
        self._today = True

    def build(self, sheet: Sheet, box: Box, scroller: Scroller, own: Signing | None = None) -> str:
        """`own` is lit, and put in its place if it has not been signed yet."""
        top, body = box.top(TOUCH)
        names = {True: _("Today"), False: _("All time")}
        choose = partial(setattr, self, "_today")
        options(sheet, top.columns(2, TIGHT), "board", names, self._today, choose)
        scores = (own or self._leaderboard).top(visitors_board(self._today))
        if not scores:
            return _no_runs(sheet, body, Course.SHORT)
        lit = scores.index(own.score) if own and own.score in scores else None
        rows = [Row(score.initials, score.points, score.elapsed) for score in scores]
        return _build_rows(sheet, body, rows, scroller, lit)


def _no_runs(sheet: Sheet, box: Box, course: Course) -> str:
    """Until there is a score to beat, it shows what lies ahead."""
    rule = _("The highest score wins, then the shortest time.")
    foot, tables = box.bottom(TOUCH, TIGHT)
    lay_course(sheet, tables, course)
    sheet.text(rule, foot, BODY, sheet.theme.quiet, Align.CENTRE)
    return f"{_('No runs yet')}. {rule}"


def _build_rows(
    sheet: Sheet, box: Box, rows: Sequence[Row], scroller: Scroller, lit: int | None = None
) -> str:
    count = min(PLACES, max(len(rows), int((box.h + TIGHT) // (_ROW + TIGHT))))
    height = max(_ROW, (box.h + TIGHT) // count - TIGHT)
    part, cells = scroller.lay(sheet, box, count, height, gap=TIGHT, plain=True)
    for index, cell in cells.items():
        rest = board_row(part, cell, index + 1, index < len(rows), index == lit)
        if index < len(rows):
            row, (label, score, time) = rows[index], rest.columns((4, 4, 3))
            part.text(row.label, label, LABEL)
            part.text(write_number(row.score), score, COUNT, sheet.theme.accent, Align.END)
            part.text(clock(row.elapsed), time, BODY, sheet.theme.quiet, Align.END)
    return ". ".join(
        f"{place}: {row.label}, {words.points(row.score)}" for place, row in enumerate(rows, 1)
    )
