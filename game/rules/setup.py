"""What the players agree before the deal."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from game.rules.cards import RANKS

SIZES = tuple(range(4, 53, 2))  # the numbers of cards that can be dealt
USUAL_SIZES = (4, 6, 8, 10, 12, 16, 20, 24, 26, 36, 52)  # those that set-up shows first
MOST_SEATS = 8
LARGEST_TEAM = 6
LONGEST_NAME = 16  # in whole characters, each of which may take many code points
_MOST_CODE_POINTS = 16 * LONGEST_NAME
# Playing cards in two suits: these sizes would not make whole ranks of four, or only one.
_HALF_DECKS = (4, 6, 10, 14, 18, 22, 26)

PLAYING_CARDS = "cards"  # the one deck that is not a list of pairs


class Level(StrEnum):
    """How well a CPU plays, from the weakest up."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"


@dataclass(frozen=True)
class Member:
    """One of a team: a saved player, or a guest who is known by a portrait."""

    name: str = ""
    portrait: str = ""
    player: str | None = None


@dataclass(frozen=True)
class Seat:
    """A place in the game, which holds a saved player, a guest, a team or a CPU."""

    level: Level | None = None  # None is a person
    name: str = ""  # empty until someone types one
    head_start: bool = False
    hints: bool = False
    place: int | None = None  # round a tabletop, clockwise from 0 to 7
    player: str | None = None  # a saved player's id; None is a guest
    portrait: str = ""  # a person's portrait or a CPU's character; empty leaves it to the game
    colour: int | None = None  # the one that they would like
    members: tuple[Member, ...] = ()  # of a team

    def __post_init__(self) -> None:
        if self.members and (self.level or self.player):
            raise ValueError("a seat holds a team, or else one player")
        if len(self.members) == 1 or len(self.members) > LARGEST_TEAM:
            raise ValueError(f"a team has 2 to {LARGEST_TEAM} members, not {len(self.members)}")
        names = self.name, *(member.name for member in self.members)
        if max(map(len, names)) > _MOST_CODE_POINTS:
            raise ValueError(f"a name has at most {LONGEST_NAME} characters")
        if self.colour is not None and not 0 <= self.colour < MOST_SEATS:
            raise ValueError(f"there is no colour {self.colour}")
        if self.place is not None and not 0 <= self.place < MOST_SEATS:
            raise ValueError(f"there is no place {self.place} at the table")

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def players(self) -> list[str]:
        """The ids of the saved players who sit here."""
        ids = self.player, *(member.player for member in self.members)
        return [player for player in ids if player]

    def at_level(self, level: Level) -> "Seat":
        """This seat at another level. Its character goes, since each plays at only one."""
        return self if level is self.level else replace(self, level=level, portrait="")


@dataclass(frozen=True)
class HouseRules:
    """The optional rules, as they were chosen. `Setup.rules` has those that apply."""

    match_colour: bool = False
    extra_turn: bool = True
    together: bool = False
    hide_clock: bool = False
    # Both are help for the people alone. A CPU still sees only the cards that are turned.
    face_up: bool = False
    first_look: bool = False
    leave_pairs: bool = False  # a found pair stays face up where it lies


@dataclass(frozen=True)
class Setup:
    """The size, deck, seats and house rules of a game."""

    cards: int = 36
    deck: str = PLAYING_CARDS
    seats: tuple[Seat, ...] = (Seat(), Seat(Level.NORMAL))
    first: int | None = None  # None leaves it to chance
    house: HouseRules = field(default_factory=HouseRules)

    def __post_init__(self) -> None:
        if self.cards not in SIZES:
            raise ValueError(f"a game has an even number of cards from 4 to 52, not {self.cards}")
        if not 1 <= len(self.seats) <= MOST_SEATS:
            raise ValueError(f"a game has 1 to {MOST_SEATS} seats, not {len(self.seats)}")
        if self.first is not None and not 0 <= self.first < len(self.seats):
            raise ValueError(f"seat {self.first} cannot start: there is no such seat")

    @cached_property
    def people(self) -> tuple[int, ...]:
        """The indexes of the seats that are not CPUs."""
        return tuple(index for index, seat in enumerate(self.seats) if seat.is_person)

    @property
    def solo(self) -> bool:
        return len(self.seats) == 1

    @cached_property
    def rules(self) -> HouseRules:
        """The house rules in force: of those chosen, the ones that apply to this game."""
        return replace(
            self.house,
            match_colour=self.house.match_colour and self.deck == PLAYING_CARDS,
            extra_turn=self.house.extra_turn or self.solo,
            together=self.house.together and not self.solo,
            first_look=self.house.first_look and not self.house.face_up,
        )

    @property
    def contest(self) -> bool:
        """Whether seats play against one another, so that there is a winner."""
        return not (self.solo or self.rules.together)

    @property
    def assisted(self) -> bool:
        """Whether any person has help. A head start is none to a player alone."""
        people = [seat for seat in self.seats if seat.is_person]
        helped = any(seat.hints or (seat.head_start and not self.solo) for seat in people)
        return helped or self.rules.face_up or self.rules.first_look

    @property
    def half_deck(self) -> bool:
        """Whether the game uses playing cards of only two suits."""
        return self.deck == PLAYING_CARDS and self.cards in _HALF_DECKS

    @property
    def of_a_kind(self) -> int:
        """How many cards of the deck pair with one another."""
        four_suits = self.deck == PLAYING_CARDS and not self.half_deck
        return 4 if four_suits and not self.rules.match_colour else 2

    @property
    def kinds(self) -> int:
        """How many sets of cards that pair with one another there are."""
        return -(-self.cards // self.of_a_kind)

    @property
    def short_rank(self) -> str | None:
        """The rank of which a game in four suits has only two cards, as one of 30 cards has."""
        return RANKS[self.kinds - 1] if self.cards % self.of_a_kind else None

    def copies_of(self, key: str) -> int:
        """Return how many cards of the deal have this key."""
        return 2 if key == self.short_rank else self.of_a_kind
