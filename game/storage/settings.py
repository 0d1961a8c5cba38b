"""The settings, a row each: an impossible one falls alone, and two copies change only their own."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, replace

import msgspec

from game.settings import Settings
from game.storage.format import to_json
from game.storage.store import Store


class SavedSettings:
    def __init__(self, store: Store) -> None:
        self._store = store
        sound = {}
        for name, text in store.rows(tuple[str, str], "SELECT name, value FROM settings"):
            with suppress(ValueError, RecursionError, msgspec.ValidationError):
                value = json.loads(text)
                msgspec.convert({name: value}, Settings)
                sound[name] = value
        self.current = msgspec.convert(sound, Settings)

    def save(self, settings: Settings) -> None:
        for field in fields(settings):
            value = getattr(settings, field.name)
            if value != getattr(self.current, field.name):
                self._put(field.name, to_json(value))
        self.current = settings

    def forget_names(self, unwanted: Callable[[str], bool]) -> None:
        """The last set-up holds names too."""
        setup = self.current.setup
        seats = (replace(seat, name="") if unwanted(seat.name) else seat for seat in setup.seats)
        self.save(replace(self.current, setup=replace(setup, seats=tuple(seats))))

    def _put(self, name: str, text: str) -> None:
        put = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        self._store.change(lambda db: db.execute(put, (name, text)), key=("setting", name))
