"""The stored settings and the last set-up."""

import json
from contextlib import suppress
from dataclasses import fields, replace

import msgspec

from game.players.player import as_stored
from game.rules.setup import Setup
from game.settings import Settings
from game.storage.database import Database
from game.storage.lines import from_json, to_json
from game.storage.roster import Roster


class SavedSettings:
    """Stores each setting in a row of its own.

    So an impossible one is lost alone, and two copies of the game each write only their changes.
    """

    def __init__(self, database: Database, roster: Roster) -> None:
        self._database, self._roster = database, roster
        rows = dict(database.rows(tuple[str, str], "SELECT name, value FROM settings"))
        self._setup = from_json(rows.pop("setup", ""), Setup) or Setup()
        sound = {}
        for name, text in rows.items():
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

    @property
    def last_setup(self) -> Setup:
        return self._roster.current(self._setup)

    def save_setup(self, setup: Setup) -> None:
        """Store a set-up. Of a saved player it keeps the id, and any help not their own."""
        players, setup = self._roster.all(), self._roster.current(setup)
        setup = replace(setup, seats=tuple(as_stored(seat, players) for seat in setup.seats))
        if setup != self._setup:
            self._setup = setup
            self._put("setup", to_json(setup))

    def _put(self, name: str, text: str) -> None:
        put = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        self._database.change(lambda db: db.execute(put, (name, text)), key=("setting", name))
