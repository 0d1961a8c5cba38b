"""The simple visit's one page on a tabletop."""

from dataclasses import replace
from functools import partial

from game.engine.view import Facing
from game.kiosk.simple.toolbar import toolbar
from game.language import _
from game.players.seating import joined
from game.rules.setup import MOST_SEATS
from game.screens.context import Context
from game.screens.setup.draft import SetupRules
from game.screens.setup.tabletop import PlacesPage
from game.ui import preview
from game.ui.buttons import MainButton, Tile
from game.ui.containers import Column, Row
from game.ui.scales import HEADING, NEAR, TAG, TIGHT
from game.ui.widgets import CENTRE, QUIET, Drawing, Icon, Text, Widget


class SitDown(PlacesPage):
    """The page on which people take seats, choose a deck and start the game."""

    music = "menu"

    def __init__(self, context: Context) -> None:
        super().__init__(context, SetupRules(context))
        self._rival = next((seat for seat in self.setup.seats if seat.level), None)
        self.nobody = True  # whoever played last may have left

    def half(self, facing: Facing) -> Widget:
        context, modes = self.context, self.context.policy.modes
        buttons = []
        for mode in modes:
            label, icon = (context.modes[mode].title, None) if modes[1:] else (_("Play"), "play")
            key = ("start" if mode == modes[0] else mode, facing)
            buttons.append(MainButton(label, partial(self._play, mode), icon, key))
        heading = Text(self.spoken, HEADING, align=CENTRE, lines=2, grow=1)
        game = Column(heading, Row(*buttons, gap=NEAR, exact=True), gap=TIGHT, share=1.5)
        return Column(Row(self._deck(facing), game, exact=True), toolbar(context, facing))

    def _deck(self, facing: Facing) -> Widget:
        context, setup = self.context, self.setup
        deck, ids = context.offer.deck(setup.deck), context.offer.deck_ids()
        hand = Drawing(preview.samples, deck.samples(setup), context.card_style(deck.id), grow=1)
        face = Column(hand, Text(deck.name, TAG, align=CENTRE), gap=0)
        if not ids[1:]:
            return face
        following = replace(self.wish, deck=ids[(ids.index(deck.id) + 1) % len(ids)])
        row, spoken = Row(face, Icon("next", ink=QUIET), gap=0), f"{_('Deck')}: {deck.name}"
        return Tile(row, spoken, partial(self.wish_for, following), ("deck", facing), pad=TIGHT)

    def _play(self, mode: str) -> None:
        """Start the game. An empty table seats whoever tapped, and one person gets a CPU."""
        if self.nobody:
            self.join(self.place_facing(self.context.input_mode.facing))
        setup = self.setup
        if setup.solo and self._rival:
            opposite = ((setup.seats[0].place or 0) + MOST_SEATS // 2) % MOST_SEATS
            rival = replace(self._rival, colour=None)
            setup = replace(joined(setup, rival, opposite), first=0)
        self.context.go.play(setup, None, mode)

    def back(self) -> None:
        """Do nothing, since this is a visit's first page."""
