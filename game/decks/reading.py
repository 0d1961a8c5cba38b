"""Reading a source: each file or row becomes a pair, or is skipped for a reason."""

import contextlib
import os
import time
from collections import Counter
from pathlib import Path

from msgspec import structs

from game.decks.about import FILE, About, read_about
from game.decks.copier import Copier
from game.decks.deck import Pair, Side
from game.decks.failures import Failure, FailureError
from game.decks.job import Progress
from game.decks.kinds import PICTURES, SIDECARS, VIDEOS, suffix
from game.decks.limits import MOST_FILES, MOST_PICTURES
from game.decks.manifest import FORMAT, FaceId, Manifest, StoredCard, StoredPair
from game.decks.naming import pair_id
from game.decks.report import Report
from game.decks.search import Original, search
from game.decks.sheets.choices import Choices, Doubt
from game.decks.sheets.files import Files
from game.decks.sheets.rows import Rows, read_sheet, read_text
from game.decks.skipping import Ignored, Reason, SkipError, Skipped
from game.decks.source import Source
from game.language import in_language
from game.text.cleaning import legible

_TELLING_BYTES = 8192


def read_rows(source: Source, choices: Choices) -> tuple[Rows, Files]:
    """Read a source that is a list. Returns its rows, and the finder of the files they name."""
    if not source.sheets:
        return read_text(source.text, choices), Files(None)
    files = Files(source.sheets[0].parent)
    return read_sheet(source.sheets[0], files, choices), files


