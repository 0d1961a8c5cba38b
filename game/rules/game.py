"""The base class of every mode's record of a game."""

import os
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple, Self

from game.rules.cards import Face
from game.rules.setup import PLAYING_CARDS, Setup


class Departure(NamedTuple):
    """A person got up from the table, and the others played on."""

    seat: int
    turns: int = 0  # that had been played by then, in a mode that takes turns


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """What a game has in every mode. It is all that storage and the menu know of one."""

    mode: ClassVar[str]

    setup: Setup
    number: int  # the deal number
    flips: tuple[int, ...] = ()
    elapsed: int = 0  # the game clock, in milliseconds
    repeat: bool = False  # this layout had been played here before
    departures: tuple[Departure, ...] = ()
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    started: int = field(default_factory=lambda: int(time.time()))

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    def gone(self) -> set[int]:
        """The seats of those who have left."""
        return {departure.seat for departure in self.departures}

    @property
    def present(self) -> tuple[int, ...]:
        """The seats of the people who are still at the table."""
        return tuple(seat for seat in self.setup.people if seat not in self.gone)

    def left_by(self, seat: int) -> Self:
        """Return the game as it goes on without this seat, which keeps what it has won."""
        return replace(self, departures=(*self.departures, Departure(seat)))

    @property
    def faces(self) -> list[Face]:
        """The cards in play, if they are settled, in an order that says nothing of their places."""
        return []

    @property
    def layout(self) -> str:
        """A key that games share if their pairs lie in the same places, whatever the deck."""
        kind = "cards" if self.setup.deck == PLAYING_CARDS else "pairs"
        return f"{self.number}:{self.setup.cards}:{kind}"
