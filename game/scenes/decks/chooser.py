"""Choosing a deck, and removing one's own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.decks.deck import Deck
from game.language import _, ngettext
from game.rules.setup import Setup
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog
from game.scenes.shared.page import Page
from game.text.writing import isolated
from game.ui import preview
from game.ui.buttons import Kind, icon_button, ink, tile
from game.ui.layout import Box
from game.ui.scales import GAP, LARGE, NEAR, PAD, SMALL, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align


class DeckPage(Page):
    """`chosen` is given the deck's id, once this page has closed."""

    def __init__(self, context: Context, setup: Setup, chosen: Callable[[str], object]) -> None:
        super().__init__(context)
        self._setup, self._chosen = setup, chosen
        self.controls.focus = ("deck", setup.deck)
        self.scroller.start_at(context.offer.deck_ids().index(setup.deck))

    def build(self, sheet: Sheet) -> None:
        body, ids = self.header(sheet, _("Deck")), self.context.offer.deck_ids()
        own = self.context.capabilities.may_make_decks
        part, cells = self.scroller.lay(sheet, body, len(ids) + own, 250, 3 if body.wide else 2)
        for index, cell in cells.items():
            if index == len(ids):
                self._build_invitation(part, cell)
            elif deck := self.context.decks.find(ids[index]):
                self._build_deck(part, cell, deck, own)

    def _build_deck(self, sheet: Sheet, box: Box, deck: Deck, may_remove: bool) -> None:
        if deck.own and may_remove:
            below, box = box.bottom(TOUCH, NEAR)
            spoken = _("Remove {deck}").format(deck=isolated(deck.name))
            icon_button(sheet, below, "bin", spoken, partial(self._confirm, deck), ("bin", deck.id))
        kind = Kind.CHOSEN if deck.id == self._setup.deck else Kind.PLAIN
        tile(sheet, box, deck.name, partial(self._choose, deck), ("deck", deck.id), kind)
        pictures, name, count = box.inset(GAP).rows((9, 2, 1.4), 0)
        preview.samples(
            sheet,
            pictures,
            deck.samples(replace(self._setup, deck=deck.id)),
            self.context.card_style(deck.id),
        )
        colour = ink(sheet.theme, kind)
        sheet.text(deck.name, name, LARGE, colour, Align.CENTRE)
        if number := len(deck.pairs):
            text = ngettext("{count} picture", "{count} pictures", number).format(count=number)
            sheet.text(text, count, SMALL, colour, Align.CENTRE)

    def _build_invitation(self, sheet: Sheet, box: Box) -> None:
        sheet.panel(box, sheet.theme.panel + "70", sheet.theme.line)
        icon, title, text = box.inset(PAD).rows((1.6, 1.6, 5), 0)
        sheet.icon("plus", icon.within(48, 48), sheet.theme.quiet)
        sheet.text(_("Your own photos"), title, LARGE, align=Align.CENTRE)
        how = _(
            "Press F11 for a window, and drop a folder of photos on it. "
            "Or put one in “decks”, in the game’s data folder."
        )
        sheet.text(how, text, SMALL, sheet.theme.quiet, Align.CENTRE)

    def _choose(self, deck: Deck) -> None:
        self.back()
        self._chosen(deck.id)

    def _confirm(self, deck: Deck) -> None:
        title = _("Remove {deck}?").format(deck=isolated(deck.name))
        text = _("Your original photos stay. Saved games with this deck get plain cards.")
        answers = {_("Keep it"): None, _("Remove"): partial(self._remove, deck)}
        self.context.go.open(Dialog(self.context, title, text, answers))

    def _remove(self, deck: Deck) -> None:
        self.context.decks.remove(deck.id)
        self.refresh()
