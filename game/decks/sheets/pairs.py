"""Makes a pair of one row, with the pictures and sounds that it names."""

import contextlib
from pathlib import Path

from game.decks.deck import Pair, Side
from game.decks.kinds import SOUNDS, suffix
from game.decks.limits import LONGEST_FACT, LONGEST_TEXT
from game.decks.sheets.files import Files
from game.decks.sheets.grid import Media, SheetRow, Unusable
from game.decks.sheets.headings import ColumnRole
from game.decks.sheets.layout import SheetLayout
from game.decks.sheets.safe_csv import is_error_value, names_picture, unescaped
from game.decks.skipping import Reason, SkipError, Skipped

_LAST_LATIN = "\u017f"
_LOST_LETTER = "\ufffd"  # what a wrong encoding leaves


class PairMaker:
    """Makes pairs of a list's rows, and notes the sounds that it had to leave out."""

    def __init__(self, layout: SheetLayout, files: Files, *, check_fonts: bool) -> None:
        self.lost_sounds: list[Skipped] = []
        self._columns, self._files, self._check_fonts = layout.columns, files, check_fonts

    def pair(self, row: SheetRow) -> Pair:
        """Return the row's pair. An empty partner is the card again. Raises `SkipError`."""
        cells = {c: row.cells[index] for c, index in self._columns.items() if index in row.cells}
        for cell in cells.values():
            if isinstance(cell, Unusable):
                raise SkipError(cell.reason, cell)
            if is_error_value(cell):
                raise SkipError(Reason.ERROR_CELL, cell)
        lost: list[str] = []
        card = self._side(cells, "card", "sound", lost)
        if card == Side():
            raise SkipError(Reason.NO_CARD)
        if not _has_face(card) or any(column.role == "partner" for column in cells):
            partner = self._side(cells, "partner", "partner sound", lost)
        else:
            sound = self._sound(cells.get(ColumnRole("partner sound"), ""), lost)
            partner = Side(card.picture, card.text, sound or card.sound)
        if partner == Side():
            partner = card
        pair = Pair(card, partner, self._words(cells, "title"), self._words(cells, "fact"))
        self.lost_sounds += [Skipped(row.number, Reason.SOUND_LEFT_OUT, name) for name in lost]
        return pair

    def _side(
        self, cells: dict[ColumnRole, str], role: str, sound_role: str, lost: list[str]
    ) -> Side:
        cell = cells.get(ColumnRole(role), "")
        text, picture, sound = (
            (cell.text, cell.picture, cell.sound) if isinstance(cell, Media) else (cell, "", "")
        )
        sound = cells.get(ColumnRole(sound_role)) or sound
        if picture := picture or (text if names_picture(text) else ""):
            return Side(self._files.find(picture), sound=self._sound(sound, lost))
        if not sound and self._names_sound_file(text):
            return Side(sound=self._playable(text))
        if words := self._words(cells, role):
            return Side(text=words, sound=self._sound(sound, lost))
        return Side(sound=self._playable(sound) if sound else None)

    def _names_sound_file(self, text: str) -> bool:
        with contextlib.suppress(SkipError):
            return suffix(text) in SOUNDS and bool(self._files.find(text))
        return False

    def _sound(self, name: str, lost: list[str]) -> Path | None:
        """Return the sound of a card that can do without it. If it is lost, add it to `lost`."""
        try:
            return self._playable(name) if name else None
        except SkipError:
            lost.append(name)
            return None

    def _playable(self, name: str) -> Path:
        from game.decks.sounds import check_sound  # few lists have sounds

        path = self._files.find(name)
        check_sound(path, name)
        return path

    def _words(self, cells: dict[ColumnRole, str], role: str) -> dict[str, str]:
        """Return a role's text in each language that has a column."""
        longest = LONGEST_FACT if role == "fact" else LONGEST_TEXT
        words = {}
        for column, cell in cells.items():
            if column.role == role:
                text = cell.text if isinstance(cell, Media) else cell
                if len(text) > 10 * longest or len(text := unescaped(text)) > longest:
                    raise SkipError(Reason.LONG_FACT if role == "fact" else Reason.LONG_TEXT)
                if text:
                    self._refuse_if_undrawable(text)
                    words[column.language] = str(text)
        return words

    def _refuse_if_undrawable(self, text: str) -> None:
        if _LOST_LETTER in text:
            raise SkipError(Reason.LOST_LETTER)
        if self._check_fonts and max(text) > _LAST_LATIN:
            from game.text.fallback import undrawable  # slow to import

            if letters := undrawable(text):
                raise SkipError(Reason.NO_FONT, f"U+{ord(letters[0]):04X}")


def _has_face(side: Side) -> bool:
    return bool(side.picture or side.text)
