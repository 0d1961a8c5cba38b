"""Example turns, with a caption that says what happens and why."""

from collections.abc import Sequence

from game.language import _
from game.modes.classic.book.ruling import judge
from game.modes.classic.book.small_table import SmallTable, Steps
from game.rules.cards import Face
from game.rules.setup import HouseRules, Level, Seat
from game.screens.book.stills import caption
from game.table import pacing
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP
from game.ui.sheet import Sheet

_BEFORE, _LOOK, _RULING, _AFTER = 700, 1000, 2600, 2000


class ExampleTurns(SmallTable):
    """A figure that plays `turns`, which are slots of `deal`, with a caption for each.

    With a `tactic`, MASTER announces it for the last card.
    """

    def __init__(
        self,
        deal: Sequence[Face],
        turns: Sequence[tuple[int, int]],
        house: HouseRules,
        tactic: str = "",
    ) -> None:
        super().__init__(deal, house, (Seat(), Seat(Level.MASTER if tactic else Level.NORMAL)))
        self._turns, self._tactic = turns, tactic

    def build(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        note, table = box.bottom(BUTTON, GAP)
        super().build(sheet, table, style)
        caption(sheet, note, self._note, self._loud)

    def _play(self) -> Steps:
        for index, (first, second) in enumerate(self._turns, 1):
            self._tell(_("First, one card is turned."))
            yield _BEFORE
            one = self._turn(first)
            yield _LOOK
            self._tell(_("Then a second card is turned."))
            if self._tactic and index == len(self._turns):
                self._tell(self._tactic, loud=True)
                yield _AFTER
            other = self._turn(second)
            yield _BEFORE
            ruling = judge(one.card.face, other.card.face, self._house)
            self._tell(ruling.sentence, loud=ruling.pair)
            yield _RULING
            self._clear(other)
            yield pacing.FLIGHT
            again = self._begin_next(other)
            self._tell(_("The same player goes again.") if again else _("The turn passes."))
            yield _AFTER

    def _tell(self, note: str, loud: bool = False) -> None:
        self._note, self._loud = note, loud
