import csv
from contextlib import closing
from datetime import date

import pytest

from game.cli import main
from game.modes import MODES
from game.storage import datafile
from game.storage.counts import Count
from game.storage.storage import Storage
from tests.kiosk.visitor import kiosk

DAY = date(2031, 3, 4)


@pytest.fixture
def rows(tmp_path, capsys):
    def rows():
        assert main(["report", "--data-dir", str(tmp_path)]) == 0
        return list(csv.DictReader(capsys.readouterr().out.splitlines()))

    return rows


def store(folder, *counts):
    with closing(Storage(folder, MODES)) as storage:
        for count in counts:
            storage.kiosk.counts.add(count)


def test_games_are_reported_by_deck_mode_and_language(tmp_path, rows):
    with kiosk(tmp_path, deck="animals", idle_seconds=40) as visitor:
        visitor.win()
        visitor.abandon()
        visitor.wake()
        visitor.press("Play")
        visitor.change(language="fr")
        visitor.turn(pair=True)
        visitor.away(30_000)
        visitor.turn(pair=True)
        visitor.abandon()
    english, french = rows()
    assert [*english.values()][:6] == [str(date.today()), "animals", "classic", "en", "1", "1"]
    assert (french["language"], french["started"], french["finished"]) == ("fr", "1", "0")
    assert 0.5 <= float(french["minutes"]) <= 0.6


def test_the_first_releases_days_are_in_it(tmp_path, rows):
    with closing(datafile.blank(1)) as db:
        db.execute("INSERT INTO days VALUES (?, 7, 5)", (str(DAY),))
        db.execute("VACUUM INTO ?", (str(tmp_path / datafile.NAME),))
    old = {"day": str(DAY), "started": "7", "finished": "5"}
    old |= dict.fromkeys(("deck", "mode", "language", "minutes"), "")
    assert rows() == [old]
    store(tmp_path, Count(DAY, "cards", "classic", "de", 2, 1, 90_000))
    first, second = rows()
    assert (first, second["started"], second["minutes"]) == (old, "2", "1.5")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(1)", "\t=1", " =1", "\r=1", "＝1"])
def test_no_decks_name_runs_as_a_formula(tmp_path, rows, name):
    store(tmp_path, Count(DAY, name, "classic", "en", 1))
    assert rows()[0]["deck"] == f"'{name.strip()}"


def test_a_decks_name_stays_one_cell(tmp_path, rows):
    store(tmp_path, Count(DAY, 'Côte, "d\'or";=1 化石', "classic", "en", 1))
    assert rows()[0]["deck"] == 'Côte, "d\'or";=1 化石'


def test_with_no_games_there_are_only_headings_and_nothing_is_made(tmp_path, capsys):
    assert main(["report", "--data-dir", str(tmp_path / "none")]) == 0
    assert capsys.readouterr().out.startswith('"day","deck"')
    assert not (tmp_path / "none").exists()
