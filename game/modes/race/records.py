"""Races in the records: each player's tab, and a race in a few words."""

from functools import cache
from typing import NamedTuple

from game.language import _
from game.modes.base import Summary
from game.modes.race import sentences
from game.modes.race.play.race import Race
from game.players.player import GUEST
from game.rules.standings import Result
from game.screens.context import Context
from game.screens.records_parts import deck_name, figure, nothing_yet, sample, two_lines
from game.ui import words
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, COUNT, GAP, LINE, NEAR, PAD, TAG, TIGHT, TOUCH
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet
from game.ui.text import Align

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


class RacesTab:
    def __init__(self, context: Context) -> None:
        assert context.stores.history
        self._context, self._history = context, context.stores.history
        self._tally = cache(self._history.statistics(Race.mode).tally)
        self._fastest = cache(self._find_fastest)

    @property
    def title(self) -> str:
        return _("Race")

    def has_any(self, player: str) -> bool:
        return bool(self._tally(player))

    def _find_fastest(self, player: str) -> list[_Fastest]:
        """For each size of table, which for a player with help is less than the race's."""
        found = []
        for race in self._history.finished(Race.mode, player, _LATEST):
            assert isinstance(race, Race)
            seats = race.setup.seats
            own = [seat for seat in race.setup.people if (seats[seat].player or GUEST) == player]
            for finish in (finishes[seat] for finishes in race.finishes for seat in own):
                if finish.time is not None:
                    found.append(_Fastest(2 * finish.out_of, finish.time, race.setup.deck))
        return sorted({one.cards: one for one in sorted(found, reverse=True)}.values())

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        tally = self._tally(player)
        if not tally:
            text = _("Your wins and your fastest tables are kept here.")
            return nothing_yet(sheet, box, "flag", _("No races yet"), text)
        wins, draws = sum(row.wins for row in tally), sum(row.draws for row in tally)
        races = wins + draws + sum(row.losses for row in tally)
        figures = {_("Races"): races, _("Races won"): wins, _("Wins shared"): draws}
        head, rest = box.top(BIG_BUTTON + PAD)
        sheet.panel(head)
        for (name, count), cell in zip(figures.items(), head.inset(GAP).columns(3), strict=True):
            figure(sheet, cell, str(count), name, sheet.theme.accent)
        told = [f"{name}: {count}." for name, count in figures.items()]
        if fastest := self._fastest(player):
            heading = _("Fastest tables in your last {count} races").format(count=_LATEST)
            title, rest = rest.top(LINE, TIGHT)
            sheet.text(heading, title.inset(GAP, 0), TAG)
            part, cells = scroller.lay(sheet, rest, len(fastest), BIG_BUTTON, 2 if box.wide else 1)
            for index, cell in cells.items():
                self._build_row(part, cell, fastest[index])
            times = (f"{words.cards(one.cards)}: {sentences.seconds(one.time)}." for one in fastest)
            told += [f"{heading}.", *times]
        return " ".join(told)

    def _build_row(self, sheet: Sheet, box: Box, fastest: _Fastest) -> None:
        sheet.panel(box)
        card, rest = box.inset(PAD, NEAR).left(TOUCH)
        time, rest = rest.right(2 * TOUCH)
        sample(sheet, card, self._context, fastest.deck)
        two_lines(sheet, rest, words.cards(fastest.cards), deck_name(self._context, fastest.deck))
        sheet.text(sentences.seconds(fastest.time), time, COUNT, sheet.theme.accent, Align.END)
