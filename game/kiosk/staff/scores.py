"""The staff panel's Scores tab."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.language import _
from game.scenes.shared.dialog import Dialog, confirm_deleting
from game.scenes.shared.page import Page
from game.scenes.shared.records_parts import nothing_yet
from game.storage.kiosk import KioskData
from game.ui.buttons import button, icon_button
from game.ui.choices import stepper
from game.ui.layout import Box
from game.ui.scales import BADGE, BUTTON, COUNT, GAP, NUMERAL, RADIUS, SMALL, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.words import clock


class _Row(NamedTuple):
    initials: str
    result: str
    delete: Callable[[], None]


class ScoresTab:
    """Shows each high-score board, and deletes one score or all of them."""

    def __init__(self, page: Page, data: KioskData) -> None:
        self._page, self._context, self._data = page, page.context, data
        self._board = ""

    def build(self, sheet: Sheet, box: Box) -> str:
        boards = self._boards()
        if not boards:
            text = _("Once visitors are on the board, you can delete their scores here.")
            return nothing_yet(sheet, box, "trophy", _("No high scores yet"), text)
        name = self._board if self._board in boards else next(iter(boards))
        bar, rest = box.top(BUTTON)
        choice, clear = bar.columns((3, 2))
        stepper(sheet, choice, _("High scores"), {each: each for each in boards}, name, self._show)
        button(sheet, clear, _("Clear scores"), self._confirm_clearing, icon="bin", key="clear")
        rows = boards[name]
        part, cells = self._page.scroller.lay(sheet, rest, len(rows), BUTTON, 1 + box.wide, TIGHT)
        for index, cell in cells.items():
            self._build_row(part, cell, index + 1, rows[index])
        return name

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

    def _build_row(self, sheet: Sheet, box: Box, place: int, row: _Row) -> None:
        sheet.panel(box, radius=RADIUS)
        number, rest = box.inset(TIGHT).left(BADGE)
        delete, rest = rest.right(TOUCH + GAP)
        initials, result = rest.columns((2, 4))
        sheet.text(str(place), number, NUMERAL, sheet.theme.quiet, Align.CENTRE)
        sheet.text(row.initials, initials, COUNT)
        sheet.text(row.result, result, SMALL, sheet.theme.quiet, Align.END)
        question = _("Delete the score of {initials}?").format(initials=row.initials)
        confirm = partial(
            confirm_deleting, self._context, question, row.result, row.delete, self._page.refresh
        )
        spoken = f"{_('Delete')}: {row.initials}, {row.result}"
        icon_button(sheet, delete, "bin", spoken, confirm, ("delete", place))

    def _show(self, board: str) -> None:
        self._board = board
        self._page.scroller.rewind()

    def _confirm_clearing(self) -> None:
        text = _("The high scores of every deck size are deleted for good.")
        answers = {_("Keep them"): None, _("Clear scores"): self._clear}
        self._context.go.open(Dialog(self._context, _("Clear all high scores?"), text, answers))

    def _clear(self) -> None:
        self._data.leaderboard.clear()
        self._page.refresh()
