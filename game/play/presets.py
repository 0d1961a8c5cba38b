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
        """The first person keeps their name."""
        you = Seat(name=next((seat.name for seat in setup.seats if seat.is_person), ""))
        easy, no_clock = Seat(Level.EASY), HouseRules(hide_clock=True)
        helped = replace(you, hints=True)
        return {
            Preset.CLASSIC: Setup(seats=(you, Seat(Level.NORMAL))),
            Preset.CHILDREN: Setup(
                12, ANIMALS, (replace(helped, head_start=True), easy), 0, no_clock
            ),
            Preset.RELAXED: Setup(24, seats=(helped, easy), house=no_clock),
            Preset.SOLO: Setup(24, seats=(you,)),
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
    seats = _placed(setup)
    index = sum(other < place for other in places(setup.seats))
    seats.insert(index, replace(seat, place=place))
    first = None if setup.first is None else setup.first + (setup.first >= index)
    return replace(setup, seats=tuple(seats), first=first)


def without(setup: Setup, index: int, keep_places: bool) -> Setup:
    seats = _placed(setup) if keep_places else list(setup.seats)
    del seats[index]
    first = None if setup.first in (None, index) else setup.first
    return replace(setup, seats=tuple(seats), first=first and first - (first > index))


def _placed(setup: Setup) -> list[Seat]:
    """Nobody is moved when someone else joins or leaves."""
    spread = zip(setup.seats, places(setup.seats), strict=True)
    return [replace(seat, place=place) for seat, place in spread]
