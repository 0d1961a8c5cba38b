"""Writes a deck as a zip file of a sheet with its pictures and sounds.

The file is for sharing, so it holds only what the cards show or play: files get neutral names
and lose their metadata.
"""

import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec
import tomli_w

from game.decks.about import FILE, About, Sides
from game.decks.failures import Failure, FailureError, writing
from game.decks.manifest import Locate, Manifest, StoredCard, StoredPair
from game.decks.metadata import audio, svg
from game.decks.sheets.choices import ROLES
from game.decks.sheets.safe_csv import ENCODING, escaped, write_sheet
from game.decks.sounds import is_playable
from game.decks.source import Source
from game.files import new_file, unused_path
from game.language import Words

# What some system forbids in a file's name, and signs at its start that could hide it.
_UNFIT = re.compile(r'[<>:"/\\|?*%\x00-\x1f]|^\W+|[. ]+$')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_LONGEST_NAME = 60
_SHEET = "deck.csv"


def export_deck(manifest: Manifest, locate: Locate, folder: Path) -> Path:
    """Write the deck to a new zip file in `folder`, and return it. A failure leaves no file."""
    try:
        with export_file(folder, manifest.name, ".zip") as file, ZipFile(file, "w") as archive:
            _Export(manifest, locate, archive).write()
    except ValueError as error:  # a stored file is damaged
        raise FailureError(Failure.CANNOT_EXPORT) from error
    return Path(file.name)


@contextmanager
def export_file(folder: Path, name: str, suffix: str) -> Iterator[BinaryIO]:
    """Open a file that is named after a deck and overwrites nothing. A failure deletes it."""
    path = unused_path(folder, _fit(name) or "deck", suffix)
    with writing(Failure.CANNOT_EXPORT), new_file(path) as file:
        yield file


def is_exported(source: Source) -> bool:
    """Whether a source's sheet is as `export_deck` wrote it, and so leaves nothing to guess."""
    start = '"card","partner"'.encode(ENCODING)
    if source.sheets and source.sheets[0].name == _SHEET:
        with suppress(OSError), source.sheets[0].open("rb") as file:
            return file.read(len(start)) == start
    return False


class _Export:
    """Fills the zip file. A file that several cards share is written once."""

    def __init__(self, manifest: Manifest, locate: Locate, archive: ZipFile) -> None:
        self._manifest, self._locate, self._archive = manifest, locate, archive
        self._written: dict[str, str] = {}  # each stored file's name in the zip file
        self._counts: Counter[str] = Counter()

    def write(self) -> None:
        rows = [self._row(entry) for entry in self._manifest.dealt().values()]
        used = {heading for row in rows for heading in row} | {"card", "partner"}
        headings = sorted(used, key=lambda h: (h.partition(".")[2], ROLES.index(h.split(".")[0])))
        self._add(FILE, tomli_w.dumps(self._about()).encode())
        sheet = io.StringIO(newline="")
        write_sheet(sheet, headings, rows)
        self._add(_SHEET, sheet.getvalue().encode(ENCODING))

    def _about(self) -> dict[str, object]:
        manifest = self._manifest
        about = About(
            {"": manifest.name} | manifest.names if manifest.names else manifest.name,
            self._picture(manifest.back, "back") if manifest.back else "",
            Sides(*manifest.languages) if any(manifest.languages) else None,
        )
        return dict(msgspec.to_builtins(about))

    def _row(self, entry: StoredPair) -> dict[str, str]:
        row = self._side(entry.card, "card", "sound")
        if entry.partner:
            row |= self._side(entry.partner, "partner", "partner sound")
        card, partner = entry.cards
        title = {} if entry.called == (card.text or partner.text) else entry.called
        return row | _cells("title", title) | _cells("fact", entry.fact)

    def _side(self, card: StoredCard, column: str, sound_column: str) -> dict[str, str]:
        cells = _cells(column, card.text)
        if card.picture:
            cells[column] = self._picture(card.shown, "picture")
        if card.sound and (name := self._sound(card.sound)):
            cells[sound_column] = name
        return cells

    def _picture(self, file: str, stem: str) -> str:
        """Write a stored picture, and return its new name."""
        if file not in self._written:
            path = self._locate(file)
            content = path.read_bytes()
            # A photo lost its metadata when its copy was made, but an SVG is stored as it came.
            if path.suffix == ".svg":
                content = svg.without_metadata(content)
            self._write(file, stem, content, path.suffix)
        return self._written[file]

    def _sound(self, file: str) -> str | None:
        """Write a stored sound, and return its new name. None if it does not play."""
        if file not in self._written:
            path = self._locate(file)
            content = path.read_bytes()
            if not is_playable(path):
                return None
            self._write(file, "sound", *audio.without_metadata(content))
        return self._written[file]

    def _write(self, file: str, stem: str, content: bytes, suffix: str) -> None:
        # An import makes no title from such a name.
        self._counts[stem] += 1
        self._written[file] = f"{stem}-{self._counts[stem]}{suffix}"
        self._add(self._written[file], content)

    def _add(self, name: str, content: bytes) -> None:
        self._archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # with no date of its own


def _cells(column: str, words: Words) -> dict[str, str]:
    return {f"{column}.{code}" if code else column: escaped(text) for code, text in words.items()}


def _fit(name: str) -> str:
    """Return a deck's name as a file name that every system accepts."""
    name = _UNFIT.sub("", _UNFIT.sub("", name)[:_LONGEST_NAME])
    return f"_{name}" if _DEVICE.fullmatch(name) else name
