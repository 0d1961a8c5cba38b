"""A person whom the game remembers."""

import os
from dataclasses import dataclass, field, replace

from game.rules.setup import Seat

GUEST = ""  # in place of an id. The records of a lone guest are shown as "You"


@dataclass(frozen=True)
class Player:
    name: str
    portrait: str = ""
    colour: int | None = None
    hints: bool = False
    head_start: bool = False
    id: str = field(default_factory=lambda: os.urandom(8).hex())

    def __post_init__(self) -> None:
        self.seat()  # what no seat can hold, no player may

    def seat(self, place: int | None = None) -> Seat:
        """They sit down for a new game, with the help that they usually have."""
        return self.shown_in(Seat(hints=self.hints, head_start=self.head_start, place=place))

    def shown_in(self, seat: Seat) -> Seat:
        return replace(
            seat, player=self.id, name=self.name, portrait=self.portrait, colour=self.colour
        )


def as_guest(seat: Seat) -> Seat:
    """With nothing left that says who sat there."""
    return replace(seat, player=None, name="", portrait="", colour=None)
