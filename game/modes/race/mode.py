"""Race as the rest of the game sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.language import _
from game.modes.base import Mode, Summary
from game.rules.cards import Face
from game.rules.setup import Setup

if TYPE_CHECKING:
    from game.engine.scene import Scene
    from game.modes.race.play.race import Race
    from game.players.achievements import Achievement
    from game.screens.context import Context
    from game.screens.records_parts import Scores
    from game.storage.lines import Facts


class RaceMode(Mode["Race"]):
    name = "race"
    icon = "flag"

    @property
    def title(self) -> str:
        return _("Race")

    @property
    def note(self) -> str:
        return _("Everyone at once")

    def set_up(self, context: "Context") -> "Scene":
        from game.modes.race.screens.new_race import RaceRules
        from game.screens.setup.tabletop import set_up

        return set_up(context, RaceRules(context))

    def deal(self, context: "Context", setup: Setup, number: int) -> "Race":
        from game.modes.race.screens.fitting import new_race

        return new_race(context, setup, number)

    def table(self, context: "Context", game: "Race") -> "Scene":
        from game.modes.race.screens.scene import RaceScene

        return RaceScene(context, game)

    def review(self, context: "Context", game: "Race") -> "Scene":
        from game.modes.race.screens.results import RaceResults

        return RaceResults(context, game, looking_back=True)

    def book(self, context: "Context", setup: Setup, in_play: Sequence[Face]) -> "Scene":
        from game.modes.race.book import book

        return book(context, setup, in_play)

    def scores(self, context: "Context") -> "Scores":
        from game.modes.race.records import RaceScores

        return RaceScores(context)

    def to_line(self, game: "Race") -> str:
        from game.modes.race.play import line

        return line.to_line(game)

    def from_line(self, text: str) -> "Race":
        from game.modes.race.play import line

        return line.from_line(text)

    def facts(self, game: "Race") -> "Facts":
        from game.modes.race.play import line

        return line.facts(game)

    def achievements(self) -> list["Achievement"]:
        from game.modes.race.achievements import achievements

        return achievements()

    def summary(self, game: "Race") -> Summary:
        from game.modes.race.records import summary

        return summary(game)
