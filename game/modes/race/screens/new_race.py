"""Setting up a race."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from game.language import _
from game.modes.race.play.dealing import SIZES, USUAL_SIZE
from game.modes.race.play.race import Race
from game.modes.race.screens.fitting import first_grid, fitted, possible_sizes
from game.players.player import without_help
from game.rules.grid import Grid
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.policy import Part
from game.screens.setup.draft import DraftPage, SetupRules
from game.ui.buttons import Button
from game.ui.scales import BODY, BUTTON, TOUCH
from game.ui.widgets import ACCENT, CENTRE, Icon, Ink, Text, Widget

_RECENT_GAMES = 20


class RaceRules(SetupRules):
    """Set-up for a race, which needs a rival and room on the screen for every table."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = _("Race")

    def first_wish(self) -> Setup:
        """Return the last race, or else the classic game's players and deck."""
        history = self.context.stores.history
        recent = history.latest(0, _RECENT_GAMES) if history else []
        races = (_without_old_help(game.setup) for game in recent if isinstance(game, Race))
        usual = next(races, replace(self.context.setup, cards=USUAL_SIZE))
        return replace(fitted(self.context, usual), cards=usual.cards)

    def fitted(self, wish: Setup) -> Setup:
        setup = super().fitted(wish)
        return setup if setup.solo else fitted(self.context, replace(setup, cards=wish.cards))

    def obstacle(self, setup: Setup) -> str:
        if setup.solo:
            return _("A race needs two players or more.")
        if not possible_sizes(self.context, setup):
            return _("This screen is too small for so many players.")
        return ""

    def sizes(self, setup: Setup) -> tuple[Sequence[int], Collection[int]]:
        offered = [size for size in SIZES if size in (*self.context.policy.sizes, setup.cards)]
        return offered or [USUAL_SIZE], possible_sizes(self.context, setup)

    def grid(self, setup: Setup, cards: int) -> Grid:
        return first_grid(self.context, setup, cards)

    def spoken(self, setup: Setup) -> str:
        return self.obstacle(setup) or _(
            "Everyone plays at once. Clear your table first to win a round. Best of three."
        )

    def above(self, page: DraftPage) -> Widget:
        ink = ACCENT if self.obstacle(page.setup) else Ink.TEXT
        return Text(self.spoken(page.setup), BODY, ink, CENTRE, height=TOUCH)

    def on_table(self, setup: Setup) -> Widget:
        return Icon("flag", BUTTON, ACCENT)

    def beside_start(self, page: DraftPage) -> Widget | None:
        if not self.context.policy.shows(Part.RULES):
            return None
        return Button(
            _("Rules"), partial(self.context.go.rules, page.setup, Race.mode), icon="book"
        )

    def start(self, setup: Setup, number: int | None) -> None:
        """Start it, and leave the classic game's set-up as it is."""
        self.context.go.play(setup, None, Race.mode)


def _without_old_help(setup: Setup) -> Setup:
    """Drop the help that saved players had in an old race. Set-up adds what they have now."""
    seats = (without_help(seat) if seat.players else seat for seat in setup.seats)
    return replace(setup, seats=tuple(seats))
