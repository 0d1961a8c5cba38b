"""Which cards a game uses, and the order that a deal number puts them in."""

import hashlib
import os
from collections.abc import Sequence
from typing import TypeVar

from game.rules.cards import RANKS, Card, Face, PairCard, PlayingCard, Suit, card_with
from game.rules.setup import PLAYING_CARDS, Setup

LAST_DEAL = 999_999_999

T = TypeVar("T")


def random_deal_number() -> int:
    return int.from_bytes(os.urandom(8)) % LAST_DEAL + 1


def lot(number: int, purpose: str) -> int:
    """A random whole number that is fixed by the deal number and the purpose.

    It is a hash, because `random` may change between Python versions and a deal must not.
    """
    return int.from_bytes(hashlib.sha256(f"{number}:{purpose}".encode()).digest()[:6])


def chance(number: int, purpose: str) -> float:
    """Like `lot`, but a fraction from 0 up to 1."""
    return lot(number, purpose) % 1000 / 1000


def drawn_deal_number(seed: int, purpose: str) -> int:
    """A deal number that is fixed by a seed and a purpose."""
    return lot(seed, purpose) % LAST_DEAL + 1


def shuffled(items: Sequence[T], number: int, purpose: str) -> list[T]:
    """The items in an order that is fixed by the deal number and the purpose."""
    order = sorted(range(len(items)), key=lambda index: lot(number, f"{purpose}:{index}"))
    return [items[index] for index in order]


def playing_cards(setup: Setup) -> list[PlayingCard]:
    """The playing cards that a game of this size uses, from the ace up."""
    two_suits = (Suit.HEARTS, Suit.DIAMONDS if setup.rules.match_colour else Suit.SPADES)
    suits = two_suits if setup.half_deck else tuple(Suit)
    ranks, spare = divmod(setup.cards, len(suits))
    cards = [PlayingCard(rank, suit) for rank in RANKS[:ranks] for suit in suits]
    return cards + [PlayingCard(RANKS[ranks], suit) for suit in two_suits[:spare]]


def drawn_pairs(cards: Sequence[Card], number: int) -> list[str]:
    """The `pairs` with which `deal` gives these cards again. Playing cards have none."""
    places = shuffled(range(len(cards)), number, "slot")
    faces = (card.face for _place, card in sorted(zip(places, cards, strict=True)))
    return [face.pair for face in faces if isinstance(face, PairCard)][: len(cards) // 2]


def deal(setup: Setup, number: int, pairs: Sequence[str] = ()) -> tuple[Card, ...]:
    """The cards in slot order. `pairs` are those that were drawn from a deck of pairs."""
    faces: Sequence[Face]
    if setup.deck == PLAYING_CARDS:
        faces = playing_cards(setup)
    elif 2 * len(pairs) == setup.cards:
        faces = [PairCard(pair, is_partner) for is_partner in (False, True) for pair in pairs]
    else:
        raise ValueError(f"{setup.cards} cards need {setup.cards // 2} pairs, not {len(pairs)}")
    cards = [card_with(face, setup.rules.match_colour) for face in faces]
    return tuple(shuffled(cards, number, "slot"))
