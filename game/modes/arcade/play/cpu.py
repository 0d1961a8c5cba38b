"""A CPU at one table of a run: a host in a duel, or a simulated player."""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from game.cpu.dice import Dice
from game.cpu.levels import retention
from game.cpu.memory import Memory, Retention
from game.cpu.opponent import CpuChoice
from game.modes.arcade.rules.table import (
    FlipResult,
    HalfTurn,
    Movement,
    PairMark,
    Table,
    TurnState,
    Wave,
)
from game.rules.cards import Card
from game.rules.setup import Level

# A memory is that of a classic game of this size, and does not grow with the tables.
# A host in Gentle has only that of its small table.
_CARDS, _KINDS = 36, 9
# Following moved cards is as hard as so many more turns of waiting.
_SHIFT_TURNS, _HALF_TURN_TURNS = 1, 3
_FAINT = 0.15  # with no dog-ears, a card that is known less surely than this passes for new


class Holds(Enum):
    """The pairs that a CPU leaves lying, for a higher combo, while any card is unseen."""

    NOTHING = auto()
    GOLD = auto()
    EVERYTHING = auto()


class Sight(NamedTuple):
    """All that can be seen of a table. A CPU chooses from this alone."""

    left: frozenset[int]
    dog_eared: frozenset[int] | None  # None where they are hidden
    face_up: Mapping[int, Card]
    up: tuple[int, ...]


def sight(table: Table) -> Sight:
    """What whoever is to play can see. Lamps and charms neither help nor hinder a host."""
    shown = table.up if table.hosts_turn else (*table.face_up, *table.up)
    dog_eared = table.seen if table.stage.dog_ears or table.hosts_turn else None
    return Sight(table.left, dog_eared, {slot: table.cards[slot] for slot in shown}, table.up)


class Cpu:
    """Remembers the cards that are shown, as well as its level lets it, and picks cards."""

    def __init__(self, level: Level, table: Table, as_host: bool, holds: Holds) -> None:
        stage = table.stage
        size = (stage.cards, stage.all_pairs) if as_host and stage.gentle else (_CARDS, _KINDS)
        mind = Retention(0, inf) if level is Level.MASTER else retention(level, *size)
        seed = table.seed + 2 * as_host
        self._memory, self._dice = Memory(table.grid, mind, seed), Dice(seed + 1)
        self._holds, self._alike = holds, table.stage.alike
        self._gold = {key for key, mark in table.marks.items() if mark is PairMark.GOLD}
        for slot in sorted(table.flashed):
            self._memory.see(slot, table.cards[slot])

    def see(self, flip: FlipResult) -> None:
        """Take in a flip, and the right cards that a slip has shown."""
        memory = self._memory
        for slot, card in {flip.slot: flip.card, **flip.right}.items():
            memory.see(slot, card)
        if flip.outcome is TurnState.PAIR:
            for slot in flip.slots:
                memory.remove(slot)
        turns = int(flip.outcome is not TurnState.OPEN)
        for _ in range(turns + sum(map(self._follow, flip.movements))):
            memory.end_turn()

    def choose(self, sight: Sight) -> CpuChoice:
        seen = self._seen(sight)
        known = {one.slot: one.card for one in self._memory.recall() if one.slot in seen}
        recalled: dict[str, list[int]] = defaultdict(list)
        for slot, card in {**known, **sight.face_up}.items():
            if slot not in sight.up:
                recalled[card.key].append(slot)
        unseen = sorted(sight.left - seen)
        if sight.up:
            key = sight.face_up[sight.up[0]].key
            wanted = recalled[key]
            sure = len(wanted) + len(sight.up) >= self._alike
        else:
            whole = [key for key, slots in recalled.items() if len(slots) == self._alike]
            key = min(whole, key=self._is_held, default="")
            # The least sure card goes first, where being wrong costs nothing.
            wanted, sure = recalled[key][::-1], bool(whole)
        if unseen and (self._is_held(key) or not sure):
            return CpuChoice(self._dice.pick(unseen), remembered=False)
        if wanted:
            return CpuChoice(wanted[0], remembered=True)
        down = sorted(sight.left.difference(sight.up))
        placed = {*self._memory.placed(), *sight.face_up}
        return CpuChoice(self._dice.pick([s for s in down if s not in placed] or down), False)

    def _is_held(self, key: str) -> bool:
        return self._holds is Holds.EVERYTHING or (self._holds is Holds.GOLD and key in self._gold)

    def _seen(self, sight: Sight) -> frozenset[int]:
        if sight.dog_eared is not None:
            return sight.dog_eared
        clear = (slot for slot in sight.left if self._memory.confidence(slot) > _FAINT)
        return frozenset((*clear, *sight.face_up))

    def _follow(self, movement: Movement) -> int:
        """Follow cards that move. Returns the turns' worth of memory that it costs."""
        if isinstance(movement, Wave):
            for slot in movement.slots:
                self._memory.add(slot)
            return 0
        return _HALF_TURN_TURNS if isinstance(movement, HalfTurn) else _SHIFT_TURNS
