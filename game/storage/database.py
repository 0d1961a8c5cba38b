"""The data in memory, and the thread that keeps the file in step with it.

The frame loop must not wait for a disk or for another copy's lock. So it reads and changes a
copy of the file in memory, and the writer thread makes the same changes to the file.
"""

import logging
import threading
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

import msgspec

from game.storage import datafile
from game.storage.datafile import DamagedError, NewerError, UnavailableError
from game.storage.recovery import Loss, read_or_recover

RETRY_SECONDS = 2.0
# How long to wait for another program's lock, in seconds.
OPENING_PATIENCE = 0.25
WRITING_PATIENCE = 3.0

Change = Callable[[Connection], object]
Row = TypeVar("Row")
T = TypeVar("T")


class Trouble(Enum):
    """What can be wrong with the data file."""

    CANNOT_SAVE = auto()  # clears when saving resumes
    DAMAGED = auto()  # the file is set aside, and a new one has what could be recovered
    NEWER = auto()  # the file is left alone, and nothing is saved


def raw(text: str) -> bytes:
    """Encode people's text for storing, because sqlite3 refuses a lone surrogate."""
    return text.encode(errors="surrogatepass")


def _unraw(value: object) -> object:
    return value.decode(errors="surrogatepass") if isinstance(value, bytes) else value


