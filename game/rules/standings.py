"""Places and results, from the seats' scores."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Result(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Standing(NamedTuple):
    """One seat's place at the end of a game."""

    seat: int
    place: int
    pairs: int
    result: Result


def standings(pairs: Sequence[int], together: bool = False) -> list[Standing]:
    """Rank the seats, the best first. Equal scores share a place, and `together` all win."""

    def standing(seat: int) -> Standing:
        score = pairs[seat]
        if together:
            return Standing(seat, 1, score, Result.WIN)
        place = 1 + sum(other > score for other in pairs)
        leader = Result.DRAW if pairs.count(score) > 1 else Result.WIN
        return Standing(seat, place, score, leader if place == 1 else Result.LOSS)

    return sorted(map(standing, range(len(pairs))), key=lambda entry: entry.place)


def leads_alone(pairs: Sequence[int], seat: int) -> bool:
    return sum(score >= pairs[seat] for score in pairs) == 1


def unbeatable(pairs: Sequence[int], pairs_left: int) -> int | None:
    """The seat that nobody can catch any more, if it has a rival."""
    best, *others = sorted(pairs, reverse=True)
    return pairs.index(best) if others and best > others[0] + pairs_left else None
