"""Ready-made games, and the changes that set-up makes to the seats."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from game.play.places import places
from game.rules.setup import ANIMALS, MOST_SEATS, HouseRules, Level, Seat, Setup


class Preset(Enum):
    CLASSIC = auto()
    CHILDREN = auto()
    RELAXED = auto()
    SOLO = auto()

    def apply(self, setup: Setup) -> Setup:
        """People who have sat down together stay, and one alone gets a CPU to play."""
        children, classic = self is Preset.CHILDREN, self in (Preset.CLASSIC, Preset.SOLO)
        level = Level.NORMAL if classic else Level.EASY
        you = next((seat for seat in setup.seats if seat.is_person), Seat())
        company = setup.seats if len(setup.people) > 1 else (Seat(name=you.name), Seat(level))
        seats = tuple(
            replace(seat, hints=not classic, head_start=children)
            if seat.is_person
            else replace(seat, level=level)
            for seat in ((you,) if self is Preset.SOLO else company)
        )
        no_clock = HouseRules(hide_clock=True)
        return {
            Preset.CLASSIC: Setup(seats=seats),
            Preset.CHILDREN: Setup(12, ANIMALS, seats, 0, no_clock),
            Preset.RELAXED: Setup(24, seats=seats, house=no_clock),
            Preset.SOLO: Setup(24, seats=seats),
        }[self]


def with_seat(setup: Setup, index: int, **changes: Any) -> Setup:
    seats = list(setup.seats)
    seats[index] = replace(seats[index], **changes)
    return replace(setup, seats=tuple(seats))


def added(setup: Setup, seat: Seat, keep_places: bool) -> Setup:
    if keep_places:
        return joined(setup, seat, max(set(range(MOST_SEATS)) - set(places(setup.seats))))
    return replace(setup, seats=(*setup.seats, seat))


def joined(setup: Setup, seat: Seat, place: int) -> Setup:
    """With one more seat, at a free place round a tabletop."""
    seats = list(placed(setup).seats)
    taken = places(setup.seats)
    index = sum(
        (other - taken[0]) % MOST_SEATS < (place - taken[0]) % MOST_SEATS for other in taken
    )
    seats.insert(index, replace(seat, place=place))
    first = None if setup.first is None else setup.first + (setup.first >= index)
    return replace(setup, seats=tuple(seats), first=first)


def without(setup: Setup, index: int, keep_places: bool) -> Setup:
    seats = list((placed(setup) if keep_places else setup).seats)
    del seats[index]
    first = None if setup.first in (None, index) else setup.first
    return replace(setup, seats=tuple(seats), first=first and first - (first > index))


def placed(setup: Setup) -> Setup:
    """With each seat fixed where it now lies, so that nobody is moved by what happens next."""
    spread = zip(setup.seats, places(setup.seats), strict=True)
    return replace(setup, seats=tuple(replace(seat, place=place) for seat, place in spread))
