"""How each seat is known at a glance: its colour, and its portrait or character."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.players.characters import CpuCharacter, cast
from game.players.player import Player
from game.players.portraits import GUEST_PORTRAIT, portrait_names
from game.rules.setup import MOST_SEATS, Seat


class Look(NamedTuple):
    """How a seat is drawn: its colour, and its portrait, character or team."""

    colour: int
    portrait: str = GUEST_PORTRAIT
    character: CpuCharacter | None = None  # a CPU has this in place of a portrait
    team: tuple[str, ...] = ()  # and a team has its members' portraits


@lru_cache(maxsize=32)
def looks(seats: tuple[Seat, ...]) -> tuple[Look, ...]:
    """The look of each seat. Choices are kept, and the rest is filled in so that seats differ."""
    colours, found = _colours(seats), []
    uses = Counter(seat.portrait for seat in seats)
    uses.update(member.portrait for seat in seats for member in seat.members)
    for seat, colour in zip(seats, colours, strict=True):
        if seat.members:
            chosen = seat.portrait
            found.append(Look(colour, "", team=tuple(one.portrait for one in seat.members)))
        elif seat.level:
            peers = {one.id: one for one in cast() if one.level is seat.level}
            chosen = seat.portrait if seat.portrait in peers else min(peers, key=uses.__getitem__)
            found.append(Look(colour, character=peers[chosen]))
        else:
            chosen = seat.portrait or min((GUEST_PORTRAIT, *portrait_names()), key=uses.__getitem__)
            found.append(Look(colour, chosen))
        uses[chosen] += chosen != seat.portrait
    return tuple(found)


def player_look(player: Player) -> Look:
    return looks((player.seat(),))[0]


def character_ids(seats: tuple[Seat, ...]) -> list[str]:
    """The sorted ids of the characters that play the CPUs' seats."""
    return sorted({look.character.id for look in looks(seats) if look.character})


def _colours(seats: Sequence[Seat]) -> list[int]:
    """A colour for each seat. Of two who want the same, a saved player or else the first wins."""
    owners: dict[int, int] = {}
    for index, seat in sorted(enumerate(seats), key=lambda entry: not entry[1].player):
        if seat.colour is not None:
            owners.setdefault(seat.colour, index)
    given = {index: colour for colour, index in owners.items()}
    free = (colour for colour in range(MOST_SEATS) if colour not in owners)
    return [given[index] if index in given else next(free) for index in range(len(seats))]
