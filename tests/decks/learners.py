"""Simulated learners of a word list. `python -m tests.decks.learners` prints the docs' figures."""

import random
from statistics import median

from game.decks.deck import Deck, Pair, Side
from game.decks.knowledge import PRACTICE_PAIRS, knowledge, to_practise
from game.modes.classic.analysis.learning import pair_results
from game.modes.classic.play.record import new_record
from game.rules.setup import HouseRules, Seat, Setup

DECK = Deck(
    "words",
    {},
    {str(n): Pair(Side(text={"": f"word {n}"}), Side(text={"": f"mot {n}"})) for n in range(200)},
)
SETUP = Setup(2 * PRACTICE_PAIRS, DECK.id, (Seat(),), house=HouseRules(face_up=True))
UNKNOWN = 40
LEARNS = 0.5  # the chance that one game teaches an unknown word that is in it


def played(pairs, unknown, chance, is_orderly):
    """A face-up game by someone who guesses among the unknown words, last if `is_orderly`."""
    record = new_record(SETUP, chance.randrange(10**6), pairs)
    left, flips, tried = dict(enumerate(record.deal)), [], set()
    while left:
        words = [slot for slot, card in left.items() if not card.face.is_partner]
        easy = [slot for slot in words if is_orderly and left[slot].key not in unknown]
        first = chance.choice(easy or words)
        key = left[first].key
        answers = [slot for slot, card in left.items() if card.face.is_partner]
        likely = unknown if key in unknown else {key}
        second = chance.choice(
            [s for s in answers if left[s].key in likely and (first, s) not in tried]
        )
        flips += first, second
        tried.add((first, second))
        if left[second].key == key:
            del left[first], left[second]
    for slot in flips:
        record = record.with_flip(slot, 0)
    return record


def games_needed(seed, practises, is_orderly=True):
    """How many games it takes to meet nine in ten of the unknown words, and to learn as many."""
    chance, games, to_meet = random.Random(seed), [], 0
    unknown = set(chance.sample(sorted(DECK.pairs), UNKNOWN))
    unmet = set(unknown)
    while len(unknown) > UNKNOWN // 10:
        number = chance.randrange(10**6)
        if practises:
            pairs = to_practise(DECK, knowledge(DECK, games), number)
        else:
            pairs = DECK.draw(SETUP.cards, number)
        games.append(pair_results(played(pairs, unknown, chance, is_orderly))[0])
        to_meet += len(unmet) > UNKNOWN // 10
        unmet -= set(pairs)
        unknown -= {pair for pair in pairs if chance.random() < LEARNS}
    return to_meet, len(games)


if __name__ == "__main__":
    for orderly in (True, False):
        for way in (True, False):
            met, learned = zip(
                *(games_needed(seed, way, orderly) for seed in range(40)), strict=True
            )
            print(f"{orderly=}, practice={way}: {median(met)} to meet, {median(learned)} to learn")
