"""What a learner knows of each pair of a deck, and which pairs to practise next."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.decks.deck import Deck
from game.decks.naming import pair_key
from game.rules.dealing import shuffled

PRACTICE_PAIRS = 8
_MOST_WEAK = 4  # in one practice game, so that there is room for pairs that are still untried
_LEARNED_AFTER = 2  # games in a row in which a pair that had gone wrong goes right
_REST = 3  # each further game in which a pair goes right makes it wait this many times as long


class PairResult(NamedTuple):
    """How one pair went for one seat in one game."""

    pair: str
    is_right: bool = False  # found face up at the first try, and not as the last pair left
    taken_for: Sequence[str] = ()  # the pairs whose cards were chosen for it, face up
    slips: int = 0  # face down, its partner had been shown and was missed


@dataclass
class Knowledge:
    """How one pair has gone over a learner's games."""

    played: int = 0
    slips: int = 0
    taken_for: Counter[str] = field(default_factory=Counter)
    streak: int = 0  # the games in which it has gone right since it last went wrong
    games_ago: int | None = None  # since it last went right or wrong; None if it never has

    @property
    def wrong(self) -> int:
        return self.taken_for.total()

    @property
    def is_weak(self) -> bool:
        return self.wrong > 0 and self.streak < _LEARNED_AFTER

    @property
    def is_known(self) -> bool:
        return self.streak > 0 and not self.is_weak


def knowledge(deck: Deck, games: Sequence[Iterable[PairResult]]) -> dict[str, Knowledge]:
    """Return what is known of each pair, weakest first. `games` are a learner's, oldest first.

    A pair keeps its results when one of its cards is corrected.
    """
    known = {pair: Knowledge() for pair in deck.pairs}
    current = {pair_key(pair): pair for pair in deck.pairs}
    for age, results in zip(range(len(games) - 1, -1, -1), games, strict=True):
        for result in results:
            if pair := current.get(pair_key(result.pair)):
                others = [current.get(pair_key(other), other) for other in result.taken_for]
                _add(known[pair], result._replace(taken_for=others), age)
    return dict(sorted(known.items(), key=lambda item: _strength(item[1])))


def to_practise(deck: Deck, known: Mapping[str, Knowledge], number: int) -> list[str]:
    """Return the pairs for a practice game: the weakest, and those that have waited longest.

    `known` is from `knowledge`. The deal number settles ties.
    """
    weak = [pair for pair, its in known.items() if its.is_weak]
    waiting = sorted(shuffled(list(known), number, "practice"), key=lambda p: -_wait(known[p]))
    others = [pair for pair in waiting if not known[pair].is_weak]
    untried = sum(its.games_ago is None for its in known.values())
    first = weak[: max(_MOST_WEAK, PRACTICE_PAIRS - untried)]
    return deck.apart([*first, *others, *weak], PRACTICE_PAIRS)


def _add(known: Knowledge, result: PairResult, games_ago: int) -> None:
    known.played += 1
    known.slips += result.slips
    known.taken_for.update(result.taken_for)
    if result.taken_for or result.is_right:
        known.streak = known.streak + 1 if result.is_right else 0
        known.games_ago = games_ago


def _strength(known: Knowledge) -> tuple[bool, int, int, int]:
    """Order the weak pairs first, then the untried ones, and then the known."""
    return not known.is_weak, known.streak, -known.wrong, -known.slips


def _wait(known: Knowledge) -> float:
    """Return how overdue a pair is."""
    if known.games_ago is None:
        return float("inf")
    return (known.games_ago + 1) / float(_REST) ** min(known.streak, 20)
