"""The stored records, each asked for only when a tab needs it, and only once."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.language import _
from game.rules.record import Record
from game.rules.state import State
from game.scenes.shared.decks import Decks
from game.storage.statistics import Statistics

RECENT_GAMES = 20


class Game(NamedTuple):
    record: Record
    state: State


class Ledger:
    def __init__(self, records: Statistics, decks: Decks) -> None:
        self._records, self.decks = records, decks
        self.players = records.players()
        self.count = records.count()
        self.tally = cache(records.tally)
        self.bests = cache(records.bests)
        self.recall = cache(lambda name: records.recall(name, RECENT_GAMES))
        self.games = lru_cache(maxsize=4)(self._games)

    def deck_name(self, deck: str) -> str:
        found = self.decks.find(deck)
        return found.name if found else _("Removed deck")

    def _games(self, shown: range) -> list[Game]:
        records = self._records.history(shown.start, len(shown))
        self.count = self._records.count()  # reading may have passed over an impossible game
        return [Game(record, record.state) for record in records]
