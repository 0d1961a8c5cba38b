"""House rules, and the choice of a particular deal."""

from dataclasses import dataclass, replace
from functools import partial

from game.language import _
from game.scenes.shared.context import Context
from game.scenes.shared.keyboard import DEAL_NUMBER, Keyboard
from game.scenes.shared.page import Page
from game.ui.buttons import Kind, button
from game.ui.choices import switch
from game.ui.sheet import Sheet


@dataclass
class Deal:
    """For the next game alone, so it is not remembered with the rest of the set-up."""

    text: str = ""

    @property
    def number(self) -> int | None:
        return int(self.text) if self.text else None


class HousePage(Page):
    def __init__(self, context: Context, deal: Deal) -> None:
        super().__init__(context)
        self._deal = deal
        self.controls.focus = "done"

    def build(self, sheet: Sheet) -> None:
        house = self.context.setup.house
        *rows, foot = self.header(sheet, _("House rules"), 720, 500).stack(5, 84)
        rules = {
            "match_colour": (
                _("Match colour too"),
                _("A pair is two of a rank, both red or both black."),
            ),
            "extra_turn": (
                _("Go again after a pair"),
                _("When this is off, the turn always passes."),
            ),
            "together": (_("Play together"), _("All the pairs make one shared score.")),
            "hide_clock": (_("Hide the clock"), _("No time is shown while you play.")),
        }
        for row, (rule, (label, note)) in zip(rows, rules.items(), strict=True):
            switch(sheet, row, label, getattr(house, rule), partial(self._set, rule), note)
        deal, done = foot.within(h=60).columns(2)
        number = self._deal.text or _("Random")
        button(sheet, deal, _("Deal number"), self._ask_deal, note=number)
        button(sheet, done, _("Done"), self.back, kind=Kind.MAIN, key="done")

    def _set(self, rule: str, on: bool) -> None:
        setup = self.context.setup
        self.context.change(setup=replace(setup, house=replace(setup.house, **{rule: on})))

    def _ask_deal(self) -> None:
        text = self._deal.text
        self.context.go.open(
            Keyboard(self.context, _("Deal number"), DEAL_NUMBER, text, self._choose)
        )

    def _choose(self, text: str) -> None:
        self._deal.text = text
        self.refresh()
