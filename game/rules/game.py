"""The base class of every mode's record of a game."""

import os
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from game.rules.cards import Face
from game.rules.setup import PLAYING_CARDS, Setup


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """What a game has in every mode. It is all that storage and the menu know of one."""

    mode: ClassVar[str]

    setup: Setup
    number: int  # the deal number
    flips: tuple[int, ...] = ()
    elapsed: int = 0  # the game clock, in milliseconds
    repeat: bool = False  # this layout had been played here before
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    started: int = field(default_factory=lambda: int(time.time()))

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    def faces(self) -> list[Face]:
        """The cards in play, if they are settled, in an order that says nothing of their places."""
        return []

    @property
    def layout(self) -> str:
        """A key that games share if their pairs lie in the same places, whatever the deck."""
        kind = "cards" if self.setup.deck == PLAYING_CARDS else "pairs"
        return f"{self.number}:{self.setup.cards}:{kind}"
