"""Races in the records: each player's scores, and a race in a few words."""

from functools import cache, partial
from typing import NamedTuple

from game.language import _
from game.modes.base import Summary
from game.modes.race import sentences
from game.modes.race.play.race import Race
from game.players.player import GUEST
from game.rules.standings import Result
from game.screens.context import Context
from game.screens.records_parts import (
    SCORE_WIDTH,
    Section,
    deck_name,
    figures,
    sample,
    spoken_figures,
)
from game.storage.history import History
from game.ui import words
from game.ui.containers import Labelled, Panel, Row, Tiles
from game.ui.scales import (
    BUTTON,
    COUNT,
    NEAR,
    PAD,
    RADIUS,
    TOUCH,
)
from game.ui.widgets import ACCENT, START, Drawing, Text, Widget

_LATEST = 100  # races, among which the fastest tables are looked for


class _Fastest(NamedTuple):
    cards: int
    time: int
    deck: str


def summary(race: Race) -> Summary:
    setup, placings = race.setup, race.placings
    wins = tuple(placing.wins for placing in placings)
    if not race.finished:
        detail = sentences.round_name(len(race.finishes) + 1)
        return Summary(_("Unfinished"), f"{_('Race')} · {detail}", scores=wins)
    leaders = race.leaders
    if len(setup.people) == 1:
        outcome = words.result_name(placings[setup.people[0]].result)
    elif leaders[1:]:
        outcome = words.result_name(Result.DRAW)
    else:
        outcome = _("{name} won").format(name=words.seat_name(setup, leaders[0]))
    won = not leaders[1:] and leaders[0] in setup.people
    return Summary(f"{_('Race')} · {outcome}", sentences.rounds_won(max(wins)), won, wins)


class RaceScores:
    """Race's part of the Scores tab."""

    def __init__(self, context: Context) -> None:
        history = context.stores.history
        assert history
        self._context = context
        self._tally = cache(history.statistics(Race.mode).tally)
        self._fastest = cache(partial(_fastest, history))

    def sections(self, player: str) -> list[Section]:
        if not (tally := self._tally(player)):
            return []
        wins, draws = sum(row.wins for row in tally), sum(row.draws for row in tally)
        races = wins + draws + sum(row.losses for row in tally)
        counts = {_("Races"): races, _("Races won"): wins, _("Wins shared"): draws}
        found = [Section(_("Race"), figures(counts), spoken_figures(counts))]
        if fastest := self._fastest(player):
            heading = _("Fastest tables in your last {count} races").format(count=_LATEST)
            rows = Tiles(fastest, partial(_row, self._context), tile_width=SCORE_WIDTH, align=START)
            times = {words.cards(one.cards): sentences.seconds(one.time) for one in fastest}
            found.append(Section(heading, rows, spoken_figures(times)))
        return found


def _fastest(history: History, player: str) -> list[_Fastest]:
    """Return the best time for each size of table. A player with help has a smaller table."""
    found = []
    for race in history.finished(Race.mode, player, _LATEST):
        assert isinstance(race, Race)
        seats = race.setup.seats
        alone = (seat for seat in race.setup.people if not seats[seat].members)
        own = [seat for seat in alone if (seats[seat].player or GUEST) == player]
        for finish in (finishes[seat] for finishes in race.finishes for seat in own):
            if finish.time is not None:
                found.append(_Fastest(2 * finish.out_of, finish.time, race.setup.deck))
    return sorted({one.cards: one for one in sorted(found, reverse=True)}.values())


def _row(context: Context, fastest: _Fastest) -> Widget:
    row = Row(
        Drawing(sample, context, fastest.deck, width=TOUCH, height=BUTTON),
        Labelled(words.cards(fastest.cards), deck_name(context, fastest.deck)),
        Text(sentences.seconds(fastest.time), COUNT, ACCENT, share=0),
    )
    return Panel(row, (PAD, NEAR), radius=RADIUS)
