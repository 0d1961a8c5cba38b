"""What the rest of the game asks of the classic mode.

Its screens are imported late: the menu need not wait for them, and `simulate` needs no window.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.language import _
from game.modes.classic.play import line
from game.play.command_line import Asked, Simulation
from game.rules.cards import Face
from game.rules.record import Record, new_record
from game.rules.setup import Setup

if TYPE_CHECKING:
    from game.engine.scene import Scene
    from game.players.achievements import Achievement
    from game.scenes.shared.boards import Signed
    from game.scenes.shared.context import Context, RecordsTab, Summary
    from game.storage.kiosk import KioskData
    from game.table.demo import Demo, DemoRequest


class ClassicMode:
    icon = "cards"
    to_line = staticmethod(line.to_line)
    from_line = staticmethod(line.from_line)
    facts = staticmethod(line.facts)

    @property
    def title(self) -> str:
        return _("Classic")

    @property
    def note(self) -> str:
        return _("Turn two cards. Remember them all.")

    def set_up(self, context: "Context") -> "Scene":
        from game.modes.classic.screens.new_game import set_up

        return set_up(context)

    def deal(self, context: "Context", setup: Setup, number: int) -> Record:
        deck, space = context.offer.deck(setup.deck), context.go.table_space(setup)
        return new_record(setup, number, deck.draw(setup.cards, number), space, deck.shape)

    def table(self, context: "Context", game: Record) -> "Scene":
        from game.modes.classic.screens.table import ClassicScene

        return ClassicScene(context, game)

    def review(self, context: "Context", game: Record) -> "Scene":
        from game.modes.classic.screens.review.scene import ReviewPage

        return ReviewPage(context, game)

    def book(self, context: "Context", setup: Setup, in_play: Sequence[Face]) -> "Scene":
        from game.modes.classic.book.chapters import book

        return book(context, setup, in_play)

    def records_tabs(self, context: "Context") -> list["RecordsTab"]:
        from game.modes.classic.records.bests import BestsTab
        from game.modes.classic.records.head_to_head import HeadToHeadTab
        from game.modes.classic.records.recall import RecallTab
        from game.modes.classic.records.results import ResultsTab

        return [ResultsTab(context), BestsTab(context), HeadToHeadTab(context), RecallTab(context)]

    def achievements(self) -> list["Achievement"]:
        from game.modes.classic.achievements import achievements

        return achievements()

    def summary(self, game: Record) -> "Summary":
        from game.modes.classic.records.summary import summary

        return summary(game)

    def boards(self, kept: "KioskData") -> dict[str, list["Signed"]]:
        from game.modes.classic.records.signed import signed_boards

        return signed_boards(kept)

    def demo(self, context: "Context", request: "DemoRequest") -> "Demo":
        from game.modes.classic.screens.demo import ClassicDemo

        return ClassicDemo(context, request)

    def simulation(self, asked: Asked, seed: int) -> Simulation:
        from game.modes.classic.simulate import GameSimulation

        return GameSimulation(asked, seed)
