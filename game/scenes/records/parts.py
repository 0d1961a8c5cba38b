"""What the tabs have in common."""

from functools import partial

from pygame import Surface

from game.engine.view import Size
from game.language import _
from game.rules.cards import Card
from game.scenes.shared.decks import Deck
from game.scenes.shared.pager import Pager
from game.ui import cards
from game.ui.cards import CardStyle
from game.ui.chart import NAME, NOTE
from game.ui.layout import TOUCH, Box
from game.ui.sheet import BODY, FIGURE, HEADING, Sheet
from game.ui.text import Align
from game.ui.theme import Colour

_GAP = 6


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def nothing_yet(sheet: Sheet, box: Box, icon: str, title: str, text: str) -> str:
    sheet.panel(box)
    picture, heading, body = box.inset(20).within(460, 220).rows((3, 2, 3), 6)
    sheet.icon(icon, picture, sheet.theme.accent)
    sheet.text(title, heading, HEADING._replace(size=26), align=Align.CENTRE)
    sheet.text(text, body, BODY, sheet.theme.quiet, Align.CENTRE)
    return f"{title}. {text}"


def paged(
    sheet: Sheet, box: Box, pager: Pager, count: int, height: float, columns: int = 1
) -> tuple[range, list[Box]]:
    """Which items show, and all the page's cells. The pager takes room only when it is needed."""
    foot, above = box.bottom(TOUCH, _GAP)
    if count > columns * int((box.h + _GAP) // (height + _GAP)):
        box = above
    rows = max(1, int((box.h + _GAP) // (height + _GAP)))
    shown = pager.shown(count, rows * columns)
    pager.build(sheet, foot)
    return shown, box.cells(columns, rows, _GAP)


def vacant(sheet: Sheet, cells: list[Box]) -> None:
    """Like the gaps on the table: places for what is still to come."""
    for cell in cells:
        sheet.panel(cell, sheet.theme.panel + "38", sheet.theme.line + "38", 12)


def two_lines(sheet: Sheet, box: Box, upper: str, lower: str, colour: Colour | None = None) -> None:
    first, second = box.within(h=44).rows((11, 10), 0)
    sheet.text(upper, first, NAME, colour)
    sheet.text(lower, second, NOTE, sheet.theme.quiet)


def figure(sheet: Sheet, box: Box, value: str, name: str, colour: Colour | None = None) -> None:
    upper, lower = box.within(h=66).rows((4, 3), 0)
    sheet.text(value, upper, FIGURE._replace(size=32), colour, Align.CENTRE)
    sheet.text(name, lower, NOTE, sheet.theme.quiet, Align.CENTRE)


def sample(sheet: Sheet, box: Box, deck: Deck | None, style: CardStyle) -> None:
    """A card that stands for its deck; for a deck that is gone, a back."""
    card = deck.samples[0] if deck else None
    sheet.picture(box, partial(laid, card, cards.card_size(*sheet.size(box)), style))


def laid(card: Card | None, size: Size, style: CardStyle, degrees: float = 0) -> Surface:
    """None is a back."""
    sprite = cards.face(card, size, style) if card else cards.back(style.theme, size)
    return cards.tilted(sprite, degrees) if degrees else cards.lying(sprite)
