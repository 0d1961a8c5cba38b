"""Which cards a race uses, and their order on each table."""

from collections.abc import Sequence

from game.rules.cards import RANKS, Card, Face, PairCard, PlayingCard, Suit, card_with
from game.rules.dealing import shuffled
from game.rules.setup import PLAYING_CARDS, Seat, Setup

SIZES = (4, 6, 8, 12, 16, 20)
USUAL_SIZE = 12
_SHUFFLES = 30  # four cards have too few orders for every table to differ


def cards_for(setup: Setup, pairs: Sequence[str] = ()) -> tuple[Card, ...]:
    """A race's cards, pair after pair. `pairs` are those drawn from a deck of pairs."""
    faces: list[Face]
    if setup.deck == PLAYING_CARDS:
        ranks = RANKS[: setup.cards // 2]
        faces = [PlayingCard(rank, suit) for rank in ranks for suit in (Suit.HEARTS, Suit.SPADES)]
    else:
        faces = [PairCard(pair, is_partner) for pair in pairs for is_partner in (False, True)]
    return tuple(map(card_with, faces))


def table_size(cards: int, seat: Seat) -> int:
    """How many cards a seat's table has. A person with help gets two thirds of the pairs."""
    helped = seat.is_person and (seat.head_start or seat.hints)
    return 2 * max(2, round(cards / 3)) if helped else cards


def deals(
    cards: Sequence[Card], sizes: Sequence[int], number: int, round_index: int
) -> list[tuple[Card, ...]]:
    """Each seat's cards for a round. No two are in one order, so a neighbour's tell nothing."""
    dealt, orders = [], set()
    for seat, size in enumerate(sizes):
        for attempt in range(_SHUFFLES):
            deal = shuffled(cards[:size], number, f"race:{round_index}:{seat}:{attempt}")
            order = tuple(card.key for card in deal)
            if order not in orders:
                break
        orders.add(order)
        dealt.append(tuple(deal))
    return dealt
