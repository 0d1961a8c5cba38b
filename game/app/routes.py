"""Which scene follows which. Each is imported late, so that the menu need not wait for it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.engine.loop import Loop
from game.engine.scene import Scene
from game.engine.view import Size
from game.modes import DEFAULT_MODE
from game.players.seating import seated_at
from game.rules.cards import Face
from game.rules.dealing import random_deal_number
from game.rules.game import Game
from game.rules.setup import Setup
from game.scenes.menu.scene import Menu
from game.scenes.shared.capabilities import Part
from game.scenes.shared.context import Context
from game.storage.storage import Storage
from game.table.plan import plan_table
from game.ui.layout import Box, unit
from game.ui.table_geometry import ROOM, edge_places

if TYPE_CHECKING:
    from game.backup.restoring import Restore
    from game.scenes.decks.open_deck import OpenDeck


class DataOwner(Protocol):
    """Holds the stored data open, and can exchange it for a backup's."""

    storage: Storage

    def install(self, restore: "Restore") -> Path | None: ...


class Router:
    context: Context

    def __init__(self, loop: Loop, end_visit: Callable[[], None], data: DataOwner) -> None:
        self._end_visit, self._data = end_visit, data
        self._loop, self._stack = loop, loop.stack

    def open(self, scene: Scene) -> None:
        self._stack.push(scene)

    def only(self, scene: Scene) -> None:
        self._stack.reset(scene)

    def back(self) -> None:
        self._stack.pop()

    def is_top(self, scene: Scene) -> bool:
        return self._stack.top is scene

    def quit(self) -> None:
        """End the game. If saving fails once more, ask first."""
        storage = self._data.storage
        storage.flush()
        if not storage.has_unsaved:
            self._loop.stop()
            return
        from game.scenes.backup.saving import UnsavedDialog

        if not isinstance(self._stack.top, UnsavedDialog):
            self.open(UnsavedDialog(self.context, storage, self._loop.stop))

    def menu(self) -> None:
        self.context.seat(())
        if not self.context.capabilities.simple:
            self._stack.reset(Menu(self.context))
            return
        from game.kiosk.simple.choosing import first_page
        from game.kiosk.simple.sitting import SitDown

        tabletop = self.context.settings.tabletop
        self._stack.reset(SitDown(self.context) if tabletop else first_page(self.context))

    def leave(self) -> None:
        """To the menu. In a kiosk, whoever comes next finds nothing of this visitor's."""
        self._end_visit()
        self.menu()

    def new_game(self, mode: str = DEFAULT_MODE) -> None:
        self.open(self.context.modes[mode].set_up(self.context))

    def screen_size(self) -> Size:
        return self._stack.view(Scene()).size

    def table_space(self, setup: Setup) -> tuple[float, float]:
        """The width and height that a game's cards would have on this screen."""
        size = self.screen_size()
        screen = Box(0, 0, *(side / unit(size, ROOM) for side in size))
        grid = plan_table(screen, setup, self.context.settings).grid
        return grid.w, grid.h

    def play(self, setup: Setup, number: int | None = None, mode: str = DEFAULT_MODE) -> None:
        setup = self.context.offer.playable(setup)
        self.context.seat(setup.seats)  # before the deal, because captions take room from the grid
        if self.context.settings.tabletop:
            # Whoever tapped Play sits at the side that they tapped it from.
            sides = [spot.facing for spot in edge_places(Box(0, 0, *self.screen_size()))]
            setup = seated_at(setup, 2 * sides[::2].index(self.context.facing))
        number = random_deal_number() if number is None else number
        self.resume(self.context.modes[mode].deal(self.context, setup, number))

    def resume(self, game: Game) -> None:
        self.context.seat(game.setup.seats)
        # Asked each time, because the same deal may have been played while this one waited.
        game = replace(game, repeat=game.repeat or self.context.capabilities.store.was_dealt(game))
        self.only(self.context.modes[game.mode].table(self.context, game))

    def review(self, game: Game) -> None:
        self.open(self.context.modes[game.mode].review(self.context, game))

    def records(self) -> None:
        from game.scenes.records.scene import RecordsPage

        self.open(RecordsPage(self.context))

    def rules(self, setup: Setup, mode: str = DEFAULT_MODE, in_play: Sequence[Face] = ()) -> None:
        if self.context.capabilities.shows(Part.RULES):  # a key asks for them too
            self.open(self.context.modes[mode].book(self.context, setup, in_play))

    def settings(self) -> None:
        from game.scenes.settings import SettingsPage, Tab

        self.open(SettingsPage(self.context, Tab.GAME))

    def language(self) -> None:
        from game.scenes.settings import SettingsPage, Tab

        self.open(SettingsPage(self.context, Tab.LANGUAGE))

    def back_up(self) -> None:
        from game.scenes.backup.saving import offer_backup

        offer_backup(self.context, self._data.storage)

    def restore(self) -> None:
        from game.scenes.backup.restoring import Restoring

        Restoring(self.context, self._data.storage, self._data.install).choose_file()

    def clipboard(self) -> str:
        return self._loop.display.clipboard()

    def choose_deck(self, setup: Setup, chosen: Callable[[str], object]) -> None:
        from game.scenes.decks.chooser import DeckPage

        self.open(DeckPage(self.context, setup, chosen))

    def make_deck(self) -> None:
        """From the editor, it adds to the deck that is open there."""
        from game.scenes.decks.start import StartPage

        self.open(StartPage(self.context, self._deck_being_edited()))

    def edit_deck(self, deck_id: str) -> None:
        from game.scenes.decks.editor import Editor
        from game.scenes.decks.open_deck import OpenDeck

        self.open(Editor(self.context, OpenDeck(self.context, deck_id)))

    def import_dropped(self, paths: Sequence[Path]) -> None:
        """Not over an import under way, or over text that is being typed."""
        from game.scenes.decks.importing import import_pairs
        from game.scenes.decks.progress import ProgressPage

        top = self._stack.top
        if not (isinstance(top, ProgressPage) or top.typing_at):
            import_pairs(self.context, paths, self._deck_being_edited())

    def import_found(self, path: Path) -> None:
        from game.scenes.decks.importing import import_found

        import_found(self.context, path)

    def use_deck(self, deck_id: str) -> None:
        """Go back to the game that was being set up, or else set one up, with this deck."""
        from game.scenes.decks.chooser import DeckPage
        from game.scenes.setup.draft import DraftPage

        stack = self._stack
        if not any(isinstance(scene, DeckPage | DraftPage) for scene in stack.scenes):
            self.context.capabilities.store.save_setup(replace(self.context.setup, deck=deck_id))
            self.menu()
            self.new_game()
        while not isinstance(page := stack.top, DeckPage | DraftPage):
            stack.pop()
        if isinstance(page, DeckPage):
            page.choose(deck_id)
        else:
            page.choose_deck(deck_id)

    def _deck_being_edited(self) -> "OpenDeck | None":
        from game.scenes.decks.editor import Editor

        editors = (scene for scene in self._stack.scenes if isinstance(scene, Editor))
        return next((editor.deck for editor in editors), None)
