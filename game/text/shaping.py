"""Turns a line into placed glyphs. Lengths are in ems, so one shaping serves every size."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from game.text.characters import characters
from game.text.direction import left_to_right, levels
from game.text.fallback import font_for, in_colour
from game.text.typefaces import Typeface
from game.text.writing import Writing

_EMOJI_SIZE = 0.92
_MISSING_WIDTH = 0.8
# A flag is spelt as its country's code, which can stand in for it.
_FLAG_LETTERS = {0x1F1E6 + index: ord("A") + index for index in range(26)}


class GlyphBox(NamedTuple):
    """A rectangle in ems. Heights count up from the baseline."""

    left: float
    right: float
    bottom: float
    top: float


class Glyph(NamedTuple):
    """One shape of a font, and its place in the line."""

    font: hb.Font | None  # none has the character
    number: int
    x: float
    y: float
    scale: float  # ems in one of the font's units
    ink: GlyphBox


class Shaped(NamedTuple):
    """A line's glyphs, from left to right, and its measurements."""

    glyphs: list[Glyph]
    box: GlyphBox  # around both the ink and the pen's travel
    carets: list[float]  # after 0, 1, 2... code points


class _Run(NamedTuple):
    """Neighbouring characters with one font and one direction."""

    characters: list[str]
    font: hb.Font | None
    level: int


class _Placed(NamedTuple):
    glyphs: list[Glyph]
    widths: list[float]  # of each character, in the order of reading


@lru_cache(maxsize=256)
def shape(text: str, face: Typeface, writing: Writing) -> Shaped:
    """Choose the font, order and position of every glyph in a line."""
    runs = list(_runs(text, face, writing))
    glyphs: list[Glyph] = []
    edges: dict[int, list[float]] = {}
    pen = 0.0
    for index in left_to_right([run.level for run in runs]):
        run = runs[index]
        placed = _place(run, run.font, pen, writing) if run.font else _place_missing(run, pen)
        glyphs += placed.glyphs
        start, pen = pen, pen + sum(placed.widths)
        travelled = accumulate(placed.widths, initial=0.0)
        edges[index] = [pen - far if run.level % 2 else start + far for far in travelled]
    carets = [edges[0][0] if runs else 0.0]
    for index, run in enumerate(runs):
        for character, edge in zip(run.characters, edges[index][1:], strict=True):
            carets += [edge] * len(character)
    left, right, bottom, top = zip(
        GlyphBox(0, pen, 0, 0), *(glyph.ink for glyph in glyphs), strict=True
    )
    return Shaped(glyphs, GlyphBox(min(left), max(right), min(bottom), max(top)), carets)


def _runs(text: str, face: Typeface, writing: Writing) -> Iterator[_Run]:
    whole = characters(text)
    styled: list[tuple[str, hb.Font | None, int]] = []
    for character, level in zip(whole, levels(whole, writing.right_to_left), strict=True):
        shown = character if font_for(character, face) else character.translate(_FLAG_LETTERS)
        styled.append((shown, font_for(shown, face), level))
    for (font, level), run in groupby(styled, key=lambda entry: entry[1:]):
        yield _Run([character for character, _, _ in run], font, level)


def _place(run: _Run, font: hb.Font, pen: float, writing: Writing) -> _Placed:
    code_points = [ord(char) for character in run.characters for char in character]
    owners = [index for index, character in enumerate(run.characters) for _ in character]
    buffer = hb.Buffer()
    buffer.add_codepoints(code_points)
    buffer.direction = "rtl" if run.level % 2 else "ltr"
    buffer.language = writing.language
    buffer.guess_segment_properties()
    hb.shape(font, buffer)

    scale = (_EMOJI_SIZE if in_colour(font) else 1) / font.face.upem
    glyphs = []
    advances = {0: 0.0}
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if not info.codepoint:  # a mark that the font lacks
            continue
        x, y = pen + position.x_offset * scale, position.y_offset * scale
        if (extents := font.get_glyph_extents(info.codepoint)) and extents.width:
            left, top = x + extents.x_bearing * scale, y + extents.y_bearing * scale
            ink = GlyphBox(left, left + extents.width * scale, top + extents.height * scale, top)
            glyphs.append(Glyph(font, info.codepoint, x, y, scale, ink))
        owner = owners[info.cluster]
        advances[owner] = advances.get(owner, 0) + position.x_advance * scale
        pen += position.x_advance * scale
    # The characters of a ligature share its width.
    widths = []
    for first, end in pairwise([*sorted(advances), len(run.characters)]):
        widths += [advances[first] / (end - first)] * (end - first)
    return _Placed(glyphs, widths)


def _place_missing(run: _Run, pen: float) -> _Placed:
    count = len(run.characters)
    lefts = (pen + index * _MISSING_WIDTH for index in range(count))
    glyphs = [Glyph(None, 0, x, 0, 1, GlyphBox(x + 0.08, x + 0.72, 0, 0.66)) for x in lefts]
    return _Placed(glyphs, [_MISSING_WIDTH] * count)
