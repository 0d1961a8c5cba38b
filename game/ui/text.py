"""Sets text in a given space: on one line if it can, else wrapped, else smaller, else cut."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.view import Size
from game.text.cleaning import printable
from game.text.fonts import Typeface, font
from game.ui.sprites import cached, clear
from game.ui.theme import Colour

_LEADING = 1.22
_SHRINK = 0.95


class Align(float, Enum):
    START = 0
    CENTRE = 0.5
    END = 1


class Type(NamedTuple):
    face: Typeface
    pixels: int
    least: int  # the smallest that it may shrink to


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    face: Typeface
    pixels: int
    cut: bool  # some of the text is missing

    @property
    def size(self) -> Size:
        width = max(font(self.face, self.pixels).size(line)[0] for line in self.lines)
        return width, _height(len(self.lines), self.pixels)

    def sprite(self, colour: Colour, align: Align = Align.CENTRE) -> Surface:
        return _render(self, colour, align)

    def place(self, rect: Rect, align: Align = Align.CENTRE) -> tuple[int, int]:
        """Where its sprite goes, to lie in the middle of the rectangle's height."""
        width, height = self.size
        return rect.x + round((rect.w - width) * align), rect.centery - height // 2


def _height(lines: int, pixels: int) -> int:
    return round(lines * pixels * _LEADING)


@lru_cache(maxsize=1024)
def fit(text: str, style: Type, space: Size) -> Lettering:
    pixels = style.pixels
    while True:
        typeface = font(style.face, pixels)
        lines = _wrap(text, typeface, space[0])
        room = max(1, int((space[1] + pixels * 0.25) / (pixels * _LEADING)))
        if len(lines) <= room and all(typeface.size(line)[0] <= space[0] for line in lines):
            return Lettering(tuple(lines), style.face, pixels, cut=False)
        if pixels <= style.least:
            kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
            shortened = tuple(_shorten(line, typeface, space[0]) for line in kept)
            return Lettering(shortened, style.face, pixels, cut=True)
        pixels = max(style.least, int(pixels * _SHRINK))


def word(text: str, face: Typeface, pixels: int, colour: Colour) -> Surface:
    """One line at its natural width."""
    return Lettering((printable(text),), face, pixels, cut=False).sprite(colour)


def caret_x(text: str, index: int, face: Typeface, pixels: int) -> int:
    """Where the caret stands after `index` code points of a line, as `word` draws it."""
    return font(face, pixels).size(printable(text[:index]))[0]


def _wrap(text: str, typeface: pygame.Font, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        # Split on plain spaces alone: a no-break space keeps French punctuation with its word.
        for part in map(printable, paragraph.split(" ")):
            longer = f"{line} {part}" if line else part
            if line and typeface.size(longer)[0] > width:
                lines.append(line)
                longer = part
            line = longer
        lines.append(line)
    return lines


def _shorten(line: str, typeface: pygame.Font, width: int) -> str:
    if typeface.size(line)[0] <= width:
        return line
    while line and typeface.size(line + "…")[0] > width:
        line = line[:-1]
    return line.rstrip() + "…"


@cached
def _render(lettering: Lettering, colour: Colour, align: Align) -> Surface:
    typeface = font(lettering.face, lettering.pixels)
    width, height = lettering.size
    # Centred on the capitals, with room below for the last line's descenders.
    sprite = clear((width, height + lettering.pixels // 12))
    pitch = lettering.pixels * _LEADING
    top = pitch / 2 + lettering.pixels * 0.33 - typeface.get_ascent()
    for index, line in enumerate(lettering.lines):
        if typeface.size(line)[0] > 0:  # pygame refuses text of no width, such as a lone accent
            image = typeface.render(line, True, colour)
            sprite.blit(image, (round((width - image.width) * align), round(top + index * pitch)))
    return sprite
