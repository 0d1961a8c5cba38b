"""The table of contents, from which any chapter is one tap away."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from game.engine.view import Size
from game.language import _
from game.scenes.book.binding import INKS, Binding
from game.scenes.book.typesetting import Leaf, line
from game.ui import shapes
from game.ui.controls import Mood
from game.ui.layout import Box
from game.ui.sheet import BODY, HEADING, RADIUS, TITLE, Sheet
from game.ui.text import Align
from game.ui.theme import Colour

_TINTS = {Mood.REST: "00", Mood.HOVER: "20", Mood.PRESSED: "40"}


def set_contents(
    sheet: Sheet, binding: Binding, leaves: Sequence[Leaf], now: Leaf, go: Callable[[int], object]
) -> None:
    """Each entry's key is ("chapter", its title)."""
    inks = INKS[sheet.theme.name]
    starts: dict[str, int] = {}
    for page, leaf in enumerate(leaves):
        starts.setdefault(leaf.chapter.title, page)
    title, *rows = _places(binding.paper, len(starts))
    sheet.text(_("Contents"), title.inset(8, 0), TITLE, inks.rubric)
    for index, (box, (chapter, page)) in enumerate(zip(rows, starts.items(), strict=True), 1):
        look = partial(_tint, sheet.size(box), sheet.px(RADIUS), inks.rubric)
        spoken = _("{chapter}, page {page}").format(chapter=chapter, page=page + 1)
        sheet.control(("chapter", chapter), box, spoken, partial(go, page), look)
        numeral, rest = box.inset(8, 2).left(34, 10)
        folio, name = rest.right(30)
        disc, reading = numeral.within(34, 34), chapter == now.chapter.title
        sheet.panel(disc, inks.rubric if reading else inks.paper, inks.rubric, 17)
        colour = inks.paper if reading else inks.rubric
        sheet.text(str(index), disc, HEADING._replace(size=17, least=13), colour, Align.CENTRE)
        sheet.text(chapter, name, HEADING._replace(size=21), inks.text)
        sheet.text(str(page + 1), folio, BODY, inks.text, Align.END)
        line(sheet, box.inset(8, 0).top(1)[0], inks.faint)


def _places(paper: Box, count: int) -> list[Box]:
    """For the title, and then for each chapter."""
    if not paper.wide:
        return paper.inset(22, 14).rows(count + 1, 0)
    left, right = (page.inset(24, 14).rows(-(-count // 2) + 1, 0) for page in paper.columns(2, 0))
    return [*left, *right[1:]][: count + 1]


def _tint(size: Size, radius: int, colour: Colour, mood: Mood) -> Surface:
    return shapes.panel(size, radius, colour + _TINTS[mood])
