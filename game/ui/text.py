"""Sets text in a given space: on one line if it can, else wrapped, else smaller, else cut."""

from bisect import bisect_left
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.view import Size
from game.language import language_in_use
from game.text.characters import characters
from game.text.cleaning import drawable
from game.text.line import Line
from game.text.typefaces import Typeface
from game.text.wrapping import Fits, Paragraph, paragraph, shorten, wrap
from game.text.writing import Writing, writing_of
from game.themes import Colour
from game.ui.sprites import cached, clear

_LEADING = 1.22
# Ems from the top of a line down to its baseline, which centres the capitals.
_BASELINE = _LEADING / 2 + 0.33
# Ems by which a lettering may be higher than its space: its top and bottom are nearly blank.
_SLACK = 0.25
_SHRINK = 0.95
# More than any screen shows.
_MOST_CODE_POINTS = 4000
_WIDEST = 16_000


class Align(float, Enum):
    """Where something lies in its space, as a share of the room that is left."""

    START = 0
    CENTRE = 0.5
    END = 1


class Type(NamedTuple):
    """A typeface and its size in pixels."""

    face: Typeface
    pixels: int
    least: int  # the smallest that it may shrink to


class Lettering(NamedTuple):
    """Text that has been broken into lines at one size."""

    lines: tuple[str, ...]  # in the order of reading
    face: Typeface
    pixels: int
    cut: bool  # some of the text is missing
    writings: tuple[Writing, ...]  # of each line's paragraph

    @property
    def size(self) -> Size:
        return _measure(self).size

    def sprite(self, colour: Colour, align: Align = Align.CENTRE) -> Surface:
        return _render(self, colour, align)

    def place(self, rect: Rect, align: Align = Align.CENTRE) -> tuple[int, int]:
        """Where its sprite goes, to lie in the middle of the rectangle's height."""
        width, height = self.size
        return rect.x + round((rect.w - width) * align), rect.centery - height // 2


class _Measures(NamedTuple):
    size: Size
    baselines: list[int]


class _Row(NamedTuple):
    """A line, and where in the text it starts."""

    paragraph: int
    offset: int
    text: str


def fit(text: str, style: Type, space: Size) -> Lettering:
    return _fit(text, style, space, language_in_use())


@lru_cache(maxsize=1024)
def _fit(text: str, style: Type, space: Size, reader: str) -> Lettering:
    kept = _within_limit(text)
    paragraphs = [paragraph(part, reader) for part in kept.split("\n")]
    sizes = [style.pixels]
    while sizes[-1] > style.least:
        sizes.append(max(style.least, int(sizes[-1] * _SHRINK)))

    def whole(pixels: int) -> Lettering | None:
        """Return the text with no word broken and nothing cut, or None if that does not fit."""

        return _Setter(paragraphs, style.face, pixels, space).whole()

    if not (lettering := whole(style.pixels)):
        largest = bisect_left(sizes, True, 1, key=lambda pixels: whole(pixels) is not None)
        lettering = whole(sizes[largest]) if largest < len(sizes) else None
    lettering = lettering or _Setter(paragraphs, style.face, sizes[-1], space).squeezed()
    return lettering if kept == text else lettering._replace(cut=True)


def word(text: str, face: Typeface, pixels: int, colour: Colour) -> Surface:
    """One line at its natural width."""
    line = _single_line(text, face, pixels, language_in_use())
    return Lettering((line.text,), face, pixels, False, (line.writing,)).sprite(colour)


def caret_x(text: str, index: int, face: Typeface, pixels: int) -> int:
    """Where the caret stands after `index` code points of a line, as `word` draws it."""
    line = _single_line(text, face, pixels, language_in_use())
    return line.caret_x(len(drawable(text[:index])))


@lru_cache(maxsize=256)
def _single_line(text: str, face: Typeface, pixels: int, reader: str) -> Line:
    cleaned = drawable(_within_limit(text))
    writing = writing_of(cleaned, reader)
    shown = shorten(cleaned, lambda part: Line(part, face, pixels, writing).width <= _WIDEST)
    return Line(shown, face, pixels, writing)


