"""What is shown over a table's cards while nobody may turn them."""

from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.engine.view import Size
from game.players.characters import Expression
from game.players.looks import Look
from game.screens.leaderboard import MEDALS
from game.table.effects import GOLD, outlined
from game.text.typefaces import Typeface
from game.themes import INK, PAPER, Colour
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import (
    BADGE,
    BODY,
    BUTTON,
    COUNT,
    FIGURE,
    GAP,
    GIANT,
    HAIR,
    HEADING,
    HEADLINE,
    NEAR,
    NUMERAL,
    PAD,
    RADIUS,
    SCORE,
    TIGHT,
    TITLE,
)
from game.ui.sheet import Sheet
from game.ui.sprites import cached_art
from game.ui.text import Align

_MEDALS = dict(enumerate(MEDALS, 1))
_BADGE_SIDE = 130
_SIGN = (320, 230)
_CELEBRATION = 300  # its greatest height


class Sign(NamedTuple):
    """A picture, over a few words. The picture is the first of these three that is given."""

    medal: int | None = None  # a place
    winner: Look | None = None
    icon: str = ""
    text: str = ""
    note: str = ""


def medal(sheet: Sheet, box: Box, place: int, cleared: bool = True) -> None:
    """Lay out a seat's place: as a medal, or on a plain disc if its table was not cleared."""
    side = min(box.w, box.h)
    disc, fill = box.within(side, side), _MEDALS.get(place) if cleared else None
    sheet.panel(disc, fill or sheet.theme.control, PAPER if fill else None, side / 2 - 1, side / 20)
    style = next((one for one in (GIANT, SCORE, FIGURE, COUNT) if one.size < side * 0.7), NUMERAL)
    sheet.text(str(place), disc, style, INK if fill else sheet.theme.text, Align.CENTRE)


def lay_count(sheet: Sheet, area: Box, text: str) -> None:
    """Lay out a number of the countdown, or the word that ends it."""
    side = min(area.w, area.h, _BADGE_SIDE)
    disc = area.within(side, side)
    sheet.panel(disc, sheet.theme.accent, PAPER, side / 2 - 1, side / 24)
    sheet.text(
        text,
        disc.inset(side / 9),
        GIANT if text.isdigit() else HEADLINE,
        sheet.theme.on_accent,
        Align.CENTRE,
    )


def lay_seconds(sheet: Sheet, head: Box, seconds: int) -> None:
    """Lay out the seconds that are left. They cover the count of pairs, to avoid confusion."""
    pill = head.inset(TIGHT).right(BUTTON)[0].within(h=BADGE + TIGHT)
    clock, number = pill.inset(NEAR, 0).columns(2, 0)
    sheet.panel(pill, INK, PAPER, RADIUS, HAIR)
    sheet.icon("clock", clock, PAPER)
    sheet.text(str(seconds), number, COUNT, PAPER, Align.CENTRE)


def lay_clear_table(sheet: Sheet, area: Box, sign: Sign) -> None:
    """Lay out a medal between two outlined lines, on a table that has no cards left."""
    assert sign.medal
    text, disc, note = area.within(h=_CELEBRATION).rows((3, 5, 2), TIGHT)
    medal(sheet, disc, sign.medal)
    colour = GOLD if sign.medal == 1 else PAPER
    for line, box, ink in (sign.text, text, colour), (sign.note, note, PAPER):
        sheet.picture(box, partial(_outlined_to_fit, line, sheet.size(box), ink))


@cached_art
def _outlined_to_fit(text: str, size: Size, colour: Colour) -> Surface:
    pixels = max(1, size[1] * 3 // 4)
    width = outlined(text, pixels, colour, Typeface.TITLE).width
    return outlined(text, max(1, min(pixels, pixels * size[0] // width)), colour, Typeface.TITLE)


def lay_sign(sheet: Sheet, area: Box, sign: Sign) -> None:
    theme, pictured = sheet.theme, bool(sign.winner or sign.icon)
    box = area.within(_SIGN[0], _SIGN[1] if pictured else _SIGN[1] / (2 if sign.note else 3))
    sheet.panel(box, theme.panel)
    words = box.inset(GAP, PAD if box.h > _BADGE_SIDE else NEAR)
    if pictured:
        side_by_side = box.w > 2 * box.h
        picture, words = words.left(words.h) if side_by_side else words.rows((1, 1), 0)
        if sign.winner:
            portrait(sheet, picture, sign.winner, Expression.WINNING)
        else:
            sheet.icon(sign.icon, picture.inset(NEAR), theme.accent)
    if sign.note:
        note, words = words.bottom(words.h * (0.32 if pictured else 0.55), 0)
        sheet.text(sign.note, note, BODY, theme.quiet, Align.CENTRE)
    style = TITLE if words.w > _SIGN[1] - PAD else HEADING
    sheet.text(sign.text, words, style, align=Align.CENTRE)
