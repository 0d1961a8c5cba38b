"""Which scene follows which. Each is imported late, so that the menu need not wait for it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.app.pin_lock import PinLock
from game.engine.loop import Loop
from game.engine.scene import Scene
from game.modes import DEFAULT_MODE
from game.players.seating import seated_at
from game.rules.cards import Face
from game.rules.dealing import random_deal_number
from game.rules.game import Game
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.menu.locked import LockedMenu
from game.screens.menu.scene import Menu
from game.screens.policy import Part
from game.storage.storage import Storage
from game.ui.layout import Box
from game.ui.table_plan import edge_places

if TYPE_CHECKING:
    from game.backup.restoring import Restore


class DataOwner(Protocol):
    """Holds the stored data open, and can exchange it for a backup's."""

    storage: Storage

    def install(self, restore: "Restore") -> Path | None: ...


class Router:
    """Carries out the `Routes` that scenes ask for."""

    context: Context
    pin_lock: PinLock

    def __init__(self, loop: Loop, end_visit: Callable[[], None], data: DataOwner) -> None:
        self._end_visit, self._data = end_visit, data
        self._loop, self._stack = loop, loop.stack

    def open(self, scene: Scene) -> None:
        self._stack.push(scene)

    def only(self, scene: Scene) -> None:
        self._stack.reset(scene)

    def back(self) -> None:
        self._stack.pop()

    def quit(self) -> None:
        """End the game. If saving fails once more, ask first."""
        storage = self._data.storage
        storage.flush()
        if not storage.has_unsaved:
            self._loop.stop()
            return
        from game.screens.backup.saving import UnsavedDialog

        if not isinstance(self._stack.top, UnsavedDialog):
            self.open(UnsavedDialog(self.context, storage, self._loop.stop))

    def menu(self) -> None:
        """Replace every scene with the first screen."""
        self.context.preferences.seat(())
        if self.is_locked:
            self._stack.reset(LockedMenu(self.context))
            return
        if not self.context.policy.simple:
            self._stack.reset(Menu(self.context))
            return
        from game.kiosk.simple.choosing import first_page
        from game.kiosk.simple.sitting import SitDown

        tabletop = self.context.settings.tabletop
        self._stack.reset(SitDown(self.context) if tabletop else first_page(self.context))

    def leave(self) -> None:
        """End the visit and go to the menu. A kiosk's next visitor finds nothing of it."""
        self._end_visit()
        self.menu()

    @property
    def is_locked(self) -> bool:
        return self.pin_lock.is_locked

    def unlock(self, then: Callable[[], object]) -> None:
        """Go on at once, or after the right PIN if a shared computer is locked."""
        self.pin_lock.guard(then)

    def lock(self) -> None:
        self.pin_lock.close()
        self.menu()

    def new_game(self, mode: str = DEFAULT_MODE) -> None:
        self.unlock(lambda: self.open(self.context.modes[mode].set_up(self.context)))

    def play(self, setup: Setup, number: int | None = None, mode: str = DEFAULT_MODE) -> None:
        """Deal the nearest game that is on offer, and open its table."""
        setup = self._seated(self.context.offer.playable(setup))
        number = random_deal_number() if number is None else number
        self.resume(self.context.modes[mode].deal(self.context, setup, number))

    def practise(self, setup: Setup, number: int, pairs: Sequence[str]) -> None:
        mode = self.context.modes[DEFAULT_MODE]
        self.resume(mode.deal_pairs(self.context, self._seated(setup), number, pairs))

    def _seated(self, setup: Setup) -> Setup:
        """Seat the players before the deal, because captions take room from the grid."""
        self.context.preferences.seat(setup.seats)
        if not self.context.settings.tabletop:
            return setup
        # Whoever tapped Play sits at the side that they tapped it from.
        sides = [spot.facing for spot in edge_places(Box(0, 0, *self.context.screen.size))]
        return seated_at(setup, 2 * sides[::2].index(self.context.input_mode.facing))

    def resume(self, game: Game) -> None:
        """Replace every scene with the table of this game."""
        self.pin_lock.close()
        self.context.preferences.seat(game.setup.seats)
        # Asked each time, because the same deal may have been played while this one waited.
        game = replace(game, repeat=game.repeat or self.context.stores.games.was_dealt(game))
        self.only(self.context.modes[game.mode].table(self.context, game))

    def review(self, game: Game) -> None:
        self.open(self.context.modes[game.mode].review(self.context, game))

    def records(self) -> None:
        from game.screens.records.scene import RecordsPage

        self.unlock(lambda: self.open(RecordsPage(self.context)))

    def rules(self, setup: Setup, mode: str = DEFAULT_MODE, in_play: Sequence[Face] = ()) -> None:
        if self.context.policy.shows(Part.RULES):  # a key asks for them too
            self.open(self.context.modes[mode].book(self.context, setup, in_play))

    def settings(self, at_language: bool = False) -> None:
        from game.screens.settings import SettingsPage, Tab

        tab = Tab.LANGUAGE if at_language else Tab.GAME
        self.unlock(lambda: self.open(SettingsPage(self.context, tab)))

    def back_up(self) -> None:
        from game.screens.backup.saving import back_up

        back_up(self.context, self._data.storage)

    def restore(self) -> None:
        from game.screens.backup.restoring import Restoring

        Restoring(self.context, self._data.storage, self._data.install).choose_file()

    def choose_deck(self, setup: Setup, chosen: Callable[[str], object]) -> None:
        from game.screens.deck_maker.chooser import DeckPage

        self.unlock(lambda: self.open(DeckPage(self.context, setup, chosen)))

    def import_found(self, path: Path) -> None:
        from game.screens.deck_maker.importing import import_found

        import_found(self.context, path)

    def use_deck(self, deck_id: str) -> None:
        """Go back to the game that was being set up, or else set one up, with this deck."""
        from game.screens.deck_maker.chooser import DeckPage
        from game.screens.setup.draft import DraftPage

        stack = self._stack
        if not any(isinstance(scene, DeckPage | DraftPage) for scene in stack.scenes):
            self.context.stores.games.save_setup(replace(self.context.setup, deck=deck_id))
            self.menu()
            self.new_game()
        while not isinstance(page := stack.top, DeckPage | DraftPage):
            stack.pop()
        if isinstance(page, DeckPage):
            page.choose(deck_id)
        else:
            page.choose_deck(deck_id)
