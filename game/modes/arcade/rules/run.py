"""A run is its record: the terms, the deals and the steps. All else follows from them."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache

from game.decks.built_in import childrens_deck_id
from game.modes.arcade.rules.progress import Deal, RunProgress, Terms, start
from game.modes.arcade.rules.release_2 import Earlier, take_over
from game.modes.arcade.rules.route import HOSTS, Course, Difficulty
from game.players.player import GUEST
from game.rules.cards import Face
from game.rules.game import Game
from game.rules.setup import Seat, Setup

# A run's `flips` are all its steps: a slot that is turned, by the player or by the host, or these.
BEGIN = -1  # a table. A flash is a look too, and so has to be on record
FIRST_CHOICE = -2  # the second is -3, and so on

_SETUP_CARDS = 8  # a set-up must name a size, though each table has its own


@dataclass(frozen=True, kw_only=True)
class Run(Game):
    mode = "arcade"

    course: Course = Course.FULL
    difficulty: Difficulty = Difficulty.FIRST
    day: date | None = None  # of a daily run
    beaten: tuple[str, ...] = ()  # the hosts whom the player had beaten before
    deals: tuple[Deal, ...] = ()  # of the tables that have begun
    earlier: Earlier | None = None  # if release 2 began it

    @cached_property
    def progress(self) -> RunProgress:
        """Raises ValueError for a run that could not have been played."""
        terms = Terms(self.number, self.course, self.difficulty, self.day, self.beaten)
        if self.flips.count(BEGIN) != len(self.deals):
            raise ValueError("the flips do not go with the tables")
        return _replay(terms, self.earlier, self.deals, self.flips)

    @property
    def score(self) -> int:
        return self.progress.score

    @property
    def finished(self) -> bool:
        return self.progress.finished

    @property
    def by_earlier_rules(self) -> bool:
        """Whether release 2 played it to its end, and so scored it in another way."""
        return bool(self.earlier and self.earlier.finished)

    @property
    def won(self) -> bool:
        return bool(self.progress.hearts) if self.by_earlier_rules else self.progress.won

    @property
    def under_way(self) -> bool:
        """Whether a card has been shown."""
        return bool(self.progress.cleared) or any(table.seen for table in self.progress.tables)

    @property
    def player(self) -> str:
        return self.setup.seats[0].player or GUEST

    @property
    def ranked(self) -> bool:
        """Whether it may stand on a board: a person plays it, and has not met its cards before."""
        return bool(self.setup.people) and not self.repeat

    @property
    def faces(self) -> list[Face]:
        return sorted((card.face for deal in self.deals[-1:] for card in deal.cards), key=str)

    @property
    def layout(self) -> str:
        """Everyone at a screen has a first try of their own at the daily run."""
        kind = f"{self.course}-{self.difficulty}"
        if self.earlier and self.earlier.finished:
            kind = "endless" if self.earlier.endless else self.course
        return f"{kind}:{self.day}:{self.player}" if self.day else f"{kind}:{self.number}"

    def with_table(self, deal: Deal) -> "Run":
        return replace(self, deals=(*self.deals, deal), flips=(*self.flips, BEGIN))

    def with_flip(self, slot: int) -> "Run":
        return replace(self, flips=(*self.flips, slot))

    def with_choice(self, index: int) -> "Run":
        return replace(self, flips=(*self.flips, FIRST_CHOICE - index))

    def check(self) -> RunProgress:
        """Raise ValueError unless this run could have been played."""
        if not self.setup.solo:
            raise ValueError(f"a run has one seat, not {len(self.setup.seats)}")
        if unknown := set(self.beaten) - set(HOSTS):
            raise ValueError(f"there is no host called {min(unknown)!r}")
        return self.progress


def new_run(
    seat: Seat,
    deck: str,
    number: int,
    course: Course = Course.FULL,
    difficulty: Difficulty = Difficulty.FIRST,
    beaten: tuple[str, ...] = (),
) -> Run:
    """Help stays behind: hearts and scores mean the same for everyone."""
    seat = replace(seat, hints=False, head_start=False, place=None)
    setup = Setup(_SETUP_CARDS, deck, (seat,))
    return Run(setup=setup, number=number, course=course, difficulty=difficulty, beaten=beaten)


def daily_run(seat: Seat, day: date) -> Run:
    """Every charm may be offered, so that the day is the same for everyone."""
    return replace(
        new_run(seat, childrens_deck_id(), day.toordinal(), beaten=tuple(HOSTS)), day=day
    )


@lru_cache(maxsize=64)  # a run is saved after every step, and only its last table has changed
def _replay(
    terms: Terms, earlier: Earlier | None, deals: tuple[Deal, ...], steps: tuple[int, ...]
) -> RunProgress:
    """Play the steps of the latest table, and those after it, on top of all that came before."""
    latest = len(steps) - steps[::-1].index(BEGIN) if deals else 0
    if earlier and len(deals) <= earlier.tables:
        if len(deals) < earlier.tables or not latest <= earlier.flips <= len(steps):
            raise ValueError("the flips do not go with the tables")
        deal = deals[-1] if deals else None
        progress = take_over(terms, earlier, deal, steps[latest : earlier.flips])
        latest = earlier.flips
    elif deals:
        progress = _replay(terms, earlier, deals[:-1], steps[: latest - 1]).begin(deals[-1])
    else:
        progress = start(terms)
    for step in steps[latest:]:
        progress = progress.flip(step) if step >= 0 else progress.choose(FIRST_CHOICE - step)
    return progress
