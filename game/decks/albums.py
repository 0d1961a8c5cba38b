"""The players' photo decks: importing them, finding their pictures and removing them."""

import contextlib
import hashlib
import itertools
import logging
import os
import re
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from game.decks.limits import MOST_FILES
from game.decks.report import Album, Failure, FailureError, Report
from game.decks.search import fingerprint, search, visible_entries
from game.decks.shelf import Shelf, write_whole
from game.decks.sorting import Progress, Sorting, deck_name

__all__ = ["Album", "Albums", "Import", "Report", "preview"]

_ALBUM_ID = re.compile(r"photos[0-9a-f]{16}")
_PICTURE_NAME = re.compile(r"[0-9A-Za-z]{1,64}")
# Trying again gives the same answer until the folder changes.
_VERDICTS = (None, Failure.TOO_FEW, Failure.TOO_MANY_PICTURES, Failure.TOO_MANY_FILES)

_log = logging.getLogger(__name__)


class Import:
    """An import under way, on a thread of its own. Watch `report` for its end."""

    def __init__(
        self, paths: Sequence[Path], work: Callable[[Sequence[Path], Progress], Report]
    ) -> None:
        self.report: Report | None = None
        self._progress = Progress()
        self._thread = threading.Thread(
            target=self._run, args=(tuple(paths), work), name="photo import", daemon=True
        )
        self._thread.start()

    @property
    def done(self) -> int:
        return self._progress.done

    @property
    def total(self) -> int:
        """How many files there are; 0 while they are being counted."""
        return self._progress.total

    def cancel(self) -> None:
        """Stop after the picture in hand, and leave the album as it was."""
        self._progress.cancelled = True

    def wait(self, seconds: float | None = None) -> Report | None:
        self._thread.join(seconds)
        return self.report

    def _run(
        self, paths: Sequence[Path], work: Callable[[Sequence[Path], Progress], Report]
    ) -> None:
        try:
            self.report = work(paths, self._progress)
        except Exception:
            _log.exception("The import of photos failed")
            self.report = Report(deck_name(paths), failure=Failure.UNEXPECTED)


class Albums:
    def __init__(self, data_folder: Path) -> None:
        self._root = data_folder / "albums"
        self._decks = data_folder / "decks"
        self._one_at_a_time = threading.Lock()
        # An import that was cancelled or could not be saved waits for the next launch.
        self._tried: dict[str, str] = {}

    def all(self) -> list[Album]:
        names = (folder.name for folder in _folders(self._root))
        albums = (self._shelf(name).album() for name in names if _ALBUM_ID.fullmatch(name))
        return sorted(filter(None, albums), key=lambda album: album.name.casefold())

    def picture(self, album_id: str, name: str) -> Path:
        """Where the copy is. There is no such file if the album was removed, or never was one."""
        return self._shelf(album_id).copy(name if _PICTURE_NAME.fullmatch(name) else "no-picture")

    def start_import(self, paths: Sequence[Path]) -> Import:
        return Import(paths, self._import)

    def waiting(self) -> list[Path]:
        """The folders in `decks` that are new, or changed since they were last tried."""
        return [f for f in _folders(self._decks) if _fingerprint(f) != self._last_seen(_id([f]))]

    def remove(self, album_id: str) -> None:
        """Delete the copies. The originals stay."""
        self._shelf(album_id).clear()
        for folder in _folders(self._decks):
            if _id([folder]) == album_id:
                self._note_seen(album_id, _fingerprint(folder), for_good=True)

    def _import(self, paths: Sequence[Path], progress: Progress) -> Report:
        album_id = _id(paths)
        with self._one_at_a_time:
            # Taken first, so that a photo which arrives meanwhile counts as a change.
            in_decks = (f for f in _folders(self._decks) if _id([f]) == album_id)
            seen = next(map(_fingerprint, in_decks), None)
            if seen:
                self._note_seen(album_id, seen, for_good=False)
            report = Sorting(paths, self._shelf(album_id), progress).run()
            if seen and report.failure in _VERDICTS:
                self._note_seen(album_id, seen, for_good=True)
        return report

    def _shelf(self, album_id: str) -> Shelf:
        # An id comes from a stored record, and must not lead out of the data folder.
        return Shelf(self._root / (album_id if _ALBUM_ID.fullmatch(album_id) else "no-album"))

    def _last_seen(self, album_id: str) -> str | None:
        try:
            return self._tried.get(album_id) or self._seen_file(album_id).read_text("ascii")
        except (OSError, ValueError):
            return None

    def _note_seen(self, album_id: str, seen: str, *, for_good: bool) -> None:
        self._tried[album_id] = seen
        if for_good:
            with contextlib.suppress(FailureError):
                write_whole(self._seen_file(album_id), seen.encode())

    def _seen_file(self, album_id: str) -> Path:
        """Beside the album and not in it, so that it outlasts a removal."""
        return self._root / f"{album_id}.seen"


def preview(folder: Path) -> Report:
    """What an import would report, with nothing written and so no album."""
    return Sorting([folder], None, Progress()).run()


def _id(paths: Sequence[Path]) -> str:
    """The same for the same folder or files, however they are spelled."""
    places = sorted({os.path.normcase(os.path.realpath(path)) for path in paths})
    return "photos" + hashlib.sha256(os.fsencode("\0".join(places))).hexdigest()[:16]


def _fingerprint(folder: Path) -> str:
    return fingerprint(itertools.islice(search([folder]), MOST_FILES + 1))


def _folders(parent: Path) -> list[Path]:
    try:
        entries = visible_entries(parent)
    except OSError:
        return []
    return [Path(e) for e in entries if os.path.isdir(e)]  # noqa: PTH112 (is_dir may raise)
