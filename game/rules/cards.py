"""Cards. Each has a face, which is what players see, and a key. Equal keys are a pair."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_PAIR_CODE = "picture:"  # as the first release stored it, when every such card was a picture


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class PlayingCard(NamedTuple):
    """The face of one of the 52 playing cards."""

    rank: str
    suit: Suit

    @property
    def code(self) -> str:
        return f"{self.rank}{self.suit}"


class PairCard(NamedTuple):
    """One of the two cards of a pair in any other deck. The deck says what is printed on it."""

    pair: str
    is_partner: bool = False

    @property
    def code(self) -> str:
        """The card as it is stored. Both cards of a pair have the same code."""
        return _PAIR_CODE + self.pair


Face = PlayingCard | PairCard


class Card(NamedTuple):
    """A card as it is dealt: the key that it pairs by, and its face."""

    key: str
    face: Face


def card_with(face: Face, by_colour: bool = False) -> Card:
    """Make the card that has this face.

    Its key is settled here, once, so that no later rule has to ask what makes a pair.
    """
    if isinstance(face, PairCard):
        return Card(face.pair, face)
    if by_colour:
        return Card(f"{face.rank} {'red' if face.suit.red else 'black'}", face)
    return Card(face.rank, face)


def partner_slots(deal: Sequence[Card]) -> tuple[int, ...]:
    """The slots that hold the second card of a pair, which the cards' codes do not say."""
    faces = enumerate(card.face for card in deal)
    return tuple(slot for slot, face in faces if isinstance(face, PairCard) and face.is_partner)


@cache
def playing_card(code: str) -> PlayingCard:
    if code[:-1] not in RANKS or code[-1] not in tuple(Suit):
        raise ValueError(f"{code!r} is not a card")
    return PlayingCard(code[:-1], Suit(code[-1]))


def face_from_code(code: str, is_partner: bool = False) -> Face:
    """Read a stored code. Raises ValueError if it names no card."""
    pair = code.removeprefix(_PAIR_CODE)
    return PairCard(pair, is_partner) if pair and pair != code else playing_card(code)
