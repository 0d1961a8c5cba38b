"""A run is its record: the deals and the flips. Hearts, dog-ears and the score follow."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.modes.arcade.play.stages import Course, Stage
from game.modes.arcade.play.table import HEARTS, Flip, Table, begin, flip, laid
from game.players.player import GUEST
from game.rules.cards import Card, Face
from game.rules.dealing import lot
from game.rules.game import Game
from game.rules.grid import Grid
from game.rules.setup import Seat, Setup

# Among the flips, where each table begins. A flash is a look too, and so has to be on record.
BEGIN = -1


class Deal(NamedTuple):
    deck: str
    cards: tuple[Card, ...]
    columns: int

    @property
    def grid(self) -> Grid:
        return Grid(len(self.cards), self.columns)


class Played(NamedTuple):
    table: Table
    flips: tuple[Flip, ...]


@dataclass(frozen=True, kw_only=True)
class Run(Game):
    mode = "arcade"

    course: Course = Course.FULL
    day: date | None = None  # of a daily run
    deals: tuple[Deal, ...] = ()  # of the tables that have begun

    @cached_property
    def played(self) -> tuple[Played, ...]:
        """Each table that has begun, as it stands. Raises ValueError for an impossible run."""
        starts = [index for index, slot in enumerate(self.flips) if slot == BEGIN]
        if len(starts) != len(self.deals) or self.flips[:1] not in ((), (BEGIN,)):
            raise ValueError("the flips do not go with the tables")
        played: list[Played] = []
        hearts = HEARTS
        for index, (start, end) in enumerate(pairwise([*starts, len(self.flips)])):
            if index == self.course.tables or (played and not played[-1].table.cleared):
                raise ValueError("a table begins that was not reached")
            stage, cards = self.course.stage(index), self.deals[index].cards
            played.append(
                _replay(stage, cards, self.seed(index), hearts, self.flips[start + 1 : end])
            )
            hearts = _hearts_after(played[-1].table)
        return tuple(played)

    @property
    def tables(self) -> list[Table]:
        return [played.table for played in self.played]

    @property
    def score(self) -> int:
        return sum(table.score for table in self.tables)

    @property
    def cleared(self) -> int:
        return sum(table.cleared for table in self.tables)

    @property
    def hearts(self) -> int:
        return _hearts_after(self.played[-1].table) if self.played else HEARTS

    @property
    def hearts_lost(self) -> int:
        return sum(table.hearts_lost for table in self.tables)

    @property
    def won(self) -> bool:
        return self.cleared == self.course.tables

    @property
    def finished(self) -> bool:
        return self.won or not self.hearts

    @property
    def under_way(self) -> bool:
        """A card has been shown."""
        return any(table.seen for table in self.tables)

    @property
    def stage(self) -> Stage:
        """The table that is being played or comes next. Of a finished run, its last."""
        return self.course.stage(self.cleared - self.won)

    @property
    def player(self) -> str:
        return self.setup.seats[0].player or GUEST

    @property
    def ranked(self) -> bool:
        """It may stand on a board: a person plays it, and has not met its cards before."""
        return bool(self.setup.people) and not self.repeat

    @property
    def faces(self) -> list[Face]:
        return sorted((card.face for deal in self.deals[-1:] for card in deal.cards), key=str)

    @property
    def layout(self) -> str:
        """Everyone at a screen has a first try of their own at the daily run."""
        return (
            f"{self.course}:{self.day}:{self.player}"
            if self.day
            else f"{self.course}:{self.number}"
        )

    def seed(self, index: int) -> int:
        """For one table. No deal number gives the tables of a daily run."""
        return lot(self.number, f"arcade:{self.day}:{self.course.stage(index).number}")

    def next_table(self, deal: Deal) -> Table:
        """As it lies before it begins."""
        index = len(self.deals)
        return laid(self.course.stage(index), deal.cards, self.seed(index), self.hearts)

    def with_table(self, deal: Deal) -> "Run":
        return replace(self, deals=(*self.deals, deal), flips=(*self.flips, BEGIN))

    def with_flip(self, slot: int) -> "Run":
        return replace(self, flips=(*self.flips, slot))

    def check(self) -> None:
        """Raise ValueError unless this run could have been played."""
        if not self.setup.solo:
            raise ValueError(f"a run has one seat, not {len(self.setup.seats)}")
        for deal, table in zip(self.deals, self.tables, strict=True):
            Grid(len(table.cards), deal.columns)


def new_run(seat: Seat, deck: str, number: int, course: Course = Course.FULL) -> Run:
    """Help stays behind: hearts and scores mean the same for everyone."""
    seat = replace(seat, hints=False, head_start=False, place=None)
    return Run(setup=Setup(Course.FULL.stage(0).cards, deck, (seat,)), number=number, course=course)


def _hearts_after(table: Table) -> int:
    return min(HEARTS, table.hearts + table.cleared)


@lru_cache(maxsize=256)  # a run is saved after every flip, and only its last table has changed
def _replay(
    stage: Stage, cards: tuple[Card, ...], seed: int, hearts: int, slots: tuple[int, ...]
) -> Played:
    kinds = Counter(card.key for card in cards)
    if len(cards) != stage.cards or set(kinds.values()) != {stage.alike}:
        raise ValueError(f"the deal does not fit table {stage.number}")
    table, flips = begin(laid(stage, cards, seed, hearts)), []
    for slot in slots:
        table, event = flip(table, slot)
        flips.append(event)
    return Played(table, tuple(flips))
