"""A player's fewest turns and shortest time alone, for each deck and size."""

from game.analysis.par import stars
from game.language import _
from game.rules.setup import SIZES, Setup
from game.scenes.records.ledger import Ledger
from game.scenes.records.parts import figure, nothing_yet, paged, sample, two_lines, vacant
from game.scenes.shared.context import Context
from game.scenes.shared.pager import Pager
from game.storage.statistics import Best
from game.ui import words
from game.ui.layout import Box
from game.ui.sheet import Sheet


def bests(sheet: Sheet, box: Box, context: Context, ledger: Ledger, name: str, pager: Pager) -> str:
    found = [best for best in ledger.bests(name) if best.cards in SIZES]
    if not found:
        text = _("Finish a solo game on a new deal, with no hints, to set a best.")
        return nothing_yet(sheet, box, "clock", _("No solo bests yet"), text)
    height, columns = (145, 3) if sheet.box.wide else (180, 2)
    shown, cells = paged(sheet, box, pager, len(found), height, columns)
    vacant(sheet, cells[len(shown) :])
    pairs = zip(shown, cells, strict=False)
    return " ".join(_best(sheet, cell, context, ledger, found[index]) for index, cell in pairs)


def _best(sheet: Sheet, box: Box, context: Context, ledger: Ledger, best: Best) -> str:
    theme, size, deck = sheet.theme, words.cards(best.cards), ledger.deck_name(best.deck)
    sheet.panel(box, radius=12)
    head, foot = box.inset(14, 8).within(h=160).rows((7, 6), box.h / 16)
    card, head = head.left(head.h * 0.68, 10)
    sample(sheet, card, ledger.decks.find(best.deck), context.card_style(best.deck))
    rating, names = head.bottom(20, 0)
    two_lines(sheet, names, size, deck)
    won = stars(best.turns, Setup(best.cards, best.deck))
    for index, place in enumerate(rating.left(66)[0].columns(3, 2)):
        sheet.icon("star", place, theme.accent if index < won else theme.raised)
    facts = {_("Fewest turns"): str(best.turns), _("Best time"): words.clock(best.elapsed)}
    for (title, value), place in zip(facts.items(), foot.inset(-8, 0).columns(2, 0), strict=True):
        figure(sheet, place, value, title)
    return " ".join((f"{size}, {deck}.", *(f"{title}: {value}." for title, value in facts.items())))
