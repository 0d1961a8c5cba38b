"""Reading a kiosk file and all that it names: at the start, and when the staff reload it."""

import logging
from pathlib import Path

from game.cli.named_decks import import_decks
from game.kiosk.catalogues import read_catalogues
from game.kiosk.config import KioskFile, read_kiosk_file
from game.kiosk.copies import Copies
from game.kiosk.exhibit import Exhibit, LoadProblem


def load_exhibit(path: Path | None, data: Path) -> Exhibit:
    """Read a kiosk file and import its decks. It is slow, and raises RefusedError."""
    copies = Copies(data)
    file = read_kiosk_file(path, copies.stand_in) if path else KioskFile()
    catalogues = read_catalogues(file, path and path.parent)
    problems = {missing: LoadProblem(missing) for missing in copies.missing}
    reports = import_decks(file.decks, min(file.sizes), data)
    for deck, report in reports.items():
        if report.failure or any(group.is_loss for group in report.groups()):
            problems.setdefault(deck, LoadProblem(deck, report))
    for problem in problems.values():
        logging.warning("%s: %s. %s", problem.path, *problem.message)
    copies.keep_pictures(file)
    imported = {deck: report.deck_id for deck, report in reports.items() if report.deck_id}
    return Exhibit(file, imported, tuple(problems.values()), catalogues)
