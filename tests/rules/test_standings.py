from hypothesis import given
from hypothesis import strategies as st

from game.rules.standings import Result, standings

scores = st.lists(st.integers(0, 5), min_size=1, max_size=8)


def test_equal_scores_share_a_place_and_the_next_is_skipped():
    assert standings([4, 7, 4, 3]) == [
        (1, 1, 7, Result.WIN),
        (0, 2, 4, Result.LOSS),
        (2, 2, 4, Result.LOSS),
        (3, 4, 3, Result.LOSS),
    ]


@given(scores)
def test_every_seat_is_listed_once_best_first(pairs):
    table = standings(pairs)
    assert sorted((entry.seat, entry.pairs) for entry in table) == list(enumerate(pairs))
    assert [entry.pairs for entry in table] == sorted(pairs, reverse=True)


@given(scores)
def test_one_leader_wins_and_tied_leaders_draw(pairs):
    leaders = pairs.count(max(pairs))
    top = [Result.WIN] if leaders == 1 else [Result.DRAW] * leaders
    results = [entry.result for entry in standings(pairs)]
    assert results == top + [Result.LOSS] * (len(pairs) - leaders)


@given(scores)
def test_a_table_that_plays_together_wins_together(pairs):
    assert {(e.place, e.result) for e in standings(pairs, together=True)} == {(1, Result.WIN)}
