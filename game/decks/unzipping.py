"""Unpacks a zip file that holds a deck: one that the game saved, or a folder zipped by hand."""

import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from game.decks.failures import Failure, FailureError, writing
from game.decks.job import Progress
from game.decks.kinds import VIDEOS, is_list, suffix
from game.decks.limits import MOST_FILES, MOST_ZIP_MEGABYTES
from game.decks.search import visible_entries
from game.decks.source import Source

# A password raises RuntimeError.
_DAMAGE = (BadZipFile, RuntimeError, EOFError, ValueError, zlib.error)


def unzip(path: Path, folder: Path, progress: Progress) -> Source:
    """Unpack into `folder`, and return the folder or the lone list in there that is the deck.

    Raises `FailureError`. The limits are checked before anything is written.
    """
    try:
        with _open(path) as archive:
            _extract(archive, folder, progress)
    except _DAMAGE as error:
        raise FailureError(Failure.BAD_ZIP) from error
    while len(entries := visible_entries(folder)) == 1 and entries[0].is_dir():
        folder = Path(entries[0])
    is_lone_list = len(entries) == 1 and is_list(entries[0].name)
    return Source.of([Path(entries[0]) if is_lone_list else folder])


def _open(path: Path) -> ZipFile:
    try:
        try:
            return ZipFile(path, metadata_encoding="utf-8")  # macOS does not mark its names
        except UnicodeDecodeError:
            return ZipFile(path)
    except OSError as error:
        raise FailureError(Failure.UNREADABLE, path.name) from error


def _extract(archive: ZipFile, folder: Path, progress: Progress) -> None:
    members = archive.infolist()
    videos = [member for member in members if suffix(member.filename) in VIDEOS]
    size = sum(member.file_size for member in members) - sum(video.file_size for video in videos)
    if len(members) > MOST_FILES:
        raise FailureError(Failure.TOO_MANY_FILES)
    if size > MOST_ZIP_MEGABYTES * 1_000_000:
        raise FailureError(Failure.ZIP_TOO_LARGE)
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise FailureError(Failure.BAD_ZIP)  # the builds leave out the rarer methods
    progress.total = len(members)
    with writing(Failure.BAD_ZIP):
        folder.mkdir()
        for member in members:
            progress.stop_if_cancelled()
            member.filename = member.filename.replace("\\", "/")  # as PowerShell writes them
            if suffix(member.filename) in VIDEOS:
                member.file_size = member.CRC = 0  # it is only counted, so its name is enough
            archive.extract(member, folder)  # this drops `..` and drives, and makes no links
            progress.done += 1
    progress.done = progress.total = 0
