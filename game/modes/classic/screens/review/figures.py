"""The review's table: each seat's remembered and lucky pairs, mistakes and longest streak."""

from collections.abc import Sequence

from game.language import _
from game.modes.classic.analysis.review import Review, SeatReview
from game.players.looks import looks
from game.rules.setup import Setup
from game.ui import words
from game.ui.containers import Column, Container, Panel, Row
from game.ui.portraits import Portrait
from game.ui.scales import BADGE, COUNT, HAIR, LABEL, LINE, NEAR, NOTE, NUMERAL, PAD, TAG, TIGHT
from game.ui.widgets import CENTRE, QUIET, Ink, Space, Text, Widget


def figures(setup: Setup, review: Review) -> Widget:
    few = len(review.seats) <= 4
    titles = [Text(title, NOTE, QUIET, CENTRE) for title in _named(review.seats[0])]
    rows = [_row(Space(), titles)]
    for index, (seat, look) in enumerate(zip(review.seats, looks(setup.seats), strict=True)):
        name = Text(words.seat_name(setup, index), LABEL if few else TAG, lines=2)
        who = Row(Portrait(look, width=BADGE + TIGHT if few else LINE - HAIR), name, gap=NEAR)
        counts = [
            Text(_shown(count), COUNT if few else NUMERAL, Ink.TEXT if count else QUIET, CENTRE)
            for count in _named(seat).values()
        ]
        rows.append(_row(who, counts))
    return Panel(Column(*rows, gap=0), (PAD, NEAR))


def _shown(count: int | None) -> str:
    return "–" if count is None else str(count)


def _row(who: Widget, cells: Sequence[Widget]) -> Widget:
    return Row(Container(who, share=1.4), *cells, gap=HAIR, exact=True)


def spoken_figures(setup: Setup, review: Review) -> str:
    return " ".join(
        f"{words.seat_name(setup, index)}: {words.pairs(seat.pairs[-1])}. "
        + " ".join(
            f"{title}: {count}." for title, count in _named(seat).items() if count is not None
        )
        for index, seat in enumerate(review.seats)
    )


def _named(seat: SeatReview) -> dict[str, int | None]:
    return {
        _("Pairs remembered"): seat.remembered,
        _("Lucky pairs"): seat.lucky,
        _("Mistakes"): seat.missed,
        _("Longest streak"): seat.longest_streak,
    }
