from datetime import date, timedelta

import pytest

from game.storage.leaderboard import MOST_RECENT, PLACES, BoardSpec, Score
from tests.storage.making import ANN, BOB, PLAYERS, WIN, game, sql

TURNS, LARGE = (
    BoardSpec("classic", "8", fewest_wins=True),
    BoardSpec("classic", "24", fewest_wins=True),
)
POINTS = BoardSpec("arcade", "1")


@pytest.fixture
def storage(storage):
    for player in PLAYERS:
        storage.roster.save(player)
    return storage


@pytest.mark.parametrize(("board", "best"), [(TURNS, 8), (POINTS, 10)])
def test_a_board_ranks_by_points_then_time_then_who_was_first(storage, start, board, best):
    scores = Score(9, 500, "SLO"), Score(9, 100, "007"), Score(9, 100, "TIE"), Score(best, 900, "A")
    places = []
    for score in scores:
        places.append(storage.kiosk.leaderboard.place(board, score))
        storage.kiosk.leaderboard.add(board, score)
    storage.close()
    assert places == [1, 1, 2, 1]
    top = start().kiosk.leaderboard.top(board)
    assert [score.initials for score in top] == ["A", "007", "TIE", "SLO"]


def test_each_board_has_its_own_top_ten_until_cleared(storage, start, tmp_path):
    scores = storage.kiosk.leaderboard
    scores.add(LARGE, big := Score(99, 0, "BIG"))
    for turns in range(20, 8, -1):
        scores.add(TURNS, Score(turns, 0, "AAA"))
    assert [score.points for score in scores.top(TURNS)] == list(range(9, 19))
    assert (scores.place(TURNS, Score(17, 1)), scores.place(TURNS, Score(18, 0))) == (10, None)
    assert scores.top(LARGE) == [big]
    storage.flush()
    assert sql(tmp_path, "SELECT count(*) FROM leaderboard") == [(11,)]
    scores.clear()
    storage.close()
    assert start().kiosk.leaderboard.top(LARGE) == []


def test_daily_boards_are_bounded_and_a_wrong_clock_loses_nothing(storage, tmp_path):
    scores, first = storage.kiosk.leaderboard, date(2027, 1, 1)
    scores.add(POINTS, Score(9999, 1, "TOP", day=first))
    for count in range(400):
        scores.add(POINTS, Score(count, 1, "AAA", day=first + timedelta(count // 15)))
    today = POINTS._replace(day=first + timedelta(399 // 15))
    scores.add(POINTS, Score(5, 1, "OLD", day=date(1970, 1, 1)))
    assert [score.points for score in scores.top(today)] == list(range(399, 389, -1))
    assert scores.top(POINTS)[0].initials == "TOP"
    assert (scores.place(today, Score(399, 0)), scores.place(today, Score(399, 1))) == (1, 2)
    storage.flush()
    assert sql(tmp_path, "SELECT count(*) FROM leaderboard")[0][0] <= MOST_RECENT + 2 * PLACES


def test_a_households_scores_go_with_their_game_or_player_and_not_with_a_kiosks(storage):
    history, kiosk = storage.history, storage.kiosk.leaderboard
    home, played = history.leaderboard, game(WIN)
    storage.save(played)
    kiosk.add(POINTS, visitor := Score(1, 1, "VIS"))
    for points in 5, 50:
        home.add(POINTS, Score(points, 1, player=BOB.player, game=played.id))
    home.add(POINTS, bobs := Score(2, 1, player=BOB.player, game="bob"))
    for number in range(PLACES):
        home.add(POINTS, Score(10, 1, player=ANN.player, game=str(number)))
    assert [score.points for score in home.top(POINTS)] == [50] + [10] * 9
    history.delete(played)
    history.forget(ANN.player)
    home.add(POINTS, Score(99, 1, player=ANN.player, game="late"))
    assert (home.top(POINTS), home.place(POINTS, bobs)) == ([bobs], 1)
    history.forget_all()
    assert (home.top(POINTS), kiosk.top(POINTS)) == ([], [visitor])
    home.add(POINTS, guest := Score(3, 1))
    kiosk.clear()
    assert home.top(POINTS) == [guest]


def test_a_collection_grows_outlasts_a_restart_and_goes_with_its_player(storage, start):
    collection = storage.history.collection
    assert collection.add(ANN.player, "arcade", "host", ["pip"]) == {"pip"}
    assert collection.add(ANN.player, "arcade", "host", ["pip", "momo"]) == {"momo"}
    collection.add(BOB.player, "arcade", "host", ["hugo"])
    collection.add(BOB.player, "arcade", "charm", ["pin"])
    storage.close()
    history = start().history
    assert history.collection.of(ANN.player, "arcade", "host") == {"pip", "momo"}
    history.forget(ANN.player)
    assert history.collection.of(None, "arcade", "host") == {"hugo"}
