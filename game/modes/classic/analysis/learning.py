"""What a classic game shows of each person's knowledge of its pairs."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from game.decks.knowledge import PairResult
from game.modes.classic.analysis.turns import Turn, turns
from game.modes.classic.play.record import ClassicGame


def pair_results(record: ClassicGame) -> dict[int, list[PairResult]]:
    """Return how each pair that was turned went for each person who had a turn, by seat."""
    played = turns(record)
    seats = {turn.seat for turn in played} & set(record.setup.people)
    return {seat: _results_of(seat, played, record) for seat in sorted(seats)}


def _results_of(seat: int, played: Sequence[Turn], record: ClassicGame) -> list[PairResult]:
    """Face up, a miss is a wrong answer. Face down, it is at most a forgotten place."""
    keys, is_face_up = [card.key for card in record.deal], record.setup.rules.face_up
    taken_for: dict[str, list[str]] = defaultdict(list)
    slips: Counter[str] = Counter()
    right, doubtful, pairs_left = set(), set(), len(keys) // 2
    for turn in played:
        first, second = keys[turn.first], keys[turn.second]
        if turn.seat == seat and is_face_up:
            if not turn.paired:
                taken_for[first].append(second)
                doubtful |= {first, second}
            elif first not in doubtful and pairs_left > 1:
                right.add(first)
        elif turn.seat == seat and turn.partners and not turn.paired:
            slips[first] += 1
        pairs_left -= turn.paired
    turned = dict.fromkeys(keys[slot] for turn in played for slot in (turn.first, turn.second))
    return [PairResult(key, key in right, taken_for[key], slips[key]) for key in turned]
