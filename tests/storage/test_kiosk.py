from dataclasses import replace
from datetime import date, timedelta

from game.storage import counts
from game.storage.counts import Count, Day
from tests.storage.making import WIN, contents, dealt, game, sql, stored


def test_a_visitors_game_is_nameless_and_no_part_of_the_home_records(storage, tmp_path):
    record = game(WIN, number=7)
    storage.kiosk.keep(record)
    storage.kiosk.keep(record)
    assert (storage.history.count(), storage.history.players()) == (0, [])
    assert storage.history.latest(0, 1) == []
    assert not storage.was_dealt(dealt(number=7))
    storage.close()
    assert sql(tmp_path, "SELECT id FROM visitor_games") == [(record.id,)]
    assert not any(b"Annika" in data for data in contents(tmp_path).values())


def test_only_the_newest_visitors_games_are_kept_and_every_home_game(storage, tmp_path):
    storage.save(home := game(WIN))
    storage.flush()
    for number in range(1005):
        storage.kiosk.keep(replace(home, id=str(number)))
    storage.close()
    kept = sql(tmp_path, "SELECT id FROM visitor_games ORDER BY played")
    assert kept == [(str(number),) for number in range(5, 1005)]
    assert stored(tmp_path) == [home]


def test_the_counts_are_bounded_and_lose_their_oldest_days_whole(storage, start, monkeypatch):
    monkeypatch.setattr(counts, "MOST_COUNTS", 21)
    for number in range(30):
        today = date(2030, 1, 1) + timedelta(number)
        for deck in ("cards", "animals", "cards"):
            storage.kiosk.counts.add(Count(today, deck, "classic", "en", 1, 0, 500))
    storage.close()
    days = start().kiosk.counts.days()
    assert days == [Day(today - timedelta(ago), 3, 0, 1500) for ago in range(10)]


def test_wrong_pins_outlive_a_restart(storage, start):
    assert storage.kiosk.wrong_pins == 0
    storage.kiosk.set_wrong_pins(4)
    storage.close()
    assert start().kiosk.wrong_pins == 4
