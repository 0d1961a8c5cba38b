"""The table of contents, from which any chapter is one tap away."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from game.engine.view import Size
from game.language import _
from game.screens.book.binding import Binding
from game.screens.book.typesetting import Leaf, line
from game.themes import Colour
from game.ui import shapes
from game.ui.controls import Mood
from game.ui.layout import Box
from game.ui.scales import BADGE, BODY, GAP, HAIR, HEADING, PAD, RADIUS, SUBHEADING, TITLE, WIDE
from game.ui.sheet import Sheet
from game.ui.text import Align

_TINTS = {Mood.REST: "00", Mood.HOVER: "20", Mood.PRESSED: "40"}


def set_contents(
    sheet: Sheet, binding: Binding, leaves: Sequence[Leaf], now: Leaf, go: Callable[[int], object]
) -> None:
    """Lay out the contents. Each entry's key is ("chapter", its title)."""
    inks = sheet.theme.book
    starts: dict[str, int] = {}
    for page, leaf in enumerate(leaves):
        starts.setdefault(leaf.chapter.title, page)
    title, *rows = _places(binding.paper, len(starts))
    sheet.text(_("Contents"), title.inset(GAP, 0), TITLE, inks.rubric)
    for index, (box, (chapter, page)) in enumerate(zip(rows, starts.items(), strict=True), 1):
        look = partial(_tint, sheet.size(box), sheet.px(RADIUS), inks.rubric)
        spoken = _("{chapter}, page {page}").format(chapter=chapter, page=page + 1)
        sheet.control(("chapter", chapter), box, spoken, partial(go, page), look)
        numeral, rest = box.inset(GAP, HAIR).left(BADGE, GAP)
        folio, name = rest.right(BADGE)
        disc, reading = numeral.within(34, 34), chapter == now.chapter.title
        sheet.panel(disc, inks.rubric if reading else inks.paper, inks.rubric, 17)
        colour = inks.paper if reading else inks.rubric
        sheet.text(str(index), disc, SUBHEADING, colour, Align.CENTRE)
        sheet.text(chapter, name, HEADING, inks.text)
        sheet.text(str(page + 1), folio, BODY, inks.text, Align.END)
        line(sheet, box.inset(GAP, 0).top(1)[0], inks.faint)


def _places(paper: Box, count: int) -> list[Box]:
    """Return a box for the title, and then one for each chapter."""
    if not paper.wide:
        return paper.inset(WIDE, PAD).rows(count + 1, HAIR)
    left, right = (
        page.inset(WIDE, PAD).rows(-(-count // 2) + 1, HAIR) for page in paper.columns(2, 0)
    )
    return [*left, *right[1:]][: count + 1]


def _tint(size: Size, radius: int, colour: Colour, mood: Mood) -> Surface:
    return shapes.panel(size, radius, colour + _TINTS[mood])
