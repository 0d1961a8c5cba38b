"""`concentration check`: how a kiosk file or a folder of photos is understood."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from game.decks.albums import preview
from game.kiosk.config import KioskFile, read_kiosk_file
from game.kiosk.values import listed
from game.text.cleaning import legible


def run(path: Path) -> int:
    """1 when photos make no game. A kiosk file with a mistake raises RefusedError."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir may raise)
        report = preview(path)
        _print(report.lines())
        return 1 if report.failure else 0
    kiosk = read_kiosk_file(path)
    _print(f"{key:<19}{value}" for key, value in _settings(kiosk).items())
    playable = [_check_photos(deck, kiosk) for deck in kiosk.decks if isinstance(deck, Path)]
    return 0 if all(playable) else 1


def _settings(kiosk: KioskFile) -> dict[str, object]:
    return {
        "title": kiosk.title or "(the game's own)",
        "logo": kiosk.logo or "(none)",
        "theme": kiosk.theme,
        "language": kiosk.language or "system",
        "decks": listed(kiosk.decks),
        "sizes": listed(kiosk.sizes),
        "levels": listed(kiosk.levels),
        "deck": kiosk.deck,
        "cards": kiosk.cards,
        "seats": listed(seat.level or "person" for seat in kiosk.seats),
        "tabletop": "true" if kiosk.tabletop else "false",
        "idle_seconds": kiosk.idle_seconds,
        "countdown_seconds": kiosk.countdown_seconds,
        "volume": kiosk.volume,
        "pin": "(set)" if kiosk.pin else "(not set: no staff panel, and only the key chord exits)",
    }


def _check_photos(folder: Path, kiosk: KioskFile) -> bool:
    report = preview(folder)
    _print(["", *report.lines()])
    if report.failure:
        return False
    sizes = [size for size in kiosk.sizes if size <= 2 * report.usable]
    if not sizes:
        smallest = min(kiosk.sizes)
        _print([f"The smallest size on offer, {smallest} cards, needs {smallest // 2} pictures."])
    elif folder == kiosk.deck and kiosk.cards not in sizes:
        _print([f"That is enough for {max(sizes)} cards, not the default game's {kiosk.cards}."])
    return bool(sizes)


def _print(lines: Iterable[str]) -> None:
    # A console or pipe may have no way to write a name's letters.
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    for line in lines:
        print(legible(line).encode(encoding, "backslashreplace").decode(encoding))
