"""Two CPUs play a game, for a kiosk's attract mode."""

from collections import deque
from dataclasses import replace

from game.engine.view import Facing
from game.language import in_language, speaking
from game.modes.classic.play.director import ClassicDirector
from game.modes.classic.play.record import new_record
from game.rules.cards import Face, PairCard
from game.rules.dealing import random_deal_number
from game.rules.setup import PLAYING_CARDS, HouseRules, Level, Seat, Setup
from game.screens.context import Context
from game.settings import Settings
from game.table import cues
from game.table.demo import Demo, DemoRequest
from game.table.layout import Layout
from game.table.scoreboard import Scoreboard
from game.table.view import TableView
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, PAD
from game.ui.sheet import Sheet
from game.ui.table_plan import Plan, Spot, table_space

# Few enough cards to be read from across a room.
_SHOW = Setup(24, seats=(Seat(Level.NORMAL), Seat(Level.HARD)), house=HouseRules(hide_clock=True))


class ClassicDemo(Demo):
    """A game of two CPUs. Each pair of pictures is held up and named, in each language in turn."""

    def __init__(self, context: Context, request: DemoRequest) -> None:
        super().__init__(context, request)
        show = _SHOW
        if request.deck != PLAYING_CARDS:  # so that a pair is found every few seconds
            show = replace(show, cards=12, seats=(Seat(context.policy.levels[-1]),) * 2)
        setup = context.offer.playable(replace(show, deck=request.deck))
        number = random_deal_number()
        deck = context.offer.deck(setup.deck)
        width, height = table_space(context.screen.size, setup, context.settings)
        space = (2, 1) if width > height and not context.screen.is_lowered else (5, 6)
        record = new_record(setup, number, deck.draw(setup.cards, number), space, deck.shape)
        self._scoreboard = Scoreboard(setup, request.tweens, audio=None)
        self.view = TableView(
            setup, Layout(record.grid), record.faces, self._scoreboard, request.tweens, audio=None
        )
        self.view.fact.asks_for_tap = False
        self._deck, self._languages = deck, deque(request.languages)
        # Not the visitors' own settings, under which a miss may wait for a tap.
        self.director = director = ClassicDirector(record, Settings, self._follow, self._to_read)
        director.deal()

    def _lay_out(self, sheet: Sheet, box: Box) -> None:
        tabletop = self._context.settings.tabletop
        style = self._context.card_style(self.view.deck, two_way=tabletop)
        plan = _plan(box, sheet.box.wide, tabletop)
        self._scoreboard.arrange(sheet, plan, style, calm=False)
        self.view.arrange(sheet, plan.grid, style, calm=False)

    def _to_read(self, face: Face) -> str:
        if not isinstance(face, PairCard):
            return ""
        pair = self._deck.pair_of(face)
        with speaking(self._languages[0]):
            return in_language(pair.fact) or (in_language(pair.title) if pair.card.picture else "")

    def _follow(self, cue: cues.Cue) -> None:
        if isinstance(cue, cues.FactShown):
            with speaking(self._languages[0]):
                super()._follow(cue)
            self._languages.rotate(-1)
        else:
            super()._follow(cue)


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
