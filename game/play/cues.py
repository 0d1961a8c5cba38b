"""What the director tells the picture. The game has already changed when a cue is given."""

from dataclasses import dataclass

from game.cpu.opponent import Choice
from game.rules.events import Flip


@dataclass(frozen=True)
class Laid:
    """The deal is over: every card is in its place."""


@dataclass(frozen=True)
class TurnBegan:
    seat: int
    again: bool


@dataclass(frozen=True)
class Aimed:
    seat: int
    choice: Choice
    ms: int


@dataclass(frozen=True)
class Turned:
    flip: Flip


@dataclass(frozen=True)
class HeldUp:
    """A card is shown large and alone, for a player with a head start."""

    slot: int
    ms: int


@dataclass(frozen=True)
class Missed:
    slots: tuple[int, int]


@dataclass(frozen=True)
class AwaitsTap:
    """From now on, a tap ends a hold that nothing else will."""


@dataclass(frozen=True)
class TurnedBack:
    slots: tuple[int, int]


@dataclass(frozen=True)
class Paired:
    seat: int
    slots: tuple[int, int]
    streak: int


@dataclass(frozen=True)
class Collected:
    seat: int
    slots: tuple[int, int]


@dataclass(frozen=True)
class Hinted:
    slot: int


@dataclass(frozen=True)
class Ended:
    pass


Cue = (
    Laid
    | TurnBegan
    | Aimed
    | Turned
    | HeldUp
    | Missed
    | AwaitsTap
    | TurnedBack
    | Paired
    | Collected
    | Hinted
    | Ended
)
