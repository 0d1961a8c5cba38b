"""The settings, a row each: an impossible one falls alone, and two copies change only their own."""

import json
from contextlib import suppress
from dataclasses import fields, replace

import msgspec

from game.players.player import with_saved_members
from game.rules.setup import Member, Setup
from game.settings import Settings
from game.storage.lines import from_json, to_json
from game.storage.roster import Roster
from game.storage.store import Store


class SavedSettings:
    def __init__(self, store: Store, roster: Roster) -> None:
        self._store, self._roster = store, roster
        rows = dict(store.rows(tuple[str, str], "SELECT name, value FROM settings"))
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
        """Of a saved player, only the id is kept here, and any help that is not their own."""
        players, setup = self._roster.all(), self._roster.current(setup)
        seats = (players[s.player].bare(s) if s.player in players else s for s in setup.seats)
        seats = (with_saved_members(seat, lambda one: Member(player=one)) for seat in seats)
        setup = replace(setup, seats=tuple(seats))
        if setup != self._setup:
            self._setup = setup
            self._put("setup", to_json(setup))

    def _put(self, name: str, text: str) -> None:
        put = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        self._store.change(lambda db: db.execute(put, (name, text)), key=("setting", name))
