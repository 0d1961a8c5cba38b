"""House rules, who starts, and the choice of a particular deal."""

from dataclasses import replace
from functools import partial

from game.language import _
from game.rules.setup import Setup
from game.screens.keyboard import DEAL_NUMBER, Keyboard
from game.screens.setup.draft import DraftPage
from game.ui import words
from game.ui.buttons import Button, MainButton
from game.ui.containers import Column, Row, Scroll, Split
from game.ui.forms import Stepper, Toggle
from game.ui.scales import CARD, GAP, NEAR
from game.ui.widgets import START, Widget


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
    """The page of house rules."""

    def __init__(self, behind: DraftPage) -> None:
        super().__init__(behind.context, behind.rules, behind)
        self.controls.focus = "done"

    def content(self) -> Widget:
        """The page's rows. A rule that would have no effect on this game is left out."""
        setup = self.setup
        toggles = [
            Toggle(label, getattr(setup.house, rule), partial(self._turn, rule), note)
            for rule, (label, note) in _rules().items()
            if _applies(rule, setup)
        ]
        deal = Button(_("Deal number"), self._ask_deal, note=self._number or _("Random"))
        done = MainButton(_("Done"), self.done, key="done")
        # A deal that was learnt at home would top a kiosk's high scores.
        buttons = Row(done) if self.context.stores.leaderboard else Row(deal, done)
        rules = Scroll(Column(*toggles, gap=NEAR, align=START))
        foot = Split(None if setup.solo else self._who_starts(setup), buttons, gap=GAP)
        return self.titled(_("House rules"), rules, foot, width=1.5 * CARD)

    def _who_starts(self, setup: Setup) -> Widget:
        names: dict[int | None, str] = {None: _("Random")}
        names |= {index: words.seat_name(setup, index) for index in range(len(setup.seats))}
        return Stepper(_("Who starts"), names, setup.first, self._start_with, captioned=True)

    def _start_with(self, first: int | None) -> None:
        self.wish_for(replace(self.wish, first=first))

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