class Database:
    """The database in memory. Every change is queued for a thread that repeats it on the file."""

    def __init__(self, path: Path) -> None:
        self.trouble: Trouble | None = None
        self.loss: Loss | None = None  # once the file has been found damaged
        self._path = path
        # Guards the memory, the queue and the counts. It is never held while the disk works.
        self._lock = threading.Condition()
        self._disk = threading.Lock()  # held while the writer works on the file
        self._retired = False
        self._queue: dict[Hashable, Change] = {}
        self._asked = self._tried = 0
        self._scrub_wanted = self._closing = False
        self._erasures: list[Callable[[], None]] = []
        self._loaded = False
        self._damaged_file: int | None = None  # its identity, until it has been replaced
        self._memory = datafile.blank(version=0)  # making the tables would slow every launch
        try:
            self._load(OPENING_PATIENCE)
        except NewerError:
            self.trouble = Trouble.NEWER
        except UnavailableError:
            self._asked += 1
        if not self._loaded:
            self._memory = datafile.blank()
        if self.loss:
            self._asked += 1
        self._writer = threading.Thread(target=self._work, name="writer", daemon=True)
        self._writer.start()

    @property
    def revision(self) -> Hashable:
        """A value that differs after any change to the data, and after the file is read again."""
        with self._lock:
            return self._memory, self._memory.total_changes

    def rows(self, shape: type[Row], query: str, *values: object) -> list[Row]:
        """The query's rows, less any that cannot be a `shape`."""
        with self._lock:
            found = self._memory.execute(query, values).fetchall()
        rows = []
        for row in found:
            with suppress(msgspec.ValidationError, UnicodeError):
                rows.append(msgspec.convert([_unraw(value) for value in row], shape))
        return rows

    def number(self, query: str, *values: object) -> int:
        """The query's one whole number, or 0."""
        return next((number for (number,) in self.rows(tuple[int], query, *values)), 0)

    def change_in_memory(self, change: Change) -> None:
        """Change the memory only, and leave the file as it is."""
        with self._lock:
            change(self._memory)

    def change(self, change: Change, key: Hashable = None, scrub: bool = False) -> None:
        """Change the memory now and the file soon.

        This replaces a queued change with the same `key`. With `scrub`, what the change deletes
        leaves no trace in the file.
        """
        with self._lock:
            before = self._memory.total_changes
            change(self._memory)
            # A change that does nothing must not take the place of one that did something.
            stale = key is not None and self._memory.total_changes == before
            if not stale:
                self._queue.pop(key, None)
                self._queue[key or object()] = change
                self._scrub_wanted |= scrub
                self._ask()

    @property
    def is_whole(self) -> bool:
        """Whether the whole file has been read: it was not locked, newer or damaged."""
        return self._loaded and not self.loss and self.trouble is not Trouble.NEWER

    @property
    def has_unsaved(self) -> bool:
        """Whether some changes are only in memory."""
        with self._lock:
            return bool(self._queue)

    def snapshot(self) -> Connection:
        """A copy of all the data: the file with other copies' games, or failing that the memory."""
        self.flush()
        if not self.has_unsaved:
            with suppress(DamagedError, NewerError, UnavailableError):
                if datafile.identity(self._path) is not None:
                    return datafile.read(self._path, WRITING_PATIENCE)
        with self._lock:
            return datafile.copy_of(self._memory)

    def erase(self, erasure: Callable[[Path], None]) -> None:
        """Have the writer call this with the data folder, to erase names from other files."""
        with self._lock:
            self._erasures.append(partial(erasure, self._path.parent))
            self._ask()

    @property
    def written(self) -> bool:
        """Whether `flush` would have nothing to wait for."""
        with self._lock:
            return self._tried >= self._asked

    def flush(self) -> None:
        """Wait until all that is queued is written, or has been tried and has failed."""
        with self._lock:
            asked = self._ask()
            self._lock.wait_for(lambda: self._tried >= asked or self._closing)

    def retire_after(self, replace_file: Callable[[], T]) -> T:
        """Call this while the writer waits. Unless it raises, nothing more is ever written."""
        with self._disk:
            result = replace_file()
            self._retired = True
        return result

    def close(self) -> None:
        with self._lock:
            self._closing = True
            self._ask()
        self._writer.join()

    def _ask(self) -> int:
        self._asked += 1
        self._lock.notify_all()
        return self._asked

    def _work(self) -> None:
        last = False
        while not last:
            with self._lock:
                retry = RETRY_SECONDS if self.trouble is Trouble.CANNOT_SAVE else None
                self._lock.wait_for(lambda: self._asked > self._tried, retry)
                asked, last = self._asked, self._closing
            with self._disk:
                if self.trouble is not Trouble.NEWER and not self._retired:
                    self.trouble = self._attempt()
            with self._lock:
                self._tried = asked
                self._lock.notify_all()

    def _attempt(self) -> Trouble | None:
        """Load and save as far as possible, and return what is still wrong."""
        identity = datafile.identity(self._path)
        try:
            self._load(WRITING_PATIENCE)
            try:
                self._save()
            except DamagedError:
                self._damaged_file, self.loss = identity, self.loss or Loss.NOTHING
                self._save()
            finally:
                self._erase(for_good=not self.has_unsaved)
        except NewerError:
            return Trouble.NEWER
        except (DamagedError, UnavailableError):
            return Trouble.CANNOT_SAVE
        except Exception:  # a dead writer would lose games without a word, and hang `flush`
            logging.getLogger(__name__).exception("saving failed")
            return Trouble.CANNOT_SAVE
        return Trouble.DAMAGED if self.loss else None

    def _load(self, patience: float) -> None:
        """Read the file, unless that is done, and repeat on it the changes made meanwhile."""
        if self._loaded:
            return
        identity = datafile.identity(self._path)
        memory, self.loss = read_or_recover(self._path, patience)
        self._damaged_file = identity if self.loss else None
        with self._lock:
            for change in self._queue.values():
                change(memory)
            self._memory.close()
            self._memory, self._loaded = memory, True

    def _save(self) -> None:
        if self._damaged_file is not None:
            self._write_whole(partial(datafile.replace_damaged, self._path, self._damaged_file))
            self._damaged_file = None
        has_work = self.has_unsaved or self._scrub_wanted
        if has_work and datafile.identity(self._path) is None:
            self._write_whole(partial(datafile.create, self._path))
        self._write_queue()

    def _write_whole(self, write: Callable[[Connection], bool]) -> None:
        """Have all that is in memory written, so that a file lost during play costs nothing."""
        with self._lock:
            queue, memory = dict(self._queue), datafile.copy_of(self._memory)
        with closing(memory):
            if write(memory):
                self._dequeue(queue)

    def _erase(self, for_good: bool) -> None:
        """Run the erasures. They run again if they fail, or a file may yet be set aside."""
        for erasure in list(self._erasures):
            with suppress(OSError, UnavailableError):
                erasure()
                if for_good:
                    self._erasures.remove(erasure)

    def _dequeue(self, written: dict[Hashable, Change]) -> None:
        with self._lock:
            self._queue = {k: c for k, c in self._queue.items() if written.get(k) is not c}

    def _write_queue(self) -> None:
        with self._lock:
            scrub, self._scrub_wanted = self._scrub_wanted, False
            idle = not (self._queue or scrub)
        if idle:
            return
        try:
            with datafile.writing(self._path, WRITING_PATIENCE) as db:
                with self._lock:
                    written = dict(self._queue)
                for change in written.values():
                    change(db)
            self._dequeue(written)
            if scrub:
                datafile.scrub(self._path, WRITING_PATIENCE)
                scrub = False
        finally:
            with self._lock:
                self._scrub_wanted |= scrub
