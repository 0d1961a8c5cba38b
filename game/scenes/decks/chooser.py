"""Choosing a deck, and the way to making, editing and removing one's own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module

from game.decks.deck import Deck
from game.language import _
from game.rules.setup import Setup
from game.scenes.decks.parts import in_sight
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog, confirm_deleting, tell
from game.scenes.shared.header import header_corner
from game.scenes.shared.page import Page
from game.scenes.shared.watching import DeckWatch
from game.text.writing import isolated
from game.ui import preview, words
from game.ui.buttons import Kind, button, icon_button, ink, tile
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, LABEL, LINE, NEAR, NOTE, PAD, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_TILE_HEIGHT = 190
# It is loaded while this page is looked at, in steps that are short enough for between frames.
_DECK_MAKER = (
    "PIL.ExifTags",
    "PIL.Image",
    "PIL.PngImagePlugin",
    "PIL.JpegImagePlugin",
    "game.decks.pictures.reduced",
    "game.scenes.shared.files.chooser",
    "game.scenes.decks.start",
    "game.decks.draft",
)


class DeckPage(Page):
    """Shows every deck on offer. `chosen` is given one's id, once this page has closed."""

    beside_list = "make"

    def __init__(self, context: Context, setup: Setup, chosen: Callable[[str], object]) -> None:
        super().__init__(context)
        self._setup, self._chosen = setup, chosen
        self._watch = DeckWatch(context)
        self._ids = context.offer.deck_ids()
        if setup.deck in self._ids:
            self._point_out(setup.deck)

    def build(self, sheet: Sheet) -> None:
        context = self.context
        body, ids = self.header(sheet, _("Deck")), context.offer.deck_ids()
        made, self._ids = set(ids) - set(self._ids), ids
        if made:
            self._point_out(made.pop())
        if context.capabilities.may_make_decks:
            if body.wide:
                place = header_corner(body, 240)
            else:
                place, body = body.bottom(BUTTON)
            make = context.go.make_deck
            self.prepaints += [partial(import_module, name) for name in _DECK_MAKER]
            button(sheet, place, _("Make a deck"), make, kind=Kind.MAIN, icon="plus", key="make")
        columns = min(4 if body.wide else 2, max(2, len(ids)))
        rows = -(-len(ids) // columns)
        # A few decks fill the page. Of many, the next row shows that there are more.
        spare = (body.h + NEAR) / rows - NEAR
        height = min(spare, 300) if spare > _TILE_HEIGHT else body.h / (2.25 if body.wide else 3.4)
        part, cells = self.scroller.lay(sheet, body, len(ids), height, columns)
        for index, cell in cells.items():
            if deck := context.decks.find(ids[index]):
                self._build_deck(part, cell, deck, in_sight(cell, body))

    def _build_deck(self, sheet: Sheet, box: Box, deck: Deck, seen: bool) -> None:
        context, name = self.context, isolated(deck.name)
        tools = None
        if deck.own and context.capabilities.may_make_decks:
            tools, box = box.bottom(TOUCH, TIGHT)
        kind = Kind.CHOSEN if deck.id == self._setup.deck else Kind.PLAIN
        count = words.pairs(len(deck.pairs)) if deck.pairs else ""
        playable = bool(context.offer.sizes(deck))
        action = partial(self.choose, deck.id) if playable else partial(self._too_small, deck)
        spoken = ", ".join(filter(None, (deck.name, count)))
        tile(sheet, box, spoken, action, ("deck", deck.id), kind)
        caption, pictures = box.inset(GAP, TIGHT).bottom(2 * LINE, 0)
        if not playable:
            sheet.icon("cards", pictures.inset(PAD), sheet.theme.line)
        elif seen:
            shown = deck.samples(replace(self._setup, deck=deck.id))
            preview.samples(sheet, pictures.inset(0, TIGHT), shown, context.card_style(deck.id))
        colour = ink(sheet.theme, kind)
        caption, below = caption.rows((4, 3), 0)
        sheet.text(count, below, NOTE, colour, Align.CENTRE)
        sheet.text(deck.name, caption, LABEL, colour, Align.CENTRE)
        if tools:
            remove, edit = tools.right(TOUCH, TIGHT)
            spoken = _("Edit {deck}").format(deck=name)
            action = partial(context.go.edit_deck, deck.id)
            button(
                sheet, edit, _("Edit"), action, icon="pencil", key=("edit", deck.id), spoken=spoken
            )
            spoken = _("Delete {deck}").format(deck=name)
            icon_button(
                sheet, remove, "bin", spoken, partial(self._confirm, deck), ("bin", deck.id)
            )

    def update(self, ms: int) -> None:
        super().update(ms)
        self._watch.update(ms)

    def choose(self, deck_id: str) -> None:
        self.back()
        self._chosen(deck_id)

    def _point_out(self, deck_id: str) -> None:
        self.controls.focus = ("deck", deck_id)
        self.scroller.start_at(self._ids.index(deck_id))

    def _too_small(self, deck: Deck) -> None:
        text = _("It has too few different pairs for a game.")
        tell(self.context, deck.name, text)

    def _confirm(self, deck: Deck) -> None:
        title = _("Delete {deck}?").format(deck=isolated(deck.name))
        remove = partial(self.context.decks.remove, deck.id)
        if self.context.decks.has_originals(deck.id):
            text = _("Your original files stay. Saved games with this deck get plain cards.")
            confirm_deleting(self.context, title, text, remove)
            return
        text = _("The game has the only copy of this deck as it is now. Save it to a folder first?")
        last_word = _("It will be gone for good. Saved games with this deck get plain cards.")
        answers = {
            _("Keep it"): None,
            _("Save it first"): partial(self._save, deck),
            _("Delete"): partial(confirm_deleting, self.context, title, last_word, remove),
        }
        self.context.go.open(Dialog(self.context, title, text, answers))

    def _save(self, deck: Deck) -> None:
        from game.scenes.decks.progress import save_to_folder  # it loads the whole deck maker

        save_to_folder(self.context, self.context.decks.draft(deck.id))
