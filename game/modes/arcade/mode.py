"""Arcade as the rest of the game sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.errors import RefusedError
from game.language import _
from game.modes.base import Mode, SetupOptions, Simulation, Summary
from game.rules.cards import Face
from game.rules.setup import Setup

if TYPE_CHECKING:
    from game.engine.scene import Scene
    from game.modes.arcade.rules.run import Run
    from game.players.achievements import Achievement
    from game.screens.context import Context
    from game.screens.records_parts import Scores
    from game.storage.leaderboard import BoardSpec, Score
    from game.storage.lines import Facts
    from game.table.demo import Demo, DemoRequest


class ArcadeMode(Mode["Run"]):
    name = "arcade"
    has_demo = has_simulation = True
    icon = "heart"

    @property
    def title(self) -> str:
        return _("Arcade")

    @property
    def note(self) -> str:
        return _("Charms, combos and duels")

    def set_up(self, context: "Context") -> "Scene":
        from game.modes.arcade.screens.lobby import Lobby

        return Lobby(context)

    def deal(self, context: "Context", setup: Setup, number: int) -> "Run":
        from game.modes.arcade.keeping import run_for

        seat = setup.seats[setup.people[0] if setup.people else 0]
        return run_for(context, seat, setup.deck, number)

    def table(self, context: "Context", game: "Run") -> "Scene":
        from game.modes.arcade.screens.table import RunScene

        return RunScene(context, game)

    def review(self, context: "Context", game: "Run") -> "Scene":
        from game.modes.arcade.screens.results import RunResults

        return RunResults(context, game, looking_back=True)

    def book(self, context: "Context", setup: Setup, in_play: Sequence[Face]) -> "Scene":
        from game.modes.arcade.book import book

        return book(context, setup)

    def scores(self, context: "Context") -> "Scores":
        from game.modes.arcade.records.boards import RunRecords

        return RunRecords(context)

    def to_line(self, game: "Run") -> str:
        from game.modes.arcade.rules import line

        return line.to_line(game)

    def from_line(self, text: str) -> "Run":
        from game.modes.arcade.rules import line

        return line.from_line(text)

    def facts(self, game: "Run") -> "Facts":
        from game.modes.arcade.rules import line

        return line.facts(game)

    def achievements(self) -> list["Achievement"]:
        from game.modes.arcade.achievements import achievements

        return achievements()

    def summary(self, game: "Run") -> Summary:
        from game.modes.arcade import words

        name = words.run_name(game)
        outcome, detail = words.tables(game.progress.cleared), words.points(game.score)
        if not game.finished:
            outcome, detail = name, f"{words.table_name(game.progress.cleared + 1)} · {detail}"
        return Summary(outcome, detail, game.won, about=name)

    def boards(self) -> dict[str, "BoardSpec"]:
        from game.modes.arcade.keeping import visitors_board
        from game.storage.leaderboard import BoardSpec

        days = {_("Today"): True, _("All time"): False}
        boards = {name: visitors_board(today) for name, today in days.items()}
        boards[_("Earlier rules")] = BoardSpec(self.name, "four-tables")
        return {f"{self.title} · {name}": board for name, board in boards.items()}

    def score_text(self, score: "Score") -> str:
        from game.modes.arcade import words

        return words.points(score.points)

    def demo(self, context: "Context", request: "DemoRequest") -> "Demo":
        from game.modes.arcade.screens.demo import RunDemo

        return RunDemo(context, request)

    def check(self, asked: SetupOptions) -> None:
        if "cards" in asked:
            raise RefusedError(
                "--cards is not for an Arcade run, whose tables have their own sizes"
            )
        if asked["house"].match_colour:
            raise RefusedError("--match colour is not for an Arcade run")
        if (players := len(asked.get("seats", ()))) > 1:
            raise RefusedError(f"an Arcade run has one player, not {players}")

    def simulation(self, asked: SetupOptions, seed: int) -> Simulation:
        from game.modes.arcade.simulate import RunSimulation

        return RunSimulation(asked, seed)
