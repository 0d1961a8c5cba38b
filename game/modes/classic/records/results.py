"""A player's wins, draws and losses: in all, and by level and deck."""

from collections.abc import Sequence
from functools import cache

from game.language import _
from game.rules.record import Record
from game.scenes.shared.context import Context
from game.scenes.shared.records_parts import deck_name, figure, nothing_yet, percent, two_lines
from game.storage.statistics import Tally
from game.themes import Colour, Theme
from game.ui import chart, words
from game.ui.layout import Box
from game.ui.scales import BUTTON, COUNT, HAIR, LABEL, LINE, MARGIN, NEAR, NOTE, PAD, RADIUS, TIGHT
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet
from game.ui.text import Align

_COUNTS = 228
_COLUMNS = (0.85, 1.2, 1)


class ResultsTab:
    def __init__(self, context: Context) -> None:
        assert context.capabilities.history
        self._context = context
        self._tally = cache(context.capabilities.history.statistics(Record.mode).tally)

    @property
    def title(self) -> str:
        return _("Results")

    def has_any(self, player: str) -> bool:
        return bool(self._tally(player))

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        tallies = self._tally(player)
        if not tallies:
            text = _("Finish a game against a CPU or a friend, and it is counted here.")
            return nothing_yet(sheet, box, "trophy", _("No results yet"), text)
        totals = [sum(column) for column in zip(*map(_counts, tallies), strict=True)]
        summary, table = box.left(box.w * 0.27) if sheet.box.wide else box.top(150)
        _summary(sheet, summary, totals)
        head, table = table.top(LINE, HAIR)
        places = head.inset(PAD, 0).right(_COUNTS)[0].columns(_COLUMNS, 0)
        for title, place in zip(_titles(), places, strict=True):
            sheet.text(title, place, NOTE, sheet.theme.quiet, Align.CENTRE)
        part, cells = scroller.lay(sheet, table, len(tallies), BUTTON, plain=True)
        rows = (
            _row(part, cell, tallies[n], deck_name(self._context, tallies[n].deck))
            for n, cell in cells.items()
        )
        return " ".join((_spoken(totals), *rows))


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
    ring, legend = box.inset(PAD).split((2, 3) if box.wide else (3, 2), MARGIN)
    colours = _colours(sheet.theme)
    chart.ring(sheet, ring, dict(zip(colours, totals, strict=True)))
    middle = ring.within(min(ring.w, ring.h) * 0.66, 58)
    figure(sheet, middle, percent(totals[0] / sum(totals)), _("won"))
    for title, count, colour, row in zip(
        _titles(), totals, colours, legend.rows(3, 0), strict=True
    ):
        key, rest = row.left(18, NEAR)
        number, label = rest.right(BUTTON, HAIR)
        chart.dot(sheet, key.within(h=18), colour)
        sheet.text(title, label, LABEL)
        sheet.text(str(count), number, COUNT, align=Align.END)


def _row(sheet: Sheet, box: Box, tally: Tally, deck: str) -> str:
    sheet.panel(box, radius=RADIUS)
    scores, names = box.inset(PAD, 1).right(_COUNTS, TIGHT)
    rival = _("Against people")
    if tally.level:
        rival = _("CPU: {level}").format(level=words.level_name(tally.level))
    game = f"{words.cards(tally.cards)} · {deck}"
    two_lines(sheet, names, rival, game)
    bar, numbers = scores.within(h=38).bottom(5, TIGHT)
    counts, start = _counts(tally), bar.x
    for count, colour, place in zip(
        counts, _colours(sheet.theme), numbers.columns(_COLUMNS, 0), strict=True
    ):
        ink = sheet.theme.text if count else sheet.theme.quiet
        sheet.text(str(count), place, COUNT, ink, Align.CENTRE)
        if width := bar.w * count / sum(counts):
            sheet.panel(bar._replace(x=start, w=max(1, width - 2)), colour, colour, 2.5)
            start += width
    return f"{rival}, {game}. {_spoken(counts)}"
