"""Attract mode: CPUs play on the real table, in silence, until someone touches it."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from game.engine.canvas import Canvas
from game.engine.intents import Intent, Pointer
from game.engine.view import Facing
from game.kiosk.invitation import Invitation, calls
from game.kiosk.keys import KioskFile
from game.language import in_language, language_in_use, speaking
from game.modes.classic.play.director import Director
from game.play import cues
from game.rules.cards import Face, PairCard
from game.rules.dealing import random_deal_number
from game.rules.record import new_record
from game.rules.setup import PLAYING_CARDS, HouseRules, Level, Seat, Setup
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.settings import Settings
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, PAD
from game.ui.sheet import Sheet
from game.ui.table.plan import Plan, Spot
from game.ui.table.view import TableView

# Few enough cards to be read from across a room.
_SHOW = Setup(24, seats=(Seat(Level.NORMAL), Seat(Level.HARD)), house=HouseRules(hide_clock=True))
_BETWEEN_GAMES_MS = 1200


class Attract(Page):
    """One game with this deck. `ended` is called after it.

    Each pair of pictures is held up with its name and its fact, in one language after another.
    """

    whole = True
    shows_title = True

    def __init__(
        self, context: Context, file: KioskFile, deck_id: str, ended: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self.facing = Facing.BOTTOM
        show = _SHOW
        if deck_id != PLAYING_CARDS:  # so that a pair is found every few seconds
            show = replace(show, cards=12, seats=(Seat(context.capabilities.levels[-1]),) * 2)
        setup, number = context.offer.playable(replace(show, deck=deck_id)), random_deal_number()
        deck, (width, height) = context.offer.deck(setup.deck), context.go.table_space(setup)
        space = (2, 1) if width > height and not context.is_lowered() else (5, 6)
        record = new_record(setup, number, deck.draw(setup.cards, number), space, deck.shape)
        self._ended = ended
        self.table = TableView(setup, record.grid, record.faces, self.tweens, audio=None)
        self.table.fact.asks_for_tap = False
        self._deck, self._languages = deck, deque(file.languages or [language_in_use()])
        # Not the visitors' own settings, under which a miss may wait for a tap.
        self.director = Director(record, Settings, self._follow, self._to_read)
        self.director.deal()
        self.invitation = Invitation(self.tweens, calls(file))

    @property
    def wants_tap(self) -> bool:
        return True

    def build(self, sheet: Sheet) -> None:
        context, tabletop = self.context, self.context.settings.tabletop
        middle = self.invitation.build(sheet, context.capabilities, tabletop)
        style = context.card_style(self.table.setup.deck, two_way=tabletop)
        self.table.arrange(sheet, _plan(middle, sheet.box.wide, tabletop), style, calm=False)
        self.prepaints += self.table.prepaints()

    def handle(self, intent: Intent) -> None:
        if self.context.settings.tabletop and isinstance(intent, Pointer):
            far = intent.at[1] < self.sheet.rect(self.sheet.box).centery
            self.context.facing = Facing.TOP if far else Facing.BOTTOM
        self.context.go.menu()

    def update(self, ms: int) -> None:
        self.director.advance(ms)

    def _to_read(self, face: Face) -> str:
        if not isinstance(face, PairCard):
            return ""
        pair = self._deck.pair_of(face)
        with speaking(self._languages[0]):
            return in_language(pair.fact) or (in_language(pair.title) if pair.card.picture else "")

    def _follow(self, cue: cues.Cue) -> None:
        if isinstance(cue, cues.FactShown):
            with speaking(self._languages[0]):
                self.table.follow(cue)
            self._languages.rotate(-1)
            return
        self.table.follow(cue)
        if isinstance(cue, cues.Laid):
            self.prepaints += self.table.play_prepaints()
        elif isinstance(cue, cues.Ended):
            self.tweens.after(_BETWEEN_GAMES_MS, self._ended)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, {}, self.director.clock)
        super().draw(canvas)
        self.invitation.draw(canvas)


def _plan(box: Box, wide: bool, tabletop: bool) -> Plan:
    """The cards, between the two seats."""
    if wide:
        first, rest = box.left(140, PAD)
        second, grid = rest.right(140, PAD)
    else:
        first, rest = box.bottom(BIG_BUTTON, PAD)
        second, grid = rest.top(BIG_BUTTON, PAD)
    far = Facing.TOP if tabletop else Facing.BOTTOM
    return Plan(grid, [Spot(first.within(220, 210)), Spot(second.within(220, 210), far)], [], [])
