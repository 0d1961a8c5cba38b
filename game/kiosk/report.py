"""The staff's report: the counts of games as CSV."""

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from io import StringIO
from pathlib import Path

from game.decks.naming import one_line
from game.decks.sheets.safe_csv import ENCODING, not_a_formula, write_sheet
from game.files import new_file, unused_path
from game.storage.counts import Count

_HEADINGS = ("day", "deck", "mode", "language", "started", "finished", "minutes")


def report(counts: Iterable[Count]) -> str:
    """Return the report as CSV text."""
    text = StringIO()
    write_sheet(text, _HEADINGS, map(_row, counts))
    return text.getvalue()


def save_report(counts: Iterable[Count], folder: Path) -> Path:
    """Write the report to a new file in the folder, flush it to the drive and return its path."""
    path = unused_path(folder, f"concentration-{date.today()}", ".csv")
    with new_file(path) as file:
        file.write(report(counts).encode(ENCODING))
    _sync(folder)
    return path


def _row(counted: Count) -> dict[str, object]:
    words = (not_a_formula(one_line(t)) for t in (counted.deck, counted.mode, counted.language))
    minutes = round(counted.elapsed / 60_000, 1) if counted.mode else ""
    cells = counted.day.isoformat(), *words, counted.started, counted.finished, minutes
    return dict(zip(_HEADINGS, cells, strict=True))


def _sync(folder: Path) -> None:
    """Flush a folder's list of files to the drive. Windows cannot do that, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
