"""All that a scene is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol

from game.engine.audio import Audio
from game.engine.scene import Scene
from game.engine.view import Facing
from game.engine.voice import Voice
from game.photos.albums import Albums
from game.rules.record import Record
from game.rules.setup import Setup
from game.scenes.shared.capabilities import Capabilities
from game.scenes.shared.decks import Decks
from game.settings import Settings
from game.ui.cards import CardStyle
from game.ui.controls import InputMode
from game.ui.theme import THEMES, Theme


class Routes(Protocol):
    def open(self, scene: Scene) -> None: ...
    def back(self) -> None: ...
    def is_top(self, scene: Scene) -> bool: ...
    def quit(self) -> None: ...
    def menu(self) -> None: ...
    def new_game(self) -> None: ...
    def table_space(self, setup: Setup) -> tuple[float, float]: ...
    def play(self, setup: Setup, number: int | None = None) -> None: ...
    def resume(self, record: Record) -> None: ...
    def results(self, record: Record) -> None: ...
    def review(self, record: Record) -> None: ...
    def records(self) -> None: ...
    def high_scores(self, finished: Record | None = None) -> None: ...
    def rules(self, setup: Setup) -> None: ...
    def settings(self) -> None: ...
    def language(self) -> None: ...
    def import_photos(self, paths: Sequence[Path]) -> None: ...


@dataclass
class Context:
    capabilities: Capabilities
    settings: Settings  # in force: what is stored, and over it what the command line asked for
    go: Routes
    audio: Audio
    voice: Voice
    albums: Albums
    applied: Callable[[], None]
    input_mode: InputMode = field(default_factory=InputMode)
    facing: Facing = Facing.BOTTOM  # towards whoever last used a control

    @property
    def theme(self) -> Theme:
        return THEMES[self.settings.theme]

    @property
    def decks(self) -> Decks:
        return Decks(self.capabilities, self.albums)

    @property
    def setup(self) -> Setup:
        """The last set-up, as far as it can still be played."""
        return self.decks.playable(self.settings.setup)

    def card_style(self, deck: str, two_way: bool = False) -> CardStyle:
        return CardStyle(self.settings.theme, self.settings.large_index, two_way, self.albums, deck)

    def change(self, **changes: Any) -> None:
        """Change settings, at once and for good."""
        store = self.capabilities.store
        store.save_settings(replace(store.settings, **changes))
        self.settings = replace(self.settings, **changes)
        self.applied()
