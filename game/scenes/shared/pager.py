"""Pages through a list that is too long for its space."""

from functools import partial

from game.language import _
from game.ui.buttons import icon_button
from game.ui.layout import Box
from game.ui.sheet import LABEL, Sheet
from game.ui.text import Align


class Pager:
    def __init__(self) -> None:
        self.page = 0
        self._pages = 1

    def shown(self, count: int, per_page: int) -> range:
        """Which of `count` items are on the page."""
        self._pages = max(1, -(-count // per_page))
        self.turn(0)
        return range(self.page * per_page, min(count, (self.page + 1) * per_page))

    def turn(self, step: int) -> None:
        self.page = min(max(self.page + step, 0), self._pages - 1)

    def build(self, sheet: Sheet, box: Box) -> None:
        if self._pages == 1:
            return
        before, middle, after = box.within(w=240).columns((2, 3, 2))
        sheet.text(f"{self.page + 1} / {self._pages}", middle, LABEL, align=Align.CENTRE)
        earlier = partial(self.turn, -1) if self.page else None
        later = partial(self.turn, 1) if self.page + 1 < self._pages else None
        icon_button(sheet, before, "back", _("Previous page"), earlier)
        icon_button(sheet, after, "next", _("Next page"), later)
