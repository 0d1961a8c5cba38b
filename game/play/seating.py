"""Sitting down and getting up."""

from dataclasses import replace

from game.play.places import places
from game.players.looks import looks
from game.rules.setup import MOST_SEATS, Seat, Setup


def with_seat(setup: Setup, index: int, seat: Seat) -> Setup:
    seats = list(_settled(setup, seat).seats)
    seats[index] = replace(seat, place=seats[index].place)
    return replace(setup, seats=tuple(seats))


def added(setup: Setup, seat: Seat, keep_places: bool) -> Setup:
    if keep_places:
        return joined(setup, seat, max(set(range(MOST_SEATS)) - set(places(setup.seats))))
    return replace(setup, seats=(*_settled(setup, seat).seats, seat))


def joined(setup: Setup, seat: Seat, place: int) -> Setup:
    """With one more seat, at a free place round a tabletop."""
    seats = list(placed(_settled(setup, seat)).seats)
    taken = places(setup.seats)
    index = sum(
        (other - taken[0]) % MOST_SEATS < (place - taken[0]) % MOST_SEATS for other in taken
    )
    seats.insert(index, replace(seat, place=place))
    first = None if setup.first is None else setup.first + (setup.first >= index)
    return replace(setup, seats=tuple(seats), first=first)


def without(setup: Setup, index: int, keep_places: bool) -> Setup:
    setup = _settled(setup)
    seats = list((placed(setup) if keep_places else setup).seats)
    del seats[index]
    first = None if setup.first == index else setup.first
    if first is not None and first > index:
        first -= 1
    return replace(setup, seats=tuple(seats), first=first)


def placed(setup: Setup) -> Setup:
    """With each seat fixed where it now lies, so that nobody is moved by what happens next."""
    spread = zip(setup.seats, places(setup.seats), strict=True)
    return replace(setup, seats=tuple(replace(seat, place=place) for seat, place in spread))


def _settled(setup: Setup, newcomer: Seat | None = None) -> Setup:
    """With each seat keeping the look that it has, but for a saved newcomer's own portrait."""
    claimed = newcomer.portrait if newcomer and newcomer.player else None
    seats = []
    for seat, look in zip(setup.seats, looks(setup.seats), strict=True):
        face = look.character.id if look.character else look.portrait
        kept = replace(seat, colour=look.colour, portrait="" if face == claimed else face)
        seats.append(seat if seat.player else kept)
    return replace(setup, seats=tuple(seats))
