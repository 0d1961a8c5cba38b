"""The staff panel's Decks tab."""

from functools import partial

from game.decks.built_in import built_in_ids
from game.decks.deck import Deck
from game.kiosk.exhibit import Exhibit
from game.kiosk.staff.controls import KioskControls
from game.language import _
from game.rules.setup import Setup
from game.screens.page import Page
from game.ui import preview
from game.ui.buttons import Tile, chosen_if
from game.ui.containers import Aligned, Column, Container, Scroll, Tiles
from game.ui.scales import LABEL, SMALL, TIGHT
from game.ui.widgets import CENTRE, END, QUIET, START, Drawing, Icon, Text, Widget

_TILE_WIDTH, _TILE_HEIGHT = 190, 140


class DecksTab:
    """Shows a tile for each deck, which puts it on offer or takes it off."""

    def __init__(self, page: Page, kiosk: KioskControls) -> None:
        self._page, self._context, self._kiosk = page, page.context, kiosk

    def content(self) -> tuple[Widget, str]:
        hint = _("Visitors can choose the ticked decks. One must stay ticked.")
        decks = Tiles(self._decks(self._kiosk.exhibit), self._tile, tile_width=_TILE_WIDTH)
        return Column(Scroll(decks), Text(hint, SMALL, QUIET, CENTRE)), hint

    def _decks(self, exhibit: Exhibit) -> list[Deck]:
        """Return the file's decks and then the other built-in ones, if they make a game."""
        found = map(self._context.decks.find, dict.fromkeys((*exhibit.decks, *built_in_ids())))
        return [deck for deck in found if deck and self._context.offer.sizes(deck)]

    def _tile(self, deck: Deck) -> Widget:
        on = deck.id in self._context.offer.deck_ids()
        faces, style = deck.samples(Setup(deck=deck.id))[:2], self._context.card_style(deck.id)
        hand = Drawing(preview.samples, faces, style, grow=1)
        face = Column(hand, Text(deck.name, LABEL, align=CENTRE, lines=2), gap=TIGHT)
        ticked = Container(face, Aligned(Icon("check"), END, START) if on else None)
        switch, key = partial(self._switch, deck.id), ("deck", deck.id)
        return Tile(ticked, deck.name, switch, key, chosen_if(on), height=_TILE_HEIGHT)

    def _switch(self, deck_id: str) -> None:
        on = set(self._context.offer.deck_ids()) ^ {deck_id}
        if chosen := [deck.id for deck in self._decks(self._kiosk.exhibit) if deck.id in on]:
            self._kiosk.offer(chosen)
