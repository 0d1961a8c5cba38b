"""A game told turn by turn, with what a perfect memory knew as each turn began."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.rules.events import Outcome
from game.rules.record import Record


class Turn(NamedTuple):
    seat: int
    first: int
    second: int
    paired: bool
    streak: int
    shown: Counter[int]  # how often each card on the table had been shown, by slot
    partners: list[int]  # the shown cards that pair with the first
    known_pairs: list[list[int]]  # two or more shown cards of a kind, for each such kind

    @property
    def missed_known_pair(self) -> bool:
        return not self.paired and bool(self.partners or self.known_pairs)


def turns(record: Record) -> Iterator[Turn]:
    keys = [card.key for card in record.deal]
    shown: Counter[int] = Counter()
    for flip in record.replay()[1]:
        if flip.first is None:
            continue
        by_key: dict[str, list[int]] = {}
        for slot in shown:
            by_key.setdefault(keys[slot], []).append(slot)
        paired = flip.outcome is Outcome.PAIR
        yield Turn(
            flip.seat,
            flip.first,
            flip.slot,
            paired,
            flip.streak,
            shown.copy(),
            partners=[slot for slot in by_key.get(keys[flip.first], ()) if slot != flip.first],
            known_pairs=[slots for slots in by_key.values() if len(slots) > 1],
        )
        if paired:
            del shown[flip.first], shown[flip.slot]
        else:
            shown.update((flip.first, flip.slot))
