"""How each seat is known at a glance: its colour, and its portrait or character."""

import tomllib
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.assets import ASSETS
from game.language import Words
from game.players.characters import Character, cast
from game.rules.setup import MOST_SEATS, Seat

GUEST_PORTRAIT = "guest"


class Look(NamedTuple):
    colour: int
    portrait: str = GUEST_PORTRAIT
    character: Character | None = None  # a CPU has this in place of a portrait


@cache
def portrait_names() -> dict[str, Words]:
    """The drawn portraits, in the order in which they are offered."""
    return tomllib.loads((ASSETS / "portraits" / "names.toml").read_text("utf-8"))


@lru_cache(maxsize=32)
def looks(seats: tuple[Seat, ...]) -> tuple[Look, ...]:
    """What a seat has chosen is kept. The rest is filled in so that the seats differ."""
    colours, found = _colours(seats), []
    uses = Counter(seat.portrait for seat in seats)
    for seat, colour in zip(seats, colours, strict=True):
        if seat.level:
            peers = {one.id: one for one in cast() if one.level is seat.level}
            chosen = seat.portrait if seat.portrait in peers else min(peers, key=uses.__getitem__)
            found.append(Look(colour, character=peers[chosen]))
        else:
            chosen = seat.portrait or min((GUEST_PORTRAIT, *portrait_names()), key=uses.__getitem__)
            found.append(Look(colour, chosen))
        uses[chosen] += chosen != seat.portrait
    return tuple(found)


def _colours(seats: Sequence[Seat]) -> list[int]:
    """Of two who would like the same colour, the earlier seat has it."""
    owners: dict[int, int] = {}
    for index, seat in enumerate(seats):
        if seat.colour is not None:
            owners.setdefault(seat.colour, index)
    given = {index: colour for colour, index in owners.items()}
    free = (colour for colour in range(MOST_SEATS) if colour not in owners)
    return [given[index] if index in given else next(free) for index in range(len(seats))]
