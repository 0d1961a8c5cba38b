"""What the players agree before the deal."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

SIZES = (8, 12, 16, 20, 24, 26, 36, 52)
MOST_SEATS = 8
LONGEST_NAME = 16

# Any other deck is named by the folder that holds its photos.
PLAYING_CARDS = "cards"
ANIMALS = "animals"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"


@dataclass(frozen=True)
class Seat:
    level: Level | None = None  # None is a person
    name: str = ""  # empty until someone types one
    head_start: bool = False
    hints: bool = False
    place: int | None = None  # round a tabletop, clockwise from 0 to 7

    def __post_init__(self) -> None:
        if len(self.name) > LONGEST_NAME:
            raise ValueError(f"a name has at most {LONGEST_NAME} characters")
        if self.place is not None and not 0 <= self.place < MOST_SEATS:
            raise ValueError(f"there is no place {self.place} at the table")

    @property
    def is_person(self) -> bool:
        return self.level is None


@dataclass(frozen=True)
class HouseRules:
    match_colour: bool = False
    extra_turn: bool = True
    together: bool = False
    hide_clock: bool = False


@dataclass(frozen=True)
class Setup:
    cards: int = 36
    deck: str = PLAYING_CARDS
    seats: tuple[Seat, ...] = (Seat(), Seat(Level.NORMAL))
    first: int | None = None  # None leaves it to chance
    house: HouseRules = field(default_factory=HouseRules)

    def __post_init__(self) -> None:
        if self.cards not in SIZES:
            raise ValueError(f"a game has {', '.join(map(str, SIZES))} cards, not {self.cards}")
        if not 1 <= len(self.seats) <= MOST_SEATS:
            raise ValueError(f"a game has 1 to {MOST_SEATS} seats, not {len(self.seats)}")
        if self.first is not None and not 0 <= self.first < len(self.seats):
            raise ValueError(f"seat {self.first} cannot start: there is no such seat")

    @cached_property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.is_person)

    @property
    def solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def assisted(self) -> bool:
        return any(seat.hints or seat.head_start for seat in self.seats)

    @property
    def of_a_kind(self) -> int:
        """How many cards of the deck pair with one another."""
        four_suits = self.deck == PLAYING_CARDS and self.cards != 26
        return 4 if four_suits and not self.house.match_colour else 2
