"""The rules of one table. A card keeps its slot for good; its place is where it lies now."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.modes.arcade.play.stages import POINTS, Stage, Twist
from game.rules.cards import Card
from game.rules.dealing import shuffled

HEARTS = 5
MISSES_TO_A_SWAP = 3


class Outcome(Enum):
    OPEN = auto()  # the turn goes on
    MISS = auto()
    MATCH = auto()


class Flip(NamedTuple):
    slots: tuple[int, ...]  # the cards of this turn, the latest last
    card: Card
    outcome: Outcome
    right: tuple[int, ...] = ()  # shown because a heart was lost: what would have matched
    times: int = 0  # the multiplier that a match was scored at
    points: int = 0
    lucky: bool = False
    swap: tuple[int, ...] = ()  # the two slots that now trade places
    half_turn: bool = False

    @property
    def slot(self) -> int:
        return self.slots[-1]

    @property
    def cost_heart(self) -> bool:
        return bool(self.right)


@dataclass(frozen=True)
class Table:
    stage: Stage
    cards: tuple[Card, ...]  # by slot
    seed: int
    hearts: int
    places: tuple[int, ...]  # by slot
    left: frozenset[int]
    seen: frozenset[int] = frozenset()  # these wear a dog-ear
    up: tuple[int, ...] = ()
    multiplier: int = 0
    score: int = 0
    lucky: int = 0
    turns: int = 0
    misses: int = 0
    hearts_lost: int = 0
    turned: bool = False

    @property
    def unseen(self) -> frozenset[int]:
        return self.left - self.seen

    @property
    def cleared(self) -> bool:
        return not self.left

    @property
    def held(self) -> int:
        """Matches that have been seen whole, and are still on the table."""
        return self.multiplier - self.lucky

    @property
    def flashed(self) -> list[int]:
        """One card of each pair: every deal then tells as much, and the multiplier stays at 0."""
        if Twist.FLASH not in self.stage.twists:
            return []
        order = shuffled(range(len(self.cards)), self.seed, "flash")
        return sorted({self.cards[slot].key: slot for slot in order}.values())

    def can_flip(self, slot: int) -> bool:
        return self.hearts > 0 and slot in self.left and slot not in self.up

    def alike(self, slot: int) -> list[int]:
        """The slots of this card's kind, its own among them."""
        return [other for other, card in enumerate(self.cards) if card.key == self.cards[slot].key]


def laid(stage: Stage, cards: tuple[Card, ...], seed: int, hearts: int) -> Table:
    slots = range(len(cards))
    return Table(stage, cards, seed, hearts, tuple(slots), frozenset(slots))


def begin(table: Table) -> Table:
    return _show(table, table.flashed)


def flip(table: Table, slot: int) -> tuple[Table, Flip]:
    if not table.can_flip(slot):
        raise ValueError(f"card {slot} of table {table.stage.number} cannot be turned")
    slots, card, dog_eared = (*table.up, slot), table.cards[slot], slot in table.seen
    table = _show(table, [slot])
    if card.key != table.cards[slots[0]].key:
        return _miss(table, Flip(slots, card, Outcome.MISS), dog_eared)
    if len(slots) == table.stage.alike:
        return _match(table, Flip(slots, card, Outcome.MATCH, lucky=not dog_eared))
    return replace(table, up=slots), Flip(slots, card, Outcome.OPEN)


def _show(table: Table, slots: list[int]) -> Table:
    """However it comes to be shown, the last unseen card of a kind raises the multiplier."""
    seen = table.seen.union(slots)
    completed = {
        table.cards[slot].key for slot in seen - table.seen if seen.issuperset(table.alike(slot))
    }
    return replace(table, seen=seen, multiplier=table.multiplier + len(completed))


def _miss(table: Table, event: Flip, dog_eared: bool) -> tuple[Table, Flip]:
    table = replace(table, up=(), turns=table.turns + 1, misses=table.misses + 1)
    if dog_eared:
        right = [slot for slot in table.alike(event.slots[0]) if slot not in event.slots]
        table = replace(
            _show(table, right), hearts=table.hearts - 1, hearts_lost=table.hearts_lost + 1
        )
        event = event._replace(right=tuple(right))
    if Twist.SWAP in table.stage.twists and table.hearts and table.misses % MISSES_TO_A_SWAP == 0:
        # Seen cards, or it would not matter. Their faces play no part, so it gives nothing away.
        one, other, *_ = shuffled(
            sorted(table.seen & table.left), table.seed, f"swap:{table.misses}"
        )
        places = list(table.places)
        places[one], places[other] = places[other], places[one]
        table, event = replace(table, places=tuple(places)), event._replace(swap=(one, other))
    return table, event


def _match(table: Table, event: Flip) -> tuple[Table, Flip]:
    # Lucky matches take the low multipliers from 1 up, and remembered ones the high from the top
    # down. So the best score uses each just once, however many were lucky.
    times = table.lucky + 1 if event.lucky else table.multiplier
    event = event._replace(times=times, points=POINTS * table.stage.number * times)
    table = replace(
        table,
        up=(),
        left=table.left.difference(event.slots),
        turns=table.turns + 1,
        score=table.score + event.points,
        lucky=table.lucky + event.lucky,
        multiplier=table.multiplier - (not event.lucky),
    )
    half_way = 2 * len(table.left) <= len(table.cards)
    if Twist.TURNTABLE in table.stage.twists and half_way and not table.turned:
        places = tuple(len(table.cards) - 1 - place for place in table.places)
        table, event = replace(table, places=places, turned=True), event._replace(half_turn=True)
    return table, event
