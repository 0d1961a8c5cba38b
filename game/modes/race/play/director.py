"""Runs a race in time, round after round."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from game.modes.race.play import scoring, timing
from game.modes.race.play.race import Move, Race, Round
from game.modes.race.play.racer import Racer
from game.rules.dealing import lot
from game.settings import Settings
from game.table import cues
from game.table.director import Director

_COUNT = 3


class RacePhase(Enum):
    """What is happening in a race."""

    GETTING_READY = auto()  # each of several people says that they are ready
    DEALING = auto()
    COUNTING = auto()
    RACING = auto()
    ROUND_OVER = auto()
    OVER = auto()


@dataclass(frozen=True)
class TableCleared(cues.Cue):
    """A seat has taken its last pair, and comes in this place."""

    place: int


class RaceDirector(Director):
    """Directs a race.

    `cue` is called with each cue and its seat, and `changed` at each new phase or count.
    """

    def __init__(
        self,
        race: Race,
        settings: Callable[[], Settings],
        cue: Callable[[cues.Cue, int], None],
        changed: Callable[[], None],
    ) -> None:
        self._race, self._settings, self._cue, self._changed = race, settings, cue, changed
        self.phase, self._waited = RacePhase.GETTING_READY, 0
        self.count = _COUNT
        self.ready: set[int] = set()
        self._finished = False
        self._take_up(race)

    def _take_up(self, race: Race) -> None:
        """Set up the round that is under way, or else the next."""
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
                partial(self._cue_at, index),
            )
            for index, seat in enumerate(race.setup.seats)
        ]

    @property
    def record(self) -> Race:
        latest = Round(tuple(self._moves), self.clock, self._over)
        return self._race.with_rounds([*self._race.rounds[:-1], latest])

    @property
    def finished(self) -> bool:
        return self._finished

    @property
    def picking(self) -> bool:
        """Whether a person has a card to choose, or has yet to say that they are ready."""
        if self.phase is RacePhase.RACING:
            return any(racer.may_pick for racer in self.racers)
        return self.phase is RacePhase.GETTING_READY

    @property
    def waiting(self) -> bool:
        return self.phase in (RacePhase.GETTING_READY, RacePhase.RACING)

    @property
    def awaits_tap(self) -> bool:
        """Whether a lone person's miss waits for a tap. With several, each taps their own."""
        people = self._race.present
        return len(people) == 1 and self.racers[people[0]].awaits_tap

    @property
    def places(self) -> list[int]:
        """Each seat's place in this round so far."""
        return scoring.places([racer.table.finish for racer in self.racers])

    @property
    def time_left(self) -> int | None:
        """The milliseconds that the others have left, or None until a table is clear."""
        times = [at for racer in self.racers if (at := racer.table.cleared_at) is not None]
        if not times:
            return None
        return max(0, min(times) + timing.last_seconds(self._settings()) - self.clock)

    def start(self) -> None:
        """Ask who is ready, and count down. Call it at the start and after each pause."""
        if self.phase in (RacePhase.ROUND_OVER, RacePhase.OVER):
            return
        if not self._dealt:
            self._lay()
        self.ready = set()
        if len(self._race.present) > 1:
            self._enter(RacePhase.GETTING_READY)
        else:
            self._deal()

    def say_ready(self, seat: int) -> None:
        if self.phase is RacePhase.GETTING_READY:
            self.ready.add(seat)
            if self.ready.issuperset(self._race.present):
                self._deal()
            else:
                self._changed()

    def can_pick(self, slot: int, table: int = 0) -> bool:
        racer = self.racers[table]
        return (
            self.phase is RacePhase.RACING and racer.may_pick and racer.table.state.can_flip(slot)
        )

    def tap(self, slot: int | None, table: int = 0) -> bool:
        racer = self.racers[table]
        if slot is not None and self.can_pick(slot, table):
            self._flip(table, slot)
            return True
        if self.phase is RacePhase.RACING and racer.awaits_tap:
            racer.turn_back()
            return True
        if slot is not None and (racer.held or self.phase is RacePhase.COUNTING):
            self._cue(cues.TooSoon(), table)
        return False

    def advance(self, ms: int) -> None:
        self._waited += ms
        match self.phase:
            case RacePhase.DEALING if self._waited >= timing.INTRODUCTION:
                self._count_from(_COUNT)
            case RacePhase.COUNTING if self._waited >= timing.BEAT:
                self._count_from(self.count - 1)
            case RacePhase.RACING:
                self._race_on(ms)
            case RacePhase.ROUND_OVER if self._waited >= timing.ROUND_RESULT:
                self._go_on()

    def _cue_at(self, seat: int, cue: cues.Cue) -> None:
        self._cue(cue, seat)

    def _enter(self, phase: RacePhase) -> None:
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
        for seat, racer in enumerate(self.racers):
            self._cue(cues.Dealing(racer.table.state.left), seat)
        self._enter(RacePhase.DEALING)

    def _count_from(self, count: int) -> None:
        self.count = count
        self._enter(RacePhase.COUNTING if count else RacePhase.RACING)

    def _race_on(self, ms: int) -> None:
        self.clock += ms
        for seat, racer in enumerate(self.racers):
            if (slot := racer.advance(ms)) is not None:
                self._flip(seat, slot)
        left = self.time_left
        # Nobody is kept waiting while only CPUs finish.
        racing = any(not self.racers[seat].table.state.finished for seat in self._race.present)
        if left is not None and not (left and racing):
            self._over = True
            self._finished = self.record.finished
            self._enter(RacePhase.ROUND_OVER)

    def _flip(self, seat: int, slot: int) -> None:
        self._moves.append(Move(seat, slot, self.clock))
        self.racers[seat].flip(slot, self.clock)
        if self.racers[seat].table.state.finished:
            self._cue(TableCleared(self.places[seat]), seat)

    def _go_on(self) -> None:
        race = self.record
        if race.finished:
            self._enter(RacePhase.OVER)
        else:
            self._take_up(race)
            self._lay()
            self._deal()
