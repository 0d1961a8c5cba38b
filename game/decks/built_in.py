"""The decks that come with the game: each is a folder in assets/decks."""

from dataclasses import replace
from functools import cache

from game.assets import ASSETS, folders_in
from game.decks.about import FILE, About, read_about
from game.decks.deck import Deck, Pair, is_wide
from game.decks.naming import pair_id

_DECKS = ASSETS / "decks"


@cache
def built_in_ids() -> tuple[str, ...]:
    """Return the decks' ids, in the order in which they are offered."""
    return tuple(sorted(folders_in("decks"), key=lambda deck_id: _about(deck_id).order))


def standard_ids() -> tuple[str, ...]:
    return tuple(deck_id for deck_id in built_in_ids() if _about(deck_id).standard)


def childrens_deck_id() -> str:
    return next(deck_id for deck_id in built_in_ids() if _about(deck_id).for_children)


@cache
def built_in_deck(deck_id: str) -> Deck:
    about = _about(deck_id)
    pairs: dict[str, Pair] = {}
    by_cell: dict[str, str] = {}
    for pair in _rows(deck_id, about):
        card, partner = pair.card, pair.partner
        stem = card.picture.stem if card.picture else ""
        key = pair_id(stem, card.text, sorted(partner.text.items()), pairs)
        pairs[key] = replace(pair, title=pair.title or card.text or partner.text)
        by_cell.setdefault(card.picture.name if card.picture else card.text.get("", ""), key)
    return Deck(
        deck_id,
        about.names,
        pairs,
        favourites=tuple(by_cell[cell] for cell in about.samples),
        back=about.built_in_back,
        wide=is_wide(pairs.values()),
        languages=about.languages,
    )


@cache
def _about(deck_id: str) -> About:
    return read_about(_DECKS / deck_id / FILE)


def _rows(deck_id: str, about: About) -> list[Pair]:
    sheet = _DECKS / deck_id / "deck.csv"
    if not sheet.exists():
        return []
    # Not at the top: a game of playing cards has no need of the readers.
    from game.decks.sheets.files import Files
    from game.decks.sheets.rows import read_sheet

    rows = read_sheet(sheet, Files(_DECKS / (about.pictures_from or deck_id)), check_fonts=False)
    if rows.skipped:
        raise ValueError(f"{sheet}: {rows.skipped[0].line()}")
    return list(rows.pairs.values())
