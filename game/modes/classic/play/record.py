"""The record of a classic game: its set-up, deal and flips. All else is worked out from those."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Self

from game.rules.cards import Card, Face
from game.rules.dealing import deal, lot
from game.rules.events import Flip
from game.rules.game import Departure, Game
from game.rules.grid import CARD_SHAPE, Grid, table_grid
from game.rules.setup import Setup
from game.rules.state import State, flip, opening

# Add one whenever the CPUs are retuned. A stored game keeps the ones that it was played with.
CPU_EDITION = 2
_FIRST_EDITION_SIZES = (8, 12, 16, 20, 24, 26, 36, 52)


class Unranked(Enum):
    """Why a game can set no best, and earn no place on a kiosk's board."""

    NOT_SOLO = auto()
    ASSISTED = auto()
    BY_COLOUR = auto()
    REPEAT = auto()


@dataclass(frozen=True, kw_only=True)
class ClassicGame(Game):
    """A classic game, finished or not."""

    mode = "classic"

    deal: tuple[Card, ...]
    columns: int
    first: int
    seed: int  # for the CPUs, who are never given the deal number
    cpu_edition: int = CPU_EDITION
    times: tuple[int, ...] = ()  # the game clock at each flip

    @property
    def finished(self) -> bool:
        return self.state.finished

    @property
    def unranked(self) -> Unranked | None:
        """Why the game can set no best, or None if it can."""
        setup = self.setup
        if not (setup.solo and setup.people):
            return Unranked.NOT_SOLO
        if setup.assisted:
            return Unranked.ASSISTED
        if setup.rules.match_colour:
            return Unranked.BY_COLOUR
        return Unranked.REPEAT if self.repeat else None

    @property
    def faces(self) -> list[Face]:
        return sorted((card.face for card in self.deal), key=str)

    @property
    def grid(self) -> Grid:
        return Grid(len(self.deal), self.columns)

    def opening(self) -> State:
        seats = len(self.setup.seats)
        return opening(self.deal, self.setup.rules, seats, self.first, self.departures)

    def left_by(self, seat: int) -> Self:
        """Return the game without this seat. A card that it left open is the next seat's first."""
        return replace(self, departures=(*self.departures, Departure(seat, self.state.turns)))

    @property
    def state(self) -> State:
        """The table after the last flip."""
        return self._replayed[0]

    def replay(self) -> tuple[State, list[Flip]]:
        """The table after the last flip, and all that was seen on the way."""
        state, seen = self._replayed
        return state, [*seen]

    @cached_property
    def _replayed(self) -> tuple[State, list[Flip]]:
        # Saving asks several times over, after every flip.
        state, seen = self.opening(), []
        for slot in self.flips:
            state, event = flip(state, slot)
            seen.append(event)
        return state, seen

    def with_flip(self, slot: int, clock: int) -> "ClassicGame":
        return replace(self, flips=(*self.flips, slot), times=(*self.times, clock), elapsed=clock)

    def check(self) -> None:
        """Raise ValueError unless this game could have been played."""
        if len(self.deal) != self.setup.cards:
            raise ValueError(f"the deal has {len(self.deal)} cards, not {self.setup.cards}")
        keys = Counter(card.key for card in self.deal)
        if any(count != self.setup.copies_of(key) for key, count in keys.items()):
            raise ValueError("the deal does not pair up")
        if not 0 <= self.first < len(self.setup.seats):
            raise ValueError(f"seat {self.first} cannot start: there is no such seat")
        if self.gone and not self.gone < set(self.setup.people):
            raise ValueError("only people can leave a game, and one of them must stay")
        if not 1 <= self.cpu_edition <= CPU_EDITION:
            raise ValueError("its CPUs are from a newer version of the game")
        if self.cpu_edition == 1 and self.setup.cards not in _FIRST_EDITION_SIZES:
            raise ValueError(
                f"the first edition of the CPUs had no game of {self.setup.cards} cards"
            )
        clock = [0, *self.times, self.elapsed]
        if len(self.times) != len(self.flips) or clock != sorted(clock):
            raise ValueError("the times do not go with the flips")
        Grid(len(self.deal), self.columns)
        self.replay()


def new_record(
    setup: Setup,
    number: int,
    pairs: Sequence[str] = (),
    space: tuple[float, float] = (5, 3),
    shape: float = CARD_SHAPE,
) -> ClassicGame:
    """Deal a game, in the grid that suits cards of this `shape` on a table like `space`."""
    return ClassicGame(
        setup=setup,
        number=number,
        deal=deal(setup, number, pairs),
        columns=table_grid(setup.cards, *space, shape).columns,
        first=lot(number, "first") % len(setup.seats) if setup.first is None else setup.first,
        seed=lot(number, "cpu"),
    )
