"""Decks that are named before the window opens: by `--deck`, or in the kiosk file."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from os.path import isdir, isfile
from pathlib import Path

from game.commands.output import warn
from game.decks.built_in import built_in_deck, built_in_ids, standard_ids
from game.decks.catalogue import Catalogue
from game.decks.deck import Deck
from game.decks.kinds import SHEETS, suffix
from game.decks.report import Report
from game.errors import RefusedError
from game.rules.setup import SIZES, Setup


def with_deck(setup: Setup, wanted: str, sized: bool, data: Path) -> Setup:
    deck = _named(wanted, data)
    if sized and not deck.makes(setup.cards):
        raise RefusedError(
            f"{setup.cards} cards need {setup.cards // 2} pairs, "
            f"and {deck.name} has {deck.most_pairs}"
        )
    cards = max(size for size in SIZES if size <= setup.cards and deck.makes(size))
    return replace(setup, deck=deck.id, cards=cards)


def import_decks(decks: Iterable[str | Path], smallest: int, data: Path) -> dict[Path, Report]:
    """What came of each folder or sheet, which must make a game of `smallest` cards."""
    catalogue = Catalogue(data)
    reports = {}
    for path in (deck for deck in decks if isinstance(deck, Path)):
        deck, reports[path] = _imported(catalogue, path)
        if not deck.makes(smallest):
            raise RefusedError(
                f"the smallest size on offer, {smallest} cards, needs {smallest // 2} pairs, "
                f"and {path} has {deck.most_pairs}"
            )
    return reports


def _named(wanted: str, data: Path) -> Deck:
    """What the players have comes before a built-in deck, so a new one never hides theirs."""
    name = wanted.casefold()
    if name in standard_ids():
        return built_in_deck(name)
    catalogue = Catalogue(data)
    for path in (Path(wanted), data / "decks" / wanted):
        if isdir(path) or (isfile(path) and suffix(path) in SHEETS):
            return _imported(catalogue, path)[0]
    own = catalogue.own_names()
    matches = [deck_id for deck_id in reversed(own) if own[deck_id].casefold() == name]
    matches += [deck_id for deck_id in built_in_ids() if deck_id == name.replace(" ", "-")]
    if deck := next(filter(None, map(catalogue.find, matches)), None):
        return deck
    names = ", ".join([*built_in_ids(), *own.values()])
    raise RefusedError(f"there is no folder, sheet or deck {wanted!r}; the decks are: {names}")


def _imported(catalogue: Catalogue, path: Path) -> tuple[Deck, Report]:
    """Import before the window opens, with progress on a terminal and what was skipped after it."""
    from tqdm import tqdm

    running = catalogue.start_import([path])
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
