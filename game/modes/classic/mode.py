"""The classic game as the rest of the game sees it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.language import _
from game.modes.base import MenuLink, Mode, SetupOptions, Simulation, Summary
from game.players.player import Player
from game.rules.cards import Face
from game.rules.setup import SIZES, USUAL_SIZES, Setup

if TYPE_CHECKING:
    from game.decks.knowledge import PairResult
    from game.engine.scene import Scene
    from game.modes.classic.play.record import ClassicGame
    from game.players.achievements import Achievement
    from game.screens.context import Context
    from game.screens.records_parts import Scores
    from game.storage.leaderboard import BoardSpec, Score
    from game.storage.lines import Facts
    from game.table.demo import Demo, DemoRequest

_GAMES_LOOKED_BACK = 30  # for a player's own game


class ClassicMode(Mode["ClassicGame"]):
    name = "classic"
    has_demo = has_simulation = True
    icon = "cards"

    @property
    def title(self) -> str:
        return _("Classic")

    @property
    def note(self) -> str:
        return _("Turn two cards. Remember them all.")

    def set_up(self, context: "Context") -> "Scene":
        from game.modes.classic.screens.new_game import ClassicRules
        from game.screens.setup.tabletop import set_up

        return set_up(context, ClassicRules(context))

    def deal(self, context: "Context", setup: Setup, number: int) -> "ClassicGame":
        pairs = context.offer.deck(setup.deck).draw(setup.cards, number)
        return self.deal_pairs(context, setup, number, pairs)

    def deal_pairs(
        self, context: "Context", setup: Setup, number: int, pairs: Sequence[str]
    ) -> "ClassicGame":
        from game.modes.classic.play.record import new_record
        from game.ui.table_plan import table_space

        space = table_space(context.screen.size, setup, context.settings)
        return new_record(setup, number, pairs, space, context.offer.deck(setup.deck).shape)

    def table(self, context: "Context", game: "ClassicGame") -> "Scene":
        from game.modes.classic.screens.table import ClassicScene

        return ClassicScene(context, game)

    def review(self, context: "Context", game: "ClassicGame") -> "Scene":
        from game.modes.classic.screens.review.scene import ReviewPage

        return ReviewPage(context, game)

    def book(self, context: "Context", setup: Setup, in_play: Sequence[Face]) -> "Scene":
        from game.modes.classic.book.chapters import book

        return book(context, setup, in_play)

    def scores(self, context: "Context") -> "Scores":
        from game.modes.classic.records import ClassicScores

        return ClassicScores(context)

    def to_line(self, game: "ClassicGame") -> str:
        from game.modes.classic.play import line

        return line.to_line(game)

    def from_line(self, text: str) -> "ClassicGame":
        from game.modes.classic.play import line

        return line.from_line(text)

    def facts(self, game: "ClassicGame") -> "Facts":
        from game.modes.classic.play import line

        return line.facts(game)

    def achievements(self) -> list["Achievement"]:
        from game.modes.classic.achievements import achievements

        return achievements()

    def pair_results(self, game: "ClassicGame") -> dict[int, list["PairResult"]]:
        from game.modes.classic.analysis.learning import pair_results

        return pair_results(game)

    def summary(self, game: "ClassicGame") -> Summary:
        from game.modes.classic.records import summary

        return summary(game)

    def own_game(self, context: "Context", player: Player) -> Setup:
        from game.modes.classic.play.presets import own_game

        history, offer = context.stores.history, context.offer
        assert history
        played = history.setups(self.name, player.id, _GAMES_LOOKED_BACK)
        return offer.playable(own_game(player, played, offer.deck))

    def warm_up(self) -> list[Callable[[], object]]:
        from game.modes.classic.analysis.par import par

        return [partial(par, Setup(cards)) for cards in USUAL_SIZES]

    def menu_links(self, context: "Context") -> list[MenuLink]:
        def open_scores() -> None:
            from game.modes.classic.screens.high_scores import HighScoresPage

            context.go.open(HighScoresPage(context))

        # Only a solo game gets on the board, and a simple visit cannot change its seats.
        seats = context.setup.seats
        may_sit_alone = context.settings.tabletop and all(seat.is_person for seat in seats)
        can_enter = not context.policy.simple or context.setup.solo or may_sit_alone
        link = MenuLink("trophy", _("High scores"), open_scores)
        return [link] if context.stores.leaderboard and can_enter else []

    def boards(self) -> dict[str, "BoardSpec"]:
        from game.modes.classic.screens.high_scores import board_of
        from game.ui import words

        return {words.cards(cards): board_of(cards) for cards in SIZES}

    def score_text(self, score: "Score") -> str:
        from game.ui import words

        return words.turns(score.points)

    def demo(self, context: "Context", request: "DemoRequest") -> "Demo":
        from game.modes.classic.screens.demo import ClassicDemo

        return ClassicDemo(context, request)

    def simulation(self, asked: SetupOptions, seed: int) -> Simulation:
        from game.modes.classic.simulate import GameSimulation

        return GameSimulation(asked, seed)
