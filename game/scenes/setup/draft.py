"""A game being set up. Nothing is remembered of it until it starts."""

from dataclasses import dataclass, replace

from game.language import _
from game.rules.setup import Seat, Setup
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui.buttons import Kind, button
from game.ui.layout import Box
from game.ui.scales import LARGE
from game.ui.sheet import Sheet


@dataclass(frozen=True)
class SetupDraft:
    wish: Setup  # kept as it was asked for, so that trying a small deck does not lose the size
    number: int | None = None  # a deal number, for this one game
    waiting: tuple[Seat, ...] = ()  # the whole table, while one of them tries Solo
    deck_chosen: bool = False  # since this set-up was opened


class DraftPage(Page):
    """It changes a draft of its own. Done hands that to the page behind, and Back drops it."""

    def __init__(self, context: Context, behind: "DraftPage | None" = None) -> None:
        super().__init__(context)
        self._behind = behind
        self.draft: SetupDraft = behind.draft if behind else SetupDraft(context.setup)

    @property
    def wish(self) -> Setup:
        """With its saved players as they are now: they may have been changed since it began."""
        roster = self.context.capabilities.roster
        return roster.current(self.draft.wish) if roster else self.draft.wish

    @property
    def setup(self) -> Setup:
        return self.context.offer.playable(self.wish)

    def wish_for(self, setup: Setup) -> None:
        self.draft = replace(self.draft, wish=setup)

    def choose_deck(self, deck: str) -> None:
        self.draft = replace(self.draft, wish=replace(self.wish, deck=deck), deck_chosen=True)
        self.refresh()

    def obstacle(self) -> str:
        """Why this game cannot start, if it cannot."""
        return ""

    def hand_back(self) -> None:
        assert self._behind
        self._behind.draft = self.draft

    def done(self) -> None:
        self.hand_back()
        self.back()

    def build_start(self, sheet: Sheet, box: Box) -> None:
        """Round a tabletop, the game is started from the seating page behind this one."""
        label, icon, action = _("Start"), "play", None if self.obstacle() else self.start
        if self._behind:
            label, icon, action = _("Done"), "check", self.done
        button(sheet, box, label, action, kind=Kind.MAIN, icon=icon, key="start", style=LARGE)

    def start(self) -> None:
        setup = self.setup
        self.context.capabilities.store.save_setup(setup)
        self.context.go.play(setup, self.draft.number)
