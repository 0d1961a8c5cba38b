"""Figures made of cards that lie still. In a hand, `None` stands for a card face down."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from game.rules.cards import Face
from game.rules.grid import best_grid
from game.themes import INK, PAPER
from game.ui import preview, shapes
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.preview import lay_card
from game.ui.scales import BADGE, GAP, HAIR, LABEL, RADIUS, TIGHT
from game.ui.sheet import Sheet
from game.ui.table_plan import card_rects
from game.ui.text import Align

_RIGHT, _WRONG = "#8fd694", "#f58b8b"


def halo(sheet: Sheet, box: Box) -> None:
    glow = partial(shapes.glow, sheet.size(box), sheet.px(box.w / 5), sheet.theme.glow)
    sheet.picture(box, glow)


def seal(sheet: Sheet, box: Box, right: bool) -> None:
    """A tick or a cross."""
    sheet.panel(box, _RIGHT if right else _WRONG, PAPER, box.h / 2)
    sheet.icon("check" if right else "close", box.inset(box.h / 7), INK)


def row_of(box: Box, count: int, style: CardStyle, gap: float = 10) -> list[Box]:
    """Places for cards side by side, in the middle of a box."""
    width = min(box.h * style.shape, (box.w - gap * (count - 1)) / count)
    return box.within(count * (width + gap) - gap, width / style.shape).columns(count, gap)


def caption(sheet: Sheet, box: Box, text: str, loud: bool = False) -> None:
    theme = sheet.theme
    sheet.panel(box, theme.accent if loud else theme.panel, radius=RADIUS)
    colour = theme.on_accent if loud else theme.text
    sheet.text(text, box.inset(GAP, HAIR), LABEL, colour, Align.CENTRE)


def fan(hand: Sequence[Face | None], note: str, sheet: Sheet, box: Box, style: CardStyle) -> None:
    foot, box = box.bottom(50)
    caption(sheet, foot, note)
    preview.samples(sheet, box, hand, style)


def rows(
    hands: Sequence[tuple[Sequence[Face], str]], sheet: Sheet, box: Box, style: CardStyle
) -> None:
    """Each hand in a row, over its label."""
    for part, (hand, label) in zip(box.rows(len(hands), GAP), hands, strict=True):
        foot, above = part.bottom(BADGE, TIGHT)
        places = row_of(above, len(hand), style, GAP)
        for place, card in zip(places, hand, strict=True):
            lay_card(sheet, place, card, style)
        sheet.text(label, foot._replace(y=places[0].y + places[0].h + 4), LABEL, align=Align.CENTRE)


def table(
    count: int,
    shown: Mapping[int, Face],
    note: str,
    sheet: Sheet,
    box: Box,
    style: CardStyle,
    *,
    gone: Collection[int] = (),
    loud: bool = False,
) -> None:
    """A game in progress, with the cards in `shown` face up and lit."""
    foot, box = box.bottom(50, GAP)
    caption(sheet, foot, note, loud)
    rects = card_rects(best_grid(count, box.w, box.h, style.shape), sheet.rect(box), style.shape)
    places = [Box(*(value / sheet.unit for value in rect)) for rect in rects]
    for slot in shown:
        halo(sheet, places[slot])
    for slot, place in enumerate(places):
        if slot in gone:
            sheet.panel(place, "#00000028", sheet.theme.text + "40", 4)
        else:
            lay_card(sheet, place, shown.get(slot), style)
