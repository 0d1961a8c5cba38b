"""Which pairs the people at the table found hardest."""

from collections import Counter

from game.modes.classic.analysis.turns import turns
from game.modes.classic.play.record import Record


def missed_pairs(record: Record) -> Counter[str]:
    """By key, how often a person turned a card whose partner had been shown, and missed it."""
    return Counter(
        record.deal[turn.first].key
        for turn in turns(record)
        if turn.seat in record.setup.people and turn.partners and not turn.paired
    )
