"""Bring the translations up to date with the source, and list what is still untranslated.

    python build/translations.py [CODE]

Rewrites each language's .po files, compiles the .mo files beside them, and puts the translated
comment in the desktop entry. All are committed. A CODE starts the catalogue of a new language. The
exit status is 1 while a message is untranslated, has other fields than the English, or would be
informal on a kiosk.
"""

import ast
import re
import sys
from ast import Constant
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from project import ROOT, TITLE

_HEADER = "# {title}: {language}. The text is model-translated: see docs/contributors/languages.md."
# Babel would stamp each run with the time, and so change files whose text is the same.
_DATE = datetime(2026, 12, 25, tzinfo=UTC)
_DESKTOP_ENTRY = "build/linux/concentration.desktop"
_COMMENTS = re.compile(r"^Comment=(.*)\n(Comment\[.*\n)*", re.MULTILINE)
# The entry of formal.po that holds a pattern for the words which a kiosk must not show.
_INFORMAL = Message("you", context="informal words, as a regular expression")
_SEEN_MOST = (
    "game/language",
    "game/kiosk/invitation",
    "game/kiosk/simple/",
    "game/kiosk/idle",
    "game/screens/pause",
    "game/screens/policy",
    "game/table/",
    "game/modes/classic/screens/table",
    "game/modes/classic/screens/results/",
    "game/ui/words",
)
HOME_ONLY = (
    "game/cli/",
    "game/decks/",
    "game/modes/arcade/achievements",
    "game/modes/classic/achievements",
    "game/modes/classic/records",
    "game/modes/race/achievements",
    "game/modes/race/records",
    "game/screens/deck_maker/",
    "game/screens/records/",
    "game/screens/files/",
    "game/table/results/awards",
)


def extract(source: Path) -> Catalog:
    """Babel's own extractor misses calls inside f-strings on Python 3.11, so this reads the AST."""
    template = Catalog()
    for path in sorted(source.rglob("*.py"), key=Path.as_posix):
        file = path.relative_to(source.parent).as_posix()
        calls = (n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name, places = getattr(call.func, "id", None), [(file, call.lineno)]
            match name, call.args:
                case "_", [Constant(str(text))]:
                    template.add(text, locations=places)
                case "ngettext", [Constant(str(one)), Constant(str(many)), _]:
                    template.add((one, many), locations=places)
                case "pgettext", [Constant(str(context)), Constant(str(text))]:
                    template.add(text, locations=places, context=context)
                case "_" | "ngettext" | "pgettext", _:
                    sys.exit(f"{file}:{call.lineno}: {name}() needs literal text")
    if comment := _desktop_comment(source.parent):
        template.add(comment, locations=[(_DESKTOP_ENTRY, 0)])
    return template


def _desktop_comment(root: Path) -> str | None:
    entry = root / _DESKTOP_ENTRY
    found = _COMMENTS.search(entry.read_text("utf-8")) if entry.exists() else None
    return found[1] if found else None


def _translate_desktop_entry(root: Path, catalogs: dict[str, Catalog]) -> None:
    if comment := _desktop_comment(root):
        texts = {code: catalog[comment].string for code, catalog in catalogs.items()}
        lines = f"Comment={comment}\n"
        lines += "".join(f"Comment[{code}]={text}\n" for code, text in texts.items() if text)
        entry = root / _DESKTOP_ENTRY
        entry.write_bytes(_COMMENTS.sub(lambda _old: lines, entry.read_text("utf-8")).encode())


def merge(template: Catalog, code: str, po: Path) -> Catalog:
    """The template's messages, with whatever translations the file holds for exactly those."""
    old = _read(po, code)
    new = Catalog(
        locale=code,
        header_comment=_HEADER.format(title=TITLE, language=code),
        project=TITLE,
        version="translations",
        msgid_bugs_address="none",
        creation_date=_DATE,
        revision_date=_DATE,
        last_translator="model-translated",
        language_team="none",
        fuzzy=False,
    )
    # The file's own rule stands: Babel's gives Spanish and French a third form, for millions.
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda message: message.id, template):
        entry = message.clone()
        entry.string = ("",) * new.num_plurals if message.pluralizable else ""
        known = old.get(_forms(message.id)[0], message.context)
        if known and known.id == message.id and not known.fuzzy:
            entry.string, entry.user_comments = known.string, known.user_comments
        new[entry.id] = entry
    return new


