"""Cards, and what makes two of them a pair."""

from enum import StrEnum
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_PICTURE = "picture:"


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Card(NamedTuple):
    """A playing card, or a picture card, which has the picture's name for a rank and no suit."""

    rank: str
    suit: Suit | None = None

    @property
    def code(self) -> str:
        return f"{self.rank}{self.suit}" if self.suit else _PICTURE + self.rank

    @classmethod
    def from_code(cls, code: str) -> "Card":
        name = code.removeprefix(_PICTURE)
        # A picture's name becomes a file name, so it is kept to letters and digits.
        if name != code and name.isascii() and name.isalnum():
            return cls(name)
        if code[:-1] in RANKS and code[-1] in tuple(Suit):
            return cls(code[:-1], Suit(code[-1]))
        raise ValueError(f"{code!r} is not a card")

    def kind(self, by_colour: bool) -> str:
        """Two cards are a pair when their kinds are equal."""
        if by_colour and self.suit:
            return f"{self.rank} {'red' if self.suit.red else 'black'}"
        return self.rank
