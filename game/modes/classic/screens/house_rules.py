"""House rules, and the choice of a particular deal."""

from collections.abc import Callable
from dataclasses import replace

from game.language import _
from game.rules.setup import HouseRules
from game.scenes.setup.draft import DraftPage
from game.scenes.shared.keyboard import DEAL_NUMBER, Keyboard
from game.ui.buttons import Kind, button
from game.ui.choices import switch
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON
from game.ui.sheet import Sheet


class HousePage(DraftPage):
    def __init__(self, behind: DraftPage) -> None:
        super().__init__(behind.context, behind)
        self.controls.focus = "done"

    def build(self, sheet: Sheet) -> None:
        house = self.setup.house
        colour, again, together, clock, foot = self.header(sheet, _("House rules"), 720, 500).stack(
            5, 84
        )
        self._switch(
            sheet,
            colour,
            (_("Match colour too"), _("A pair is two of a rank, both red or both black.")),
            house.match_colour,
            lambda on: replace(house, match_colour=on),
        )
        self._switch(
            sheet,
            again,
            (_("Go again after a pair"), _("When this is off, the turn always passes.")),
            house.extra_turn,
            lambda on: replace(house, extra_turn=on),
        )
        self._switch(
            sheet,
            together,
            (_("Play together"), _("All the pairs make one shared score.")),
            house.together,
            lambda on: replace(house, together=on),
        )
        self._switch(
            sheet,
            clock,
            (_("Hide the clock"), _("No time is shown while you play.")),
            house.hide_clock,
            lambda on: replace(house, hide_clock=on),
        )
        deal, done = foot.within(h=BIG_BUTTON).columns(2)
        button(sheet, deal, _("Deal number"), self._ask_deal, note=self._number or _("Random"))
        button(sheet, done, _("Done"), self.done, kind=Kind.MAIN, key="done")

    def _switch(
        self,
        sheet: Sheet,
        box: Box,
        wording: tuple[str, str],
        on: bool,
        turned: Callable[[bool], HouseRules],
    ) -> None:
        label, note = wording
        if len({replace(self.setup, house=turned(way)).rules for way in (True, False)}) == 1:
            note = _("It has no effect on this game.")

        def turn(way: bool) -> None:
            self.wish_for(replace(self.draft.wish, house=turned(way)))

        switch(sheet, box, label, on, turn, note)

    @property
    def _number(self) -> str:
        return "" if self.draft.number is None else str(self.draft.number)

    def _ask_deal(self) -> None:
        keyboard = Keyboard(self.context, _("Deal number"), DEAL_NUMBER, self._number, self._choose)
        self.context.go.open(keyboard)

    def _choose(self, text: str) -> None:
        self.draft = replace(self.draft, number=int(text) if text else None)
        self.refresh()