def formal_overlay(catalog: Catalog, code: str, po: Path) -> Catalog:
    """The messages that the file words formally, and an empty one for each that it should."""
    old = _read(po, code)
    pattern = old.get(_forms(_INFORMAL.id)[0], _INFORMAL.context) or _INFORMAL
    wanted = Catalog()
    wanted[pattern.id] = pattern
    for message in filter(lambda message: message.id, catalog):
        known = old.get(_forms(message.id)[0], message.context)
        if (known and all(_forms(known.string))) or _is_informal(message, pattern):
            # Beside the formal wording, so that a change to the other shows in this file's diff.
            wanted[message.id] = Message(
                message.id, context=message.context, auto_comments=_forms(message.string)
            )
    return merge(wanted, code, po)


def _is_informal(message: Message, pattern: Message) -> bool:
    at_home = all(file.startswith(HOME_ONLY) for file, _line in message.locations)
    return not at_home and _says(message, pattern)


def _says(message: Message, pattern: Message) -> bool:
    words = _forms(pattern.string)[0]
    return bool(words and re.search(words, " ".join(_forms(message.string)), re.IGNORECASE))


def _formal_faults(overlay: Catalog) -> Iterator[str]:
    pattern, *messages = filter(lambda message: message.id, overlay)
    for message in messages:
        if reason := fault(message) or (_says(message, pattern) and "still informal"):
            yield f"{reason}: {_forms(message.id)[0]}"


def _read(po: Path, code: str) -> Catalog:
    if not po.exists():
        return Catalog(locale=code)
    with po.open("rb") as file:
        return read_po(file, abort_invalid=True)


def _write(catalog: Catalog, po: Path) -> None:
    po.parent.mkdir(parents=True, exist_ok=True)
    with po.open("wb") as file:
        write_po(file, catalog, width=100, include_lineno=False)
    with po.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalog)


def fault(message: Message) -> str | None:
    """A plural's forms may each use any field of the English plural, and the last uses all."""
    forms = _forms(message.string)
    if not all(forms):
        return "untranslated"
    english = _forms(message.id)
    try:
        wanted, found = _fields(english[-1]), [_fields(form) for form in forms]
    except ValueError:
        return "unbalanced braces"
    if found[-1] != wanted or not all(_fields(english[0]) <= fields <= wanted for fields in found):
        return "fields differ"
    return None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _fields(text: str) -> set[str]:
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


def write_kiosk_template(template: Catalog, root: Path) -> None:
    """Write the messages that a kiosk can show, for venues. What visitors see most comes first."""

    def rank(message: Message) -> int:
        files = [file for file, _line in message.locations]
        seen = (n for n, start in enumerate(_SEEN_MOST) if any(f.startswith(start) for f in files))
        return next(seen, len(_SEEN_MOST))

    wanted = Catalog(
        header_comment=f"# {TITLE}: a template for a venue. See docs/kiosk/exhibit.md.",
        project=TITLE,
        creation_date=_DATE,
        fuzzy=False,
    )
    for message in sorted(filter(lambda message: message.id, template), key=rank):
        at_home = all(file.startswith(HOME_ONLY) for file, _line in message.locations)
        if not (at_home or str(message.context).startswith("on-screen keys")):
            wanted[message.id] = message
    if (folder := root / "build/kiosk").exists():
        with (folder / "catalogue.pot").open("wb") as file:
            write_po(file, wanted, width=100, no_location=True)


def update(root: Path) -> list[str]:
    """Returns a line for each message that needs a translator."""
    template = extract(root / "game")
    faults, catalogs = [], {}
    for code in sorted(
        folder.name for folder in (root / "assets/locale").iterdir() if folder.is_dir()
    ):
        po = root / "assets/locale" / code / "LC_MESSAGES/concentration.po"
        catalog = catalogs[code] = merge(template, code, po)
        _write(catalog, po)
        for message in catalog:
            if message.id and (reason := fault(message)):
                faults.append(f"{code}: {reason}: {_forms(message.id)[0]}")
        if (formal := po.with_stem("formal")).exists():
            overlay = formal_overlay(catalog, code, formal)
            _write(overlay, formal)
            faults += [f"formal {code}: {line}" for line in _formal_faults(overlay)]
    _translate_desktop_entry(root, catalogs)
    write_kiosk_template(template, root)
    return faults


def main() -> int:
    for code in sys.argv[1:]:
        (ROOT / "assets/locale" / code).mkdir(exist_ok=True)
    faults = update(ROOT)
    print("\n".join(faults) or "Everything is translated.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
