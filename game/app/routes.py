"""Which scene follows which. Each is imported late, so that the menu need not wait for it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.engine.loop import Loop
from game.engine.scene import Scene
from game.play.places import seated_at
from game.rules.record import Record, new_record, random_deal_number
from game.rules.setup import Setup
from game.scenes.menu.scene import Menu
from game.scenes.shared.context import Context
from game.ui.layout import Box, unit
from game.ui.table.plan import ROOM, edge_places, plan_table


class Router:
    context: Context

    def __init__(self, loop: Loop) -> None:
        self._loop, self._stack = loop, loop.stack

    def open(self, scene: Scene) -> None:
        self._stack.push(scene)

    def back(self) -> None:
        self._stack.pop()

    def is_top(self, scene: Scene) -> bool:
        return self._stack.top is scene

    def quit(self) -> None:
        self._loop.stop()

    def menu(self) -> None:
        self._stack.reset(Menu(self.context))

    def new_game(self) -> None:
        from game.modes.classic.screens.house_rules import Deal
        from game.modes.classic.screens.new_game import SetupPage
        from game.scenes.setup.seating import SeatingPage

        tabletop = self.context.settings.tabletop
        self.open(SeatingPage(self.context) if tabletop else SetupPage(self.context, Deal()))

    def table_space(self, setup: Setup) -> tuple[float, float]:
        """The width and height that a game's cards would have on this screen."""
        size = self._stack.size
        screen = Box(0, 0, *(side / unit(size, ROOM) for side in size))
        grid = plan_table(screen, setup, self.context.settings).grid
        return grid.w, grid.h

    def play(self, setup: Setup, number: int | None = None) -> None:
        decks = self.context.decks
        setup = decks.playable(setup)
        if self.context.settings.tabletop:
            # Whoever tapped Play sits at the side that they tapped it from.
            sides = [spot.facing for spot in edge_places(Box(0, 0, *self._stack.size))]
            setup = seated_at(setup, 2 * sides[::2].index(self.context.facing))
        pictures, space = decks.of(setup).pictures, self.table_space(setup)
        number = random_deal_number() if number is None else number
        self.resume(new_record(setup, number, pictures, space))

    def resume(self, record: Record) -> None:
        from game.modes.classic.screens.table import TableScene

        # Asked each time, because the same deal may have been played while this one waited.
        repeat = record.repeat or self.context.capabilities.store.was_dealt(record)
        self._stack.reset(TableScene(self.context, replace(record, repeat=repeat)))

    def results(self, record: Record) -> None:
        from game.modes.classic.screens.results.scene import ResultsPage

        self._stack.reset(ResultsPage(self.context, record))

    def review(self, record: Record) -> None:
        from game.modes.classic.screens.review.scene import ReviewPage

        self.open(ReviewPage(self.context, record))

    def records(self) -> None:
        from game.scenes.records.scene import RecordsPage

        self.open(RecordsPage(self.context))

    def high_scores(self, finished: Record | None = None) -> None:
        from game.scenes.high_scores import HighScoresPage

        self.open(HighScoresPage(self.context, finished))

    def rules(self, setup: Setup) -> None:
        from game.scenes.book.scene import BookPage

        self.open(BookPage(self.context, setup))

    def settings(self) -> None:
        from game.scenes.settings import SettingsPage, Tab

        self.open(SettingsPage(self.context, Tab.GAME))

    def language(self) -> None:
        from game.scenes.settings import SettingsPage, Tab

        self.open(SettingsPage(self.context, Tab.LANGUAGE))

    def import_photos(self, paths: Sequence[Path]) -> None:
        from game.scenes.decks.importing import ImportPage

        self.open(ImportPage(self.context, paths))
