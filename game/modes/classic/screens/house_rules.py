"""House rules, who starts, and the choice of a particular deal."""

from dataclasses import replace
from functools import partial

from game.language import _
from game.rules.setup import PLAYING_CARDS, Setup
from game.scenes.setup.draft import DraftPage
from game.scenes.shared.keyboard import DEAL_NUMBER, Keyboard
from game.ui import words
from game.ui.buttons import Kind, button
from game.ui.choices import stepper, switch
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, BUTTON, GAP, LARGE, NEAR, PAD, TIGHT, TOUCH
from game.ui.sheet import Sheet


def _rules() -> dict[str, tuple[str, str]]:
    """A label and a note for each field of `HouseRules`."""
    return {
        "face_up": (_("Cards face up"), _("Nothing to remember: just find the pairs.")),
        "first_look": (_("First look"), _("All the cards are shown before the first turn.")),
        "leave_pairs": (_("Found pairs stay"), _("They lie face up in their places, out of play.")),
        "together": (_("Play together"), _("All the pairs make one shared score.")),
        "extra_turn": (_("Go again after a pair"), _("When this is off, the turn always passes.")),
        "match_colour": (
            _("Match colour too"),
            _("A pair is two red or two black cards of the same rank."),
        ),
        "hide_clock": (_("Hide the clock"), _("No time is shown while you play.")),
    }


def _with_rule(setup: Setup, rule: str, on: bool) -> Setup:
    return replace(setup, house=replace(setup.house, **{rule: on}))


def _applies(rule: str, setup: Setup) -> bool:
    return _with_rule(setup, rule, True).rules != _with_rule(setup, rule, False).rules


class HousePage(DraftPage):
    def __init__(self, behind: DraftPage) -> None:
        super().__init__(behind.context, behind)
        self.controls.focus = "done"
        decks = self.context.capabilities.only_decks or (PLAYING_CARDS,)
        self._offered = [r for r in _rules() if any(_applies(r, Setup(deck=d)) for d in decks)]

    def build(self, sheet: Sheet) -> None:
        body, rows = self.header(sheet, _("House rules"), 720, 560), self._offered
        foot, body = body.bottom(BUTTON if sheet.box.wide else 2 * BUTTON + GAP)
        height = min(max(body.h / len(rows) - NEAR, TOUCH + TIGHT), BIG_BUTTON + PAD)
        part, cells = self.scroller.lay(sheet, body, len(rows), height)
        for index, cell in cells.items():
            self._rule(rows[index], part, cell)
        if sheet.box.wide:
            first, deal, done = foot.columns((5, 3, 3))
        else:
            first, lower = foot.rows(2)
            deal, done = lower.columns(2)
        self._build_first(sheet, first)
        button(sheet, deal, _("Deal number"), self._ask_deal, note=self._number or _("Random"))
        button(sheet, done, _("Done"), self.done, kind=Kind.MAIN, key="done", style=LARGE)

    def _build_first(self, sheet: Sheet, box: Box) -> None:
        setup = self.setup
        names: dict[int | None, str] = {None: _("Random")}
        names |= {index: words.seat_name(setup, index) for index in range(len(setup.seats))}
        stepper(sheet, box, _("Who starts"), names, setup.first, self._start_with, captioned=True)

    def _start_with(self, first: int | None) -> None:
        self.wish_for(replace(self.wish, first=first))

    def _rule(self, rule: str, sheet: Sheet, box: Box) -> None:
        label, note = _rules()[rule]
        if not _applies(rule, self.setup):
            note = _("It has no effect on this game.")
        switch(sheet, box, label, getattr(self.setup.house, rule), partial(self._turn, rule), note)

    def _turn(self, rule: str, on: bool) -> None:
        self.wish_for(_with_rule(self.wish, rule, on))

    @property
    def _number(self) -> str:
        return "" if self.draft.number is None else str(self.draft.number)

    def _ask_deal(self) -> None:
        keyboard = Keyboard(self.context, _("Deal number"), DEAL_NUMBER, self._number, self._choose)
        self.context.go.open(keyboard)

    def _choose(self, text: str) -> None:
        self.draft = replace(self.draft, number=int(text) if text else None)
        self.refresh()
