"""Every deck there is. Each is read once, when it is first wanted."""

import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.assets import folders_in
from game.decks.built_in import built_in_deck, built_in_ids
from game.decks.deck import Deck
from game.decks.failures import Failure
from game.decks.inbox import Inbox
from game.decks.source import Source
from game.decks.store import DeckStore

if TYPE_CHECKING:
    from game.decks.draft import Draft
    from game.decks.job import Import, Progress
    from game.decks.report import Report

# Looking through a large `decks` folder takes at most this share of the time.
_SHARE_OF_TIME = 0.05


class Catalogue:
    def __init__(self, data_folder: Path) -> None:
        self.revision = 0  # rises whenever a deck is added, changed or removed
        self._built_in = folders_in("decks")
        self._store = DeckStore(data_folder)
        self._store.sweep()
        self._inbox = Inbox(data_folder, self._store)
        self._stamps = self._store.stamps()
        self._names: dict[str, str | None] = {}
        self._decks: dict[str, Deck | None] = {}
        self._looker: threading.Thread | None = None
        self._next_look = 0.0
        self._waiting: dict[Path, str] | None = None
        self._ready: list[Path] = []

    def find(self, deck_id: str) -> Deck | None:
        if deck_id in self._built_in:
            return built_in_deck(deck_id)
        if deck_id not in self._decks and deck_id in self._stamps:
            manifest, folder = self._store.manifest(deck_id), self._store.folder(deck_id)
            self._decks[deck_id] = manifest.deck(deck_id, folder.joinpath) if manifest else None
            if manifest is None:  # it may be damaged further in than its name
                self.revision += bool(self._names.get(deck_id))
                self._names[deck_id] = None
        return self._decks.get(deck_id)

    def ids(self) -> list[str]:
        """Playing cards, the players' own decks by name, then the other built-in ones."""
        first, *others = built_in_ids()
        return [first, *self.own_names(), *others]

    def own_names(self) -> dict[str, str]:
        """By id. No deck is read for this."""
        self._names |= {key: self._store.name(key) for key in self._stamps.keys() - self._names}
        names = ((name.casefold(), key, name) for key, name in self._names.items() if name)
        return {key: name for _order, key, name in sorted(names)}

    def draft(self, deck_id: str | None = None) -> "Draft":
        """An empty deck to fill, an own deck to change, or a copy of a built-in one."""
        from game.decks.draft import Draft

        built_in = deck_id in self._built_in
        draft = Draft(self._store, None if built_in else deck_id, self.reload)
        if deck_id and built_in:
            draft.copy(built_in_deck(deck_id))
        return draft

    def start_import(self, paths: Sequence[Path]) -> "Import":
        """Import and save in one go. `reload` when its report is in."""
        from game.decks.job import Import

        source = Source.of(paths)
        return Import(source.name, lambda progress: self._import(source, progress))

    def remove(self, deck_id: str) -> None:
        """Delete the copies. The originals stay."""
        self._inbox.keep_away(deck_id)
        self._store.remove(deck_id)
        self.reload()

    def reload(self) -> None:
        """Take in what has changed on the disk. Every other deck stays the object that it was."""
        stamps = self._store.stamps()
        changed = {key for key, _stamp in stamps.items() ^ self._stamps.items()}
        for key in changed:
            self._names.pop(key, None)
            self._decks.pop(key, None)
        self._stamps = stamps
        self.revision += bool(changed)

    def poll(self) -> Path | None:
        """Call it about once a second; it never waits for the `decks` folder.

        It takes in what other copies of the game have saved, and gives a folder or sheet for
        `start_import` once that has stopped changing.
        """
        self.reload()
        if self._looker and self._looker.is_alive():
            return None
        if self._ready:
            ready, self._ready = self._ready[0], []
            return ready
        if time.monotonic() >= self._next_look:
            self._looker = threading.Thread(target=self._look, name="decks folder", daemon=True)
            self._looker.start()
        return None

    def _look(self) -> None:
        start = time.monotonic()
        waiting = self._inbox.waiting()
        before = waiting if self._waiting is None else self._waiting
        self._ready = [path for path, look in waiting.items() if before.get(path) == look]
        self._waiting = waiting
        self._next_look = start + (time.monotonic() - start) / _SHARE_OF_TIME

    def _import(self, source: Source, progress: "Progress") -> "Report":
        from game.decks.importing import import_deck

        # Taken first, so that a photo which arrives meanwhile counts as a change.
        if seen := self._inbox.look_at(source.places):
            self._inbox.note(*seen, for_good=False)
        report = import_deck(source, self._store, progress)
        if seen and report.failure is Failure.INTERRUPTED:
            self._inbox.forget(seen[0])
        elif seen and (report.failure is None or report.failure.is_in_source):
            self._inbox.note(*seen, for_good=True)
            self._inbox.forget_the_absent()
        return report
