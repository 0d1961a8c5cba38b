"""The staff panel's Scores tab."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.language import _
from game.screens.dialog import confirm_deleting, confirm_with_code
from game.screens.page import Page
from game.storage.kiosk import KioskData
from game.ui.buttons import Button, IconButton
from game.ui.containers import Column, Message, Panel, Row, Scroll, Tiles
from game.ui.forms import Stepper
from game.ui.scales import BADGE, COUNT, NUMERAL, RADIUS, SMALL, TIGHT
from game.ui.widgets import CENTRE, END, QUIET, START, Text, Widget
from game.ui.words import clock


class _Row(NamedTuple):
    initials: str
    result: str
    delete: Callable[[], None]


_SCORE_WIDTH = 400


class ScoresTab:
    """Shows each high-score board, and deletes one score or all of them."""

    def __init__(self, page: Page, data: KioskData) -> None:
        self._page, self._context, self._data = page, page.context, data
        self._board = ""

    def content(self) -> tuple[Widget, str]:
        boards = self._boards()
        if not boards:
            text = _("Once visitors are on the board, you can delete their scores here.")
            message = Message("trophy", _("No high scores yet"), text)
            return Panel(message), message.spoken
        name = self._board if self._board in boards else next(iter(boards))
        bar = Row(
            Stepper(_("High scores"), {each: each for each in boards}, name, self._show, share=1.5),
            Button(_("Clear scores"), self._confirm_clearing, icon="bin", key="clear"),
            wrap=True,
        )
        rows = list(enumerate(boards[name], 1))
        scores = Tiles(rows, lambda row: self._row(*row), tile_width=_SCORE_WIDTH, align=START)
        return Column(bar, Scroll(scores)), name

    def _boards(self) -> dict[str, list[_Row]]:
        """Return the rows of each board that has any, by its title."""
        leaderboard = self._data.leaderboard
        boards: dict[str, list[_Row]] = {}
        for mode in self._context.modes.values():
            for title, board in mode.boards().items():
                for score in leaderboard.top(board):
                    result = f"{mode.score_text(score)} · {clock(score.elapsed)}"
                    row = _Row(score.initials, result, partial(leaderboard.delete, board, score))
                    boards.setdefault(title, []).append(row)
        return boards

    def _row(self, place: int, row: _Row) -> Widget:
        question = _("Delete the score of {initials}?").format(initials=row.initials)
        confirm = partial(
            confirm_deleting, self._context, question, row.result, row.delete, self._page.refresh
        )
        spoken = f"{_('Delete')}: {row.initials}, {row.result}"
        line = Row(
            Text(str(place), NUMERAL, QUIET, CENTRE, width=BADGE),
            Text(row.initials, COUNT),
            Text(row.result, SMALL, QUIET, END, share=2),
            IconButton("bin", spoken, confirm, ("delete", place)),
        )
        return Panel(line, TIGHT, radius=RADIUS)

    def _show(self, board: str) -> None:
        self._board = board
        self._page.scroller.rewind()

    def _confirm_clearing(self) -> None:
        text = _("The scores on every board are deleted for good.")
        title = _("Clear all high scores?")
        confirm_with_code(self._context, title, text, _("Clear scores"), self._clear)

    def _clear(self) -> None:
        self._data.leaderboard.clear()
        self._page.refresh()
