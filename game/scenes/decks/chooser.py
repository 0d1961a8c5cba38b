"""Choosing a deck, and removing one's own."""

from dataclasses import replace
from functools import partial

from game.language import _, ngettext
from game.scenes.shared.context import Context
from game.scenes.shared.decks import Deck
from game.scenes.shared.dialog import Dialog
from game.scenes.shared.page import Page
from game.scenes.shared.pager import Pager
from game.ui import preview
from game.ui.buttons import Kind, icon_button, ink, tile
from game.ui.layout import TOUCH, Box
from game.ui.sheet import LABEL, SMALL, Sheet
from game.ui.text import Align


class DeckPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pager = Pager()
        self.controls.focus = ("deck", context.settings.setup.deck)

    def build(self, sheet: Sheet) -> None:
        body = self.header(sheet, _("Deck"))
        decks, own = self.context.decks.offered(), self.context.capabilities.decks is None
        per_page = 3 if body.wide else 4
        if len(decks) + own > per_page:
            pages, body = body.bottom(TOUCH)
        else:
            pages = body
        shown = self._pager.shown(len(decks) + own, per_page)
        cells = body.within(h=330).columns(3, 10) if body.wide else body.within(h=620).cells(2, 2)
        for index, cell in zip(shown, cells, strict=False):
            if index < len(decks):
                self._build_deck(sheet, cell, decks[index], own)
            else:
                self._build_invitation(sheet, cell)
        self._pager.build(sheet, pages)

    def _build_deck(self, sheet: Sheet, box: Box, deck: Deck, may_remove: bool) -> None:
        if deck.own and may_remove:
            below, box = box.bottom(TOUCH, 6)
            spoken = _("Remove {deck}").format(deck=deck.name)
            icon_button(sheet, below, "bin", spoken, partial(self._confirm, deck), ("bin", deck.id))
        kind = Kind.CHOSEN if deck.id == self.context.setup.deck else Kind.PLAIN
        tile(sheet, box, deck.name, partial(self._choose, deck), ("deck", deck.id), kind)
        pictures, name, count = box.inset(10).rows((9, 2, 1.4), 0)
        preview.samples(sheet, pictures, deck.samples, self.context.card_style(deck.id))
        colour = ink(sheet.theme, kind)
        sheet.text(deck.name, name, LABEL._replace(size=21), colour, Align.CENTRE)
        if number := len(deck.pictures):
            text = ngettext("{count} picture", "{count} pictures", number).format(count=number)
            sheet.text(text, count, SMALL, colour, Align.CENTRE)

    def _build_invitation(self, sheet: Sheet, box: Box) -> None:
        sheet.panel(box, sheet.theme.panel + "70", sheet.theme.line)
        icon, title, text = box.inset(14).rows((1.6, 1.6, 5), 0)
        sheet.icon("plus", icon.within(48, 48), sheet.theme.quiet)
        sheet.text(_("Your own photos"), title, LABEL._replace(size=21), align=Align.CENTRE)
        how = _(
            "Press F11 for a window, and drop a folder of photos on it. "
            "Or put one in “decks”, in the game’s data folder."
        )
        sheet.text(how, text, SMALL, sheet.theme.quiet, Align.CENTRE)

    def _choose(self, deck: Deck) -> None:
        context = self.context
        self.back()
        context.change(setup=context.decks.playable(replace(context.setup, deck=deck.id)))

    def _confirm(self, deck: Deck) -> None:
        title = _("Remove {deck}?").format(deck=deck.name)
        text = _("Your original photos stay. Saved games with this deck get plain cards.")
        answers = {_("Keep it"): None, _("Remove"): partial(self._remove, deck)}
        self.context.go.open(Dialog(self.context, title, text, answers))

    def _remove(self, deck: Deck) -> None:
        self.context.albums.remove(deck.id)
        self.refresh()
