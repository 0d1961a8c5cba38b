"""Which cards a game uses, and the order that a deal number puts them in."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

from game.rules.cards import RANKS, Card, Suit
from game.rules.setup import PLAYING_CARDS, Setup

LAST_DEAL = 999_999_999
ANIMAL_NAMES = (
    "bee", "butterfly", "cat", "cow", "crab", "dog", "duck", "elephant", "fish",
    "frog", "giraffe", "lion", "owl", "penguin", "pig", "rabbit", "turtle", "whale",
)  # fmt: skip

T = TypeVar("T")


def lot(number: int, purpose: str) -> int:
    """A random draw fixed by the deal number.

    `random` may change between Python versions, and a deal number must not.
    """
    return int.from_bytes(hashlib.sha256(f"{number}:{purpose}".encode()).digest()[:6])


def _shuffled(items: Sequence[T], number: int, purpose: str) -> list[T]:
    order = sorted(range(len(items)), key=lambda index: lot(number, f"{purpose}:{index}"))
    return [items[index] for index in order]


def playing_cards(count: int, by_colour: bool) -> list[Card]:
    if count == 26:
        suits = (Suit.HEARTS, Suit.DIAMONDS if by_colour else Suit.SPADES)
        return [Card(rank, suit) for rank in RANKS for suit in suits]
    return [Card(rank, suit) for rank in RANKS[: count // 4] for suit in Suit]


def deal(setup: Setup, number: int, pictures: Sequence[str] = ()) -> tuple[Card, ...]:
    """The cards in slot order. A picture deck takes its pairs from `pictures`."""
    if setup.deck == PLAYING_CARDS:
        cards = playing_cards(setup.cards, setup.house.match_colour)
    else:
        pairs = setup.cards // 2
        if len(pictures) < pairs:
            raise ValueError(
                f"{setup.cards} cards need {pairs} pictures, and this deck has {len(pictures)}"
            )
        cards = [Card(name) for name in _shuffled(sorted(pictures), number, "picture")[:pairs]] * 2
    return tuple(_shuffled(cards, number, "slot"))
