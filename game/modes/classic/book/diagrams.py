"""Figures that explain the game around the cards: decks, seats, scores and the screen."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame
from pygame import Surface, Vector2

from game.language import _
from game.rules.cards import Card
from game.rules.grid import Grid, best_grid
from game.rules.setup import MOST_SEATS, Level
from game.rules.standings import Result, Standing
from game.scenes.book.stills import lay_card, row_of
from game.scenes.book.typesetting import number
from game.ui import shapes, words
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.preview import layout
from game.ui.sheet import FIGURE, LABEL, SMALL, Sheet
from game.ui.sprites import cached
from game.ui.text import Align
from game.ui.theme import INK, Colour

_SIZES = (24, 26, 36, 52)
_SEEN = ("QH", "4S", "9D", "AC", "7H", "KS", "2D")
_KEPT = {Level.EASY: 2, Level.NORMAL: 4, Level.HARD: 6, Level.MASTER: len(_SEEN)}


def switches(rules: Mapping[str, bool], sheet: Sheet, box: Box, style: CardStyle) -> None:
    theme = sheet.theme
    for row, (label, on) in zip(box.rows(len(rules)), rules.items(), strict=True):
        sheet.panel(row, theme.raised if on else theme.panel, theme.accent if on else None, 12)
        sign, rest = row.inset(12, 4).left(32, 12)
        disc = sign.within(32, 32)
        sheet.panel(disc, theme.accent if on else theme.panel, theme.line, 16)
        sheet.icon("check" if on else "minus", disc.inset(6), INK if on else theme.quiet)
        name, state = rest.within(h=52).rows((6, 5), 0)
        sheet.text(label, name, LABEL)
        sheet.text(_("On") if on else _("Off"), state, SMALL, theme.accent if on else theme.quiet)


def deck_sizes(sheet: Sheet, box: Box, style: CardStyle) -> None:
    for cell, size in zip(box.cells(2, 2), _SIZES, strict=True):
        sheet.panel(cell, radius=12)
        label, picture = cell.inset(8).bottom(26, 4)
        grid = best_grid(size, picture.w, picture.h)
        sheet.picture(picture, partial(layout, grid, sheet.size(picture), style.theme))
        sheet.text(words.cards(size), label, LABEL, align=Align.CENTRE)


def clockwise(sheet: Sheet, box: Box, style: CardStyle) -> None:
    """Eight seats round a table, with an arrow from each to the next."""
    side = min(box.w, box.h)
    seat, step = side * 0.15, 360 / MOST_SEATS
    reach = Vector2(0, (side - seat) / 2)
    cloth = box.within(side * 0.64, side * 0.64)
    sheet.panel(cloth, "#00000038", radius=cloth.w / 2)
    middle = cloth.within(side * 0.4, side * 0.4)
    sheet.picture(middle, partial(layout, Grid(12, 4), sheet.size(middle), style.theme))
    for index in range(MOST_SEATS):
        x, y = box.centre + reach.rotate(index * step)
        sheet.badge(index, Box(x - seat / 2, y - seat / 2, seat, seat))
        angle = (index + 0.5) * step
        x, y = box.centre + reach.rotate(angle)
        arrow = partial(_arrow, sheet.px(seat / 2), sheet.theme.accent, 180 - angle)
        sheet.picture(Box(x, y, 0, 0), arrow)


@cached
def _arrow(pixels: int, colour: Colour, degrees: float) -> Surface:
    return pygame.transform.rotozoom(shapes.icon("next", pixels, colour), degrees, 1)


def scores(table: Sequence[Standing], sheet: Sheet, box: Box, style: CardStyle) -> None:
    theme, most = sheet.theme, max(entry.pairs for entry in table)
    for row, entry in zip(box.rows(len(table)), table, strict=True):
        first = entry.result is not Result.LOSS
        sheet.panel(row, theme.raised if first else None, theme.accent if first else None, 12)
        badge, rest = row.inset(10, 6).left(32)
        figure, rest = rest.right(26, 4)
        result, won = rest.within(h=46).columns((2, 3), 4)
        colour = theme.accent if first else theme.text
        sheet.badge(entry.seat, badge)
        sheet.text(words.result_name(entry.result), result, LABEL._replace(least=12), colour)
        card = row_of(won, 1)[0]
        for index in range(entry.pairs):
            x = won.x + index * (won.w - card.w) / (most - 1)
            lay_card(sheet, card._replace(x=x), None, style)
        sheet.text(str(entry.pairs), figure, FIGURE, colour, Align.END)


def memories(levels: Sequence[Level], sheet: Sheet, box: Box, style: CardStyle) -> None:
    """The same cards as each level recalls them: those it has lost are face down."""
    foot, box = box.bottom(28, 4)
    sheet.text(_("What each keeps in mind"), foot, SMALL, align=Align.CENTRE)
    for row, level in zip(box.within(h=90 * len(levels)).rows(len(levels), 6), levels, strict=True):
        sheet.panel(row, radius=12)
        name, held = row.inset(10, 6).columns((1, 3), 4)
        sheet.text(words.level_name(level), name, LABEL._replace(least=12))
        for index, place in enumerate(row_of(held, len(_SEEN), 3)):
            card = Card.from_code(_SEEN[index]) if index < _KEPT[level] else None
            lay_card(sheet, place, card, style._replace(large_index=True))


def screen(clock: bool, sheet: Sheet, box: Box, style: CardStyle) -> None:
    """The table in miniature, with its parts numbered as in the text."""
    theme = sheet.theme
    bar, rest = box.top(36, 28)
    tools, status = bar.right(144, 10)
    seats, grid = rest.left(76, 10)
    sheet.panel(status, theme.panel, radius=18)
    left, *time = status.inset(12, 0).columns((2, 3) if clock else 1, 2)
    sheet.text("10", left, FIGURE._replace(size=17, least=12), theme.accent, Align.CENTRE)
    for place in time:
        sheet.text("1:24", place, FIGURE._replace(size=15, least=12), align=Align.CENTRE)
    buttons = tools.columns(3, 6)
    for place, icon in zip(buttons, ("exit", "pause", "book"), strict=True):
        sheet.panel(place, theme.control, theme.line, 8)
        sheet.icon(icon, place.inset(6), theme.text)
    panels = seats.stack(3, 44, 6)
    for index, (place, pairs) in enumerate(zip(panels, "110", strict=True)):
        sheet.panel(place, None if index else theme.raised, None if index else theme.accent, 8)
        badge, count = place.inset(8, 4).columns(2)
        sheet.badge(index, badge)
        sheet.text(pairs, count, FIGURE._replace(size=18, least=12), align=Align.END)
    cards = best_grid(20, grid.w, grid.h)
    sheet.picture(grid, partial(layout, cards, sheet.size(grid), style.theme))
    for index, part in enumerate((panels[-1], status, *buttons), 1):
        number(sheet, Box(part.centre[0] - 12, part.y + part.h - 4, 24, 24), index)
