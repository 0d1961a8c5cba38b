"""The simple visit's one page on a tabletop."""

from dataclasses import replace
from functools import partial

from game.engine.view import Facing
from game.kiosk.simple.toolbar import build_toolbar
from game.language import _
from game.players.seating import joined
from game.rules.setup import MOST_SEATS
from game.scenes.setup.tabletop import PlacesPage
from game.scenes.shared.context import Context
from game.ui import preview
from game.ui.buttons import Kind, button, tile
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, HEADING, LARGE, LINE, NEAR, PAD, TAG, TIGHT
from game.ui.sheet import Sheet
from game.ui.text import Align


class SitDown(PlacesPage):
    """The page on which people take seats, choose a deck and start the game."""

    music = "menu"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rival = next((seat for seat in self.setup.seats if seat.level), None)
        self.nobody = True  # whoever played last may have left

    def build_half(self, sheet: Sheet, facing: Facing) -> None:
        context, modes = self.context, self.context.capabilities.modes
        sheet.panel(sheet.box)
        body = build_toolbar(sheet, sheet.box.inset(GAP), context, facing)
        deck, rest = body.left(body.w * 0.36, PAD)
        self._build_deck(sheet, deck, facing)
        row, title = rest.bottom(BUTTON, TIGHT)
        sheet.text(self.spoken, title, HEADING, align=Align.CENTRE)
        for mode, box in zip(modes, row.columns(len(modes), NEAR), strict=True):
            label, icon = (context.modes[mode].title, None) if modes[1:] else (_("Play"), "play")
            play = partial(self._play, mode)
            key = ("start" if mode == modes[0] else mode, facing)
            button(sheet, box, label, play, kind=Kind.MAIN, icon=icon, key=key, style=LARGE)

    def _build_deck(self, sheet: Sheet, box: Box, facing: Facing) -> None:
        context, setup = self.context, self.setup
        deck, ids = context.offer.deck(setup.deck), context.offer.deck_ids()
        if ids[1:]:
            following = replace(self.wish, deck=ids[(ids.index(deck.id) + 1) % len(ids)])
            spoken = f"{_('Deck')}: {deck.name}"
            tile(sheet, box, spoken, partial(self.wish_for, following), ("deck", facing))
            sheet.icon("next", box.inset(TIGHT).right(LINE)[0], sheet.theme.quiet)
        name, hand = box.inset(TIGHT).bottom(LINE, 0)
        preview.samples(
            sheet, hand.inset(LINE, 0), deck.samples(setup), context.card_style(deck.id)
        )
        sheet.text(deck.name, name, TAG, align=Align.CENTRE)

    def _play(self, mode: str) -> None:
        """Start the game. An empty table seats whoever tapped, and one person gets a CPU."""
        if self.nobody:
            self.join(self.place_facing(self.context.facing))
        setup = self.setup
        if setup.solo and self._rival:
            opposite = ((setup.seats[0].place or 0) + MOST_SEATS // 2) % MOST_SEATS
            rival = replace(self._rival, colour=None)
            setup = replace(joined(setup, rival, opposite), first=0)
        self.context.go.play(setup, None, mode)

    def back(self) -> None:
        """Do nothing, since this is a visit's first page."""
