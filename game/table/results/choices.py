"""What to do after a game, as picture buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.view import Facing
from game.ui.buttons import Action, Kind, ink, tile
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, BUTTON, GAP, HAIR, LARGE, LINE, NEAR, NOTE, PAD, TIGHT
from game.ui.sheet import Sheet
from game.ui.text import Align

_ONE_ROW = 560  # the least width for it


class NextStep(NamedTuple):
    icon: str
    label: str
    action: Action


def choices_height(width: float) -> float:
    return BIG_BUTTON + NEAR if width >= _ONE_ROW else 2 * BIG_BUTTON + PAD + GAP


def lay_choices(
    sheet: Sheet,
    box: Box,
    again: NextStep,
    offer: NextStep | None,
    others: Sequence[NextStep],
    facing: Facing,
) -> None:
    """`again` is much the largest. An `offer` stands beside it."""
    if box.w >= _ONE_ROW:
        first, rest = box.columns((4.2 if offer else 2.8, len(others)), NEAR)
    else:
        rest, first = box.bottom(BIG_BUTTON)
    if offer:
        place, first = first.right(first.w * 0.38, NEAR)
        _small(sheet, place, offer, facing, lit=True)
    tile(sheet, first, again.label, again.action, (again.icon, facing), Kind.MAIN)
    icon, label = first.inset(GAP, TIGHT).within(w=200).left(min(BUTTON, first.w * 0.3), TIGHT)
    colour = ink(sheet.theme, Kind.MAIN)
    sheet.icon(again.icon, icon, colour)
    sheet.text(again.label, label, LARGE, colour, Align.CENTRE)
    for choice, place in zip(others, rest.columns(len(others), NEAR), strict=True):
        _small(sheet, place, choice, facing)


def _small(sheet: Sheet, box: Box, choice: NextStep, facing: Facing, lit: bool = False) -> None:
    tile(sheet, box, choice.label, choice.action, (choice.icon, facing))
    colour = sheet.theme.accent if lit else sheet.theme.text
    icon, label = box.inset(HAIR, TIGHT).top(LINE + NEAR, 0)
    sheet.icon(choice.icon, icon.bottom(LINE, 0)[0], colour)
    sheet.text(choice.label, label, NOTE, colour, Align.CENTRE)
