"""The decks that come with the game: each is a folder in assets/decks."""

import csv
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from game.assets import ASSETS, folders_in
from game.decks.deck import Deck, Pair, Side
from game.language import Words


@cache
def built_in_ids() -> tuple[str, ...]:
    """In the order in which they are offered."""
    return tuple(sorted(folders_in("decks"), key=lambda deck_id: _about(deck_id)["order"]))


@cache
def built_in_deck(deck_id: str) -> Deck:
    folder, about = ASSETS / "decks" / deck_id, _about(deck_id)
    pairs = {}
    if (sheet := folder / "deck.csv").exists():
        for row in csv.DictReader(sheet.read_text("utf-8").splitlines()):
            side = Side(picture=folder / row["card"])
            pairs[Path(row["card"]).stem] = Pair(side, side, title=_words(row, "title"))
    favourites = tuple(Path(name).stem for name in about.get("samples", ()))
    return Deck(deck_id, about["name"], pairs, favourites)


def _about(deck_id: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "decks" / deck_id / "deck.toml").read_text("utf-8"))


def _words(row: Mapping[str, str], column: str) -> Words:
    cells = ((heading.partition("."), text) for heading, text in row.items())
    return {language: text for (name, _dot, language), text in cells if name == column}
