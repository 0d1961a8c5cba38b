"""Where seats lie round a tabletop, and how a set-up changes when someone sits down or gets up.

There are eight places, numbered clockwise from the middle of the near edge.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.players.looks import looks
from game.rules.game import Game
from game.rules.setup import MOST_SEATS, Level, Seat, Setup

_SPREAD = (
    (0,),
    (0, 4),
    (0, 3, 5),
    (0, 2, 4, 6),
    (0, 2, 3, 5, 6),
    (0, 1, 3, 4, 5, 7),
    (0, 1, 2, 3, 5, 6, 7),
    tuple(range(MOST_SEATS)),
)


def places(seats: Sequence[Seat]) -> tuple[int, ...]:
    """Where each seat lies: where it joined, or evenly spread. The turn travels clockwise."""
    chosen = tuple(seat.place for seat in seats if seat.place is not None)
    onward = [(place - chosen[0]) % MOST_SEATS for place in chosen]
    clockwise = len(chosen) == len(seats) and onward == sorted(set(onward))
    return chosen if clockwise else _SPREAD[len(seats) - 1]


def seated_at(setup: Setup, place: int) -> Setup:
    """Turn the table so that its one person is at this place, unless places have been chosen."""
    if len(setup.people) != 1 or any(seat.place is not None for seat in setup.seats):
        return setup
    spread = places(setup.seats)
    turn = place - spread[setup.people[0]]
    moved = zip(setup.seats, ((old + turn) % MOST_SEATS for old in spread), strict=True)
    return replace(setup, seats=tuple(replace(seat, place=new) for seat, new in moved))


def with_seat(setup: Setup, index: int, seat: Seat) -> Setup:
    """The set-up with one seat replaced. The new one keeps the old one's place."""
    seats = list(_settled(setup, seat).seats)
    seats[index] = replace(seat, place=seats[index].place)
    return replace(setup, seats=tuple(seats))


def added(setup: Setup, seat: Seat, keep_places: bool) -> Setup:
    """The set-up with one more seat. With `keep_places`, nobody moves to make room."""
    if keep_places:
        return joined(setup, seat, max(set(range(MOST_SEATS)) - set(places(setup.seats))))
    return replace(setup, seats=(*_settled(setup, seat).seats, seat))


def joined(setup: Setup, seat: Seat, place: int) -> Setup:
    """The set-up with one more seat, at a free place round a tabletop."""
    seats = list(placed(_settled(setup, seat)).seats)
    taken = places(setup.seats)
    index = sum(
        (other - taken[0]) % MOST_SEATS < (place - taken[0]) % MOST_SEATS for other in taken
    )
    seats.insert(index, replace(seat, place=place))
    first = None if setup.first is None else setup.first + (setup.first >= index)
    return replace(setup, seats=tuple(seats), first=first)


def without(setup: Setup, index: int, keep_places: bool) -> Setup:
    """The set-up less one seat. With `keep_places`, the others stay where they are."""
    setup = _settled(setup)
    seats = list((placed(setup) if keep_places else setup).seats)
    del seats[index]
    first = None if setup.first == index else setup.first
    if first is not None and first > index:
        first -= 1
    return replace(setup, seats=tuple(seats), first=first)


def for_those_left(game: Game) -> Setup:
    """Return the set-up for another game like this one. A CPU joins someone who is left alone."""
    setup = game.setup
    for seat in sorted(game.gone, reverse=True):
        if len(setup.seats) > 2:
            setup = without(setup, seat, keep_places=True)
        else:
            setup = with_seat(setup, seat, Seat(Level.EASY))
    return setup


def placed(setup: Setup) -> Setup:
    """The set-up with each seat fixed where it now lies, so that later changes move nobody."""
    spread = zip(setup.seats, places(setup.seats), strict=True)
    return replace(setup, seats=tuple(replace(seat, place=place) for seat, place in spread))


def _settled(setup: Setup, newcomer: Seat | None = None) -> Setup:
    """The set-up with each seat's present look fixed. A saved newcomer may claim a portrait."""
    claimed = newcomer.portrait if newcomer and newcomer.player else None
    seats = []
    for seat, look in zip(setup.seats, looks(setup.seats), strict=True):
        face = look.character.id if look.character else look.portrait
        kept = replace(seat, colour=look.colour, portrait="" if face == claimed else face)
        seats.append(seat if seat.player else kept)
    return replace(setup, seats=tuple(seats))
