"""Sets passages on the paper, and flows those that do not fit on to further pages."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.cards import Face, PairCard
from game.rules.setup import PLAYING_CARDS
from game.screens.book.topic import Chapter, Passage, Topic
from game.themes import INK, Colour
from game.ui import cards, playing_cards, shapes
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.ornaments import one_of_four
from game.ui.scales import (
    HAIR,
    HEADING,
    LINE,
    NEAR,
    NUMERAL,
    READING,
    SUBHEADING,
    TAG,
    TITLE,
    Style,
)
from game.ui.sheet import Sheet
from game.ui.sprites import cached
from game.ui.text import Align, fit

_HEAD, _FOOT = 72, 24
_GAP, _WIDEST_GAP = 9, 18
_MARGIN = 42
_ENDLESS = 1_000_000

_sign = cached(playing_cards.suit_sign)


class Leaf(NamedTuple):
    """One page: as much of a topic as fits."""

    chapter: Chapter
    topic: Topic
    passages: Sequence[Passage]
    place: tuple[int, int]  # its topic in the book and its first passage, whatever the screen


def paginate(sheet: Sheet, box: Box, chapters: Sequence[Chapter]) -> list[Leaf]:
    body = box.top(_HEAD)[1]
    topics = [(chapter, topic) for chapter in chapters for topic in chapter.topics]
    return [
        Leaf(chapter, topic, topic.passages[run.start : run.stop], (index, run.start))
        for index, (chapter, topic) in enumerate(topics)
        for run in _flow([sum(_heights(sheet, p, body.w)) for p in topic.passages], body.h)
    ]


def _flow(heights: Sequence[float], room: float) -> list[range]:
    """Split passages over the fewest pages, evenly so that the last is not nearly empty."""
    best = list(_fill(heights, room))
    while room > 0:
        room -= _GAP
        tighter = list(_fill(heights, room))
        if len(tighter) != len(best):
            break
        best = tighter
    return best


def _fill(heights: Sequence[float], room: float) -> Iterator[range]:
    start = 0
    for index in range(1, len(heights)):
        if _total(heights[start : index + 1]) > room:
            yield range(start, index)
            start = index
    yield range(start, len(heights))


def _total(heights: Sequence[float]) -> float:
    return sum(heights) + _GAP * (len(heights) - 1)


def _heights(sheet: Sheet, passage: Passage, width: float) -> tuple[float, float]:
    """Return the heights of a passage's lead and of its text, at full size."""
    space = sheet.px(width - _MARGIN if passage.mark else width), _ENDLESS

    def height(text: str, style: Style) -> float:
        return fit(text, sheet.type(style), space).size[1] / sheet.unit if text else 0

    return height(passage.lead, SUBHEADING), height(passage.text, READING)


def set_page(sheet: Sheet, box: Box, leaf: Leaf, style: CardStyle) -> None:
    head, body = box.top(_HEAD)
    _set_head(sheet, head, leaf)
    remarks = leaf.topic.figure.remarks()
    passages = [*leaf.passages, *remarks]
    heights = [sum(_heights(sheet, passage, body.w)) for passage in passages]
    # An answer must be seen at once, so the question makes way for it.
    for index in reversed(range(len(leaf.passages))):
        if remarks and _total(heights) > body.h:
            del passages[index], heights[index]
    spare = body.h - _total(heights)
    gap = min(_WIDEST_GAP, _GAP + max(0, spare) / len(passages))
    squeeze = min(1, 1 + spare / sum(heights))
    for passage, height in zip(passages, heights, strict=True):
        place, body = body.top(height * squeeze, gap)
        _set_passage(sheet, place, passage, style)
    if body.h > _FOOT:
        suits = bool(style.deck and style.deck.id == PLAYING_CARDS)
        _set_tailpiece(sheet, body.bottom(_FOOT)[0], suits)


def _set_head(sheet: Sheet, box: Box, leaf: Leaf) -> None:
    inks = sheet.theme.book
    chapter, title, rule = box.rows((22, 42, 8), 0)
    sheet.text(leaf.chapter.title.upper(), chapter, TAG, inks.rubric)
    sheet.text(leaf.topic.title, title, TITLE, inks.text)
    line(sheet, rule, inks.faint)
    sheet.panel(rule.within(h=3)._replace(w=44), inks.rubric, inks.rubric, 1)


def _set_passage(sheet: Sheet, box: Box, passage: Passage, style: CardStyle) -> None:
    inks = sheet.theme.book
    lead, text = _heights(sheet, passage, box.w)
    if passage.mark:
        margin, box = box.left(_MARGIN, 0)
        _set_mark(sheet, margin._replace(w=_MARGIN - _GAP), passage.mark, style)
    above, below = box.rows((lead, text), 0)
    if passage.lead:
        sheet.text(passage.lead, above, SUBHEADING, inks.rubric)
    sheet.text(passage.text, below, READING, inks.text)


def _set_mark(sheet: Sheet, box: Box, mark: Face | int, style: CardStyle) -> None:
    if isinstance(mark, int):
        number(sheet, box._replace(w=LINE, h=LINE), mark)
    elif isinstance(mark, PairCard):
        size = style.size(*sheet.size(box.inset(0, -HAIR)))
        sheet.picture(box, partial(cards.laid, mark, size, style))
    else:
        rank, sign = box._replace(h=LINE).columns(2, 0)
        ink = playing_cards.ink_of(mark.suit)
        sheet.text(playing_cards.index(mark.rank), rank, HEADING, ink, Align.CENTRE)
        sheet.picture(sign, partial(_sign, mark.suit, sheet.px(sign.w), ink))


def _set_tailpiece(sheet: Sheet, box: Box, suits: bool) -> None:
    faint = sheet.theme.book.faint
    before, *signs, after = box.within(w=190).columns((4, 1, 1, 1, 1, 4), NEAR)
    line(sheet, before, faint)
    line(sheet, after, faint)
    for index, place in enumerate(signs):
        sheet.picture(place, partial(one_of_four, index, sheet.px(13), faint, suits))


def line(sheet: Sheet, box: Box, colour: Colour) -> None:
    """A hairline across the middle of a box."""
    sheet.picture(box, partial(shapes.panel, sheet.size(box.within(h=1)), 0, colour))


def number(sheet: Sheet, box: Box, value: int) -> None:
    """A numbered disc, which ties a part of a figure to its passage."""
    sheet.panel(box, sheet.theme.accent, INK, box.h / 2)
    sheet.text(str(value), box, NUMERAL, sheet.theme.on_accent, Align.CENTRE)
