"""Files as released versions wrote them. They are never regenerated: a new version adds its own."""

import json
import re
import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from game.modes.classic.play.line import FORMAT, from_line, to_line
from game.players.player import GUEST, as_guest
from game.rules.setup import HouseRules, Level, Seat, Setup
from game.settings import Hold, Pace, Settings
from game.storage import datafile, schema
from tests.storage import sample
from tests.storage.making import ANN, EASY, contents, game, keeps, sql, stored
from tests.storage.scores import scores

SAMPLES = sample.SAMPLES
LINES = (SAMPLES / "format-1.jsonl").read_text().splitlines()
SEATS = (Seat(name="Zoë", head_start=True, hints=True, place=2), *map(Seat, Level))
SETUP = Setup(12, "animals", SEATS, 1, HouseRules(True, False, True, True))


def by_name(setup):
    """As version 1 knew its people."""
    seats = (replace(as_guest(seat), name=seat.name) for seat in setup.seats)
    return replace(setup, seats=tuple(seats))


@pytest.fixture
def version_1(tmp_path):
    shutil.copyfile(SAMPLES / "version-1.sqlite", tmp_path / datafile.NAME)


def test_a_line_is_written_again_with_every_key_that_it_had():
    for line in (SAMPLES / f"format-{FORMAT}.jsonl").read_text().splitlines():
        assert keeps(json.loads(to_line(from_line(line))), json.loads(line))


def test_the_current_version_has_a_sample():
    assert (SAMPLES / f"version-{len(schema.MIGRATIONS)}.sqlite").exists()


def test_a_new_file_has_the_tables_and_indexes_that_the_migrations_lead_to():
    def definitions(db):
        rows = db.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
        return sorted(re.sub(r"--.*|\s", "", text) for (text,) in rows)

    with closing(datafile.blank(0)) as migrated, closing(datafile.blank()) as new:
        schema.migrate(migrated, len(schema.MIGRATIONS))
        assert definitions(new) == definitions(migrated)
        assert schema.version_of(new) == schema.version_of(migrated)


@pytest.mark.parametrize("version", [2, 3])
def test_a_later_file_opens_whole(start, tmp_path, version):
    shutil.copyfile(SAMPLES / f"version-{version}.sqlite", tmp_path / datafile.NAME)
    storage = start()
    assert stored(tmp_path) == sample.GAMES
    assert tuple(storage.roster.all().values()) == sample.PLAYERS
    assert (storage.settings, storage.last_setup) == (sample.SETTINGS, sample.SETUP)
    records = storage.history.statistics("classic")
    assert records.bests("z1") == [("cards", 8, 4, 800)]
    assert records.tally("a2") == [(None, "animals", 8, 0, 1, 0, "z1")]
    assert scores(storage.kiosk, 8) == [("ZOE", 4, 800)]
    assert sql(tmp_path, "SELECT id, mode FROM visitor_games") == [("sample0", "classic")]


def test_format_1_lines_load_whole():
    games = [from_line(line) for line in LINES]
    assert [record.replay()[0].pairs for record in games] == [(4, 0), (4,), (2, 2), (0, 0, 1, 0, 0)]
    last = games[-1]
    assert (last.id, last.started, last.number, last.repeat) == ("sample3", 1800000003, 4, True)
    assert (last.setup, last.times, last.elapsed) == (SETUP, (100, 200, 300, 400, 500), 750)


@pytest.mark.usefixtures("version_1")
def test_a_version_1_file_opens_whole(start, tmp_path):
    storage = start()
    records, kiosk = storage.history.statistics("classic"), storage.kiosk
    ids = {player.name: player.id for player in storage.roster.all().values()}
    games = [replace(record, setup=by_name(record.setup)) for record in stored(tmp_path)]
    assert games == [from_line(line) for line in LINES]
    assert by_name(storage.unfinished().setup) == by_name(storage.last_setup) == SETUP
    assert storage.was_dealt(game("", number=1))
    assert storage.settings == Settings(
        pace=Pace.FAST, fullscreen=False, tabletop=True, reach=70, theme="midnight",
        large_index=True, volume=35, muted=True, large_text=True, reduced_motion=True,
        hold=Hold.UNTIL_TAPPED, steady_hand=True, captions=True, speech=True, language="fr",
    )  # fmt: skip
    assert storage.history.players() == [ids["Zoë"], ids["Annika"], GUEST]
    assert [row[:6] for row in records.tally(ids["Annika"])] == [
        (None, "cards", 8, 0, 1, 0),
        ("easy", "cards", 8, 1, 0, 0),
    ]
    assert records.bests(ids["Annika"]) == [("cards", 8, 5, 1000)]
    assert records.recent_results(Setup(8, seats=(replace(ANN, player=ids["Annika"]), EASY))) == [
        "win"
    ]
    assert scores(kiosk, 24) == [("ZOË", 19, 61000)]
    assert kiosk.counts.days() == [(date(2026, 12, 25), 2, 1, 0)]
    assert kiosk.wrong_pins == 3
    assert sql(tmp_path, "SELECT id FROM visitor_games") == [("visitor",)]


@pytest.mark.usefixtures("version_1")
def test_a_migration_reaches_the_file_with_the_first_save(start, tmp_path, monkeypatch):
    step = ("ALTER TABLE games ADD COLUMN stars INTEGER",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    before = contents(tmp_path)
    assert len(stored(tmp_path)) == len(LINES)
    assert contents(tmp_path) == before
    storage = start()
    storage.save(game("m"))
    storage.close()
    assert sql(tmp_path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert sql(tmp_path, "SELECT count(*), max(stars) FROM games") == [(len(LINES) + 1, None)]
