"""The game's name, or the operator's own title and logo."""

from functools import partial
from math import ceil

from game.screens.policy import Policy
from game.themes import Colour
from game.ui import artwork
from game.ui.layout import Box
from game.ui.ornaments import one_of_four
from game.ui.scales import BRAND, GAP, HEADING, LINE, NEAR, Style
from game.ui.sheet import Sheet
from game.ui.text import Align


def title(sheet: Sheet, box: Box, policy: Policy) -> None:
    """The title, large, over a rule with the suits in it if playing cards are on offer."""
    ornament, name = box.bottom(18, 0)
    sheet.text(policy.title, name, BRAND, align=Align.CENTRE)
    before, *signs, after = ornament.within(w=330).columns((6, 1, 1, 1, 1, 6), GAP)
    for line in (before, after):
        sheet.rule(line.within(h=1.2))
    suits = policy.offers_playing_cards
    for index, place in enumerate(signs):
        sheet.picture(place, partial(one_of_four, index, sheet.px(16), sheet.theme.accent, suits))


def logo(sheet: Sheet, box: Box, policy: Policy) -> None:
    if policy.logo:
        sheet.picture(box, partial(artwork.logo, policy.logo, sheet.size(box), sheet.theme))


def masthead(sheet: Sheet, box: Box, policy: Policy, every_language: bool = True) -> None:
    """The logo, and the title over its translations."""
    box = box.within(w=820)
    if policy.logo:
        if box.h > 140:
            place, box = box.top(box.h * 0.4, NEAR)
        elif box.w > 700:
            # As much is left free on the right, to keep the title over the middle of the cards.
            place, box = box.left(130)[0], box.inset(142, 0)
        else:
            place, box = box.left(box.h, GAP)
        logo(sheet, place, policy)
    others = dict.fromkeys(policy.titles.values() if every_language else ())
    others.pop(policy.title, None)
    if not others:
        title(sheet, box.within(h=110), policy)
        return
    first, rest = box.rows((2, 3) if box.h > 140 and len(others) > 1 else (3, 2), 0)
    sheet.text(policy.title, first, BRAND, align=Align.CENTRE)
    translations(sheet, rest, list(others), HEADING, sheet.theme.accent)


def translations(sheet: Sheet, box: Box, texts: list[str], style: Style, colour: Colour) -> None:
    """Draw texts each in a place of its own, so that no language runs on into another."""
    columns = ceil(len(texts) / max(1, box.h // LINE))
    rows = [texts[start : start + columns] for start in range(0, len(texts), columns)]
    for here, row in zip(rows, box.rows(len(rows), 0), strict=True):
        lengths = [len(text) + 3 for text in here]
        # Smaller letters on one line read better than larger ones on two.
        line = row.within(h=LINE + NEAR) if row.w > sum(lengths) * style.least / 2 else row
        for text, place in zip(here, line.columns(lengths), strict=True):
            sheet.text(text, place, style, colour, Align.CENTRE)
