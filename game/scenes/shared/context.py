"""All that a scene is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from game.decks.catalogue import Catalogue
from game.engine.audio import Audio
from game.engine.scene import Scene
from game.engine.view import Facing, Size
from game.engine.voice import Voice
from game.language import language_in_use
from game.players.access import WAYS_IN, beyond
from game.players.player import Player
from game.rules.cards import Face
from game.rules.game import Game
from game.rules.setup import PLAYING_CARDS, Seat, Setup
from game.scenes.shared.capabilities import Capabilities
from game.scenes.shared.offer import Offer
from game.settings import Settings
from game.themes import Theme, theme_named
from game.ui.cards import CardStyle
from game.ui.controls import InputMode

if TYPE_CHECKING:
    from game.modes.base import MenuLink, Mode


class Routes(Protocol):
    """Where a mode may be named, it is the default mode otherwise."""

    def open(self, scene: Scene) -> None: ...
    def only(self, scene: Scene) -> None: ...
    def back(self) -> None: ...
    def is_top(self, scene: Scene) -> bool: ...
    def quit(self) -> None: ...
    def menu(self) -> None: ...
    def leave(self) -> None: ...
    def new_game(self, mode: str = ...) -> None: ...
    def screen_size(self) -> Size: ...
    def table_space(self, setup: Setup) -> tuple[float, float]: ...
    def play(self, setup: Setup, number: int | None = None, mode: str = ...) -> None: ...
    def resume(self, game: Game) -> None: ...
    def review(self, game: Game) -> None: ...
    def records(self) -> None: ...
    def rules(self, setup: Setup, mode: str = ..., in_play: Sequence[Face] = ...) -> None: ...
    def settings(self) -> None: ...
    def language(self) -> None: ...
    def back_up(self) -> None: ...
    def restore(self) -> None: ...
    def clipboard(self) -> str: ...
    def choose_deck(self, setup: Setup, chosen: Callable[[str], object]) -> None: ...

    def make_deck(self) -> None: ...
    def edit_deck(self, deck_id: str) -> None: ...
    def import_dropped(self, paths: Sequence[Path]) -> None: ...
    def import_found(self, path: Path) -> None: ...
    def use_deck(self, deck_id: str) -> None: ...


@dataclass
class Context:
    capabilities: Capabilities
    settings: Settings  # in force: what is stored, then the command line's, then the players' own
    go: Routes
    modes: Mapping[str, "Mode[Any]"]
    decks: Catalogue
    audio: Audio
    voice: Voice
    applied: Callable[[], None]  # puts `settings` into effect
    input_mode: InputMode = field(default_factory=InputMode)
    facing: Facing = Facing.BOTTOM  # towards whoever last used a control
    # A kiosk has brought the scenes down within reach, and shows the title over them.
    is_lowered: Callable[[], bool] = lambda: False
    # By name, the general value of each setting that a seated player's own has replaced.
    set_aside: dict[str, Any] = field(default_factory=dict)
    wrong_codes: int = 0  # given on a CodePage since the last right one

    @property
    def theme(self) -> Theme:
        own, chosen = self.capabilities.theme, self.settings.theme
        return own if own and own.id == chosen else theme_named(chosen)

    @property
    def offer(self) -> Offer:
        return Offer(self.capabilities, self.decks)

    @property
    def setup(self) -> Setup:
        """The last set-up, as far as it can still be played."""
        return self.offer.playable(self.capabilities.store.last_setup)

    @property
    def players(self) -> dict[str, Player]:
        """The saved players by id. A kiosk has none."""
        return self.capabilities.roster.all() if self.capabilities.roster else {}

    @property
    def default_mode(self) -> "Mode[Any]":
        return self.modes[self.capabilities.default_mode]

    def menu_links(self) -> list["MenuLink"]:
        """The buttons that the modes on offer add to the first screen."""
        offered = map(self.modes.__getitem__, self.capabilities.modes)
        return [link for mode in offered for link in mode.menu_links(self)]

    def seat(self, seats: Sequence[Seat]) -> None:
        """Put the access settings of these seats' players in force, in place of any others'."""
        players, general = self.players, replace(self.settings, **self.set_aside)
        own = beyond(
            general, (players[one].access for s in seats for one in s.players if one in players)
        )
        if not seats:  # whoever plays by switch or by dwell needs it for the menu too
            own = {name: getattr(self.settings, name) for name in WAYS_IN if name in self.set_aside}
        self.set_aside = {name: getattr(general, name) for name in own}
        if (settings := replace(general, **own)) != self.settings:
            self.settings = settings
            self.applied()

    def card_style(self, deck: str, two_way: bool = False) -> CardStyle:
        found, large_index = self.decks.find(deck), self.settings.large_index
        back = self.settings.back if self.capabilities.history else ""  # a kiosk has no rewards
        return CardStyle(self.theme, found, language_in_use(), large_index, two_way, back)

    def is_private(self, deck: str) -> bool:
        """Whether this deck's cards may show only in its games and where decks are chosen.

        That holds for the players' own decks at home. A kiosk's are its exhibit.
        """
        found = self.decks.find(deck)
        return bool(found and found.own and self.capabilities.history)

    @property
    def display_setup(self) -> Setup:
        """The last set-up, for decoration: with playing cards in place of a private deck."""
        setup = self.setup
        return replace(setup, deck=PLAYING_CARDS) if self.is_private(setup.deck) else setup

    def save(self, game: Game) -> None:
        """A deal that nobody has touched must not take a real game's place under Continue."""
        store = self.capabilities.store
        if game.flips or store.unfinished() is None:
            store.save(game)

    def change(self, edit: Callable[[Settings], Settings]) -> None:
        """Change settings, at once and for good. A seated player's own change for this game."""
        store = self.capabilities.store
        kept = {name: getattr(store.settings, name) for name in self.set_aside}
        store.save_settings(replace(edit(store.settings), **kept))
        self.settings = edit(self.settings)
        self.applied()
