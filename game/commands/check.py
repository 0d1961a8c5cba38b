"""`concentration check`: how a kiosk file or a deck is understood."""

import contextlib
import json
import re
from collections.abc import Iterable
from os.path import isdir, isfile
from pathlib import Path

from game.commands.output import show
from game.decks.importing import preview
from game.decks.kinds import SHEETS, suffix
from game.decks.manifest import Card, Entry, Manifest
from game.decks.report import Report
from game.errors import RefusedError
from game.kiosk.config import KioskFile, read_kiosk_file
from game.kiosk.look import look_warnings
from game.language import in_language
from game.text.cleaning import legible

_SETTING = re.compile(rb"\W*[A-Za-z]{3}[\w -]*+\W?\s*=")


def run(path: Path, as_json: bool = False) -> int:
    """1 when a deck makes no game. A kiosk file with a mistake raises RefusedError."""
    if isdir(path) or _is_sheet(path, as_json):
        report, manifest = preview(path)
        if as_json:
            show(json.dumps(_described(path, report, manifest)))
        else:
            _print(report.lines())
        return 1 if report.failure else 0
    kiosk = read_kiosk_file(path)
    if as_json:
        raise RefusedError(f"--json is for a deck, and {path} is a kiosk file")
    _print(f"{key:<19}{value}" for key, value in kiosk.shown().items())
    _print(f"Warning: {warning}" for warning in look_warnings(kiosk))
    playable = [_check_deck(deck, kiosk) for deck in kiosk.decks if isinstance(deck, Path)]
    return 0 if all(playable) else 1


def _is_sheet(path: Path, deck_expected: bool) -> bool:
    """A kiosk file may have any name, as when Notepad adds .txt, and may have a mistake."""
    if not (suffix(path) in SHEETS and isfile(path)):
        return False
    with contextlib.suppress(RefusedError):
        if read_kiosk_file(path) != KioskFile() or not deck_expected:
            return False
    with contextlib.suppress(OSError), path.open("rb") as file:
        lines = [line.strip() for line in file.read(4096).replace(b"\0", b"").splitlines()]
        lines = [line for line in lines if line and not line.startswith((b"#", b"sep="))]
        return 2 * sum(bool(_SETTING.match(line)) for line in lines) < max(1, len(lines))
    return True


def _described(path: Path, report: Report, manifest: Manifest) -> dict[str, object]:
    skipped = [{"what": each.what, "why": each.why} for each in report.skipped]
    if report.failure:
        skipped.insert(0, {"what": legible(path.name), "why": report.cause})
    pairs = [_pair(entry) for entry in manifest.pairs.values()]
    return {"name": report.name, "pairs": pairs, "skipped": skipped}


def _pair(entry: Entry) -> dict[str, str]:
    card, partner = map(_cell, entry.cards)
    title, fact = in_language(entry.called), in_language(entry.fact)
    return {"card": card, "partner": partner, "title": title, "fact": fact}


def _cell(card: Card) -> str:
    return card.name or in_language(card.text)


def _check_deck(path: Path, kiosk: KioskFile) -> bool:
    report, manifest = preview(path)
    _print(["", *report.lines()])
    if report.failure:
        return False
    sizes = list(filter(manifest.deck("", Path).makes, kiosk.sizes))
    if not sizes:
        smallest = min(kiosk.sizes)
        _print([f"The smallest size on offer, {smallest} cards, needs {smallest // 2} pairs."])
    elif path == kiosk.deck and kiosk.cards not in sizes:
        _print([f"That is enough for {max(sizes)} cards, not the default game's {kiosk.cards}."])
    return bool(sizes)


def _print(lines: Iterable[str]) -> None:
    show(*map(legible, lines))
