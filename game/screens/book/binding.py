"""The book as an object: its cover, its paper, and the felt that its figures lie on."""

from functools import cache, partial

import pygame
from pygame import Color, Surface

from game.engine.view import Size
from game.themes import BookColours, Theme
from game.ui import shapes
from game.ui.felt import woven
from game.ui.layout import Box
from game.ui.scales import PAD, WIDE
from game.ui.sheet import Sheet
from game.ui.sprites import clear

_COVER = 6
_LEAVES = 3  # the edges of the pages beneath
_GUTTER = 26
_CORNERS = 60  # a book this small has all of them, and the rest is their edges drawn out
_TEXT_HEIGHT = 346  # under the figure, on a single page


class Binding:
    """The book's cover and paper: two pages on a wide screen, and one on a tall screen.

    It keeps its own sprites: they are so large that the shared shelf would soon drop them.
    """

    def __init__(self, sheet: Sheet, box: Box) -> None:
        self.box = box
        self.paper = box.inset(_COVER + 2 * _LEAVES, _COVER)
        if box.wide:
            left, right = self.paper.columns(2, 0)
            self.plate = left.inset(PAD)._replace(w=left.w - 32)
            self.text = right.inset(WIDE, PAD)._replace(x=right.x + 26)
        else:
            bottom, top = self.paper.bottom(_TEXT_HEIGHT, 0)
            self.plate = top.inset(PAD)._replace(h=top.h - 12)
            self.text = bottom.inset(WIDE, PAD)
        inks = sheet.theme.book
        self.book = cache(partial(_book, sheet.size(box), sheet.unit, inks))
        self.cloth = cache(partial(_cloth, sheet.size(self.plate), sheet.unit, sheet.theme))


def _book(size: Size, unit: float, inks: BookColours) -> Surface:
    line = max(1, round(unit))
    gilt = Color(inks.cover).lerp("#f2c14e", 0.45).hex
    small = min(size[0], round(_CORNERS * unit)), min(size[1], round(_CORNERS * unit))
    book = shapes.plate(small, round(12 * unit), inks.cover, gilt, line)
    page = book.get_rect().inflate([-2 * round(_COVER * unit)] * 2)
    for depth in reversed(range(_LEAVES + 1)):
        leaf = page.inflate(-round(4 * unit) * (_LEAVES - depth), -line * depth * 2)
        fill = Color(inks.paper).lerp(inks.faint, 0.12 * depth).hex
        book.blit(shapes.plate(leaf.size, round(4 * unit), fill, inks.faint, line), leaf)
    book = shapes.stretched(book, size)
    leaf.size = leaf.w + size[0] - small[0], leaf.h + size[1] - small[1]
    # The paper curves into the spine: in the middle of a spread, or beside a single page.
    shade = _curve((round(_GUTTER * unit), leaf.h))
    if size[0] >= size[1]:
        book.blit(shade, (leaf.centerx, leaf.top))
        mirrored = pygame.transform.flip(shade, True, False)
        book.blit(mirrored, (leaf.centerx - shade.width, leaf.top))
    else:
        book.blit(pygame.transform.scale(shade, (shade.width // 2, leaf.h)), leaf)
    return book


def _curve(size: Size) -> Surface:
    row = clear((size[0], 1))
    for x in range(row.width):
        row.set_at((x, 0), (70, 48, 16, round(95 * (1 - x / row.width) ** 3.5)))
    return pygame.transform.scale(row, size)


def _cloth(size: Size, unit: float, theme: Theme) -> Surface:
    radius, line = round(8 * unit), max(1, round(unit))
    cloth = clear(size)
    cloth.blit(woven(theme, size))
    frame = cloth.get_rect().inflate(-8 * line, -8 * line)
    cloth.blit(shapes.plate(frame.size, radius // 2, None, theme.accent + "80", line), frame)
    cloth.blit(shapes.plate(size, radius, "#ffffff"), special_flags=pygame.BLEND_RGBA_MIN)
    return cloth
