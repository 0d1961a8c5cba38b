"""Choosing a deck, and the way to making, editing and removing one's own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module

from game.decks.deck import Deck
from game.language import _
from game.rules.cards import Face, PairCard
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.deck_maker.opening import edit_deck, known_action, make_deck
from game.screens.deck_watch import DeckWatch
from game.screens.dialog import Dialog, confirm_deleting, tell
from game.screens.page import Page
from game.text.writing import isolated
from game.ui import preview, words
from game.ui.buttons import (
    Button,
    IconButton,
    Kind,
    Tile,
    chosen_if,
)
from game.ui.containers import Column, Container, Labelled, Row, Scroll, Tiles
from game.ui.scales import BUTTON, TIGHT, TOUCH
from game.ui.widgets import CENTRE, QUIET, Drawing, Icon, Space, Widget

_TILE_WIDTH, _TILE_HEIGHT = 200, 170
# It is loaded while this page is looked at, in steps that are short enough for between frames.
_DECK_MAKER = (
    "PIL.ExifTags",
    "PIL.Image",
    "PIL.PngImagePlugin",
    "PIL.JpegImagePlugin",
    "game.decks.pictures.reduced",
    "game.screens.files.chooser",
    "game.screens.deck_maker.start",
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

    def content(self) -> Widget:
        context, ids = self.context, self.context.offer.deck_ids()
        made, self._ids = set(ids) - set(self._ids), ids
        if made:
            self._point_out(made.pop())
        make = None
        if context.policy.may_make_decks:
            self.prepaints += [partial(import_module, name) for name in _DECK_MAKER]
            label, action = _("Make a deck"), partial(make_deck, context)
            make = Button(label, action, kind=Kind.MAIN, icon="plus", key="make", height=TOUCH)
        # One of the players' own decks may have a second row of buttons.
        has_own = context.policy.may_make_decks and context.decks.own_names()
        self._tile_height = _TILE_HEIGHT + (TOUCH + TIGHT if has_own else 0)
        decks = Tiles(ids, self._deck, tile_width=_TILE_WIDTH, grow=1)
        return self.titled(_("Deck"), Scroll(decks), corner=make)

    def _deck(self, deck_id: str) -> Widget:
        context = self.context
        if not (deck := context.decks.find(deck_id)):
            return Space()
        picture: Widget = Container(Icon("cards", BUTTON, QUIET), grow=1)
        action = partial(self._too_small, deck)
        if context.offer.sizes(deck):
            shown = self._samples(deck)
            picture = Drawing(preview.samples, shown, context.card_style(deck_id), grow=1)
            action = partial(self.choose, deck_id)
        count = words.pairs(len(deck.pairs)) if deck.pairs else ""
        spoken = ", ".join(filter(None, (deck.name, count)))
        kind = chosen_if(deck_id == self._setup.deck)
        face = Column(picture, Labelled(deck.name, count, CENTRE, height=TOUCH), gap=0)
        tile = Tile(face, spoken, action, ("deck", deck_id), kind)
        return Column(tile, self._tools(deck), gap=TIGHT, height=self._tile_height)

    def _samples(self, deck: Deck) -> Sequence[Face]:
        """Return the cards to show a deck by. Photos are slow to decode, so they show one pair."""
        if deck.own and deck.is_all_pictures:
            (pair,) = deck.finest(1)
            return [PairCard(pair), PairCard(pair, is_partner=not deck.pairs[pair].alike)]
        return deck.samples(replace(self._setup, deck=deck.id))

    def _tools(self, deck: Deck) -> Widget | None:
        context, name = self.context, isolated(deck.name)
        label, key = _("What is known"), ("known", deck.id)
        known = known_action(context, deck)
        spoken = f"{deck.name}. {label}"
        button = Button(label, known, icon="sprout", key=key, spoken=spoken, height=TOUCH)
        if not (deck.own and context.policy.may_make_decks):
            return button if known else None
        edit, delete = partial(edit_deck, context, deck.id), partial(self._confirm, deck)
        spoken, key = _("Edit {deck}").format(deck=name), ("edit", deck.id)
        own = Row(
            Button(_("Edit"), edit, icon="pencil", key=key, spoken=spoken, height=TOUCH),
            IconButton("bin", _("Delete {deck}").format(deck=name), delete, ("bin", deck.id)),
            gap=TIGHT,
        )
        return Column(button if known else None, own, gap=TIGHT)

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
        text = _("The game has the only copy of this deck as it is now. Save it as a file first?")
        last_word = _("It will be gone for good. Saved games with this deck get plain cards.")
        answers = {
            _("Keep it"): None,
            _("Save it first"): partial(self._save, deck),
            _("Delete"): partial(confirm_deleting, self.context, title, last_word, remove),
        }
        self.context.go.open(Dialog(self.context, title, text, answers))

    def _save(self, deck: Deck) -> None:
        from game.screens.deck_maker.saving import share  # it loads the whole deck maker

        share(self.context, self.context.decks.draft(deck.id))
