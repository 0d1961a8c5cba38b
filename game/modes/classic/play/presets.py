"""Ready-made games, and the game that a player's portrait starts."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto

from game.decks.built_in import childrens_deck_id
from game.decks.deck import Deck
from game.players.player import Player, with_players_help
from game.players.seating import with_seat, without
from game.rules.setup import PLAYING_CARDS, HouseRules, Level, Seat, Setup

Players = Mapping[str, Player]


class Preset(Enum):
    """A ready-made set-up."""

    CLASSIC = auto()
    CHILDREN = auto()
    RELAXED = auto()
    SOLO = auto()

    @property
    def deck(self) -> str:
        return childrens_deck_id() if self is Preset.CHILDREN else PLAYING_CARDS

    def apply(self, setup: Setup, players: Players, children: Collection[int] = ()) -> Setup:
        """This preset, with the people of `setup`. One who is alone gets a CPU to play.

        A saved player keeps their own help. `children` are the seats that Young children is for.
        """
        level = Level.NORMAL if self is Preset.CLASSIC else Level.EASY

        def seated(index: int, seat: Seat) -> Seat:
            if not seat.is_person:
                return seat.at_level(level)
            child = self is Preset.CHILDREN and (index in children or len(setup.people) < 2)
            seat = replace(seat, hints=child or self is Preset.RELAXED, head_start=child)
            return with_players_help(seat, players)

        seats = tuple(seated(index, seat) for index, seat in enumerate(setup.seats))
        first = min(children, default=0)
        if self is Preset.SOLO or len(setup.people) < 2:
            you = next((seat for seat in seats if seat.is_person), seated(0, Seat()))
            cpu = next((seat for seat in seats if seat.level), Seat(level))
            seats, first = (replace(you, place=None), replace(cpu, place=None)), 0
        return {
            Preset.CLASSIC: Setup(seats=seats),
            Preset.CHILDREN: _childrens_game(seats, first),
            Preset.RELAXED: Setup(24, seats=seats, house=HouseRules(hide_clock=True)),
            Preset.SOLO: Setup(24, seats=seats[:1]),
        }[self]


def _childrens_game(seats: tuple[Seat, ...], first: int) -> Setup:
    """Return a game in which every seat has three turns, and the child finds a pair.

    That takes two more pairs for each seat. Among people the turn must also always pass, or one
    good memory clears the table, however large it is.
    """
    cards = 4 + 4 * len(seats)
    alone = sum(seat.is_person for seat in seats) == 1
    house = HouseRules(extra_turn=alone, hide_clock=True)
    return Setup(cards, childrens_deck_id(), seats, first, house)


def with_own_help(setup: Setup, players: Players) -> list[int]:
    """The seats of saved players who always have help, and of their teams."""
    helped = {player.id for player in players.values() if player.has_help}
    return [index for index, seat in enumerate(setup.seats) if helped.intersection(seat.players)]


def own_game(player: Player, played: Iterable[Setup], deck: Callable[[str], Deck]) -> Setup:
    """Return their latest set-up, with the help that they have now, less the other people.

    A game that they only sat in on does not count: a child's for a parent, a parent's for a child.
    """
    alone = Setup(seats=(player.seat(),))
    childrens = Preset.CHILDREN.apply(alone, {})
    for setup in played:
        index = next(n for n, seat in enumerate(setup.seats) if seat.player == player.id)
        children = [n for n in setup.people if setup.seats[n].head_start]
        is_gentle = setup.rules.hide_clock or deck(setup.deck).is_all_pictures
        if player.has_help and not is_gentle:
            continue
        if not (is_gentle and children and len(setup.people) > 1):
            return _without_others(setup, index, player)
        if index in children:  # the family's game was sized for the whole table
            return replace(childrens, deck=setup.deck)
    return childrens if player.has_help else replace(Preset.CLASSIC.apply(alone, {}), first=0)


def _without_others(last: Setup, index: int, player: Player) -> Setup:
    """Return the set-up for this seat's player alone. A CPU stands in if only people played."""
    setup = with_seat(last, index, player.seat())
    for other in reversed(last.people):
        if other != index:
            setup = without(setup, other, keep_places=False)
    seats = [replace(seat, place=None) for seat in setup.seats]
    if setup.solo and not last.solo:
        seats.append(Seat(Level.EASY if player.has_help else Level.NORMAL))
    return replace(setup, seats=tuple(seats))
