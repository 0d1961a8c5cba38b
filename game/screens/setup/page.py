"""The main page of set-up, for any mode that seats players round a deck."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from game.language import _, pgettext
from game.rules.grid import Grid, best_grid
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.page import Page
from game.screens.setup.draft import DraftPage, SetupRules
from game.screens.setup.seats import SEATS_HEIGHT, seats_round_table
from game.ui import preview, words
from game.ui.buttons import MainButton, Tile, chosen_if
from game.ui.containers import Column, Row, Scroll, Split, Tiles
from game.ui.layout import Box
from game.ui.scales import (
    BIG_BUTTON,
    BUTTON,
    CARD,
    HEADING,
    LABEL,
    LINE,
    MARGIN,
    NEAR,
    NOTE,
    NUMERAL,
    PAD,
    TIGHT,
)
from game.ui.sheet import Sheet
from game.ui.widgets import CENTRE, QUIET, Drawing, Icon, Ink, Text, Widget, colour_of

_SIZES_IN_A_ROW = 6


class SetupPage(DraftPage):
    """The deck, the number of cards and the seats. Its `rules` say what fits, and add the rest."""

    def __init__(
        self, context: Context, rules: SetupRules, behind: DraftPage | None = None
    ) -> None:
        super().__init__(context, rules, behind)
        self.controls.focus = "start"

    def content(self) -> Widget:
        rules, setup = self.rules, self.setup
        offered, possible = rules.sizes(setup)
        tiles = [self._size_tile(setup, cards, cards in possible) for cards in offered]
        if set(possible) - set(offered):
            tiles.append(self._other_sizes(setup, possible, is_chosen=setup.cards not in offered))
        sizes = Tiles(tiles, lambda tile: tile, columns=min(len(tiles), _SIZES_IN_A_ROW), gap=TIGHT)
        cards = Column(self._deck(setup), sizes, gap=NEAR, share=5)
        seats = Drawing(self._table, setup, height=SEATS_HEIGHT, grow=1, share=6)
        foot = Row(rules.beside_start(self), self._start_button(), gap=PAD, wrap=True)
        page = self.titled(rules.title, rules.above(self), Split(cards, seats), foot)
        self.spoken += f". {rules.spoken(setup)}"
        return page

    def _deck(self, setup: Setup) -> Widget:
        context = self.context
        deck = context.offer.deck(setup.deck)
        hand = Drawing(preview.samples, deck.samples(setup), context.card_style(deck.id), share=1.5)
        name = Text(deck.name, LABEL, align=CENTRE, lines=3)
        face = Row(hand, name, Icon("next", MARGIN, QUIET), gap=TIGHT, height=BIG_BUTTON)
        choose = partial(context.go.choose_deck, setup, self.choose_deck)
        return Tile(face, f"{_('Deck')}: {deck.name}", choose, "deck", grow=1)

    def _size_tile(self, setup: Setup, cards: int, is_possible: bool) -> Widget:
        deck = self.context.offer.deck(setup.deck)
        above: Widget = Drawing(
            _draw_amount, self.rules.grid(setup, cards), deck.shape, height=LINE, grow=1
        )
        spoken = words.cards(cards)
        if cards == 2 * len(deck.pairs):
            above = Text(pgettext("pairs", "All"), NOTE, align=CENTRE, lines=1, height=LINE, grow=1)
            spoken += f". {_('All pairs')}"
        face = Column(above, Text(str(cards), NUMERAL, align=CENTRE), gap=0)
        choose = partial(self._choose_size, cards) if is_possible else None
        return Tile(face, spoken, choose, str(cards), chosen_if(cards == setup.cards), pad=TIGHT)

    def _other_sizes(self, setup: Setup, possible: Collection[int], is_chosen: bool) -> Widget:
        """Return the tile that leads to every size. It shows the chosen one, if no other does."""
        number = Text(str(setup.cards), NUMERAL, align=CENTRE) if is_chosen else None
        face = Column(Icon("more", LINE), number, gap=0)
        page = partial(SizesPage, self.context, sorted(possible), setup.cards, self._choose_size)
        spoken = ". ".join([_("Other sizes"), *([words.cards(setup.cards)] * is_chosen)])
        return Tile(
            face,
            spoken,
            lambda: self.context.go.open(page()),
            "sizes",
            chosen_if(is_chosen),
            pad=TIGHT,
        )

    def _choose_size(self, cards: int) -> None:
        self.wish_for(replace(self.wish, cards=cards))
        self.refresh()

    def _table(self, sheet: Sheet, box: Box, setup: Setup) -> None:
        middle = seats_round_table(sheet, box, self, setup)
        self.rules.on_table(setup).place(sheet, middle)

    def _start_button(self) -> Widget:
        """Return Start, or Done if a tabletop's seating page behind this one starts the game."""
        if self.behind:
            return MainButton(_("Done"), self.done, "check", "start", share=6 / 5)
        start = None if self.rules.obstacle(self.setup) else self.start
        return MainButton(_("Start"), start, "play", "start", share=6 / 5)


class SizesPage(Page):
    """Every number of cards that can be dealt. `choose` is called once this page has closed."""

    def __init__(
        self, context: Context, sizes: Sequence[int], chosen: int, choose: Callable[[int], object]
    ) -> None:
        super().__init__(context)
        self._sizes, self._chosen, self._choose = sizes, chosen, choose
        self.controls.focus = str(chosen)

    def content(self) -> Widget:
        sizes = Tiles(self._sizes, self._tile, columns=5)
        return self.titled(_("How many cards?"), Scroll(sizes), width=CARD)

    def _tile(self, cards: int) -> Widget:
        face, kind = Text(str(cards), HEADING, align=CENTRE), chosen_if(cards == self._chosen)
        return Tile(
            face, words.cards(cards), partial(self._take, cards), str(cards), kind, height=BUTTON
        )

    def _take(self, cards: int) -> None:
        self.back()
        self._choose(cards)


def _draw_amount(sheet: Sheet, box: Box, grid: Grid, shape: float) -> None:
    colour = colour_of(Ink.TEXT, sheet)
    if grid.rows > grid.columns:  # a tall grid would be a mere sliver here
        grid = best_grid(grid.cards, box.w, box.h, shape)
    sheet.picture(box, partial(preview.amount, grid, shape, sheet.size(box), colour))
