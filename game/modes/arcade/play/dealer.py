"""Deals a run's next table."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from game.decks.built_in import built_in_deck, childrens_deck_id
from game.decks.deck import Deck
from game.modes.arcade.rules.progress import Deal, RunProgress
from game.modes.arcade.rules.table import Stage
from game.modes.arcade.rules.twists import TWISTS
from game.rules.cards import RANKS, Face, PairCard, PlayingCard, Suit, card_with
from game.rules.dealing import shuffled
from game.rules.grid import Grid, best_grid
from game.rules.setup import PLAYING_CARDS

_SUITS = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)


def deal_next(
    progress: RunProgress, decks: Iterable[Deck], space: tuple[float, float] = (5, 3)
) -> Deal:
    """From the first of `decks` that is large enough, in rows that suit a table like `space`."""
    stage, seed = progress.stage, progress.seed
    every = chain(decks, map(built_in_deck, [childrens_deck_id()]))
    deck = next(deck for deck in every if _kinds(deck) >= stage.all_pairs)
    cards = [card_with(face) for face in _faces(deck, stage, seed)]
    laid, spare = shuffled(cards[: stage.cards], seed, "slot"), cards[stage.cards :]
    return Deal(deck.id, (*laid, *spare), _columns(stage, space, deck.shape))


def _kinds(deck: Deck) -> int:
    return len(RANKS) if deck.id == PLAYING_CARDS else deck.most_pairs


def _faces(deck: Deck, stage: Stage, seed: int) -> list[Face]:
    """Pair by pair."""
    if deck.id == PLAYING_CARDS:
        ranks = shuffled(RANKS, seed, "rank")[: stage.all_pairs]
        return [PlayingCard(rank, suit) for rank in ranks for suit in _SUITS[: stage.alike]]
    # A sum has only one answer, so a triple is the same card three times.
    sides = (False, True) if stage.alike == 2 else (False,) * stage.alike
    return [PairCard(pair, side) for pair in deck.draw(2 * stage.all_pairs, seed) for side in sides]


def _columns(stage: Stage, space: tuple[float, float], shape: float) -> int:
    """For the largest cards. A turntable's grid must look the same after its half turn."""
    cards, widths = stage.cards, {}
    if TWISTS["turntable"] not in stage.twists:
        return best_grid(cards, *space, shape).columns
    for columns in range(2, cards):
        with suppress(ValueError):
            grid = Grid(cards, columns)
            opposite = [(columns - 1 - x, grid.rows - 1 - y) for x, y in reversed(grid.cells)]
            if opposite == list(grid.cells):
                filled = cards / (columns * grid.rows)
                widths[columns] = min(space[0] / columns, space[1] / grid.rows * shape) * filled
    return max(widths, key=widths.__getitem__)
