"""What can be read from a damaged data file is recovered, and the loss is told truly."""

import random
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.players.portraits import as_portrait
from game.settings import Settings
from game.storage import datafile, schema
from game.storage.database import Trouble
from game.storage.recovery import Loss, read_or_recover, recover
from tests.storage.making import ANN, BOB, PLAYERS, WIN, game, sql, store, stored

PAGE = 4096
TESTS = Path(__file__).parents[1]
SAMPLES = [*TESTS.glob("storage/samples/*.sqlite"), *TESTS.glob("releases/*/**/*.sqlite")]


def rows(db):
    tables = {table for table, _column in schema.columns(db)}
    return {(table, row) for table in tables for row in db.execute(f"SELECT * FROM {table}")}


def spoil(folder, at, junk):
    with (folder / datafile.NAME).open("r+b") as file:
        file.seek(at)
        file.write(junk)


def start_of(folder, name):
    ((root,),) = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    return (root - 1) * PAGE


@pytest.fixture
def games(start, tmp_path):
    """Forty games. Annika's photo runs over several pages."""
    with closing(start()) as storage:
        storage.roster.save(replace(PLAYERS[0], portrait=as_portrait(b"photo" * 3000)))
        storage.save_settings(Settings(volume=5))
    store(tmp_path, *(game(WIN, ANN, BOB) for _ in range(40)))
    return stored(tmp_path)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: str(path.relative_to(TESTS)))
@pytest.mark.parametrize("lost", [0, 100, 120], ids=["whole", "no header", "no schema"])
def test_every_row_of_every_version_is_recovered(sample, lost):
    db, loss = recover(bytes(lost) + sample.read_bytes()[lost:])
    assert rows(db) == rows(datafile.read(sample, 0))
    assert loss is (Loss.SOME if lost > 100 else Loss.NOTHING)


@pytest.mark.parametrize("index", ["results", "games_by_deal", "sqlite_autoindex_players_1"])
@pytest.mark.parametrize("at", [0, PAGE - 2])
def test_a_bad_byte_in_an_index_loses_nothing(games, start, tmp_path, index, at):
    spoil(tmp_path, start_of(tmp_path, index) + at, b"\xff")
    storage = start()
    assert storage.settings.volume == 5
    storage.flush()
    assert (storage.trouble, storage.loss) == (Trouble.DAMAGED, Loss.NOTHING)
    assert stored(tmp_path) == games


@pytest.mark.parametrize("table", ["games", "players", "people"])
def test_rows_are_found_behind_a_broken_page_header(games, start, tmp_path, table):
    spoil(tmp_path, start_of(tmp_path, table), b"\xff" * 12)
    start().close()
    assert stored(tmp_path) == games


def test_a_header_that_forbids_writing_is_repaired(games, start, tmp_path):
    spoil(tmp_path, 18, b"\xff")
    with closing(start()) as storage:
        storage.save(record := game("m"))
    assert stored(tmp_path) == [*games, record]


def test_a_garbled_player_keeps_their_name_and_their_games(games, start, tmp_path):
    sql(tmp_path, "UPDATE players SET details = replace(details, '}', '!') WHERE id = 'b2'")
    with closing(start()) as storage:
        assert storage.loss is Loss.SOME
    assert stored(tmp_path) == games


def test_a_cut_file_gives_every_game_before_the_cut(games, start, tmp_path):
    path = tmp_path / datafile.NAME
    path.write_bytes(data := path.read_bytes()[: -3 * PAGE - 500])
    storage = start()
    storage.close()
    left = [one.id for one in games if one.id.encode() + b'","started' in data]
    assert storage.loss is Loss.SOME
    assert 20 < len(left) - 1 <= len(stored(tmp_path)) < 40


def test_a_failed_repair_leaves_the_file_to_be_recovered_again(games, start, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    spoil(tmp_path, 0, b"junk")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        storage = start()
        storage.close()
    assert storage.trouble is Trouble.CANNOT_SAVE
    assert [path.name for path in tmp_path.iterdir()] == [datafile.NAME]
    start().close()
    assert stored(tmp_path) == games


def test_one_bad_byte_anywhere_costs_at_most_a_game_or_a_player(games, tmp_path):
    path, chance = tmp_path / datafile.NAME, random.Random(1)
    sound, whole = path.read_bytes(), rows(datafile.read(path, 0))
    for at in chance.sample([at for at, byte in enumerate(sound) if byte and at > 100], 60):
        path.write_bytes(sound[:at] + bytes([sound[at] ^ 0xFF]) + sound[at + 1 :])
        db, _loss = read_or_recover(path, 0)
        assert len(whole - rows(db)) <= 3, at  # a game is a row, and one for each seat


def set_aside_copies(folder):
    """As damage, a restore and an error would leave them."""
    (before := folder / "before-restore-20260101-120000").mkdir()
    (before / "albums").mkdir()
    (before / "albums/photo.jpg").write_text("a deck")
    shutil.copy(folder / datafile.NAME, before)
    (folder / "damaged-1.sqlite").write_bytes(b"junk" + (folder / datafile.NAME).read_bytes()[4:])
    for name in "damaged-1.sqlite-journal", "damaged-2.sqlite-journal", "concentration.log.1":
        (folder / name).write_text('"Annika"')
    (folder / "concentration.log").write_text("KeyError: Annika")
    return before


def files_naming(folder, name):
    return [path for path in folder.rglob("*") if path.is_file() and name in path.read_bytes()]


def test_deleting_everything_leaves_no_name_in_any_file(games, start, tmp_path):
    before = set_aside_copies(tmp_path)
    spoil(tmp_path, 0, b"junk")
    with closing(start()) as storage:
        guest = replace(BOB, player=None, name="Grandma")
        storage.save_setup(replace(storage.last_setup, seats=(ANN, guest)))
        storage.history.forget_all()
    for name in b"Annika", b"Bobby", b"Grandma":
        assert not files_naming(tmp_path, name)
    assert (before / "albums/photo.jpg").exists()


def test_a_deleted_player_leaves_the_copies_and_the_others_stay_in_them(games, start, tmp_path):
    before = set_aside_copies(tmp_path)
    with closing(start()) as storage:
        storage.history.forget(ANN.player)
    assert not files_naming(tmp_path, b"Annika")
    assert tmp_path / "damaged-1.sqlite" in files_naming(tmp_path, b"Bobby")
    assert len(stored(before)) == len(games)
