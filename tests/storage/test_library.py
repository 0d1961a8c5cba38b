import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from game.rules.setup import Seat, Setup
from game.settings import Pace, Settings
from game.storage import datafile
from game.storage.database import Trouble
from tests.storage.making import ANN, HARD, WIN, dealt, game, played, store, stored, until


def test_opening_and_closing_creates_nothing(start, tmp_path):
    storage = start(tmp_path / "new")
    assert (storage.settings, storage.unfinished(), storage.history.count()) == (
        Settings(),
        None,
        0,
    )
    storage.close()
    assert storage.trouble is None
    assert not list(tmp_path.iterdir())


def test_a_game_saved_at_every_flip_is_one_game_in_one_file(start, tmp_path):
    folder = tmp_path / "Zoë's 100% #1" / "data"
    storage, record = start(folder), dealt()
    for turn in "mpmo":
        record = played(record, turn)
        storage.save(record)
        storage.flush()
        assert stored(folder) == [record]
    assert [path.name for path in folder.iterdir()] == [datafile.NAME]


def test_the_clock_is_saved_without_a_new_flip(tmp_path):
    record = game("m")
    store(tmp_path, record)
    store(tmp_path, later := replace(record, elapsed=9000))
    assert stored(tmp_path) == [later]


def test_a_stale_save_takes_back_no_flip(tmp_path):
    early = game("m")
    store(tmp_path, late := played(early, "p"), early)
    assert stored(tmp_path) == [late]


def test_an_impossible_game_does_not_replace_a_sound_one(storage):
    storage.save(record := game("m"))
    with pytest.raises(ValueError, match="times"):
        storage.save(replace(record, elapsed=0))
    assert storage.history.latest(0, 1) == [record]


def test_continue_is_the_last_played_unfinished_game_whatever_the_clock_says(start, tmp_path):
    old, new = replace(game("m"), started=1), game("p")
    store(tmp_path, old, new, old := played(old, "m"), game(WIN))
    storage = start()
    assert storage.unfinished() == old
    storage.save(played(old, WIN))
    assert storage.unfinished() == new


def test_a_deal_was_dealt_only_if_another_game_had_it(storage):
    storage.save(first := dealt(number=5))
    assert not storage.was_dealt(first)
    assert storage.was_dealt(dealt(ANN, number=5))
    assert not storage.was_dealt(dealt(number=5, cards=12))


def test_settings_come_back(start):
    setup = Setup(24, seats=(Seat(name="\ud800é", hints=True, place=3), HARD))
    settings = Settings(pace=Pace.FAST, volume=0, language="de")
    with closing(start()) as storage:
        storage.save_settings(replace(settings, muted=True))
        storage.save_settings(settings)
        storage.save_setup(setup)
    assert (start().settings, start().last_setup) == (settings, setup)


def test_saves_and_reads_go_on_while_another_program_holds_the_lock(start, tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.database.WRITING_PATIENCE", 30)
    store(tmp_path, earlier := game(WIN))
    storage = start()
    with closing(sqlite3.connect(tmp_path / datafile.NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        storage.save(record := game("m"))
        assert storage.history.latest(0, 9) == [record, earlier]
        assert storage.trouble is None
    storage.flush()
    assert stored(tmp_path) == [earlier, record]


def test_a_file_locked_at_the_start_is_taken_in_later(start, tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.database.OPENING_PATIENCE", 0)
    monkeypatch.setattr("game.storage.database.WRITING_PATIENCE", 0)
    monkeypatch.setattr("game.storage.database.RETRY_SECONDS", 0.01)
    with closing(start()) as storage:
        storage.save(earlier := game(WIN))
        storage.save_settings(Settings(volume=5))
    with closing(sqlite3.connect(tmp_path / datafile.NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        storage = start()
        storage.save(record := game("m"))
        storage.save_settings(replace(storage.settings, muted=True))
        storage.flush()
        assert storage.trouble is Trouble.CANNOT_SAVE
    until(lambda: storage.trouble is None)
    assert storage.history.latest(0, 9) == [record, earlier]
    assert start().settings == Settings(volume=5, muted=True)


def test_a_fault_in_the_writer_is_told_logged_and_survived(storage, tmp_path, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(datafile, "create", None)
        storage.save(record := game("m"))
        storage.flush()
        assert storage.trouble is Trouble.CANNOT_SAVE
    assert "TypeError" in caplog.text
    storage.flush()
    assert stored(tmp_path) == [record]
