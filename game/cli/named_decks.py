"""Decks that are named before the window opens: by `--deck`, or in the kiosk file."""

import sys
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from os.path import isdir, isfile
from pathlib import Path

from game.cli.output import warn
from game.decks.built_in import built_in_ids
from game.decks.catalogue import Catalogue
from game.decks.deck import Deck
from game.decks.kinds import is_deck_file
from game.decks.report import Report
from game.errors import RefusedError
from game.modes import MODES
from game.rules.setup import SIZES, Setup
from game.storage.storage import Storage


def with_deck(setup: Setup, wanted: str, sized: bool, data: Path) -> Setup:
    """Return the set-up with the named deck. Unless it was `sized`, it shrinks to fit the deck."""
    deck = find_deck(wanted, data, import_into=data)
    least = setup.cards if sized else min(SIZES)
    if not deck.makes(least):
        raise RefusedError(
            f"{least} cards need {least // 2} pairs, and {deck.name} has {deck.most_pairs}"
        )
    cards = max(size for size in SIZES if size <= setup.cards and deck.makes(size))
    return replace(setup, deck=deck.id, cards=cards)


def import_decks(decks: Iterable[str | Path], smallest: int, data: Path) -> dict[Path, Report]:
    """Import a kiosk's folders and sheets. Each must make a game of `smallest` cards."""
    catalogue = Catalogue(data, partial(_unfinished_lines, data))
    reports = {}
    for path in (deck for deck in decks if isinstance(deck, Path)):
        deck, reports[path] = _imported(catalogue, path, for_kiosk=True)
        if not deck.makes(smallest):
            raise RefusedError(
                f"the smallest size on offer, {smallest} cards, needs {smallest // 2} pairs, "
                f"and {path} has {deck.most_pairs}"
            )
    catalogue.tidy()
    return reports


def _unfinished_lines(data: Path) -> list[str] | None:
    with closing(Storage(data, MODES)) as storage:
        return storage.unfinished_lines()


def find_deck(wanted: str, data: Path, import_into: Path) -> Deck:
    """Return the deck of a folder or a file, or else an own deck, or else a built-in one."""
    for path in (Path(wanted), data / "decks" / wanted):
        if isdir(path) or (isfile(path) and is_deck_file(path)):
            return _imported(Catalogue(import_into), path)[0]
    name, catalogue = wanted.casefold(), Catalogue(data)
    own = catalogue.own_names()
    matches = [deck_id for deck_id in reversed(own) if own[deck_id].casefold() == name]
    matches += [deck_id for deck_id in built_in_ids() if deck_id == name.replace(" ", "-")]
    if deck := next(filter(None, map(catalogue.find, matches)), None):
        return deck
    names = ", ".join([*built_in_ids(), *own.values()])
    raise RefusedError(f"there is no folder, sheet or deck {wanted!r}; the decks are: {names}")


def _imported(catalogue: Catalogue, path: Path, for_kiosk: bool = False) -> tuple[Deck, Report]:
    """Import before the window opens, with progress on a terminal and what was skipped after it."""
    from tqdm import tqdm

    running = catalogue.start_import([path], for_kiosk=for_kiosk)
    watched = sys.stderr is not None and sys.stderr.isatty()
    try:
        with tqdm(unit="card", leave=False, disable=not watched) as bar:
            while (report := running.wait(0.05)) is None:
                bar.total = running.total
                bar.update(running.done - bar.n)
    except KeyboardInterrupt:
        running.cancel()
        running.wait()
        raise
    catalogue.reload()
    deck = catalogue.find(report.deck_id) if report.deck_id else None
    if deck is None:
        raise RefusedError(" ".join(report.lines()[:3]))
    for line in report.lines()[1:]:
        warn(line)
    return deck, report
