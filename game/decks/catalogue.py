"""The catalogue of all decks, built in and the players' own."""

import re
import threading
import time
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.assets import folders_in
from game.decks.built_in import built_in_deck, built_in_ids
from game.decks.deck import Deck
from game.decks.failures import Failure

if TYPE_CHECKING:
    from game.decks.draft import Draft
    from game.decks.importing import Importer
    from game.decks.inbox import Inbox
    from game.decks.job import Job, Progress
    from game.decks.report import Report
    from game.decks.source import Source
    from game.decks.store import DeckStore, Stamp

# Returns the stored lines of the unfinished games, or None if they cannot be known just now.
UnfinishedGames = Callable[[], Sequence[str] | None]

# Looking through a large `decks` folder takes at most this share of the time.
_SHARE_OF_TIME = 0.05


class Catalogue:
    """Finds decks by id, and reads each when it is first wanted."""

    def __init__(self, data_folder: Path, unfinished: UnfinishedGames = lambda: None) -> None:
        self.revision = 0  # rises whenever a deck is added, changed or removed
        self._unfinished = unfinished
        self._built_in = folders_in("decks")
        self._data_folder = data_folder
        self._names: dict[str, str | None] = {}
        self._decks: dict[str, Deck | None] = {}
        self._damaged: dict[str, bool] = {}  # whether the players have been told, by id
        self._tidied: object = None
        self._scan: threading.Thread | None = None
        self._next_scan = 0.0
        self._waiting: dict[Path, str] | None = None
        self._ready: list[Path] = []

    # A launch with a built-in deck waits for none of these three, nor for their imports.
    # A thread is handed the inbox, so that two threads never each make one.

    @cached_property
    def _store(self) -> "DeckStore":
        from game.decks.store import DeckStore

        store = DeckStore(self._data_folder)
        store.sweep()
        return store

    @cached_property
    def _inbox(self) -> "Inbox":
        from game.decks.inbox import Inbox

        return Inbox(self._data_folder, self._store)

    @cached_property
    def _stamps(self) -> dict[str, "Stamp"]:
        return self._store.stamps()

    def find(self, deck_id: str) -> Deck | None:
        if deck_id in self._built_in:
            return built_in_deck(deck_id)
        if deck_id not in self._decks and deck_id in self._stamps:
            stored, folder = self._store.read(deck_id), self._store.folder(deck_id)
            self._decks[deck_id] = stored and stored.manifest.deck(deck_id, folder.joinpath)
            if stored and stored.was_damaged:
                self._damaged.setdefault(deck_id, False)
        return self._decks.get(deck_id)

    def ids(self) -> list[str]:
        """Return playing cards, the players' own decks by name, and the other built-in ones."""
        first, *others = built_in_ids()
        return [first, *self.own_names(), *others]

    def own_names(self) -> dict[str, str]:
        """Return the names of the players' own decks by id, as a rule without reading the decks."""
        self._names |= {key: self._name(key) for key in self._stamps.keys() - self._names}
        names = ((name.casefold(), key, name) for key, name in self._names.items() if name)
        return {key: name for _order, key, name in sorted(names)}

    def has_originals(self, deck_id: str) -> bool:
        """Whether the deck could be made again, as it is, from the files that it came from."""
        manifest = self._store.manifest(deck_id)
        return bool(manifest and self._store.has_originals(manifest))

    def take_recovered(self) -> Deck | None:
        """Return a deck that was found damaged, once, and save what was recovered of it."""
        self.own_names()
        for deck_id in (key for key, is_told in self._damaged.items() if not is_told):
            self._damaged[deck_id] = True
            self._store.mend(deck_id)
            return self.find(deck_id)
        return None

    def draft(self, deck_id: str | None = None) -> "Draft":
        """Open one of the players' own decks for editing, or with no id a new and empty one."""
        from game.decks.draft import Draft

        return Draft(self._store, deck_id, self.reload)

    def importer(self, source: "Source") -> "Importer":
        """Begin an import that the player steers. `reload` once it has saved."""
        from game.decks.importing import Importer

        return Importer(source, self._store)

    def start_import(self, paths: Sequence[Path], *, for_kiosk: bool = False) -> "Job":
        """Import and save without asking anything. `reload` when its report is in."""
        from game.decks.job import Job
        from game.decks.source import Source

        source = Source.of(paths)
        return Job(source.name, partial(self._import, self._inbox, source, for_kiosk))

    def remove(self, deck_id: str) -> None:
        """Delete a deck. If it came from the `decks` folder, it stays away until that changes."""
        from game.decks.inbox import fingerprint

        manifest = self._store.manifest(deck_id)
        if manifest and (entry := self._inbox.entry_of(manifest.source)):
            self._inbox.note_seen({entry: fingerprint(entry)})
        self._store.remove(deck_id)
        self.reload()

    def reload(self) -> None:
        """Take in what has changed on the disk. Every other deck stays the object that it was.

        The first look at the disk also clears up after a copy of the game that was killed.
        """
        stamps = self._store.stamps()
        changed = {key for key, _stamp in stamps.items() ^ self._stamps.items()}
        for key in changed:
            self._names.pop(key, None)
            self._decks.pop(key, None)
        self._stamps = stamps
        self.revision += bool(changed)

    def tidy(self) -> None:
        """Delete the files that have left their decks, unless an unfinished game needs them."""
        deck_ids = self._store.untidy()
        if not deck_ids or (lines := self._unfinished()) is None:
            return
        if self._tidied != (lines, self._store.stamps(), deck_ids):
            for deck_id in deck_ids:
                # Every mode's line holds the ids of its deck and its pairs as JSON strings.
                games = "\n".join(line for line in lines if deck_id in line)
                self._store.tidy(deck_id, set(re.findall(r'([0-9a-z.]+)"', games)).__contains__)
            self._tidied = lines, self._store.stamps(), self._store.untidy()

    def poll(self) -> Path | None:
        """Look after the decks, without waiting for the disk. Call it about once a second.

        It takes in what other copies of the game have saved, and tidies. It returns an entry of the
        `decks` folder for `start_import`, once that has stopped changing.
        """
        self.reload()
        if self._scan and self._scan.is_alive():
            return None
        if self._ready:
            ready, self._ready = self._ready[0], []
            return ready
        if time.monotonic() >= self._next_scan:
            self._scan = threading.Thread(
                target=self._scan_and_tidy, args=(self._inbox,), name="decks folder", daemon=True
            )
            self._scan.start()
        return None

    def _name(self, deck_id: str) -> str | None:
        if name := self._store.quick_name(deck_id):
            return name
        deck = self.find(deck_id)
        return deck.names[""] if deck else None

    def _scan_and_tidy(self, inbox: "Inbox") -> None:
        start = time.monotonic()
        waiting = inbox.waiting()
        before = waiting if self._waiting is None else self._waiting
        self._ready = [path for path, now in waiting.items() if before.get(path) == now]
        self._waiting = waiting
        self._next_scan = start + (time.monotonic() - start) / _SHARE_OF_TIME
        self.tidy()

    def _import(
        self, inbox: "Inbox", source: "Source", for_kiosk: bool, progress: "Progress"
    ) -> "Report":
        from game.decks.importing import import_unasked
        from game.decks.inbox import fingerprint

        entry = inbox.entry_of(self._store.places(source))
        if not entry:
            return import_unasked(source, self._store, progress, for_kiosk)
        before = fingerprint(entry)  # so that a photo which arrives meanwhile counts as a change
        inbox.note_tried(entry, before)
        report = import_unasked(source, self._store, progress, for_kiosk)
        if report.failure is Failure.INTERRUPTED:
            inbox.forget_tried(entry)
        elif report.failure is None or report.failure.is_in_source:
            inbox.note_seen({entry: before})
        return report
