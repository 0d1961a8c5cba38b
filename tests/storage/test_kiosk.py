from dataclasses import replace
from datetime import date, timedelta

from game.storage import kiosk
from game.storage.kiosk import Day, Score
from tests.storage.making import WIN, contents, dealt, game, sql, stored


def test_a_visitors_game_is_nameless_and_no_part_of_the_home_records(library, tmp_path):
    record = game(WIN, number=7)
    library.kiosk.keep(record)
    library.kiosk.keep(record)
    assert (library.records.count(), library.records.players()) == (0, [])
    assert library.records.history(0, 1) == []
    assert not library.was_dealt(dealt(number=7))
    library.close()
    assert sql(tmp_path, "SELECT id FROM visitor_games") == [(record.id,)]
    assert not any(b"Annika" in data for data in contents(tmp_path).values())


def test_only_the_newest_visitors_games_are_kept_and_every_home_game(library, tmp_path):
    library.save(home := game(WIN))
    library.flush()
    for number in range(1005):
        library.kiosk.keep(replace(home, id=str(number)))
    library.close()
    kept = sql(tmp_path, "SELECT id FROM visitor_games ORDER BY played")
    assert kept == [(str(number),) for number in range(5, 1005)]
    assert stored(tmp_path) == [home]


def test_the_board_ranks_by_turns_then_time_then_who_was_first(library, start):
    scores = [
        Score("SLO", 9, 500),
        Score("007", 9, 100),
        Score("TIE", 9, 100),
        Score("TOP", 8, 900),
    ]
    places = []
    for score in scores:
        places.append(library.kiosk.place(8, score.turns, score.elapsed))
        library.kiosk.add_score(8, *score)
    library.close()
    assert places == [1, 1, 2, 1]
    assert [score.initials for score in start().kiosk.scores(8)] == ["TOP", "007", "TIE", "SLO"]


def test_each_size_has_its_own_top_ten_until_cleared(library, start, tmp_path):
    board = library.kiosk
    board.add_score(24, "BIG", 99, 0)
    for turns in range(20, 8, -1):
        board.add_score(8, "AAA", turns, 0)
    assert [score.turns for score in board.scores(8)] == list(range(9, 19))
    assert (board.place(8, 17, 1), board.place(8, 18, 0)) == (10, None)
    assert board.scores(24) == [Score("BIG", 99, 0)]
    library.flush()
    assert sql(tmp_path, "SELECT count(*) FROM scores") == [(11,)]
    board.clear_scores()
    library.close()
    assert start().kiosk.scores(24) == []


def test_games_are_counted_by_day_for_a_bounded_time(library, start, monkeypatch):
    class Calendar(date):
        today = staticmethod(lambda: today)

    monkeypatch.setattr(kiosk, "date", Calendar)
    for day in range(410):
        today = date(2030, 1, 1) + timedelta(day)
        library.kiosk.count_started()
    library.kiosk.count_started()
    library.kiosk.count_finished()
    library.close()
    monkeypatch.undo()
    days = start().kiosk.days
    assert days(2) == [Day(today, 2, 1), Day(today - timedelta(1), 1, 0)]
    assert len(days(1000)) == 400


def test_wrong_pins_outlive_a_restart(library, start):
    assert library.kiosk.wrong_pins == 0
    library.kiosk.set_wrong_pins(4)
    library.close()
    assert start().kiosk.wrong_pins == 4
