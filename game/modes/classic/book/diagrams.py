"""Figures that explain the game around the cards: decks, seats, scores and the screen."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import starmap

import pygame
from pygame import Surface, Vector2

from game.language import _
from game.players.looks import looks
from game.rules.cards import Face
from game.rules.grid import best_grid
from game.rules.setup import MOST_SEATS, Level, Seat
from game.rules.standings import Result, Standing
from game.screens.book.stills import row_of
from game.screens.book.typesetting import number
from game.themes import Colour
from game.ui import shapes, words
from game.ui.cards import CardStyle
from game.ui.containers import Aligned, Column, Labelled, Panel, Row, Tiles
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.preview import dealt, lay_card
from game.ui.scales import (
    FIGURE,
    GAP,
    HAIR,
    LABEL,
    LINE,
    NEAR,
    NUMERAL,
    PAD,
    RADIUS,
    SMALL,
    TAG,
    TIGHT,
    TOUCH,
    WIDE,
)
from game.ui.sheet import Sheet
from game.ui.sprites import cached
from game.ui.text import Align
from game.ui.widgets import CENTRE, QUIET, Drawing, Icon, Text, Widget

_KEPT = {Level.EASY: 2, Level.NORMAL: 4, Level.HARD: 6, Level.MASTER: 7}
_COMPANY = looks((Seat(), Seat(Level.NORMAL), Seat(), Seat(Level.EASY)) * (MOST_SEATS // 4))


def switches(rules: Mapping[str, bool], sheet: Sheet, box: Box, style: CardStyle) -> None:
    theme = sheet.theme

    def rule(label: str, on: bool) -> Widget:
        sign = Icon("check", ink=theme.on_accent) if on else Icon("minus", ink=QUIET)
        disc = Panel(sign, TIGHT, theme.accent if on else theme.panel, theme.line)
        row = Row(Aligned(disc, share=0), Labelled(label, _("On") if on else _("Off")), gap=PAD)
        fill, edge = (theme.raised, theme.accent) if on else (theme.panel, None)
        return Panel(row, (PAD, TIGHT), fill, edge, RADIUS, grow=1)

    Column(*starmap(rule, rules.items())).place(sheet, box)


def deck_sizes(sizes: Sequence[int], sheet: Sheet, box: Box, style: CardStyle) -> None:
    def size(cards: int) -> Widget:
        name = Text(words.cards(cards), LABEL, align=CENTRE)
        return Panel(
            Column(Drawing(_deal, cards, style, grow=1), name, gap=TIGHT), GAP, radius=RADIUS
        )

    Tiles(sizes, size, columns=2 if sizes[2:] else 1, gap=GAP, grow=1).place(sheet, box)


def _deal(sheet: Sheet, box: Box, cards: int, style: CardStyle) -> None:
    dealt(sheet, box, best_grid(cards, box.w, box.h, style.shape), style)


def clockwise(sheet: Sheet, box: Box, style: CardStyle) -> None:
    """Draw eight seats round a table, with an arrow from each to the next."""
    side = min(box.w, box.h)
    seat, step = side * 0.17, 360 / MOST_SEATS
    reach = Vector2(0, (side - seat) / 2)
    cloth = box.within(side * 0.64, side * 0.64)
    sheet.panel(cloth, sheet.theme.panel + "80", radius=cloth.w / 2)
    middle = cloth.within(side * 0.4, side * 0.4)
    _deal(sheet, middle, 12, style)
    for index in range(MOST_SEATS):
        x, y = box.centre + reach.rotate(index * step)
        portrait(sheet, Box(x - seat / 2, y - seat / 2, seat, seat), _COMPANY[index])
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
        sheet.panel(row, theme.raised if first else None, theme.accent if first else None, RADIUS)
        badge, rest = row.inset(GAP, NEAR).left(TOUCH, NEAR)
        figure, rest = rest.right(LINE, TIGHT)
        result, won = rest.within(h=TOUCH).columns((2, 3), TIGHT)
        colour = theme.accent if first else theme.text
        portrait(sheet, badge, _COMPANY[entry.seat])
        if first:
            sheet.text(words.result_name(entry.result), result, LABEL, colour)
        card = row_of(won, 1, style)[0]
        for index in range(entry.pairs):
            x = won.x + index * (won.w - card.w) / (most - 1)
            lay_card(sheet, card._replace(x=x), None, style)
        sheet.text(str(entry.pairs), figure, FIGURE, colour, Align.END)


def memories(
    levels: Sequence[Level], seen: Sequence[Face], sheet: Sheet, box: Box, style: CardStyle
) -> None:
    """Draw the same cards as each level recalls them, with the forgotten ones face down."""
    foot, box = box.bottom(28, TIGHT)
    sheet.text(_("What each level remembers"), foot, SMALL, align=Align.CENTRE)
    for row, level in zip(
        box.within(h=90 * len(levels)).rows(len(levels), NEAR), levels, strict=True
    ):
        sheet.panel(row, radius=RADIUS)
        who, held = row.inset(GAP, NEAR).columns((1, 3), TIGHT)
        name, face = who.bottom(LINE, 0)
        portrait(sheet, face, looks((Seat(level),))[0])
        sheet.text(words.level_name(level), name, TAG, align=Align.CENTRE)
        for index, place in enumerate(row_of(held, len(seen), style, HAIR)):
            card = seen[index] if index < _KEPT[level] else None
            lay_card(sheet, place, card, style._replace(large_index=True))


def screen(clock: bool, sheet: Sheet, box: Box, style: CardStyle) -> None:
    """Draw the table in miniature, with its parts numbered as in the text."""
    theme = sheet.theme
    bar, rest = box.top(36, WIDE)
    tools, status = bar.right(144, GAP)
    seats, grid = rest.left(76, GAP)
    sheet.panel(status, theme.panel, radius=18)
    left, *time = status.inset(PAD, 0).columns((2, 3) if clock else 1, HAIR)
    sheet.text("10", left, NUMERAL, theme.accent, Align.CENTRE)
    for place in time:
        sheet.text("1:24", place, NUMERAL, align=Align.CENTRE)
    buttons = tools.columns(3, NEAR)
    for place, icon in zip(buttons, ("exit", "pause", "book"), strict=True):
        sheet.panel(place, theme.control, theme.line, 8)
        sheet.icon(icon, place.inset(NEAR), theme.text)
    panels = seats.stack(3, 44, NEAR)
    for index, (place, pairs) in enumerate(zip(panels, "110", strict=True)):
        sheet.panel(place, None if index else theme.raised, None if index else theme.accent, 8)
        badge, count = place.inset(NEAR, TIGHT).columns((3, 2), 0)
        portrait(sheet, badge, _COMPANY[index])
        sheet.text(pairs, count, NUMERAL, align=Align.END)
    _deal(sheet, grid, 20, style)
    for index, part in enumerate((panels[-1], status, *buttons), 1):
        number(sheet, Box(part.centre[0] - 12, part.y + part.h - 4, 24, 24), index)