def _within_limit(text: str) -> str:
    if len(text) <= _MOST_CODE_POINTS:
        return text
    return "".join(characters(text[:_MOST_CODE_POINTS])[:-1]) + "…"


class _Setter(NamedTuple):
    """Sets paragraphs at one size."""

    paragraphs: list[Paragraph]
    face: Typeface
    pixels: int
    space: Size

    def whole(self) -> Lettering | None:
        """With no word broken and nothing cut, if that fits."""
        rows = self._rows(break_words=False)
        if len(rows) > self._room:
            return None
        lettering = self._lettering(rows)
        return lettering if lettering.size[0] <= self.space[0] and self._low(lettering) else None

    def squeezed(self) -> Lettering:
        """Return the text with long words broken, and cut if even that is not enough."""
        rows = self._rows(break_words=True)
        count = min(len(rows), self._room)
        while count > 1 and not self._low(self._lettering(rows[:count])):
            count -= 1
        kept = rows[:count]
        if count < len(rows):
            index, offset, _ = kept[-1]
            rest = " ".join(part.text for part in self.paragraphs[index:])
            kept[-1] = _Row(index, offset, rest[offset:])
        shown = [row._replace(text=shorten(row.text, self._fits(row.paragraph))) for row in kept]
        return self._lettering(shown)._replace(cut=shown != rows)

    @property
    def _room(self) -> int:
        """The most lines that could fit."""
        return max(1, int((self.space[1] / max(1, self.pixels) + _SLACK) / _LEADING))

    def _low(self, lettering: Lettering) -> bool:
        return lettering.size[1] <= round(self.space[1] + self.pixels * _SLACK)

    def _fits(self, index: int) -> Fits:
        writing = self.paragraphs[index].writing
        return lambda text: Line(text, self.face, self.pixels, writing).width <= self.space[0]

    def _rows(self, break_words: bool) -> list[_Row]:
        """Break the text into rows, and stop at the first that there is no room for."""
        rows = (
            _Row(index, offset, text)
            for index, part in enumerate(self.paragraphs)
            for offset, text in wrap(part, self._fits(index), break_words)
        )
        return list(islice(rows, self._room + 1))

    def _lettering(self, rows: list[_Row]) -> Lettering:
        writings = tuple(self.paragraphs[row.paragraph].writing for row in rows)
        return Lettering(tuple(row.text for row in rows), self.face, self.pixels, False, writings)


def _lines(lettering: Lettering) -> Iterator[Line]:
    for text, writing in zip(lettering.lines, lettering.writings, strict=True):
        yield Line(text, lettering.face, lettering.pixels, writing)


@lru_cache(maxsize=1024)
def _measure(lettering: Lettering) -> _Measures:
    """Tall scripts spread the lines, and add a margin above and below."""
    lines, pixels = list(_lines(lettering)), lettering.pixels
    reaches = [line.reach for line in lines]
    pitch = max([pixels * _LEADING, *(upper[1] + lower[0] for upper, lower in pairwise(reaches))])
    height = round(pixels * _LEADING + (len(lines) - 1) * pitch)
    baselines = [round(pixels * _BASELINE + index * pitch) for index in range(len(lines))]
    # The same on both sides, so that centred labels share a baseline whatever their script.
    margin = max(0, reaches[0][0] - baselines[0], baselines[-1] + reaches[-1][1] - height)
    size = max(line.width for line in lines), height + 2 * margin
    return _Measures(size, [baseline + margin for baseline in baselines])


@cached
def _render(lettering: Lettering, colour: Colour, align: Align) -> Surface:
    (width, height), baselines = _measure(lettering)
    # With room below for the last line's descenders.
    sprite = clear((width, height + lettering.pixels // 12))
    for line, baseline in zip(_lines(lettering), baselines, strict=True):
        side = Align.END if line.writing.right_to_left and align is Align.START else align
        line.draw(sprite, colour, round((width - line.width) * side), baseline)
    return sprite
