"""All that a scene is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from pygame import Surface

from game.decks.catalogue import Catalogue
from game.engine.audio import Audio
from game.engine.loop import Loop
from game.engine.scene import Scene
from game.engine.view import Size
from game.engine.voice import Voice
from game.language import language_in_use
from game.players.player import Player
from game.rules.cards import Face
from game.rules.game import Game
from game.rules.setup import PLAYING_CARDS, Setup
from game.screens.policy import Offer, Policy
from game.screens.preferences import Preferences
from game.screens.stores import Stores
from game.settings import Settings
from game.themes import Theme, theme_named
from game.ui.cards import CardStyle
from game.ui.controls import InputMode

if TYPE_CHECKING:
    from game.modes.base import MenuLink, Mode

S = TypeVar("S", bound=Scene)


class Routes(Protocol):
    """The ways from one scene to another. `app/routes.py` has the code.

    A scene opens those of its own package with `open`. The rest lead between packages.
    """

    def open(self, scene: Scene) -> None: ...
    def only(self, scene: Scene) -> None: ...
    def back(self) -> None: ...
    def quit(self) -> None: ...

    # A shared computer's PIN. Set-up, records, settings and decks ask for it by themselves.
    @property
    def is_locked(self) -> bool: ...
    def unlock(self, then: Callable[[], object]) -> None: ...
    def lock(self) -> None: ...

    def menu(self) -> None: ...
    def leave(self) -> None: ...
    def records(self) -> None: ...
    def settings(self, at_language: bool = False) -> None: ...
    def back_up(self) -> None: ...
    def restore(self) -> None: ...
    def import_found(self, path: Path) -> None: ...
    def choose_deck(self, setup: Setup, chosen: Callable[[str], object]) -> None: ...
    def use_deck(self, deck_id: str) -> None: ...

    # With no `mode`, these mean the default mode.
    def new_game(self, mode: str = ...) -> None: ...
    def rules(self, setup: Setup, mode: str = ..., in_play: Sequence[Face] = ...) -> None: ...
    def play(self, setup: Setup, number: int | None = None, mode: str = ...) -> None: ...
    def practise(self, setup: Setup, number: int, pairs: Sequence[str]) -> None: ...
    def resume(self, game: Game) -> None: ...
    def review(self, game: Game) -> None: ...


class Screen:
    """What a scene may ask about the window and the other scenes in it."""

    def __init__(self, loop: Loop) -> None:
        self._stack, self._backdrop = loop.stack, loop.backdrop
        self.clipboard = loop.display.clipboard

    @property
    def size(self) -> Size:
        """The size in pixels that a new scene would have."""
        return self._stack.view(Scene()).size

    @property
    def is_lowered(self) -> bool:
        """Whether a kiosk has brought the scenes down within reach, with its title above them."""
        return any(overlay.lowers for overlay in self._stack.overlays)

    def behind(self, scene: Scene) -> Surface:
        """The part of the backdrop that lies behind a scene."""
        return self._backdrop(self._stack.size).subsurface(self._stack.view(scene).area)

    def is_top(self, scene: Scene) -> bool:
        return self._stack.top is scene

    def find(self, kind: type[S]) -> S | None:
        """The open scene of this class, if there is one."""
        return next((scene for scene in self._stack.scenes if isinstance(scene, kind)), None)


class Venue(Protocol):
    """A home or a kiosk. It replaces these after a restore, or when its exhibit changes."""

    policy: Policy
    stores: Stores


@dataclass(frozen=True)
class Context:
    """The parts of the running game, and shortcuts to what follows from several of them."""

    _venue: Venue
    preferences: Preferences
    go: Routes
    screen: Screen
    modes: Mapping[str, "Mode[Any]"]
    audio: Audio
    voice: Voice
    input_mode: InputMode = field(default_factory=InputMode)

    @property
    def policy(self) -> Policy:
        return self._venue.policy

    @property
    def stores(self) -> Stores:
        return self._venue.stores

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    @property
    def decks(self) -> Catalogue:
        return self.stores.decks

    @property
    def theme(self) -> Theme:
        own, chosen = self.policy.theme, self.settings.theme
        return own if own and own.id == chosen else theme_named(chosen)

    @property
    def offer(self) -> Offer:
        return Offer(self.policy, self.decks)

    @property
    def setup(self) -> Setup:
        """The last set-up, as far as it can still be played."""
        return self.offer.playable(self.stores.games.last_setup)

    @property
    def is_newcomer(self) -> bool:
        """Whether this is a home in which no game has been finished yet."""
        history = self.stores.history
        return history is not None and not history.has_finished_any()

    @property
    def players(self) -> dict[str, Player]:
        """The saved players by id. A kiosk has none."""
        return self.stores.players

    @property
    def default_mode(self) -> "Mode[Any]":
        return self.modes[self.policy.default_mode]

    def menu_links(self) -> list["MenuLink"]:
        """The buttons that the modes on offer add to the first screen."""
        offered = map(self.modes.__getitem__, self.policy.modes)
        return [link for mode in offered for link in mode.menu_links(self)]

    def card_style(self, deck: str, two_way: bool = False) -> CardStyle:
        found, large_index = self.decks.find(deck), self.settings.large_index
        back = self.settings.back if self.stores.history else ""  # a kiosk has no rewards
        return CardStyle(self.theme, found, language_in_use(), large_index, two_way, back)

    def is_private(self, deck: str) -> bool:
        """Whether this deck's cards may show only in its games and where decks are chosen.

        That holds for the players' own decks at home. A kiosk's are its exhibit.
        """
        found = self.decks.find(deck)
        return bool(found and found.own and self.stores.history)

    @property
    def display_setup(self) -> Setup:
        """The last set-up, for decoration: with playing cards in place of a private deck."""
        setup = self.setup
        return replace(setup, deck=PLAYING_CARDS) if self.is_private(setup.deck) else setup
