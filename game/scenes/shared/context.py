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
from game.play.settings import Settings
from game.rules.record import Record
from game.rules.setup import Setup
from game.scenes.shared.decks import Decks
from game.scenes.shared.venue import Venue
from game.ui.cards import Pack
from game.ui.controls import Hands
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
    venue: Venue
    settings: Settings  # in force: what is stored, and over it what the command line asked for
    go: Routes
    audio: Audio
    voice: Voice
    albums: Albums
    applied: Callable[[], None]
    hands: Hands = field(default_factory=Hands)
    facing: Facing = Facing.BOTTOM  # towards whoever last used a control

    @property
    def theme(self) -> Theme:
        return THEMES[self.settings.theme]

    @property
    def decks(self) -> Decks:
        return Decks(self.venue, self.albums)

    @property
    def setup(self) -> Setup:
        """The last set-up, as far as it can still be played."""
        return self.decks.playable(self.settings.setup)

    def pack(self, deck: str, two_way: bool = False) -> Pack:
        return Pack(self.settings.theme, self.settings.large_index, two_way, self.albums, deck)

    def change(self, **changes: Any) -> None:
        """Change settings, at once and for good."""
        keeper = self.venue.keeper
        keeper.save_settings(replace(keeper.settings, **changes))
        self.settings = replace(self.settings, **changes)
        self.applied()
