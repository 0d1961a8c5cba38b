"""How the cost of a deck grows with its size: the figures of docs/contributors/performance.md.

Run it as `python build/measure_decks.py`. Each measure has a new process, with no window.
"""

import multiprocessing
import random
import resource
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from game.decks.catalogue import Catalogue

_MOST_GROWTH = 12  # for ten times the input
_EDITS = 21


def make_photos(folder: Path, count: int) -> Path:
    for number in range(count):
        spots = Image.frombytes("RGB", (5, 4), random.Random(number).randbytes(60))
        spots.resize((64, 48), Image.Resampling.BICUBIC).save(folder / f"{number}.jpg")
    return folder


def make_sheet(folder: Path, rows: int, more_columns: int = 0) -> Path:
    heading = "card,partner,fact" + "".join(f",note {n}" for n in range(more_columns))
    notes = "".join(f",{n % 90 + 10}" for n in range(more_columns))
    lines = (f"word {n},mot {n},A sentence about word {n}.{notes}" for n in range(rows))
    (folder / "list.csv").write_text("\n".join([heading, *lines]))
    return folder / "list.csv"


def import_seconds(source: Path, data: Path) -> float:
    import game.decks.importing
    import game.decks.pictures.likeness  # noqa: F401 (loading code is not part of the growth)

    start = time.process_time()
    report = Catalogue(data).start_import([source]).wait()
    assert report
    assert not report.failure, report.cause
    return time.process_time() - start


def import_megabytes(source: Path, data: Path) -> float:
    import_seconds(source, data)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def edit_ms(source: Path, data: Path) -> float:
    """Return the median processor time to change one fact, save, and look at the deck again."""
    import_seconds(source, data)
    decks = Catalogue(data)
    draft, times = decks.draft(*decks.own_names()), []
    for key in draft.keys[:_EDITS]:
        start = time.process_time()
        draft.set_fact(key, "Another fact.")
        draft.save()
        assert draft.deck.makes_any_game
        times.append(time.process_time() - start)
    return 1000 * median(times)


def measured(measure: Callable[[Path, Path], float], make: Callable[[Path], Path]) -> float:
    with (
        TemporaryDirectory() as source,
        TemporaryDirectory() as data,
        multiprocessing.get_context("spawn").Pool(1) as pool,
    ):
        return pool.apply(measure, (make(Path(source)), Path(data)))


def show_growth(
    what: str, measure: Callable[[Path, Path], float], make: Callable[[Path, int], Path], size: int
) -> None:
    small = measured(measure, lambda folder: make(folder, size))
    large = measured(measure, lambda folder: make(folder, 10 * size))
    verdict = "holds" if large <= _MOST_GROWTH * small else "MISSED"
    print(f"{what}: {small:.2f} for {size}, {large:.2f} for {10 * size}", end="")
    print(f" ({large / small:.1f} times; {verdict})")


if __name__ == "__main__":
    show_growth("Seconds to import photos", import_seconds, make_photos, 500)
    show_growth("Seconds to import rows", import_seconds, make_sheet, 2000)
    show_growth("Milliseconds for one edit, by rows", edit_ms, make_sheet, 2000)
    wide = measured(import_megabytes, lambda folder: make_sheet(folder, 19_000, 319))
    print(f"Peak memory for a 19 MB sheet of 322 columns: {wide:.0f} MB")
