"""Runs a race in time, round after round."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from game.modes.race.play import scoring, timing
from game.modes.race.play.race import Move, Race, Round
from game.modes.race.play.racer import Racer
from game.play import cues
from game.rules.dealing import lot
from game.settings import Settings

_COUNT = 3


class Phase(Enum):
    GATHERING = auto()  # each of several people says that they are ready
    DEALING = auto()
    COUNTING = auto()
    RACING = auto()
    ROUND_OVER = auto()
    OVER = auto()


@dataclass(frozen=True)
class Cleared(cues.Cue):
    place: int


class Director:
    """`cue` is told what happens on each seat's table, and `changed` of a new phase or count."""

    def __init__(
        self,
        race: Race,
        settings: Callable[[], Settings],
        cue: Callable[[int, cues.Cue], None],
        changed: Callable[[], None],
    ) -> None:
        self._race, self._settings, self._cue, self._changed = race, settings, cue, changed
        self.phase, self._waited = Phase.GATHERING, 0
        self.count = _COUNT
        self.ready: set[int] = set()
        self._take_up(race)

    def _take_up(self, race: Race) -> None:
        if race.rounds[-1].over:
            race = race.with_rounds([*race.rounds, Round()])
        self._race, self.round = race, len(race.rounds)
        self._moves, self.clock, self._over = [*race.rounds[-1].moves], race.rounds[-1].clock, False
        self._dealt = False
        self.racers = [
            Racer(
                seat,
                race.tables[-1][index],
                race.grids[index],
                lot(race.number, f"cpu:{self.round}:{index}"),
                self._settings,
                partial(self._cue, index),
            )
            for index, seat in enumerate(race.setup.seats)
        ]

    @property
    def race(self) -> Race:
        latest = Round(tuple(self._moves), self.clock, self._over)
        return self._race.with_rounds([*self._race.rounds[:-1], latest])

    @property
    def places(self) -> list[int]:
        """By seat, in this round so far."""
        return scoring.places([racer.table.finish for racer in self.racers])

    @property
    def time_left(self) -> int | None:
        """Once a table is clear."""
        times = [at for racer in self.racers if (at := racer.table.cleared_at) is not None]
        if not times:
            return None
        return max(0, min(times) + timing.last_seconds(self._settings()) - self.clock)

    def start(self) -> None:
        """At first, and after each pause: nobody should be caught looking away."""
        if self.phase in (Phase.ROUND_OVER, Phase.OVER):
            return
        if not self._dealt:
            self._lay()
        self.ready = set()
        if len(self._race.setup.people) > 1:
            self._enter(Phase.GATHERING)
        else:
            self._deal()

    def say_ready(self, seat: int) -> None:
        if self.phase is Phase.GATHERING:
            self.ready.add(seat)
            if self.ready.issuperset(self._race.setup.people):
                self._deal()
            else:
                self._changed()

    def can_pick(self, seat: int, slot: int) -> bool:
        return self.phase is Phase.RACING and self.racers[seat].can_pick(slot)

    def tap(self, seat: int, slot: int | None) -> None:
        """On a card, or on the felt of a seat's table. It acts now or never."""
        racer = self.racers[seat]
        if slot is not None and self.can_pick(seat, slot):
            self._flip(seat, slot)
        elif self.phase is Phase.RACING and racer.wants_tap:
            racer.turn_back()
        elif slot is not None and (racer.held or self.phase is Phase.COUNTING):
            self._cue(seat, cues.TooSoon())

    def advance(self, ms: int) -> None:
        self._waited += ms
        match self.phase:
            case Phase.DEALING if self._waited >= timing.INTRODUCTION:
                self._count_from(_COUNT)
            case Phase.COUNTING if self._waited >= timing.BEAT:
                self._count_from(self.count - 1)
            case Phase.RACING:
                self._race_on(ms)
            case Phase.ROUND_OVER if self._waited >= timing.ROUND_RESULT:
                self._go_on()

    def _enter(self, phase: Phase) -> None:
        self.phase, self._waited = phase, 0
        self._changed()

    def _lay(self) -> None:
        for racer in self.racers:
            racer.lay()

    def _deal(self) -> None:
        on_the_table = self._dealt or self._moves
        self._dealt = True
        if on_the_table:
            self._count_from(_COUNT)
            return
        for seat in range(len(self.racers)):
            self._cue(seat, cues.Dealing())
        self._enter(Phase.DEALING)

    def _count_from(self, count: int) -> None:
        self.count = count
        self._enter(Phase.COUNTING if count else Phase.RACING)

    def _race_on(self, ms: int) -> None:
        self.clock += ms
        for seat, racer in enumerate(self.racers):
            if (slot := racer.advance(ms)) is not None:
                self._flip(seat, slot)
        left = self.time_left
        # Nobody is kept waiting while only CPUs finish.
        racing = any(one.seat.is_person and not one.table.state.finished for one in self.racers)
        if left is not None and not (left and racing):
            self._over = True
            self._enter(Phase.ROUND_OVER)

    def _flip(self, seat: int, slot: int) -> None:
        self._moves.append(Move(seat, slot, self.clock))
        self.racers[seat].flip(slot, self.clock)
        if self.racers[seat].table.state.finished:
            self._cue(seat, Cleared(self.places[seat]))

    def _go_on(self) -> None:
        race = self.race
        if race.finished:
            self._enter(Phase.OVER)
        else:
            self._take_up(race)
            self._lay()
            self._deal()
