"""A game told turn by turn, with what a perfect memory knew as each turn began."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from game.modes.classic.play.record import ClassicGame
from game.rules.events import Outcome

_GOOD_LUCK = 1.5  # standard deviations: a guesser seldom does better


class Turn(NamedTuple):
    """One turn, with what had been shown before it."""

    seat: int
    first: int
    second: int
    paired: bool
    streak: int
    shown: Counter[int]  # how often each card on the table had been shown, by slot
    partners: list[int]  # the shown cards that pair with the first
    known_pairs: list[list[int]]  # two or more shown cards of a kind, for each such kind
    blind_chance: float  # that a second card picked at random is one of `partners`
    age: int  # how many turns ago the second card was last turned; 0 if it never was
    remembered: bool = False  # a pair that memory explains better than chance does

    @property
    def found_partner(self) -> bool:
        return self.second in self.partners


def turns(record: ClassicGame) -> list[Turn]:
    """Every finished turn of a game."""
    played = list(_played(record))
    seats = range(len(record.setup.seats))
    shares = [_share_known([turn for turn in played if turn.seat == seat]) for seat in seats]
    return [turn._replace(remembered=_is_remembered(turn, shares[turn.seat])) for turn in played]


def _share_known(own: Sequence[Turn]) -> float:
    """How often a seat knew where a shown partner lay, once what guessing finds is taken off."""
    chances = [turn for turn in own if turn.partners]
    guessed = sum(turn.blind_chance for turn in chances)
    found = sum(turn.found_partner for turn in chances)
    spread = sqrt(sum(turn.blind_chance * (1 - turn.blind_chance) for turn in chances))
    beyond_luck = found - guessed - _GOOD_LUCK * spread
    return beyond_luck / (len(chances) - guessed) if beyond_luck > 0 else 0


def _is_remembered(turn: Turn, share_known: float) -> bool:
    return turn.found_partner and share_known > (1 - share_known) * turn.blind_chance


def _played(record: ClassicGame) -> Iterator[Turn]:
    keys = [card.key for card in record.deal]
    shown: Counter[int] = Counter()
    last_shown: dict[int, int] = {}
    left = set(range(len(keys)))
    setup = record.setup
    people_saw_all = setup.rules.face_up or setup.rules.first_look
    for index, flip in enumerate(record.replay()[1][1::2]):
        assert flip.first is not None
        seen = shown + Counter(left if people_saw_all and flip.seat in setup.people else ())
        by_key: dict[str, list[int]] = {}
        for slot in seen:
            by_key.setdefault(keys[slot], []).append(slot)
        paired = flip.outcome is Outcome.PAIR
        partners = [slot for slot in by_key.get(keys[flip.first], ()) if slot != flip.first]
        yield Turn(
            flip.seat,
            flip.first,
            flip.slot,
            paired,
            flip.streak,
            seen,
            partners,
            known_pairs=[slots for slots in by_key.values() if len(slots) > 1],
            blind_chance=len(partners) / (len(left) - 1),
            age=index - last_shown.get(flip.slot, index),
        )
        if paired:
            del shown[flip.first], shown[flip.slot]
            left.difference_update(flip.slots)
        else:
            shown.update(flip.slots)
            last_shown.update(dict.fromkeys(flip.slots, index))


def missed_pairs(record: ClassicGame) -> Counter[str]:
    """By key, how often a person turned a card whose partner had been shown, and missed it."""
    return Counter(
        record.deal[turn.first].key
        for turn in turns(record)
        if turn.seat in record.setup.people and turn.partners and not turn.paired
    )
