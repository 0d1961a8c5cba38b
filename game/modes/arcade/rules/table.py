"""One table of a run as it stands, what a flip brings, and the hooks of charms and twists.

A card keeps its *slot* for good, and its *place* is where it lies now. On a table of triples, a
"pair" has three cards. A *slip* is a miss whose last card had been seen before.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, StrEnum, auto
from math import prod
from typing import ClassVar, NamedTuple

from game.rules.cards import Card
from game.rules.grid import Grid
from game.rules.setup import Level
from game.table.layout import Pattern


class PairMark(StrEnum):
    """What a pair may bear on its faces."""

    GOLD = "gold"  # pays triple
    HEART = "heart"  # heals
    LAMP = "lamp"  # turns its neighbours face up
    GIFT = "gift"  # offers a charm when the table is cleared


class Stage(NamedTuple):
    """What a table is, whatever is dealt on it."""

    number: int
    host: str  # a character's id
    pairs: int  # that lie on the table at the deal
    twists: tuple["Twist", ...] = ()
    marks: tuple[PairMark, ...] = ()
    rival: Level | None = None  # in a duel, how well the host plays
    target: int = 0  # the points that put a rare charm on offer. A duel has none
    gentle: bool = False  # a slip costs no heart
    alike: int = 2  # how many cards make a pair
    spare_pairs: int = 0  # that are dealt later, into the gaps
    pattern: Pattern = Pattern.GRID
    dog_ears: bool = True  # whether they are drawn

    @property
    def cards(self) -> int:
        return self.pairs * self.alike

    @property
    def all_pairs(self) -> int:
        return self.pairs + self.spare_pairs


class Factor(NamedTuple):
    """Something that multiplies a pair's points."""

    source: str  # a charm's id, "gold", "duel" or "jackpot"
    times: int


class Pay(NamedTuple):
    """What a pair is paid, and why."""

    base: int
    combo: int
    factors: tuple[Factor, ...] = ()

    @property
    def points(self) -> int:
        return self.base * self.combo * prod(factor.times for factor in self.factors)


class Shift(NamedTuple):
    """Cards go to other places."""

    places: Mapping[int, int]  # by slot


class HalfTurn(NamedTuple):
    """The whole table turns round."""


class Wave(NamedTuple):
    """New cards fill gaps."""

    slots: tuple[int, ...]


Movement = Shift | HalfTurn | Wave


class TurnState(Enum):
    OPEN = auto()  # the turn goes on
    MISS = auto()
    PAIR = auto()


class Table(NamedTuple):
    """A table between two flips. Everything in it is by slot, unless it says otherwise."""

    stage: Stage
    grid: Grid
    seed: int
    charms: tuple["Charm", ...]
    cards: tuple[Card, ...]
    spare: tuple[Card, ...]  # still to be dealt
    marks: Mapping[str, PairMark]  # by key
    places: tuple[int, ...]
    left: frozenset[int]
    hearts: int
    most_hearts: int
    earlier_combo: int = 1  # as the table before ended
    earlier_pairs: int = 0  # that the player has taken in this run
    seen: frozenset[int] = frozenset()
    flashed: frozenset[int] = frozenset()  # shown once, as the table begins
    pinned: frozenset[int] = frozenset()  # these lie face up until they are taken
    pins: frozenset[tuple[str, int]] = frozenset()  # a charm's id, and a card that it has pinned
    lit: tuple[frozenset[int], ...] = ()  # recent misses that still lie face up
    up: tuple[int, ...] = ()  # the cards of this turn
    upside_down: bool = False
    combo: int = 1
    points: int = 0
    shields: tuple[str, ...] = ()  # for each slip that will be forgiven, the charm that does it
    gifts: int = 0
    lifts: Mapping[str, float] = {}  # by charm, the part of the combo that is due to it
    earned: Mapping[str, int] = {}  # by charm, in points
    # The player's own doings.
    pairs: int = 0
    misses: int = 0
    streak: int = 0  # pairs since the last miss
    hearts_lost: int = 0
    best_pair: int = 0  # its points
    shown_combo: int = 1  # on the gauge, where it stays once the table is cleared
    best_combo: int = 1  # that the gauge has shown
    last_pair: tuple[int, ...] = ()
    # The host's, in a duel.
    hosts_turn: bool = False
    hosts_pairs: int = 0

    @property
    def unseen(self) -> frozenset[int]:
        return self.left - self.seen

    @property
    def face_up(self) -> frozenset[int]:
        """The cards that lie open, picked or not."""
        return self.pinned.union(*self.lit) & self.left

    @property
    def cleared(self) -> bool:
        return not self.left

    @property
    def pairs_left(self) -> int:
        return (len(self.left) + len(self.spare)) // self.stage.alike

    @property
    def perfect(self) -> bool:
        return self.cleared and not self.hearts_lost

    @property
    def on_target(self) -> bool:
        return 0 < self.stage.target <= self.points

    @property
    def duel_won(self) -> bool:
        return bool(self.stage.rival) and self.cleared and self.pairs > self.hosts_pairs

    def can_flip(self, slot: int) -> bool:
        return self.hearts > 0 and slot in self.left and slot not in self.up

    def mark(self, slot: int) -> PairMark | None:
        return self.marks.get(self.cards[slot].key)

    def partners(self, slot: int) -> list[int]:
        """The other slots of this card's kind."""
        key = self.cards[slot].key
        return [other for other in sorted(self.left - {slot}) if self.cards[other].key == key]

    def neighbours(self, slots: Iterable[int]) -> frozenset[int]:
        """The slots that now lie above, below or beside any of these."""
        count, near = self.grid.cards, set[int]()
        for place in (self.places[slot] for slot in slots):
            if self.stage.pattern is Pattern.RING:
                near.update(((place - 1) % count, (place + 1) % count))
            else:
                near.update(self.grid.neighbours(place))
        return frozenset(slot for slot in range(count) if self.places[slot] in near)

    @property
    def corners(self) -> frozenset[int]:
        """The places at the ends of the top and bottom rows, or at a ring's four diagonals."""
        if self.stage.pattern is Pattern.RING:
            return frozenset(round(self.grid.cards * eighth / 8) for eighth in (1, 3, 5, 7))
        return self.grid.corners

    def without(self, charm: "Charm") -> "Table":
        return self._replace(charms=tuple(held for held in self.charms if held is not charm))

    def with_face_up(self, slots: Iterable[int]) -> "Table":
        """These cards lie face up from now on, if they are still on the table."""
        shown = self.left.intersection(slots)
        return self._replace(pinned=self.pinned | shown, seen=self.seen | shown)

    def with_pins(self, charm: "Charm", slots: Sequence[int]) -> "Table":
        """These cards lie face up from now on, and this charm pays more for them."""
        pins = self.pins | {(charm.id, slot) for slot in slots}
        return self.with_face_up(slots)._replace(pins=pins)

    def pinned_by(self, charm: "Charm") -> frozenset[int]:
        return self.left.intersection(slot for name, slot in self.pins if name == charm.id)


