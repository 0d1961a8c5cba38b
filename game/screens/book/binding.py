"""The book as an object: its cover, its paper, and the felt that its figures lie on."""

from functools import cache, partial

import pygame
from pygame import Color, Rect, Surface

from game.engine.canvas import Canvas, Item
from game.engine.view import Size
from game.themes import BookColours, Theme
from game.ui import shapes
from game.ui.felt import woven
from game.ui.layout import Box
from game.ui.scales import PAD, WIDE
from game.ui.sheet import Sheet
from game.ui.sprites import clear, kept_while_shown

_COVER = 6
_LEAVES = 3  # the edges of the pages beneath
_GUTTER = 26
_CORNERS = 60  # the side of the smallest book that has whole corners. A larger one is stretched
_TEXT_HEIGHT = 346  # under the figure, on a single page


class Binding:
    """The book's cover and paper: two pages on a wide screen, and one on a tall screen.

    It keeps its own sprites: they are so large that the sprite cache would soon drop them.
    """

    def __init__(self, sheet: Sheet, box: Box) -> None:
        self.paper = box.inset(_COVER + 2 * _LEAVES, _COVER)
        if box.wide:
            left, right = self.paper.columns(2, 0)
            self.plate = left.inset(PAD)._replace(w=left.w - 32)
            self.text = right.inset(WIDE, PAD)._replace(x=right.x + 26)
        else:
            bottom, top = self.paper.bottom(_TEXT_HEIGHT, 0)
            self.plate = top.inset(PAD)._replace(h=top.h - 12)
            self.text = bottom.inset(WIDE, PAD)
        self._book = _bands(sheet.rect(box), sheet.unit, sheet.theme.book, box.wide)
        self.cloth = cache(partial(_cloth, sheet.size(self.plate), sheet.unit, sheet.theme))

    def draw(self, canvas: Canvas) -> None:
        canvas.items += self._book


def _bands(place: Rect, unit: float, inks: BookColours, is_spread: bool) -> list[Item]:
    """The book as its head, its foot and one band that repeats, in a tenth of the memory."""
    depth = max(1, min(round(_CORNERS * unit / 2), place.h // 3))
    low = _book((place.w, 3 * depth), unit, inks, is_spread)
    head, band, foot = (low.subsurface(0, n * depth, place.w, depth) for n in range(3))
    canvas, bottom = Canvas(), place.bottom - depth
    canvas.draw(head, place.topleft)
    for top in range(place.top + depth, bottom, depth):
        canvas.draw(band.subsurface(0, 0, place.w, min(depth, bottom - top)), (place.x, top))
    canvas.draw(foot, (place.x, bottom))
    return canvas.items


def _book(size: Size, unit: float, inks: BookColours, is_spread: bool) -> Surface:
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
    if is_spread:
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


@kept_while_shown
def _cloth(size: Size, unit: float, theme: Theme) -> Surface:
    """Paint a figure's felt. Its corners are filled with paper: an opaque sprite draws faster."""
    radius, line = round(8 * unit), max(1, round(unit))
    cloth = woven(theme, size)
    rim = clear((4 * radius + 1,) * 2)
    rim.fill(theme.book.paper)
    rim.blit(shapes.plate(rim.size, radius, "#000000"), special_flags=pygame.BLEND_RGBA_SUB)
    frame = rim.get_rect().inflate(-8 * line, -8 * line)
    rim.blit(shapes.plate(frame.size, radius // 2, None, theme.accent + "80", line), frame)
    shapes.edge_with(rim, cloth)
    return cloth
