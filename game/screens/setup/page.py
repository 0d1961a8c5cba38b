"""The main page of set-up, for any mode that seats players round a deck."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from game.language import _
from game.rules.grid import Grid
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.setup.draft import DraftPage, SetupRules
from game.screens.setup.seats import SEATS_HEIGHT, seats_round_table
from game.ui import preview, words
from game.ui.buttons import MainButton, Tile, chosen_if
from game.ui.containers import Column, Row, Split, Tiles
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, LABEL, LINE, MARGIN, NEAR, NUMERAL, PAD, TIGHT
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
        columns = min(len(offered), _SIZES_IN_A_ROW)
        sizes = Tiles(
            offered, partial(self._size_tile, setup, possible), columns=columns, gap=TIGHT
        )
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

    def _size_tile(self, setup: Setup, possible: Collection[int], cards: int) -> Widget:
        shape = self.context.offer.deck(setup.deck).shape
        heap = Drawing(_heap, self.rules.grid(setup, cards), shape, height=LINE, grow=1)
        face = Column(heap, Text(str(cards), NUMERAL, align=CENTRE), gap=0)
        choose = partial(self.wish_for, replace(self.wish, cards=cards))
        action, kind = choose if cards in possible else None, chosen_if(cards == setup.cards)
        return Tile(face, words.cards(cards), action, str(cards), kind, pad=TIGHT)

    def _table(self, sheet: Sheet, box: Box, setup: Setup) -> None:
        middle = seats_round_table(sheet, box, self, setup)
        self.rules.on_table(setup).place(sheet, middle)

    def _start_button(self) -> Widget:
        """Round a tabletop, the game is started from the seating page behind this one."""
        if self.behind:
            return MainButton(_("Done"), self.done, "check", "start", share=6 / 5)
        start = None if self.rules.obstacle(self.setup) else self.start
        return MainButton(_("Start"), start, "play", "start", share=6 / 5)


def _heap(sheet: Sheet, box: Box, grid: Grid, shape: float) -> None:
    colour = colour_of(Ink.TEXT, sheet)
    sheet.picture(box, partial(preview.amount, grid, shape, sheet.size(box), colour))