class FlipResult(NamedTuple):
    """What turning one card brought."""

    slots: tuple[int, ...]  # the cards of this turn, the latest last
    card: Card
    outcome: TurnState
    by_host: bool = False
    lucky: bool = False  # the latest card was new
    slip: bool = False
    cost_heart: bool = False
    right: Mapping[int, Card] = {}  # shown after a slip: what would have matched
    mark: PairMark | None = None  # of a pair
    pay: Pay | None = None
    fired: tuple[str, ...] = ()  # the ids of the charms that made a difference
    movements: tuple[Movement, ...] = ()
    unmoved: Table | None = None  # the table after this flip, and before its movements

    @property
    def slot(self) -> int:
        return self.slots[-1]


class Wording(NamedTuple):
    """A charm's or a twist's name, and what it does."""

    name: str
    rule: str


class Rule(ABC):
    """The hooks that charms and twists share. Each hook changes nothing by default."""

    id: ClassVar[str]  # it is stored, and names the drawing
    drawing: ClassVar[tuple[str, str]]  # its folder in assets/arcade, and its name there

    def __init_subclass__(cls) -> None:
        cls.id = cls.__name__.lower()

    @abstractmethod
    def words(self) -> Wording: ...

    def shape(self, stage: Stage) -> Stage:
        """Change a table before it is dealt."""
        return stage

    def begin(self, table: Table) -> Table:
        """Change a table that has just been dealt."""
        return table


class Twist(Rule):
    """What sets a host's tables apart."""

    most_pairs = 18

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.drawing = "twists", cls.id

    def move(self, table: Table, flip: FlipResult) -> Movement | None:
        """What moves after this turn, if anything. It must not depend on a hidden face."""
        return None


class Charm(Rule):
    """Something that a player holds. It *fires* whenever one of its hooks makes a difference."""

    rare = False
    hearts = 0  # added to the most that a player can have
    shields = 0  # slips that it forgives on each table

    def favoured(self, table: Table) -> frozenset[int]:
        """The slots that it would pay triple for. They are lit on the table."""
        return frozenset()

    def counter(self, table: Table) -> str:
        """A figure that is shown on it: what it adds now, or how near it is to firing."""
        added = self.extra_base(table) + self.extra_combo(table)
        return f"+{added}" if added else ""

    def extra_base(self, table: Table) -> int:
        """Added to the points that the next pair starts from."""
        return 0

    def extra_combo(self, table: Table) -> int:
        """Added to the combo that the next pair is paid at."""
        return 0

    def factor(self, table: Table) -> int:
        """Multiplies the next pair, whichever it is. The gauge shows this beforehand."""
        return 1

    def bonus(self, table: Table, flip: FlipResult) -> int:
        """Multiplies this particular pair."""
        return 1 if self.favoured(table).isdisjoint(flip.slots) else 3

    def made_gold(self, table: Table, flip: FlipResult) -> bool:
        """Whether this pair is gold because of it."""
        return False

    def combo_after_slip(self, before: int, after: int) -> int:
        """The combo once a heart is lost. `after` is what it would be without this charm."""
        return after

    def after_pair(self, table: Table, flip: FlipResult) -> Table:
        return table

    def after_miss(self, table: Table, flip: FlipResult) -> Table:
        return table
