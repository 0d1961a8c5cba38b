"""Going through a folder's files one at a time: a new picture, a repeat, or one to skip."""

import contextlib
import hashlib
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.decks.limits import FEWEST_PICTURES, MOST_FILES, MOST_MEGABYTES, MOST_PICTURES
from game.decks.report import Failure, FailureError, Flaw, FlawError, Report, Skipped
from game.decks.search import Original, search
from game.decks.shelf import FORMAT, Manifest, Shelf
from game.text.cleaning import legible

# A file is known by its first bytes, since its name is often wrong.
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|BM.{13}\0{3}|RIFF.{4}WEBP", re.DOTALL)
_HEIC = re.compile(rb".{4}ftyp(he[iv][cxms]|m[is]f1)", re.DOTALL)
_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp")
_HEAD_BYTES = 8192


@dataclass
class Progress:
    done: int = 0
    total: int = 0  # until the search has ended
    cancelled: bool = False


class Sorting:
    """One pass over what was dropped. With no shelf it does the same work and keeps nothing."""

    def __init__(self, paths: Sequence[Path], shelf: Shelf | None, progress: Progress) -> None:
        self._found: list[Original | Skipped] = []
        self._paths = paths
        self._shelf = shelf
        self._progress = progress
        earlier = shelf.manifest() if shelf else None
        self._known = earlier.originals if earlier else {}
        self._originals: dict[str, str] = {}
        self._pictures: set[str] = set()
        self._written: list[str] = []
        self._skipped: list[Skipped] = []
        self._repeats = 0

    def run(self) -> Report:
        name, failure = deck_name(self._paths), None
        try:
            if self._shelf and self._shelf.is_newer():
                raise FailureError(Failure.NEWER_VERSION)
            self._search()
            self._sort()
            if self._shelf:
                pictures = tuple(sorted(self._pictures))
                self._shelf.save(Manifest(FORMAT, name, pictures, self._originals))
        except FailureError as error:
            failure = error.failure
            if self._shelf:
                self._shelf.discard(self._written)
        album = self._shelf.album() if self._shelf else None
        skipped = tuple(self._skipped)
        return Report(name, len(self._pictures), self._repeats, skipped, failure, album)

    def _search(self) -> None:
        for file in search(self._paths):
            self._stop_if_cancelled()
            self._found.append(file)
            if len(self._found) > MOST_FILES:
                raise FailureError(Failure.TOO_MANY_FILES)
        if len(self._found) > MOST_PICTURES:
            self._count_quickly()
        self._progress.total = len(self._found)

    def _count_quickly(self) -> None:
        """Refuse before decoding anything: files that start differently are different pictures."""
        different: set[tuple[int, int]] = set()
        for file in self._found:
            self._stop_if_cancelled()
            if isinstance(file, Original):
                with contextlib.suppress(OSError), Path(file.path).open("rb") as content:
                    head = content.read(_HEAD_BYTES)
                    if not _evident_flaw(file, head):
                        different.add((file.size, hash(head)))
            if len(different) > MOST_PICTURES:
                raise FailureError(Failure.TOO_MANY_PICTURES)

    def _sort(self) -> None:
        for file in self._found:
            self._stop_if_cancelled()
            if isinstance(file, Skipped):
                self._skipped.append(file)
            else:
                self._take(file)
            if len(self._pictures) > MOST_PICTURES:
                raise FailureError(Failure.TOO_MANY_PICTURES)
            self._progress.done += 1
        if len(self._pictures) < FEWEST_PICTURES:
            raise FailureError(Failure.TOO_FEW)

    def _take(self, file: Original) -> None:
        picture = self._known.get(file.stamp)
        try:
            if not (picture and self._has_copy(picture)):
                picture = self._read(file)
        except FlawError as error:
            self._skipped.append(Skipped(file.label, error.flaw))
        except OSError:
            self._skipped.append(Skipped(file.label, Flaw.UNREADABLE))
        else:
            self._repeats += picture in self._pictures
            self._pictures.add(picture)
            self._originals[file.stamp] = picture

    def _read(self, file: Original) -> str:
        """See that the file has a copy, and give the picture's name."""
        from game.photos.reduction import reduced_copy

        with Path(file.path).open("rb") as content:
            if flaw := _evident_flaw(file, content.read(_HEAD_BYTES)):
                raise FlawError(flaw)
            content.seek(0)
            picture = hashlib.file_digest(content, "sha256").hexdigest()[:20]
            if self._has_copy(picture):
                return picture
            jpeg = reduced_copy(content)
        if self._shelf:
            self._shelf.keep(picture, jpeg)
            self._written.append(picture)
        return picture

    def _has_copy(self, picture: str) -> bool:
        return picture in self._pictures or bool(self._shelf and self._shelf.holds(picture))

    def _stop_if_cancelled(self) -> None:
        if self._progress.cancelled:
            raise FailureError(Failure.CANCELLED)


def deck_name(paths: Sequence[Path]) -> str:
    """The name of the folder that was dropped, or of the one that the files came from."""
    first = Path(os.path.normpath(paths[0].absolute())) if paths else Path()
    lone_folder = len(paths) == 1 and not os.path.isfile(first)  # noqa: PTH113 (is_file may raise)
    folder = first if lone_folder else first.parent
    return legible(folder.name or str(folder)).strip() or "?"


def _evident_flaw(file: Original, head: bytes) -> Flaw | None:
    if not head:
        return Flaw.EMPTY
    suffix = Path(file.path).suffix.lower()
    is_picture = _PICTURE.match(head)
    if not is_picture and (_HEIC.match(head) or suffix in (".heic", ".heif")):
        return Flaw.HEIC
    if (is_picture or suffix in _SUFFIXES) and file.size > MOST_MEGABYTES * 1_000_000:
        return Flaw.TOO_MANY_BYTES
    return None if is_picture else Flaw.NOT_A_PICTURE
