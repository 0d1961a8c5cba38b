"""The base class of the modes: all that the rest of the game asks of a way to play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from game.language import _
from game.players.achievements import Achievement
from game.players.player import Player
from game.rules.cards import Face
from game.rules.game import Game
from game.rules.setup import Setup
from game.storage.lines import Facts

if TYPE_CHECKING:
    from game.decks.knowledge import PairResult
    from game.engine.scene import Scene
    from game.screens.context import Context
    from game.screens.records_parts import Scores
    from game.storage.leaderboard import BoardSpec, Score
    from game.table.demo import Demo, DemoRequest

G = TypeVar("G", bound=Game)

SetupOptions = Mapping[str, Any]  # by name, the fields of `Setup` that the command line gave


class Summary(NamedTuple):
    """How a game stands or ended, for the menu and the history."""

    outcome: str
    detail: str
    won: bool = False  # by a person
    scores: tuple[int, ...] = ()  # by seat
    about: str = ""  # what kind of game it is, where its number of cards does not say


class MenuLink(NamedTuple):
    """A button that a mode adds to the first screen."""

    icon: str
    label: str
    action: Callable[[], object]


class Simulation(Protocol):
    """Games that CPUs play for `concentration simulate`, and their totals."""

    def play(self, games: int) -> Iterator[Game]:
        """Play this many games, and yield each once it is over and counted."""

    def figures(self) -> dict[str, object]:
        """The totals, for JSON."""

    def lines(self) -> list[str]:
        """The totals, as lines of text."""


class Mode(ABC, Generic[G]):
    """A way to play, whose games are of the class `G`.

    A mode writes the abstract methods, and any others that it has a use for. It imports its
    rules and screens in them: the menu need not wait for them, and `simulate` has no pygame.
    """

    name: ClassVar[str]  # the `mode` of its games. It is stored, and so never changes
    icon: ClassVar[str]
    has_demo: ClassVar[bool] = False
    has_simulation: ClassVar[bool] = False

    @property
    @abstractmethod
    def title(self) -> str:
        """Its name on the screen."""

    @property
    @abstractmethod
    def note(self) -> str:
        """A few words about it, for the menu."""

    # Playing.

    @abstractmethod
    def set_up(self, context: "Context") -> "Scene":
        """The page that its button on the menu opens."""

    @abstractmethod
    def deal(self, context: "Context", setup: Setup, number: int) -> G:
        """A new game with this set-up and deal number."""

    def deal_pairs(self, context: "Context", setup: Setup, number: int, pairs: Sequence[str]) -> G:
        """A new game of just these pairs, for practice. The default mode writes this."""
        raise NotImplementedError

    @abstractmethod
    def table(self, context: "Context", game: G) -> "Scene":
        """The scene that plays a game, from wherever it stands."""

    def own_game(self, context: "Context", player: Player) -> Setup:
        """The set-up that a tap on a player's portrait starts, if this is the default mode."""
        return replace(context.setup, seats=(player.seat(),), first=None)

    def book(self, context: "Context", setup: Setup, in_play: Sequence[Face]) -> "Scene":
        """Its rules, for this set-up and these cards. By default they are just its `note`."""
        return _message(context, self.title, self.note)

    def menu_links(self, context: "Context") -> list[MenuLink]:
        """More buttons for the first screen."""
        return []

    def warm_up(self) -> Iterable[Callable[[], object]]:
        """Slow calls whose results are cached, to be made in spare time after the launch."""
        return ()

    # Storing. With these, a mode is a `storage.lines.GameFormat`.

    @abstractmethod
    def to_line(self, game: G, /) -> str:
        """A game as one line of ASCII JSON, with the keys "mode" and "flips" among its own."""

    @abstractmethod
    def from_line(self, text: str, /) -> G:
        """Read a line. Raises BadRecordError unless the game could have been played."""

    @abstractmethod
    def facts(self, game: G, /) -> Facts:
        """What a game is searched by. Raises ValueError if it would not load again."""

    def achievements(self) -> Sequence[Achievement]:
        """What its games can earn."""
        return ()

    # Looking back.

    @abstractmethod
    def summary(self, game: G) -> Summary:
        """A game in a few words."""

    def review(self, context: "Context", game: G) -> "Scene":
        """The page for a finished game in the history. By default it shows the `summary`."""
        summary = self.summary(game)
        return _message(context, summary.outcome, summary.detail)

    def pair_results(self, game: G) -> Mapping[int, Sequence["PairResult"]]:
        """How each pair went for each person, by seat, for the page of what is known."""
        return {}

    def scores(self, context: "Context") -> "Scores | None":
        """Its part of the Scores tab in Records."""
        return None

    # In a kiosk.

    def boards(self) -> Mapping[str, "BoardSpec"]:
        """By title, the boards of the leaderboard that visitors sign. The staff see these."""
        return {}

    def score_text(self, score: "Score") -> str:
        """A score on one of those boards, in words."""
        return str(score.points)

    def demo(self, context: "Context", request: "DemoRequest") -> "Demo":
        """A game for attract mode. A mode that writes this sets `has_demo`."""
        raise NotImplementedError

    # On the command line.

    def check(self, asked: SetupOptions) -> None:
        """Raise RefusedError for an option that it has no use for."""

    def simulation(self, asked: SetupOptions, seed: int) -> Simulation:
        """Games for `simulate`. A mode that writes this sets `has_simulation`."""
        raise NotImplementedError


def _message(context: "Context", title: str, text: str) -> "Scene":
    from game.screens.dialog import Dialog

    return Dialog(context, title, text, {_("Done"): None})
