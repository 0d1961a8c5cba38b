"""Setting up a race."""

from dataclasses import replace
from functools import partial

from game.language import _
from game.modes.race.play.dealing import SIZES, USUAL_SIZE
from game.modes.race.play.race import Race
from game.modes.race.screens.fitting import first_grid, fitted, possible_sizes
from game.rules.setup import Setup
from game.scenes.decks.chooser import DeckPage
from game.scenes.setup.cards import card_choice
from game.scenes.setup.draft import DraftPage, SetupDraft
from game.scenes.setup.gathering import gathering
from game.scenes.setup.tabletop import SeatingPage
from game.scenes.shared.capabilities import Part
from game.scenes.shared.context import Context
from game.ui.buttons import button
from game.ui.scales import BODY, BUTTON, GAP, NEAR, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_RECENT_GAMES = 20


def set_up(context: Context) -> DraftPage:
    page = RaceSeatingPage(context) if context.settings.tabletop else RaceSetupPage(context)
    page.draft = SetupDraft(_last_race(context))
    return page


def _last_race(context: Context) -> Setup:
    """Failing a recent race, the classic game's players and deck. Its set-up is left as it is."""
    history = context.capabilities.history
    recent = history.latest(0, _RECENT_GAMES) if history else []
    races = (game.setup for game in recent if isinstance(game, Race))
    usual = next(races, replace(context.setup, cards=USUAL_SIZE))
    return replace(fitted(context, usual), cards=usual.cards)


class _RaceDraftPage(DraftPage):
    @property
    def setup(self) -> Setup:
        setup = super().setup
        return setup if setup.solo else fitted(self.context, replace(setup, cards=self.wish.cards))

    def obstacle(self) -> str:
        if self.setup.solo:
            return _("A race needs two players or more.")
        if not possible_sizes(self.context, self.setup):
            return _("This screen is too small for so many players.")
        return ""

    def start(self) -> None:
        self.context.go.play(self.setup, None, Race.mode)


class RaceSeatingPage(_RaceDraftPage, SeatingPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, partial(RaceSetupPage, context))

    def obstacle(self) -> str:
        """Whoever sits down alone is given a CPU to race."""
        return "" if self.setup.solo else super().obstacle()


class RaceSetupPage(_RaceDraftPage):
    def __init__(self, context: Context, seating: DraftPage | None = None) -> None:
        super().__init__(context, seating)
        self.controls.focus = "start"

    def build(self, sheet: Sheet) -> None:
        context, setup, obstacle = self.context, self.setup, self.obstacle()
        body = self.header(sheet, _("Race"))
        note, body = body.top(TOUCH, NEAR)
        foot, body = body.bottom(BUTTON, GAP)
        told = obstacle or _(
            "Everyone plays at once. Clear your table first to win a round. Best of three."
        )
        colour = sheet.theme.accent if obstacle else sheet.theme.text
        sheet.text(told, note, BODY, colour, Align.CENTRE)
        self.spoken += f". {told}"

        shares = (5, 6.5)
        cards, seats = body.columns(shares) if body.wide else body.rows((1, 1.3))
        possible = possible_sizes(context, setup)
        offered = [size for size in SIZES if size in (*context.capabilities.sizes, setup.cards)]
        grid_of = partial(first_grid, context, setup)
        card_choice(
            self, sheet, cards, offered or [USUAL_SIZE], possible, grid_of, self._open_decks
        )
        sheet.icon(
            "flag", gathering(self, sheet, seats, setup).within(BUTTON, BUTTON), sheet.theme.accent
        )

        rules, start = foot.columns(shares)
        if context.capabilities.shows(Part.RULES):
            book = partial(context.go.rules, setup, Race.mode)
            button(sheet, rules, _("Rules"), book, icon="book")
        self.build_start(sheet, start)

    def _open_decks(self) -> None:
        self.context.go.open(DeckPage(self.context, self.setup, self.choose_deck))
