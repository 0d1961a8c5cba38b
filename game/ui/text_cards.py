"""Cards that bear text: a word, a sum or a sentence, as large as its frame allows."""

import re
from bisect import bisect_left
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from game.engine.view import Size
from game.text.typefaces import Typeface, is_plain
from game.themes import INK, Colour
from game.ui import playing_cards, shapes
from game.ui.ornaments import ornament
from game.ui.sprites import clear
from game.ui.text import Lettering, Type, fit


class Tint(NamedTuple):
    ground: Colour
    line: Colour
    ornament: str  # so that the tints differ by more than colour


BLUE = Tint("#e1edf5", "#3f6f96", "spark")
RUST = Tint("#fdebcb", "#b4642a", "flower")
TINTS = (
    BLUE,
    RUST,
    Tint("#dcefd6", "#45803f", "leaf"),
    Tint("#f9dfe2", "#b04a60", "star"),
    Tint("#e8e0f5", "#6f55a3", "flower"),
)

# Shares of a card's short side.
_BORDER = 0.045
_MARGIN = 0.1  # beside the text
_ORNAMENT = 0.08
_LARGEST = 0.72
_LARGEST_WORD = 0.34
_LEGIBLE_TWICE = 0.115
_SMALLEST = 0.04

_LEAST_PIXELS = 6
_SERIF_FROM = 110  # pixels of a card's short side: under this, a long word's serifs blur
_WORTH_A_LINE = 1.25  # one line is kept unless more would make the type this much larger
_SUM = re.compile(r"[\d\W]{1,12}")
_HALF_TURN = str.maketrans("69", "96")
_TURNABLE = re.compile(r"[0689 +\-−×÷=:]+")


def text_face(text: str, size: Size, tint: Tint, two_way: bool) -> Surface:
    """Paint a face with text. With `two_way`, it can be read from both sides of a table."""
    card, short = frame(size, tint), min(size)
    # The text keeps clear of the corners' ornaments by leaving the two ends of the card free.
    beside, ends = round(2 * short * _MARGIN), round(2 * short * (_MARGIN + _ORNAMENT))
    # One word is a single line, which passes between the ornaments of a wide card too.
    full_width = size[0] <= size[1] or not (two_way or " " in text)
    space = card.get_rect().inflate((-beside, -ends) if full_width else (-ends, -beside))
    whole = _set(text, space.size, short)
    if not two_way:
        _print(card, _sprite(whole, text), space)
        return card
    half = Rect(space.x, card.height // 2 + beside // 4, space.w, space.h // 2 - beside // 4)
    halved = _set(text, half.size, short)
    if not halved.cut and halved.pixels >= min(whole.pixels * 0.85, short * _LEGIBLE_TWICE):
        sprite = _sprite(halved, text)
        place = _print(card, sprite, half)
        opposite = card.width - place.right, card.height - place.bottom
        card.blit(pygame.transform.flip(sprite, True, True), opposite)
        _divide(card, tint)
    else:
        # Too long to print twice. Sideways, it is upside down for neither side of the table.
        sideways = _sprite(_set(text, (space.h, space.w), short), text)
        _print(card, pygame.transform.rotate(sideways, 90), space)
    return card


def _turns_into_another(text: str) -> bool:
    """Whether it reads as a different number or sum when it is upside down."""
    turned = text[::-1].translate(_HALF_TURN)
    return bool(_TURNABLE.fullmatch(text)) and turned != text and not re.search(r"\b0\d", turned)


def frame(size: Size, tint: Tint) -> Surface:
    """Paint an empty card with a tinted panel and an ornament in each corner."""
    card, short = playing_cards.blank(size), min(size)
    panel = card.get_rect().inflate([-2 * max(1, round(short * _BORDER))] * 2)
    line = max(1, round(short / 110))
    card.blit(shapes.panel(panel.size, round(short * 0.04), tint.ground, tint.line, line), panel)
    inner = panel.inflate([-2 * max(2, round(short * 0.022))] * 2)
    if short >= 100:
        faint = Color(tint.ground).lerp(tint.line, 0.4).hex
        card.blit(shapes.panel(inner.size, round(short * 0.022), None, faint, line / 2), inner)
    sign = ornament(tint.ornament, round(short * _ORNAMENT), tint.line)
    corners = inner.inflate([-2 * round(short * 0.016)] * 2)
    for x in (corners.left, corners.right - sign.width):
        for y in (corners.top, corners.bottom - sign.height):
            card.blit(sign, (x, y))
    return card


def _divide(card: Surface, tint: Tint) -> None:
    rule = shapes.panel((card.width // 2, max(1, min(card.size) // 140)), 0, tint.line + "90")
    card.blit(rule, rule.get_rect(center=card.get_rect().center))


def _set(text: str, space: Size, short: int) -> Lettering:
    """Lay the text out as large as fits, with no word broken."""
    if _SUM.fullmatch(text):
        text = text.replace(" ", "\u00a0")
    largest = _LARGEST if len(text) <= 2 or text.isdigit() else _LARGEST_WORD
    most = max(_LEAST_PIXELS, round(short * largest))
    least = max(_LEAST_PIXELS, round(short * _SMALLEST))
    # A Chinese character fills all of a line's height, where Latin leaves some blank.
    space = max(1, space[0]), max(1, round(space[1] * (1 if is_plain(text) else 0.85)))
    # The card's size decides, so that all the cards on a table have one typeface.
    face = Typeface.TITLE if short >= _SERIF_FROM else Typeface.STRONG
    lettering = fit(text, Type(face, most, least), space)
    if len(lettering.lines) == 1 or lettering.cut:
        return lettering
    smaller = max(least, round(lettering.pixels / _WORTH_A_LINE))
    unbroken = Type(lettering.face, lettering.pixels, smaller)
    one_line = fit(text.replace(" ", "\u00a0"), unbroken, space)
    if len(one_line.lines) == 1 and not one_line.cut:
        return one_line
    return _balanced(text, lettering, space)


def _balanced(text: str, lettering: Lettering, space: Size) -> Lettering:
    """Rewrap to the narrowest width with as many lines, so that the last line is no stub."""
    style = Type(lettering.face, lettering.pixels, lettering.pixels)
    words = " ".join(lettering.lines).split()

    def holds(width: int) -> bool:
        tried = fit(text, style, (width, space[1]))
        # Where the script has spaces, a line may still end only at one.
        whole = " ".join(tried.lines).split() == words or " " not in text
        return whole and not tried.cut and len(tried.lines) == len(lettering.lines)

    widths = range(space[0], space[0] // 2, -max(1, space[0] // 16))
    narrowest = max(0, bisect_left(widths, True, key=lambda width: not holds(width)) - 1)
    return fit(text, style, (widths[narrowest], space[1]))


def _sprite(lettering: Lettering, text: str) -> Surface:
    """Render the text trimmed to its ink, so that every script sits in the middle of the card."""
    line = lettering.sprite(INK)
    ink = line.get_bounding_rect()
    weight = max(1, round(lettering.pixels / 15)) if _turns_into_another(text) else 0
    sprite = clear((ink.w, ink.h + 2 * weight))
    sprite.blit(line, (0, 0), ink)
    if weight:
        sprite.fill(INK, (0, ink.h + weight, ink.w, weight))
    return sprite


def _print(card: Surface, sprite: Surface, space: Rect) -> Rect:
    place = sprite.get_rect(center=space.center)
    card.blit(sprite, place)
    return place
