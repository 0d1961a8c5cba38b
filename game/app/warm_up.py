"""Imports and caches that are warmed in spare time after the launch, so that no screen waits."""

import gc
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pkgutil import iter_modules

from game.decks.built_in import built_in_deck, built_in_ids
from game.modes import MODES

# Pillow takes 10 MB, so these wait until they are wanted.
_NEED_PILLOW = (
    "game.screens.backup",
    "game.screens.deck_maker",
    "game.screens.files",
    "game.screens.setup.photo",
)


def chores() -> Iterator[Callable[[], object]]:
    """The slow calls, each short enough for the time that a frame has left."""
    yield from _imports("game.modes")
    yield from _imports("game.screens")
    yield partial(import_module, "game.screens.deck_maker.chooser")
    yield partial(import_module, "game.decks.sheets.rows")
    for deck_id in built_in_ids():
        yield partial(built_in_deck, deck_id)
    for mode in MODES.values():
        yield from mode.warm_up()
    yield gc.freeze  # looking through all this would make the collector drop frames


def _imports(package: str) -> Iterator[Callable[[], object]]:
    """A call that imports each module of a package, the deck maker's apart."""
    for module in iter_modules(import_module(package).__path__, f"{package}."):
        if module.name not in _NEED_PILLOW:
            yield partial(import_module, module.name)
            if module.ispkg:
                yield from _imports(module.name)
