"""Decks that are named before the window opens: by `--deck`, or in the kiosk file."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from os.path import isdir
from pathlib import Path

from game.decks.albums import Album, Albums
from game.decks.built_in import built_in_deck, built_in_ids
from game.errors import RefusedError
from game.rules.setup import PLAYING_CARDS, SIZES, Setup


def with_deck(setup: Setup, wanted: str, sized: bool, data: Path) -> Setup:
    if wanted.casefold() == PLAYING_CARDS:
        return replace(setup, deck=PLAYING_CARDS)
    albums = Albums(data)
    known = {album.name.casefold(): album for album in albums.all()}
    built_in = {name: built_in_deck(name) for name in built_in_ids() if name != PLAYING_CARDS}
    known |= {name: Album(name, name, tuple(deck.pairs)) for name, deck in built_in.items()}
    folders = filter(isdir, (Path(wanted), data / "decks" / wanted))  # Path.is_dir may raise
    folder = None if wanted.casefold() in built_in else next(folders, None)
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


def import_decks(decks: Iterable[str | Path], smallest: int, data: Path) -> dict[Path, str]:
    """The deck made of each folder, which must be enough for a game of `smallest` cards."""
    albums = Albums(data)
    made = {deck: import_folder(albums, deck) for deck in decks if isinstance(deck, Path)}
    for folder, album in made.items():
        if (count := len(album.pictures)) < smallest // 2:
            raise RefusedError(
                f"the smallest size on offer, {smallest} cards, needs {smallest // 2} pictures, "
                f"and {folder} has {count}"
            )
    return {folder: album.id for folder, album in made.items()}


def import_folder(albums: Albums, folder: Path) -> Album:
    """Import before the window opens, with progress on a terminal and what was skipped after it."""
    from tqdm import tqdm

    running = albums.start_import([folder])
    watched = sys.stderr is not None and sys.stderr.isatty()
    with tqdm(unit="photo", leave=False, disable=not watched) as bar:
        while (report := running.wait(0.05)) is None:
            bar.total = running.total
            bar.update(running.done - bar.n)
    if report.album is None:
        raise RefusedError(" ".join(report.lines()[:2]))
    for line in report.lines()[1:]:
        print(line, file=sys.stderr)
    return report.album