class Reading:
    """One pass over a source, which copies its files and gathers its pairs in `found`."""

    def __init__(self, source: Source, name: str, copier: Copier, progress: Progress) -> None:
        self.found = Manifest(FORMAT, name, imported=time.time())
        self.doubts: list[Doubt] = []
        self.skipped: list[Skipped] = []
        self._source, self._progress = source, progress
        self._copier = copier
        self._ignored: Counter[Ignored] = Counter()
        self._met: list[str] = []  # every file that was there
        self._faces: set[tuple[FaceId, FaceId]] = set()

    def run(self, choices: Choices) -> None:
        """Read the whole source. Raises `FailureError`."""
        source, found = self._source, self.found
        toml = source.in_folder(FILE)
        about = read_about(toml) if toml else About()
        back = self._take_back(about)
        if source.sheets:
            sheet, *others = source.sheets
            self.skipped += [
                Skipped(legible(p.name), Reason.OTHER_SHEET, sheet.name) for p in others
            ]
            self._met.append(str(sheet))
        if source.is_list:
            self.take_rows(*read_rows(source, choices))
        else:
            self._take_files({os.path.realpath(path) for path in (toml, back) if path})
        self._progress.stop_if_cancelled()
        if not all(map(os.path.exists, self._met)):
            raise FailureError(Failure.INTERRUPTED)
        found.pairs = {key: self._sharpest(entry) for key, entry in found.pairs.items()}
        found.originals, found.choices = self._copier.originals, choices
        found.languages = about.languages if about.language else found.languages
        if names := about.names:
            found.name = names.get("") or names.get("en") or in_language(names)
            found.names = {code: name for code, name in names.items() if code}

    def report(self) -> Report:
        name = in_language({"": self.found.name} | self.found.names)
        skipped, doubts = tuple(self.skipped), tuple(self.doubts)
        return Report(name, len(self.found.pairs), skipped, dict(self._ignored), doubts)

    def _take_back(self, about: About) -> Path | None:
        if not about.back:
            return None
        path = None
        try:
            files = Files(self._source.folder)
            path = about.built_in_back or files.find(about.back)
            self.found.back = self._picture(path, path.name).file
        except SkipError as error:
            self.skipped.append(Skipped(legible(about.back), error.reason, error.detail))
        return path

    def take_rows(self, rows: Rows, files: Files) -> None:
        """Make a pair of each row."""
        self.doubts = rows.doubts
        self.found.name = rows.name or self.found.name
        self.found.languages = rows.languages
        sides = (side for pair in rows.pairs.values() for side in (pair.card, pair.partner))
        if len({side.picture for side in sides if side.picture}) > MOST_PICTURES:
            raise FailureError(Failure.TOO_MANY_PICTURES)
        skipped = list(rows.skipped)
        self._progress.total = len(rows.pairs)
        for number, pair in rows.pairs.items():
            self._progress.stop_if_cancelled()
            try:
                self._add(self._entry(pair, files))
            except SkipError as error:
                skipped.append(Skipped(number, error.reason, error.detail))
            self._progress.done += 1
        self.skipped += sorted(skipped, key=lambda each: each.place)

    def _entry(self, pair: Pair, files: Files) -> StoredPair:
        card = self._card(pair.card, files)
        partner = None if pair.partner == pair.card else self._card(pair.partner, files)
        return StoredPair(card, partner, dict(pair.title), dict(pair.fact))

    def _card(self, side: Side, files: Files) -> StoredCard:
        try:
            sound = self._copier.sound(side.sound) if side.sound else ""
        except SkipError as error:
            raise SkipError(error.reason, files.label(side.sound or Path())) from error
        if not side.picture:
            return StoredCard(text=dict(side.text), sound=sound)
        return structs.replace(self._picture(side.picture, files.label(side.picture)), sound=sound)

    def _sharpest(self, entry: StoredPair) -> StoredPair:
        """Return the pair with the best copies, since a later file may have been sharper."""
        best = self._copier.with_best_copy
        return structs.replace(
            entry, card=best(entry.card), partner=entry.partner and best(entry.partner)
        )

    def _picture(self, path: Path, name: str) -> StoredCard:
        self._met.append(str(path))
        try:
            if suffix(path) == ".svg":
                return self._copier.drawing(path, name)
            facts = path.stat()
            return self._copier.picture(Original(str(path), name, facts.st_size, facts.st_mtime_ns))
        except SkipError as error:
            raise SkipError(error.reason, name) from error
        except OSError as error:
            raise SkipError(Reason.UNREADABLE, name) from error

    def _take_files(self, not_cards: set[str]) -> None:
        files = [file for file in self._search() if file.path not in not_cards]
        if len(files) > MOST_PICTURES:
            self._count_quickly(files)
        self._progress.total = len(files)
        refused, stems = [], set()
        for file in files:
            self._progress.stop_if_cancelled()
            self._met.append(file.path)
            try:
                self._add(StoredPair(self._copier.picture(file)))
                stems.add(_stem(file.label))
            except SkipError as error:
                refused.append((file.label, error.reason))
            if len(self.found.pairs) > MOST_PICTURES:
                raise FailureError(Failure.TOO_MANY_PICTURES)
            self._progress.done += 1
        for name, reason in refused:
            if reason in (Reason.HEIC, Reason.CAMERA_RAW) and _stem(name) in stems:
                self._ignored[Ignored.BESIDE_JPEG] += 1
            else:
                self.skipped.append(Skipped(name, reason))

    def _search(self) -> list[Original]:
        files = []
        for count, file in enumerate(search(self._source.paths), 1):
            self._progress.stop_if_cancelled()
            if count > MOST_FILES:
                raise FailureError(Failure.TOO_MANY_FILES)
            if isinstance(file, Skipped):
                self.skipped.append(file)
            elif suffix(file.label) in VIDEOS:
                self._ignored[Ignored.VIDEO] += 1
            elif suffix(file.label) in SIDECARS:
                self._ignored[Ignored.SIDECAR] += 1
            else:
                files.append(file)
        return files

    def _count_quickly(self, files: list[Original]) -> None:
        """Refuse too many pictures before any is decoded. Files that start alike count once."""
        different: set[tuple[int, int]] = set()
        for file in (file for file in files if suffix(file.label) in PICTURES):
            self._progress.stop_if_cancelled()
            with contextlib.suppress(OSError), Path(file.path).open("rb") as content:
                different.add((file.size, hash(content.read(_TELLING_BYTES))))
            if len(different) > MOST_PICTURES:
                raise FailureError(Failure.TOO_MANY_PICTURES)

    def _add(self, entry: StoredPair) -> None:
        if entry.faces in self._faces:
            self._ignored[Ignored.REPEAT] += 1
            return
        self._faces.add(entry.faces)
        (card, partner), pairs = entry.cards, self.found.pairs
        sound = "" if card.text else card.sound.partition(".")[0]
        other = partner.picture or sorted(partner.text.items()) or partner.sound
        pairs[pair_id(card.picture or sound, card.text, other, pairs)] = entry


def _stem(name: str) -> str:
    return name.rpartition(".")[0].casefold()
