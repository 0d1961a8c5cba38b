"""Writing a deck to a new folder, as a sheet with its pictures and sounds."""

import itertools
import re
import shutil
from pathlib import Path, PurePosixPath

import msgspec
import tomli_w

from game.decks.about import FILE, About, Sides
from game.decks.failures import Failure, writing
from game.decks.manifest import Card, Entry, Locate, Manifest
from game.decks.naming import title_of_file
from game.decks.sheets.escaping import escaped
from game.decks.sheets.headings import COLUMNS
from game.decks.sheets.writing import ENCODING, write_sheet
from game.language import Words

# What some system forbids in a name, and what a spreadsheet or a search would stumble on first.
_UNFIT = re.compile(r'[<>:"/\\|?*%\x00-\x1f]|^\W+|[. ]+$')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_LONGEST_STEM = 60


def export_deck(manifest: Manifest, locate: Locate, parent: Path) -> Path:
    with writing(Failure.CANNOT_EXPORT):
        folder = _new_folder(parent, _fit(manifest.name) or "deck")
        try:
            _Export(manifest, locate, folder).write()
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    return folder


class _Export:
    def __init__(self, manifest: Manifest, locate: Locate, folder: Path) -> None:
        self._manifest, self._locate, self._folder = manifest, locate, folder
        self._written: dict[str, str] = {}
        self._taken: set[str] = set()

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
            self._copy(manifest.back, "back") if manifest.back else "",
            Sides(*manifest.languages) if any(manifest.languages) else None,
        )
        return dict(msgspec.to_builtins(about))

    def _row(self, entry: Entry) -> dict[str, str]:
        row = self._side(entry.card, "card", "sound")
        if entry.partner:
            row |= self._side(entry.partner, "partner", "partner sound")
        card, partner = entry.cards
        by_default = card.text or partner.text or title_of_file(row.get("card", ""))
        title = {} if entry.called == by_default else entry.called
        return row | _cells("title", title) | _cells("fact", entry.fact)

    def _side(self, card: Card, column: str, sound_column: str) -> dict[str, str]:
        cells = _cells(column, card.text)
        stem = PurePosixPath(card.name).stem
        if card.picture:
            # Tidying a name must not make a title of it.
            is_fit = _fit(stem) == stem or title_of_file(card.name)
            cells[column] = self._copy(self._manifest.shown(card), stem if is_fit else "")
        if card.sound:
            cells[sound_column] = self._copy(card.sound, stem or "sound")
        return cells

    def _copy(self, file: str, stem: str) -> str:
        if file not in self._written:
            stem, end = _fit(stem) or f"{len(self._written) + 1}", Path(file).suffix
            name = f"{stem}{end}"
            if name.casefold() in self._taken:
                name = f"{stem} ({len(self._written) + 1}){end}"
            while name.casefold() in self._taken:
                name = f"0{name}"
            shutil.copyfile(self._locate(file), self._folder / name)
            self._taken.add(name.casefold())
            self._written[file] = name
        return self._written[file]


def _cells(column: str, words: Words) -> dict[str, str]:
    return {f"{column}.{code}" if code else column: escaped(text) for code, text in words.items()}


def _fit(name: str) -> str:
    name = _UNFIT.sub("", _UNFIT.sub("", name)[:_LONGEST_STEM])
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
