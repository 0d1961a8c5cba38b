"""A memory for cards that fades. It chooses nothing, so any mode can use it."""

from math import sqrt
from typing import NamedTuple

from game.cpu.dice import Dice
from game.rules.cards import Card
from game.rules.grid import Grid

_CORNER = 0.5  # of the doubt about any other card


class Retention(NamedTuple):
    """How quickly a memory fades."""

    lapse: float  # the odds against placing a card that was shown one turn ago
    span: float  # after this many more turns, the odds are about even


class Recollection(NamedTuple):
    """A card that comes to mind, and where it is believed to lie."""

    card: Card
    slot: int  # where it believes that the card lies, which may be next door
    confidence: float  # the chance of placing such a card, from 0 to 1


class _Trace(NamedTuple):
    card: Card
    turn: int
    sightings: int
    # Luck is drawn at the sighting, so that recalling changes nothing.
    needs: float  # the confidence below which the card is misplaced
    drift: float  # towards which neighbour


class Memory:
    """The cards that one CPU has seen, each less sure as it ages."""

    def __init__(self, grid: Grid, retention: Retention, seed: int) -> None:
        self._retention = retention
        self._dice = Dice(seed)
        self._neighbours = [grid.neighbours(slot) for slot in range(grid.cards)]
        self._corners = grid.corners
        self._left = set(range(grid.cards))
        self._traces: dict[int, _Trace] = {}
        self._turn = 0

    def see(self, slot: int, card: Card) -> None:
        before = self._traces[slot].sightings if slot in self._traces else 0
        needs, drift = self._dice.roll(), self._dice.roll()
        self._traces[slot] = _Trace(card, self._turn, before + 1, needs, drift)

    def remove(self, slot: int) -> None:
        """Forget a card that has left the table."""
        self._left.remove(slot)
        self._traces.pop(slot, None)

    def add(self, slot: int) -> None:
        """Note that a new card lies in a slot that was empty."""
        self._left.add(slot)

    def end_turn(self) -> None:
        """Age every sighting by one turn."""
        self._turn += 1

    def confidence(self, slot: int) -> float:
        """The chance of placing the card in this slot."""
        if slot not in self._traces:
            return 0
        trace, (lapse, span) = self._traces[slot], self._retention
        age = self._turn - trace.turn
        faded = max(0, age - 1) / span
        doubt = lapse * age + faded * faded * faded
        doubt *= sqrt(len(self._left) / len(self._neighbours)) / trace.sightings
        return 1 / (1 + doubt * (_CORNER if slot in self._corners else 1))

    def placed(self) -> dict[int, Card]:
        """The cards that it recalls in their right slots."""
        traces = self._traces.items()
        return {slot: trace.card for slot, trace in traces if self.confidence(slot) > trace.needs}

    def recall(self) -> list[Recollection]:
        """Every card that it recalls, the surest first. One drifts next door before it is lost."""
        placed, found = self.placed(), []
        vacant = self._left - placed.keys()
        for slot, trace in self._traces.items():
            confidence = self.confidence(slot)
            if slot in placed:
                found.append(Recollection(trace.card, slot, confidence))
            elif confidence > trace.needs * trace.needs:
                beside = [n for n in self._neighbours[slot] if n in vacant]
                if beside:
                    wrong = beside[int(trace.drift * len(beside))]
                    vacant.remove(wrong)
                    found.append(Recollection(trace.card, wrong, confidence))
        return sorted(found, key=lambda one: -one.confidence)
