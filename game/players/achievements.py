"""What an achievement is, and what it can earn. Each mode lists its own."""

import tomllib
from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from game.assets import ASSETS
from game.language import Words, in_language
from game.players.player import GUEST
from game.players.portraits import drawn_portraits
from game.rules.setup import Setup
from game.themes import theme_named


class Prize(Enum):
    """The kinds of reward."""

    BACK = auto()
    TABLE = auto()
    PORTRAIT = auto()


class Reward(NamedTuple):
    """A card back, a table or a portrait that an achievement unlocks."""

    kind: Prize
    id: str

    @property
    def name(self) -> str:
        if self.kind is Prize.TABLE:
            return in_language(theme_named(self.id).name)
        return in_language((_backs() if self.kind is Prize.BACK else drawn_portraits())[self.id])


class Achievement(NamedTuple):
    """A goal that a game can meet. All are judged when it ends, and its mode may ask sooner."""

    id: str  # it is stored, and so never changes
    icon: str
    name: str
    how: str
    is_earned: Callable[[Any, int], bool]  # given a game of its mode, and a seat
    reward: Reward | None = None


def earners(setup: Setup) -> dict[str, int]:
    """By player, the seats that can earn achievements: saved players, and a lone guest."""
    seats = {seat: setup.seats[seat] for seat in setup.people}
    found = {player: index for index, seat in seats.items() for player in seat.players}
    guests = [index for index, seat in seats.items() if not (seat.player or seat.members)]
    return {**found, GUEST: guests[0]} if len(guests) == 1 else found


@cache
def _backs() -> dict[str, Words]:
    return tomllib.loads((ASSETS / "art" / "backs" / "rewards.toml").read_text("utf-8"))
