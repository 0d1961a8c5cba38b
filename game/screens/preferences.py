"""The settings in force: those stored, then the command line's, then the seated players' own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.players.access import WAYS_IN, beyond
from game.rules.setup import Seat
from game.screens.stores import Stores
from game.settings import Settings


class Preferences:
    """Holds the settings in force, and calls `apply` whenever they change."""

    def __init__(
        self, settings: Settings, stores: Callable[[], Stores], apply: Callable[[], None]
    ) -> None:
        self._current, self._stores, self._apply = settings, stores, apply
        # By name, the general value of each setting that a seated player's own has replaced.
        self.overridden: dict[str, Any] = {}

    @property
    def current(self) -> Settings:
        return self._current

    def change(self, edit: Callable[[Settings], Settings]) -> None:
        """Change settings and store them. A seated player's own change for this game only."""
        store = self._stores().games
        kept = {name: getattr(store.settings, name) for name in self.overridden}
        store.save_settings(replace(edit(store.settings), **kept))
        self._put_in_force(edit(self._current))

    def reset(self, settings: Settings) -> None:
        """Put these settings in force in place of all others, and store nothing."""
        self.overridden = {}
        self._put_in_force(settings)

    def seat(self, seats: Sequence[Seat]) -> None:
        """Put the access settings of these seats' players in force, in place of any others'."""
        players, general = self._stores().players, replace(self._current, **self.overridden)
        own = beyond(
            general, (players[one].access for s in seats for one in s.players if one in players)
        )
        if not seats:  # whoever plays by switch or by dwell needs it for the menu too
            own = {
                name: getattr(self._current, name) for name in WAYS_IN if name in self.overridden
            }
        self.overridden = {name: getattr(general, name) for name in own}
        if (settings := replace(general, **own)) != self._current:
            self._put_in_force(settings)

    def _put_in_force(self, settings: Settings) -> None:
        self._current = settings
        self._apply()
