"""A venue's own translations of the game's screens: a CODE.po file beside the kiosk file."""

import re
from dataclasses import dataclass
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

import polib

from game.decks.encoding import decoded
from game.decks.failures import FailureError
from game.errors import RefusedError
from game.kiosk.config import KioskFile
from game.language import languages

_MOST_BYTES = 2_000_000
_USUAL_PLURALS = "nplurals=2; plural=(n != 1);"
_KEYS = "on-screen keys, with a space between pages"  # a notation, which only the game may write


@dataclass(frozen=True)
class VenueCatalogue:
    """The usable messages of one language. With no file, it has none."""

    path: Path | None = None
    compiled: bytes = b""
    translated: int = 0
    left_out: tuple[str, ...] = ()  # the English of those that cannot be used

    def translations(self) -> NullTranslations:
        return GNUTranslations(BytesIO(self.compiled)) if self.compiled else NullTranslations()


def read_catalogues(file: KioskFile, folder: Path | None) -> dict[str, VenueCatalogue]:
    """Return a catalogue for each language that has a file, or that the game does not speak."""
    found = {}
    for code in filter(
        None, (*(file.languages or languages()), file.language, file.staff_language)
    ):
        if folder and (path := folder / f"{code}.po").is_file():
            found[code] = _read(path)
        elif code not in languages():
            found[code] = VenueCatalogue()
    return found


def _read(path: Path) -> VenueCatalogue:
    """Raises RefusedError for a file that is no catalogue."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise RefusedError(f"{path}: it is over 2 MB, the most for a catalogue")
        text = decoded(path.read_bytes())
        # polib takes a text that names a file for that file. One with a line break names none.
        written = polib.pofile(f"{text}\n", encoding="utf-8")
    except (OSError, ValueError, FailureError) as error:
        if line := re.search(r"\(line (\d+)\)", str(error)):
            wanted = 'write each message as msgid "English" and then msgstr "translation"'
            raise RefusedError(f"{path}, line {line[1]}: it cannot be read; {wanted}") from None
        raise RefusedError(f"{path}: it cannot be read as a catalogue") from None

    plurals = written.metadata.get("Plural-Forms", _USUAL_PLURALS)
    usable = polib.POFile()
    usable.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plurals}
    try:
        GNUTranslations(BytesIO(usable.to_binary())).ngettext("", "", 1)
    except (ValueError, IndexError, ArithmeticError):
        example = f"such as {_USUAL_PLURALS}"
        raise RefusedError(f"{path}: its Plural-Forms must be a rule, {example}") from None
    entries = written.translated_entries()
    usable.extend(filter(_is_usable, entries))
    left_out = tuple(entry.msgid for entry in entries if not _is_usable(entry))
    return VenueCatalogue(path, usable.to_binary(), len(usable), left_out)


def _is_usable(entry: polib.POEntry) -> bool:
    """Whether the game can fill a translation in: it has only the {fields} of the English."""
    forms = [*entry.msgstr_plural.values()] or [entry.msgstr]
    try:
        wanted, found = _fields(entry.msgid_plural or entry.msgid), [*map(_fields, forms)]
    except ValueError:  # a stray brace
        return False
    return entry.msgctxt != _KEYS and set().union(*found) == wanted


def _fields(text: str) -> set[tuple[str | None, ...]]:
    return {tuple(field) for _text, *field in Formatter().parse(text) if field[0] is not None}
