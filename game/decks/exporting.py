"""Writes a deck to a new folder, as a sheet with its pictures and sounds.

The folder is for sharing, so it holds only what the cards show or play: files get neutral names
and lose their metadata.
"""

import itertools
import re
import shutil
from collections import Counter
from pathlib import Path

import msgspec
import tomli_w

from game.decks.about import FILE, About, Sides
from game.decks.failures import Failure, FailureError, writing
from game.decks.manifest import Locate, Manifest, StoredCard, StoredPair
from game.decks.metadata import audio, svg
from game.decks.sheets.headings import COLUMNS
from game.decks.sheets.safe_csv import ENCODING, escaped, write_sheet
from game.decks.sounds import is_playable
from game.language import Words

# What some system forbids in a folder's name, and signs at its start that could hide it.
_UNFIT = re.compile(r'[<>:"/\\|?*%\x00-\x1f]|^\W+|[. ]+$')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_LONGEST_NAME = 60


def export_deck(manifest: Manifest, locate: Locate, parent: Path) -> Path:
    """Write the deck to a new folder in `parent`, and return it. A failure leaves no folder."""
    with writing(Failure.CANNOT_EXPORT):
        folder = _new_folder(parent, _fit(manifest.name) or "deck")
        try:
            _Export(manifest, locate, folder).write()
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        except ValueError as error:  # a stored file is damaged
            shutil.rmtree(folder, ignore_errors=True)
            raise FailureError(Failure.CANNOT_EXPORT) from error
    return folder


class _Export:
    """Fills the folder. A file that several cards share is written once."""

    def __init__(self, manifest: Manifest, locate: Locate, folder: Path) -> None:
        self._manifest, self._locate, self._folder = manifest, locate, folder
        self._written: dict[str, str] = {}  # each stored file's name in the folder
        self._counts: Counter[str] = Counter()

    def write(self) -> None:
        rows = [self._row(entry) for entry in self._manifest.dealt().values()]
        used = {heading for row in rows for heading in row} | {"card", "partner"}
        headings = sorted(used, key=lambda h: (h.partition(".")[2], COLUMNS.index(h.split(".")[0])))
        (self._folder / FILE).write_text(tomli_w.dumps(self._about()), "utf-8")
        with (self._folder / "deck.csv").open("w", encoding=ENCODING, newline="") as file:
            write_sheet(file, headings, rows)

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
        """Write a stored picture, and return its name in the folder."""
        if file not in self._written:
            path = self._locate(file)
            content = path.read_bytes()
            # A photo lost its metadata when its copy was made, but an SVG is stored as it came.
            if path.suffix == ".svg":
                content = svg.without_metadata(content)
            self._write(file, stem, content, path.suffix)
        return self._written[file]

    def _sound(self, file: str) -> str | None:
        """Write a stored sound, and return its name in the folder. None if it does not play."""
        if file not in self._written:
            path = self._locate(file)
            content = path.read_bytes()
            if not is_playable(path):
                return None
            self._write(file, "sound", *audio.without_metadata(content))
        return self._written[file]

    def _write(self, file: str, stem: str, content: bytes, suffix: str) -> None:
        # An import makes no title from a name that has a number in it.
        self._counts[stem] += 1
        self._written[file] = f"{stem}-{self._counts[stem]}{suffix}"
        (self._folder / self._written[file]).write_bytes(content)


def _cells(column: str, words: Words) -> dict[str, str]:
    return {f"{column}.{code}" if code else column: escaped(text) for code, text in words.items()}


def _fit(name: str) -> str:
    """The deck's name as a folder name that every system accepts."""
    name = _UNFIT.sub("", _UNFIT.sub("", name)[:_LONGEST_NAME])
    return f"_{name}" if _DEVICE.fullmatch(name) else name


def _new_folder(parent: Path, name: str) -> Path:
    for number in itertools.count(1):
        folder = parent / (name if number == 1 else f"{name} ({number})")
        try:
            folder.mkdir()
        except FileExistsError:
            continue
        break
    return folder
