"""What a deck is imported from: a folder, a sheet, a zip file, some files, or pasted text."""

import contextlib
import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from os.path import isdir, isfile
from pathlib import Path

from game.decks.kinds import PICTURES, SHEETS, ZIP, suffix
from game.decks.limits import LONGEST_NAME
from game.decks.search import visible_entries
from game.language import _
from game.text.cleaning import legible

# Among pictures, a text file is more likely a note than a list.
_SPREADSHEETS = tuple(end for end in SHEETS if end not in (".txt", ".md"))
_NO_LISTS = (*PICTURES, ZIP)
_DECK_SHEETS = tuple(f"deck{end}" for end in _SPREADSHEETS)


@dataclass(frozen=True)
class Source:
    paths: tuple[Path, ...] = ()
    text: str = ""

    @classmethod
    def of(cls, paths: Sequence[Path]) -> "Source":
        whole = [Path(os.path.normpath(path.absolute())) for path in paths]
        if len(whole) == 1 and whole[0].name.lower() == "deck.toml":
            return cls((whole[0].parent,))
        return cls(tuple(whole))

    @cached_property
    def folder(self) -> Path | None:
        """The deck's own folder, where deck.toml may be."""
        if len(self.paths) == 1 and isdir(self.paths[0]):
            return self.paths[0]
        return next((p.parent for p in self.paths if p.name.lower() in _DECK_SHEETS), None)

    @cached_property
    def sheets(self) -> list[Path]:
        """The lists among its files. The first is read; with none, its pictures are the deck."""
        if self.paths == (self.folder,):
            return [path for name in _DECK_SHEETS if (path := self.in_folder(name))]
        if len(self.paths) == 1:
            return [path for path in self.paths if suffix(path) not in _NO_LISTS and isfile(path)]
        return [path for path in self.paths if suffix(path) in _SPREADSHEETS and isfile(path)]

    @cached_property
    def is_zip(self) -> bool:
        return len(self.paths) == 1 and suffix(self.paths[0]) == ZIP and isfile(self.paths[0])

    @property
    def is_list(self) -> bool:
        """Whether its pairs are rows, of a sheet or of pasted text."""
        return bool(self.sheets) or not self.paths

    @property
    def name(self) -> str:
        if not self.paths:
            return _("My deck")
        first = self.paths[0]
        if self.is_zip:
            name = first.stem
        elif self.sheets and not self.folder:
            name = self.sheets[0].stem
        else:
            lone = len(self.paths) == 1 and not isfile(first)
            folder = self.folder or (first if lone else first.parent)
            name = folder.name or str(folder)
        return legible(name).strip()[:LONGEST_NAME] or "?"

    @cached_property
    def places(self) -> tuple[bytes, ...]:
        """Its real paths, which are equal for the same folder or files however they are spelled."""
        paths = [self.folder] if self.folder else self.sheets[:1] or self.paths
        real = {os.path.normcase(os.path.realpath(path)) for path in paths}
        return tuple(map(os.fsencode, sorted(real)))

    @property
    def key(self) -> str:
        """The id of the first deck that is made from here."""
        return self.key_of(self.places)

    @staticmethod
    def key_of(places: Sequence[bytes]) -> str:
        return "photos" + hashlib.sha256(b"\0".join(places)).hexdigest()[:16]

    def in_folder(self, name: str) -> Path | None:
        with contextlib.suppress(OSError):
            for entry in visible_entries(self.folder) if self.folder else ():
                if entry.name.lower() == name and isfile(entry):
                    return Path(entry)
        return None
