"""`--deck NAME|FOLDER`."""

import sys
import time
from dataclasses import replace
from pathlib import Path

from game.errors import RefusedError
from game.photos.albums import Album, Albums
from game.rules.decks import ANIMAL_NAMES
from game.rules.setup import ANIMALS, PLAYING_CARDS, SIZES, Setup


def with_deck(setup: Setup, wanted: str, sized: bool, data: Path) -> Setup:
    if wanted.casefold() == PLAYING_CARDS:
        return setup
    albums = Albums(data)
    known = {album.name.casefold(): album for album in albums.all()}
    known[ANIMALS] = Album(ANIMALS, ANIMALS, ANIMAL_NAMES)
    folders = (path for path in (Path(wanted), data / "decks" / wanted) if path.is_dir())
    folder = None if wanted.casefold() == ANIMALS else next(folders, None)
    album = import_folder(albums, folder) if folder else known.get(wanted.casefold())
    if album is None:
        names = ", ".join([PLAYING_CARDS, *sorted(album.name for album in known.values())])
        raise RefusedError(f"there is no folder or deck {wanted!r}; the decks are: {names}")
    most = 2 * len(album.pictures)
    if setup.cards > most and sized:
        needed, count = setup.cards // 2, len(album.pictures)
        raise RefusedError(
            f"{setup.cards} cards need {needed} pictures, and {album.name} has {count}"
        )
    cards = max(size for size in SIZES if size <= min(most, setup.cards))
    return replace(setup, deck=album.id, cards=cards)


def import_folder(albums: Albums, folder: Path) -> Album:
    """Import before the window opens, with progress on a terminal and what was skipped after it."""
    from tqdm import tqdm

    running = albums.start_import([folder])
    with tqdm(unit="photo", leave=False, disable=not sys.stderr.isatty()) as bar:
        while running.report is None:
            bar.total = running.total
            bar.update(running.done - bar.n)
            time.sleep(0.05)
    report = running.report
    if report.album is None:
        raise RefusedError(" ".join(report.lines()[:2]))
    for line in report.lines()[1:]:
        print(line, file=sys.stderr)
    return report.album
