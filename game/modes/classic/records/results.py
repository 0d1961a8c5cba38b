"""A player's wins, draws and losses: in all, and by level and deck."""

from collections.abc import Sequence

from game.language import _
from game.scenes.records.ledger import Ledger
from game.scenes.records.parts import figure, nothing_yet, paged, percent, two_lines, vacant
from game.scenes.shared.pager import Pager
from game.storage.statistics import Tally
from game.ui import chart, words
from game.ui.chart import NAME, NOTE
from game.ui.layout import Box
from game.ui.sheet import FIGURE, Sheet
from game.ui.text import Align
from game.ui.theme import Colour, Theme

_COUNTS = 228
_COLUMNS = (0.85, 1.2, 1)


def results(sheet: Sheet, box: Box, ledger: Ledger, name: str, pager: Pager) -> str:
    """Returns the page in words, as each tab does."""
    tallies = ledger.tally(name)
    if not tallies:
        text = _("Finish a game against a CPU or a friend, and it is counted here.")
        return nothing_yet(sheet, box, "trophy", _("No results yet"), text)
    totals = [sum(column) for column in zip(*map(_counts, tallies), strict=True)]
    summary, table = box.left(box.w * 0.27) if sheet.box.wide else box.top(150)
    _summary(sheet, summary, totals)
    head, table = table.top(20, 2)
    for title, place in zip(
        _titles(), head.inset(12, 0).right(_COUNTS)[0].columns(_COLUMNS, 0), strict=True
    ):
        sheet.text(title, place, NOTE, sheet.theme.quiet, Align.CENTRE)
    shown, cells = paged(sheet, table, pager, len(tallies), 48)
    spoken = [_spoken(totals)]
    for index, cell in zip(shown, cells, strict=False):
        spoken.append(_row(sheet, cell, tallies[index], ledger.deck_name(tallies[index].deck)))
    vacant(sheet, cells[len(shown) :])
    return " ".join(spoken)


def _counts(tally: Tally) -> tuple[int, int, int]:
    return tally.wins, tally.draws, tally.losses


def _titles() -> tuple[str, str, str]:
    return _("Wins"), _("Draws"), _("Losses")


def _colours(theme: Theme) -> tuple[Colour, Colour, Colour]:
    return theme.accent, theme.text, "#7f9299"


def _spoken(counts: Sequence[int]) -> str:
    return " ".join(f"{title}: {count}." for title, count in zip(_titles(), counts, strict=True))


def _summary(sheet: Sheet, box: Box, totals: Sequence[int]) -> None:
    sheet.panel(box)
    ring, legend = box.inset(14).split((2, 3) if box.wide else (3, 2), 16)
    colours = _colours(sheet.theme)
    chart.ring(sheet, ring, dict(zip(colours, totals, strict=True)))
    middle = ring.within(min(ring.w, ring.h) * 0.66, 58)
    figure(sheet, middle, percent(totals[0] / sum(totals)), _("won"))
    for title, count, colour, row in zip(
        _titles(), totals, colours, legend.rows(3, 0), strict=True
    ):
        key, rest = row.left(18, 6)
        number, label = rest.right(56, 2)
        chart.dot(sheet, key.within(h=18), colour)
        sheet.text(title, label, NAME)
        sheet.text(str(count), number, FIGURE._replace(size=24), align=Align.END)


def _row(sheet: Sheet, box: Box, tally: Tally, deck: str) -> str:
    sheet.panel(box, radius=12)
    scores, names = box.inset(12, 1).right(_COUNTS, 4)
    rival = _("Against people")
    if tally.level:
        rival = _("CPU: {level}").format(level=words.level_name(tally.level))
    game = f"{words.cards(tally.cards)} · {deck}"
    two_lines(sheet, names, rival, game)
    bar, numbers = scores.within(h=38).bottom(5, 4)
    counts, start = _counts(tally), bar.x
    for count, colour, place in zip(
        counts, _colours(sheet.theme), numbers.columns(_COLUMNS, 0), strict=True
    ):
        ink = sheet.theme.text if count else sheet.theme.quiet
        sheet.text(str(count), place, FIGURE._replace(size=22), ink, Align.CENTRE)
        if width := bar.w * count / sum(counts):
            sheet.panel(bar._replace(x=start, w=max(1, width - 2)), colour, colour, 2.5)
            start += width
    return f"{rival}, {game}. {_spoken(counts)}"
