"""`concentration check`: how a kiosk file or a deck is understood."""

import json
from collections.abc import Iterable
from os.path import isdir, lexists
from pathlib import Path

from game.cli.output import show
from game.decks.importing import dry_run
from game.decks.manifest import Manifest, StoredCard, StoredPair
from game.decks.report import Report
from game.engine.audio import has_device
from game.errors import RefusedError
from game.kiosk.catalogues import VenueCatalogue, read_catalogues
from game.kiosk.config import KioskFile, read_kiosk_file
from game.kiosk.look import look_warnings
from game.kiosk.missing import Missing, missing_cells, missing_sound, missing_words
from game.language import in_language, language_name, languages
from game.text.cleaning import legible


def run(path: Path, as_json: bool = False) -> int:
    """Return 1 if a deck makes no game. A kiosk file with a mistake raises RefusedError."""
    if isdir(path) or ".toml" not in path.name.lower():
        if not lexists(path):
            raise RefusedError(f"{path}: there is no such file")
        report, manifest = dry_run(path)
        if as_json:
            show(json.dumps(_described(path, report, manifest)))
        else:
            _print(report.lines())
        return 1 if report.failure else 0
    kiosk = read_kiosk_file(path)
    if as_json:
        raise RefusedError(f"--json is for a deck, and {path} is a kiosk file")
    catalogues = read_catalogues(kiosk, path.parent)
    _print(f"{key:<19}{value}" for key, value in kiosk.shown().items())
    _print(f"Warning: {warning}" for warning in look_warnings(kiosk))
    _print(_described_catalogue(code, one, kiosk) for code, one in catalogues.items())
    _warn(missing_words(kiosk, catalogues))
    if kiosk.volume and not has_device():
        _warn([missing_sound()])
    playable = [_check_deck(deck, kiosk) for deck in kiosk.decks if isinstance(deck, Path)]
    return 0 if all(playable) else 1


def _described_catalogue(code: str, catalogue: VenueCatalogue, kiosk: KioskFile) -> str:
    rest = language_name(code if code in languages() else kiosk.spoken_language)
    if not catalogue.path:
        return f"Warning: there is no {code}.po, so in {code} the game's own words are in {rest}."
    return f"{code}.po translates {catalogue.translated} of the messages. The rest are in {rest}."


def _warn(missing: Iterable[Missing]) -> None:
    _print(f"Warning: {title}. {detail}" for title, detail in missing)


def _described(path: Path, report: Report, manifest: Manifest) -> dict[str, object]:
    skipped = [{"what": each.what, "why": each.why} for each in report.skipped]
    if report.failure:
        skipped.insert(0, {"what": legible(path.name), "why": report.cause})
    pairs = [_pair(entry) for entry in manifest.pairs.values()]
    doubts = [doubt.line() for doubt in report.doubts]
    return {"name": report.name, "pairs": pairs, "skipped": skipped, "doubts": doubts}


def _pair(entry: StoredPair) -> dict[str, str]:
    card, partner = map(_cell, entry.cards)
    title, fact = in_language(entry.called), in_language(entry.fact)
    return {"card": card, "partner": partner, "title": title, "fact": fact}


def _cell(card: StoredCard) -> str:
    return card.name or in_language(card.text)


def _check_deck(path: Path, kiosk: KioskFile) -> bool:
    report, manifest = dry_run(path)
    _print(["", *report.lines()])
    if report.failure:
        return False
    deck = manifest.deck("", Path)
    _warn(missing_cells(kiosk, deck))
    sizes = list(filter(deck.makes, kiosk.sizes))
    if not sizes:
        smallest = min(kiosk.sizes)
        _print([f"The smallest size on offer, {smallest} cards, needs {smallest // 2} pairs."])
    elif path == kiosk.deck and kiosk.cards not in sizes:
        _print([f"That is enough for {max(sizes)} cards, not the default game's {kiosk.cards}."])
    return bool(sizes)


def _print(lines: Iterable[str]) -> None:
    show(*map(legible, lines))
