"""A player's fewest turns and shortest time alone, for each deck and size."""

from functools import cache

from game.analysis.par import stars
from game.language import _
from game.rules.record import Record
from game.rules.setup import SIZES, Setup
from game.scenes.shared.context import Context
from game.scenes.shared.records_parts import deck_name, figure, nothing_yet, sample, two_lines
from game.storage.statistics import Best
from game.ui import words
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, GAP, HAIR, PAD, RADIUS
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet


class BestsTab:
    def __init__(self, context: Context) -> None:
        assert context.capabilities.history
        self._context = context
        self._bests = cache(context.capabilities.history.statistics(Record.mode).bests)

    @property
    def title(self) -> str:
        return _("Solo bests")

    def has_any(self, player: str) -> bool:
        return bool(self._bests(player))

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        found = [best for best in self._bests(player) if best.cards in SIZES]
        if not found:
            text = _("Finish a solo game on a new deal, with no hints, to set a best.")
            return nothing_yet(sheet, box, "clock", _("No solo bests yet"), text)
        height, columns = (145, 3) if sheet.box.wide else (180, 2)
        part, cells = scroller.lay(sheet, box, len(found), height, columns, plain=True)
        return " ".join(_best(part, cell, self._context, found[n]) for n, cell in cells.items())


def _best(sheet: Sheet, box: Box, context: Context, best: Best) -> str:
    theme, size, deck = sheet.theme, words.cards(best.cards), deck_name(context, best.deck)
    sheet.panel(box, radius=RADIUS)
    head, foot = box.inset(PAD, GAP).within(h=160).rows((7, 6), box.h / 16)
    card, head = head.left(head.h * 0.68, GAP)
    sample(sheet, card, context, best.deck)
    rating, names = head.bottom(20, 0)
    two_lines(sheet, names, size, deck)
    won = stars(best.turns, Setup(best.cards, best.deck))
    for index, place in enumerate(rating.left(BIG_BUTTON)[0].columns(3, HAIR)):
        sheet.icon("star", place, theme.accent if index < won else theme.raised)
    facts = {_("Fewest turns"): str(best.turns), _("Best time"): words.clock(best.elapsed)}
    for (title, value), place in zip(facts.items(), foot.inset(-8, 0).columns(2, 0), strict=True):
        figure(sheet, place, value, title)
    return " ".join((f"{size}, {deck}.", *(f"{title}: {value}." for title, value in facts.items())))
