"""The deck and the number of cards, for a game being set up."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from game.language import _
from game.rules.grid import Grid
from game.scenes.setup.draft import DraftPage
from game.ui import preview, words
from game.ui.buttons import Kind, button, ink, tile
from game.ui.layout import Box
from game.ui.scales import (
    BUTTON,
    GAP,
    HAIR,
    LABEL,
    LINE,
    MARGIN,
    NEAR,
    NUMERAL,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.text import Align


def card_choice(
    page: DraftPage,
    sheet: Sheet,
    box: Box,
    offered: Sequence[int],
    possible: Collection[int],
    grid_of: Callable[[int], Grid],
    open_decks: Callable[[], object],
) -> None:
    """A size that is `offered` but not `possible` is dimmed."""
    context, setup = page.context, page.setup
    deck = context.offer.deck(setup.deck)
    rows = 1 if len(offered) * (TOUCH + TIGHT) < box.w else 2
    sizes, show = box.bottom(rows * (BUTTON + NEAR) - TIGHT, NEAR)
    tile(sheet, show, f"{_('Deck')}: {deck.name}", open_decks, "deck")
    faces, name = show.inset(GAP, TIGHT).columns((3, 2))
    preview.samples(sheet, faces, deck.samples(setup), context.card_style(deck.id))
    arrow, name = name.right(MARGIN, 0)
    sheet.text(deck.name, name.within(h=3 * LINE), LABEL, align=Align.CENTRE)
    sheet.icon("next", arrow, sheet.theme.quiet)
    cells = sizes.cells(-(-len(offered) // rows), rows, TIGHT)
    for size, cell in zip(offered, cells, strict=False):
        kind = Kind.CHOSEN if size == setup.cards else Kind.PLAIN
        choose = partial(_choose_size, page, size) if size in possible else None
        button(sheet, cell, "", choose, kind=kind, key=str(size), spoken=words.cards(size))
        colour = ink(sheet.theme, kind) if choose else sheet.theme.line
        number, heap = cell.inset(TIGHT, HAIR).bottom(LINE - TIGHT, 0)
        grid = grid_of(size)
        heap = heap.inset(0, HAIR)
        sheet.picture(heap, partial(preview.amount, grid, deck.shape, sheet.size(heap), colour))
        sheet.text(str(size), number, NUMERAL, colour, Align.CENTRE)


def _choose_size(page: DraftPage, cards: int) -> None:
    page.wish_for(replace(page.wish, cards=cards))
