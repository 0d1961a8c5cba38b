"""Files as released versions wrote them. They are never regenerated: a new version adds its own."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.modes.classic.play.line import FORMAT, from_line, to_line
from game.rules.setup import HouseRules, Level, Seat, Setup
from game.settings import Hold, Pace, Settings
from game.storage import datafile, schema
from tests.storage.making import ANN, contents, game, sql, stored

SAMPLES = Path(__file__).parent / "samples"
LINES = (SAMPLES / "format-1.jsonl").read_text().splitlines()
SEATS = (Seat(name="Zoë", head_start=True, hints=True, place=2), *map(Seat, Level))
SETUP = Setup(12, "animals", SEATS, 1, HouseRules(True, False, True, True))


@pytest.fixture
def version_1(tmp_path):
    shutil.copyfile(SAMPLES / "version-1.sqlite", tmp_path / datafile.NAME)


def test_the_current_versions_have_samples():
    for line in (SAMPLES / f"format-{FORMAT}.jsonl").read_text().splitlines():
        assert to_line(from_line(line)) == line
    assert (SAMPLES / f"version-{len(schema.MIGRATIONS)}.sqlite").exists()


def test_format_1_lines_load_whole():
    games = [from_line(line) for line in LINES]
    assert [record.replay()[0].pairs for record in games] == [(4, 0), (4,), (2, 2), (0, 0, 1, 0, 0)]
    last = games[-1]
    assert (last.id, last.started, last.number, last.repeat) == ("sample3", 1800000003, 4, True)
    assert (last.setup, last.times, last.elapsed) == (SETUP, (100, 200, 300, 400, 500), 750)


@pytest.mark.usefixtures("version_1")
def test_a_version_1_file_opens_whole(start, tmp_path):
    storage = start()
    records, kiosk = storage.statistics, storage.kiosk
    assert stored(tmp_path) == [from_line(line) for line in LINES]
    assert storage.unfinished().setup == SETUP
    assert storage.was_dealt(game("", number=1))
    assert storage.settings == Settings(
        pace=Pace.FAST, fullscreen=False, tabletop=True, reach=70, theme="midnight",
        large_index=True, volume=35, muted=True, large_text=True, reduced_motion=True,
        hold=Hold.UNTIL_TAPPED, steady_hand=True, captions=True, speech=True, language="fr",
        setup=SETUP,
    )  # fmt: skip
    assert records.players() == ["Zoë", "Annika", ""]
    assert records.tally(ANN.player) == [(None, "cards", 8, 0, 1, 0), ("easy", "cards", 8, 1, 0, 0)]
    assert records.bests(ANN.player) == [("cards", 8, 5, 1000)]
    assert records.recent_results(game("").setup) == ["win"]
    assert kiosk.scores(24) == [("ZOË", 19, 61000)]
    assert kiosk.days(9) == [(date(2026, 12, 25), 2, 1)]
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
