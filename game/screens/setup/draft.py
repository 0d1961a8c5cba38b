"""A game being set up. Nothing is remembered of it until it starts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from game.rules.grid import Grid, table_grid
from game.rules.setup import Seat, Setup
from game.screens.context import Context
from game.screens.page import Page
from game.ui import words
from game.ui.table_plan import table_space
from game.ui.widgets import Space, Widget


@dataclass(frozen=True)
class SetupDraft:
    """A game that is being set up, and what the pages remember about it."""

    wish: Setup  # kept as it was asked for, so that trying a small deck does not lose the size
    number: int | None = None  # a deal number, for this one game
    waiting: tuple[Seat, ...] = ()  # the whole table, while one of them tries Solo
    deck_chosen: bool = False  # since this set-up was opened


class SetupRules:
    """What fits a mode's games. The set-up pages ask it, and are the same for every mode."""

    title = ""

    def __init__(self, context: Context) -> None:
        self.context = context

    def first_wish(self) -> Setup:
        return self.context.setup

    def fitted(self, wish: Setup) -> Setup:
        """Return the game nearest to the wish that can be played."""
        return self.context.offer.playable(wish)

    def obstacle(self, setup: Setup) -> str:
        """Return why this game cannot start, if it cannot."""
        return ""

    def sizes(self, setup: Setup) -> tuple[Sequence[int], Collection[int]]:
        """Return the numbers of cards to show, and those of them that can be chosen."""
        offer, usual = self.context.offer, self.context.policy.sizes
        possible = offer.possible_sizes(offer.deck(setup.deck))
        # A small deck's own size takes the place of the first that it does not make.
        too_large = next((size for size in usual if size >= possible[-1]), None)
        return [possible[-1] if size == too_large else size for size in usual], possible

    def grid(self, setup: Setup, cards: int) -> Grid:
        """Return how so many cards would lie."""
        shape = self.context.offer.deck(setup.deck).shape
        return table_grid(
            cards, *table_space(self.context.screen.size, setup, self.context.settings), shape
        )

    def spoken(self, setup: Setup) -> str:
        return words.game_summary(setup)

    def above(self, page: "DraftPage") -> Widget | None:
        """Return what goes between the title and the cards."""
        return None

    def on_table(self, setup: Setup) -> Widget:
        """Return what lies between the seats."""
        return Space()

    def beside_start(self, page: "DraftPage") -> Widget | None:
        return None

    def start(self, setup: Setup, number: int | None) -> None:
        self.context.stores.games.save_setup(setup)
        self.context.go.play(setup, number)


class DraftPage(Page):
    """A page that changes its own draft. Done hands that to the page behind, and Back drops it."""

    def __init__(
        self, context: Context, rules: SetupRules, behind: "DraftPage | None" = None
    ) -> None:
        super().__init__(context)
        self.rules, self.behind = rules, behind
        self.draft: SetupDraft = behind.draft if behind else SetupDraft(rules.first_wish())

    @property
    def wish(self) -> Setup:
        """The draft's set-up, with its saved players as they are now."""
        roster = self.context.stores.roster
        return roster.current(self.draft.wish) if roster else self.draft.wish

    @property
    def setup(self) -> Setup:
        return self.rules.fitted(self.wish)

    def wish_for(self, setup: Setup) -> None:
        self.draft = replace(self.draft, wish=setup)

    def choose_deck(self, deck: str) -> None:
        self.draft = replace(self.draft, wish=replace(self.wish, deck=deck), deck_chosen=True)
        self.refresh()

    def hand_back(self) -> None:
        assert self.behind
        self.behind.draft = self.draft

    def done(self) -> None:
        self.hand_back()
        self.back()

    def start(self) -> None:
        self.rules.start(self.setup, self.draft.number)
