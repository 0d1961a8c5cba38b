"""Saved players, and putting them in seats or taking them out."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from game.language import _, in_language
from game.players.access import Access
from game.players.portraits import drawn_portraits, portrait_names
from game.rules.setup import MOST_SEATS, Member, Seat

GUEST = ""  # in place of an id. The records of a lone guest are shown as "You"


@dataclass(frozen=True)
class Player:
    """A person whom the game remembers, with their look, help and access settings."""

    name: str
    portrait: str = ""  # the name of a drawn one, or a photo
    colour: int | None = None
    hints: bool = False
    head_start: bool = False
    access: Access = field(default_factory=Access)
    id: str = field(default_factory=lambda: os.urandom(8).hex())

    def __post_init__(self) -> None:
        self.seat()  # what no seat can hold, no player may

    @property
    def help(self) -> tuple[bool, bool]:
        return self.hints, self.head_start

    @property
    def has_help(self) -> bool:
        return any(self.help)

    def seat(self) -> Seat:
        """A seat for this player in a new game, with their usual help."""
        return self.helped(self.shown_in(Seat()))

    def member(self) -> Member:
        return Member(self.name, self.portrait, self.id)

    def helped(self, seat: Seat) -> Seat:
        """The seat with this player's own help added to any that it has."""
        hints, head_start = seat.hints or self.hints, seat.head_start or self.head_start
        return replace(seat, hints=hints, head_start=head_start)

    def shown_in(self, seat: Seat) -> Seat:
        """The seat with this player's id, name and look."""
        return replace(
            seat, player=self.id, name=self.name, portrait=self.portrait, colour=self.colour
        )


def with_players_help(seat: Seat, players: Mapping[str, Player]) -> Seat:
    """The seat with the own help of each saved player in it added. A team has all its members'."""
    for player in seat.players:
        if player in players:
            seat = players[player].helped(seat)
    return seat


def without_help(seat: Seat) -> Seat:
    return replace(seat, hints=False, head_start=False)


def as_stored(seat: Seat, players: Mapping[str, Player]) -> Seat:
    """The seat with only the ids of its saved players, and only the help that is not their own."""
    own = with_players_help(without_help(seat), players)
    hints, head_start = seat.hints and not own.hints, seat.head_start and not own.head_start
    seat = replace(seat, hints=hints, head_start=head_start)
    if seat.player:
        return replace(as_guest(seat), player=seat.player)
    return with_saved_members(seat, lambda one: Member(player=one))


def as_guest(seat: Seat) -> Seat:
    """The seat with nothing left that says who sat there."""
    members = (Member(),) * len(seat.members)
    return replace(seat, player=None, name="", portrait="", colour=None, members=members)


def with_saved_members(seat: Seat, shown_as: Callable[[str], Member]) -> Seat:
    """The seat with each saved member of its team replaced by `shown_as(their id)`."""
    members = (shown_as(one.player) if one.player else one for one in seat.members)
    return replace(seat, members=tuple(members))


def new_player(others: Collection[Player]) -> Player:
    """Make a player, with the portrait and the colour that the fewest others have."""
    portraits = Counter(other.portrait for other in others)
    colours = Counter(other.colour for other in others)
    portrait = min(portrait_names(), key=portraits.__getitem__)
    colour = min(range(MOST_SEATS), key=colours.__getitem__)
    return Player(name_after(portrait, others), portrait, colour)


def name_after(portrait: str, others: Collection[Player]) -> str:
    """A default name for a player: that of their portrait, numbered if it is taken."""
    drawn = drawn_portraits().get(portrait)
    name, taken = in_language(drawn) if drawn else _("Player"), {other.name for other in others}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(name for name in names if name not in taken)
