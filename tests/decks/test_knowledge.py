"""Which pairs are practised, and that practice beats random deals."""

from collections import Counter

from game.decks.knowledge import PairResult, knowledge, to_practise
from tests.decks.learners import DECK, games_needed


def test_practice_teaches_the_unknown_words_much_sooner_than_random_deals():
    practice, chance = ([games_needed(seed, way) for seed in range(3)] for way in (True, False))
    (met, learned), (met_by_chance, learned_by_chance) = (
        map(sum, zip(*games, strict=True)) for games in (practice, chance)
    )
    assert met < 0.7 * met_by_chance
    assert learned < 0.5 * learned_by_chance


def test_a_pair_that_goes_wrong_comes_back_at_once_and_those_that_go_right_less_often():
    games, dealt = [[PairResult("7", taken_for=["8"])]], Counter()
    for number in range(60):
        pairs = to_practise(DECK, knowledge(DECK, games), number)
        dealt.update(pairs)
        games.append([PairResult(p, p != "7", ["8"] * (p == "7")) for p in pairs])
    assert dealt.pop("7") == 60
    assert (len(dealt), max(dealt.values())) == (199, 3)


def test_a_corrected_pair_keeps_its_results_and_a_slip_does_not_make_a_pair_weak():
    known = knowledge(DECK, [[PairResult("9.abcd", taken_for=["1.ef"]), PairResult("5", slips=4)]])
    assert list(known)[:2] == ["9", "5"]
    assert (known["9"].taken_for, known["5"].is_weak) == ({"1": 1}, False)
