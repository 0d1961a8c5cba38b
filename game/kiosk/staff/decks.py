"""The staff panel's Decks tab."""

from functools import partial

from game.decks.built_in import built_in_ids
from game.decks.deck import Deck
from game.kiosk.exhibit import Exhibit
from game.kiosk.staff.controls import KioskControls
from game.language import _
from game.rules.setup import Setup
from game.scenes.shared.page import Page
from game.ui import preview
from game.ui.buttons import Kind, ink, tile
from game.ui.layout import Box
from game.ui.scales import BADGE, GAP, LABEL, LINE, NEAR, SMALL, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_TILE_WIDTH, _TILE_HEIGHT = 190, 140


class DecksTab:
    """Shows a tile for each deck, which puts it on offer or takes it off."""

    def __init__(self, page: Page, kiosk: KioskControls) -> None:
        self._page, self._context, self._kiosk = page, page.context, kiosk

    def build(self, sheet: Sheet, box: Box) -> str:
        note, box = box.bottom(TOUCH, 0)
        hint = _("Visitors can choose the ticked decks. One must stay ticked.")
        sheet.text(hint, note, SMALL, sheet.theme.quiet, Align.CENTRE)
        decks, columns = self._decks(self._kiosk.exhibit), max(2, round(box.w / _TILE_WIDTH))
        part, cells = self._page.scroller.lay(sheet, box, len(decks), _TILE_HEIGHT, columns)
        for index, cell in cells.items():
            self._build_tile(part, cell, decks[index])
        return hint

    def _decks(self, exhibit: Exhibit) -> list[Deck]:
        """Return the file's decks and then the other built-in ones, if they make a game."""
        found = map(self._context.decks.find, dict.fromkeys((*exhibit.decks, *built_in_ids())))
        return [deck for deck in found if deck and self._context.offer.sizes(deck)]

    def _build_tile(self, sheet: Sheet, box: Box, deck: Deck) -> None:
        on = deck.id in self._context.offer.deck_ids()
        kind = Kind.CHOSEN if on else Kind.PLAIN
        tile(sheet, box, deck.name, partial(self._switch, deck.id), ("deck", deck.id), kind)
        name, picture = box.inset(GAP, NEAR).bottom(TOUCH, 0)
        faces = deck.samples(Setup(deck=deck.id))[:2]
        preview.samples(sheet, picture.inset(LINE, 0), faces, self._context.card_style(deck.id))
        sheet.text(deck.name, name, LABEL, ink(sheet.theme, kind), Align.CENTRE)
        if on:
            mark = box.inset(TIGHT).right(BADGE)[0].top(BADGE)[0]
            sheet.icon("check", mark.inset(TIGHT), ink(sheet.theme, kind))

    def _switch(self, deck_id: str) -> None:
        on = set(self._context.offer.deck_ids()) ^ {deck_id}
        if chosen := [deck.id for deck in self._decks(self._kiosk.exhibit) if deck.id in on]:
            self._kiosk.offer(chosen)
