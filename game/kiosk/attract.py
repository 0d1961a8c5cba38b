"""Attract mode: CPUs play on the real table, in silence, until someone touches it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.assets import ASSETS
from game.engine.audio import Audio
from game.engine.canvas import Canvas
from game.engine.intents import Intent, Pointer
from game.engine.view import Facing
from game.kiosk.invitation import Invitation
from game.modes.classic.play.director import Phase
from game.modes.classic.screens.table import TableScene
from game.rules.dealing import random_deal_number
from game.rules.game import Game
from game.rules.record import new_record
from game.rules.setup import HouseRules, Level, Seat, Setup
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.settings import Settings
from game.ui.layout import Box
from game.ui.scales import BUTTON, PAD
from game.ui.sheet import Sheet
from game.ui.table.plan import Plan, Spot

# Few enough cards to be read from across a room.
_SHOW = Setup(24, seats=(Seat(Level.NORMAL), Seat(Level.HARD)), house=HouseRules(hide_clock=True))
_BETWEEN_GAMES_MS = 1200


@dataclass
class _Unrecorded:
    settings: Settings
    last_setup: Setup = _SHOW

    def save_setup(self, setup: Setup) -> None: ...

    def save_settings(self, settings: Settings) -> None: ...

    def save(self, game: Game) -> None: ...

    def unfinished(self) -> None: ...

    def was_dealt(self, game: Game) -> bool:
        return False


class Attract(TableScene):
    """One game with this deck. `ended` is called after it."""

    room = Page.room

    def __init__(self, context: Context, deck: str, ended: Callable[[], None]) -> None:
        setup = context.offer.playable(replace(_SHOW, deck=deck))
        width, height = context.go.table_space(setup)
        number, space = random_deal_number(), (2, 1) if width > height else (5, 6)
        unheard = Audio(ASSETS / "sounds")  # it is never started
        capabilities = replace(context.capabilities, store=_Unrecorded(context.settings))
        super().__init__(
            replace(context, capabilities=capabilities, audio=unheard),
            new_record(
                setup, number, context.offer.deck(setup.deck).draw(setup.cards, number), space
            ),
        )
        self._visitors, self._ended = context, ended
        self._over_ms = 0
        self.invitation = Invitation(self.tweens)

    def build(self, sheet: Sheet) -> None:
        context, tabletop = self.context, self.context.settings.tabletop
        middle = self.invitation.build(sheet, context.capabilities, tabletop)
        style = context.card_style(self.table.setup.deck, two_way=tabletop)
        self.table.arrange(sheet, _plan(middle, sheet.box.wide, tabletop), style, calm=False)
        self.prepaints += self.table.prepaints()

    def handle(self, intent: Intent) -> None:
        if self.context.settings.tabletop and isinstance(intent, Pointer):
            far = intent.at[1] < self.sheet.rect(self.sheet.box).centery
            self._visitors.facing = Facing.TOP if far else Facing.BOTTOM
        self._visitors.go.menu()

    def update(self, ms: int) -> None:
        if self.director.phase is not Phase.ENDING:
            super().update(ms)
            return
        # The director is left standing, one step short of the results.
        self._over_ms += ms
        if self._over_ms >= _BETWEEN_GAMES_MS:
            self._ended()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.invitation.draw(canvas)


def _plan(box: Box, wide: bool, tabletop: bool) -> Plan:
    """The cards, between the two seats."""
    if wide:
        first, rest = box.left(140, PAD)
        second, grid = rest.right(140, PAD)
    else:
        first, rest = box.bottom(BUTTON, PAD)
        second, grid = rest.top(BUTTON, PAD)
    far = Facing.TOP if tabletop else Facing.BOTTOM
    return Plan(grid, [Spot(first.within(220, 96)), Spot(second.within(220, 96), far)], [], [])
