"""The chapter on keys, which ends every mode's book."""

from collections.abc import Sequence
from functools import partial

from game.language import _, pgettext
from game.screens.book.topic import Chapter, Passage, Still, Topic
from game.themes import INK, PAPER
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, GAP, LARGE, PAD, RADIUS, TIGHT
from game.ui.sheet import Sheet
from game.ui.text import Align

_ARROWS = ("back", "up", "down", "next")
_SHADE = "#9a9483"


def keys() -> Chapter:
    enter, space, escape = pgettext("key", "Enter"), _("Space"), pgettext("key", "Esc")
    playing = [
        Passage(_("Go from card to card, and from button to button."), _("Arrows and Tab")),
        Passage(_("Turn the card, or press the button."), f"{enter}, {space}"),
        Passage(_("Esc pauses or goes back. P pauses. F1 opens this book."), f"{escape}, P, F1"),
        Passage(_("A chooses, B goes back, Start pauses and Y opens this book."), _("Gamepad")),
    ]
    listening = [
        Passage(_("Turn speech on or off, and hear it again."), "F2, F3"),
        Passage(_("Hear the score, the pairs left, the open cards and the grid."), "F4 – F7"),
        Passage(_("Speak slower or faster."), "F8, F9"),
        Passage(_("Type a place, such as {place}, to turn its card.").format(place="B 3"), "A – Z"),
    ]
    caps = [_ARROWS, (enter, space), (escape, "P", "F1")]
    function_keys = [("F2", "F3"), ("F4", "F5", "F6", "F7"), ("F8", "F9")]
    topics = [
        Topic(_("Playing with keys"), Still(partial(_keycaps, caps)), playing),
        Topic(_("Keys for speech"), Still(partial(_keycaps, function_keys)), listening),
    ]
    return Chapter(_("Keys"), topics)


def _keycaps(rows: Sequence[Sequence[str]], sheet: Sheet, box: Box, style: CardStyle) -> None:
    box = box.within(4 * (BIG_BUTTON + GAP), len(rows) * (BIG_BUTTON + PAD))
    for names, row in zip(rows, box.rows(len(rows), PAD), strict=True):
        for name, cap in zip(names, row.columns(len(names)), strict=True):
            sheet.panel(cap, _SHADE, INK, RADIUS)
            top = cap.bottom(TIGHT, 0)[1]
            sheet.panel(top, PAPER, INK, RADIUS)
            if name in _ARROWS:
                sheet.icon(name, top.within(h=top.h / 2), INK)
            else:
                sheet.text(name, top.inset(TIGHT), LARGE, INK, Align.CENTRE)
