"""A player's wins, draws and losses: in all, and by rival and deck. A tap plays that game."""

from collections.abc import Sequence
from functools import cache, partial

from game.language import _
from game.modes.classic.play.record import Record
from game.players.looks import looks
from game.rules.setup import SIZES, Level, Seat, Setup
from game.screens.context import Context
from game.screens.records_parts import deck_name, figure, seat_for, two_lines
from game.storage.statistics import Tally
from game.text.writing import isolated
from game.themes import Colour, Theme
from game.ui import chart, words
from game.ui.buttons import tile
from game.ui.layout import Box
from game.ui.portraits import portrait, seat_portrait
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BUTTON,
    COUNT,
    GAP,
    HAIR,
    LABEL,
    LINE,
    MARGIN,
    NEAR,
    NOTE,
    PAD,
    TIGHT,
    TOUCH,
)
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet
from game.ui.text import Align

_COLUMNS = (0.7, 1.25, 1.1)


class ResultsTab:
    def __init__(self, context: Context) -> None:
        assert context.stores.history
        self._context = context
        self._tally = cache(context.stores.history.statistics(Record.mode).tally)

    @property
    def title(self) -> str:
        return _("Results")

    def has_any(self, player: str) -> bool:
        return any(tally.wins for tally in self._tally(player))

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        tallies, told = self._tally(player), _("No results yet")
        beaten = {tally.level for tally in tallies if tally.wins}
        to_beat = [level for level in self._context.policy.levels if level not in beaten]
        if tallies:
            totals = [sum(column) for column in zip(*map(_counts, tallies), strict=True)]
            summary, box = box.left(box.w * 0.27) if sheet.box.wide else box.top(150)
            _summary(sheet, summary, totals)
            head, box = box.top(LINE, HAIR)
            places = head.inset(PAD, 0).right(_counts_width(sheet))[0].columns(_COLUMNS, 0)
            for title, place in zip(_titles(), places, strict=True):
                sheet.text(title, place.inset(HAIR, 0), NOTE, sheet.theme.quiet, Align.CENTRE)
            told = _spoken(totals)
        height = BUTTON if sheet.box.wide and tallies else BIG_BUTTON + PAD
        part, cells = scroller.lay(sheet, box, len(tallies) + len(to_beat), height)
        for n, cell in cells.items():
            if n < len(tallies):
                told += " " + self._row(part, cell, player, tallies[n], n)
            else:
                self._challenge(part, cell, player, to_beat[n - len(tallies)])
        return told

    def _row(self, sheet: Sheet, box: Box, player: str, tally: Tally, index: int) -> str:
        context, rival = self._context, _("Against people")
        seats = (seat_for(context, player), seat_for(context, tally.rival))
        if tally.level:
            seats = (seats[0], Seat(tally.level))
            rival = _("CPU: {level}").format(level=words.level_name(tally.level))
        elif seats[1].player:
            rival = _("Against {name}").format(name=isolated(seats[1].name))
        game = f"{words.cards(tally.cards)} · {deck_name(context, tally.deck)}"
        told = f"{rival}, {game}. {_spoken(_counts(tally))}"
        cards = tally.cards if tally.cards in SIZES else context.setup.cards
        play = partial(context.go.play, Setup(cards, tally.deck, seats))
        tile(sheet, box, f"{told} {_('Play again')}", play, ("result", index))
        scores, rest = box.inset(PAD, 1).right(_counts_width(sheet), TIGHT)
        face, names = rest.left(TOUCH, GAP)
        portrait(sheet, face, looks(seats)[1])
        upper, lower = names.rows((1, 1) if sheet.box.wide else (3, 4), 0)
        sheet.text(rival, upper, LABEL)
        sheet.text(game, lower, NOTE, sheet.theme.quiet)
        _scores(sheet, scores, _counts(tally))
        return told

    def _challenge(self, sheet: Sheet, box: Box, player: str, level: Level) -> None:
        """A level that they have not beaten yet."""
        context, last = self._context, self._context.setup
        setup = Setup(last.cards, last.deck, (seat_for(context, player), Seat(level)))
        title = _("Challenge {name}").format(name=words.seat_name(setup, 1))
        note = _("CPU: {level}").format(level=words.level_name(level))
        tile(sheet, box, f"{title}. {note}", partial(context.go.play, setup), ("challenge", level))
        face, rest = box.inset(PAD, TIGHT).left(box.h - GAP - HAIR, GAP)
        arrow, rest = rest.right(LINE, MARGIN)
        star, names = rest.right(BADGE)
        seat_portrait(sheet, face, setup, 1)
        two_lines(sheet, names, title, note)
        sheet.icon("star", star, sheet.theme.unlit)
        sheet.icon("play", arrow, sheet.theme.accent)


def _counts_width(sheet: Sheet) -> float:
    return 228 if sheet.box.wide else 200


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
    if totals[0]:
        figure(sheet, middle, words.percent(100 * totals[0] / sum(totals)), _("won"))
    else:
        figure(sheet, middle, str(sum(totals)), _("played"))
    for title, count, colour, row in zip(
        _titles(), totals, colours, legend.rows(3, 0), strict=True
    ):
        key, rest = row.left(18, NEAR)
        number, label = rest.right(BUTTON, HAIR)
        chart.dot(sheet, key.within(h=18), colour)
        sheet.text(title, label, LABEL)
        sheet.text(str(count), number, COUNT, align=Align.END)


def _scores(sheet: Sheet, box: Box, counts: Sequence[int]) -> None:
    bar, numbers = box.within(h=38).bottom(5, TIGHT)
    start = bar.x
    for count, colour, place in zip(
        counts, _colours(sheet.theme), numbers.columns(_COLUMNS, 0), strict=True
    ):
        ink = sheet.theme.text if count else sheet.theme.quiet
        sheet.text(str(count), place, COUNT, ink, Align.CENTRE)
        if width := bar.w * count / sum(counts):
            sheet.panel(bar._replace(x=start, w=max(1, width - 2)), colour, colour, 2.5)
            start += width
