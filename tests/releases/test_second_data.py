"""The second release's data file opens whole. The files in `2` are never regenerated."""

import json
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.cli import main
from game.modes import MODES
from game.players.looks import looks
from game.players.player import GUEST
from game.rules.standings import leads_alone
from game.storage.leaderboard import BoardSpec
from game.storage.storage import Storage
from tests.releases.migrating import mute
from tests.storage.making import keeps, sql
from tests.storage.scores import scores

SAMPLE = Path(__file__).with_name("2")
FACTS = json.loads((SAMPLE / "facts.json").read_text("utf-8"))


@pytest.fixture(params=["in memory", "on the disk"])
def data(request, tmp_path):
    """The sample, with what the second release wrote for the staff's choices, migrated."""
    data = shutil.copytree(SAMPLE / "data", tmp_path / "data")
    counters = {"wrong_pins": 2, "volume:70": 30, "decks:cards,zoo:zoo": 0, "decks:cards,zoo:a": 1}
    for row in counters.items():
        sql(data, "INSERT INTO counters VALUES (?, ?)", *row)
    if request.param == "on the disk":
        with closing(Storage(data, MODES)) as storage:
            mute(storage)
        assert sql(data, "SELECT count(*) FROM leaderboard") == [(2,)]
    return data


def test_scores_medals_and_achievements_are_kept(storage):
    history, runs = storage.history, BoardSpec("arcade", "four-tables", day=date(2026, 12, 31))
    assert [list(score) for score in scores(storage.kiosk, 8)] == FACTS["scores"]
    top = storage.kiosk.leaderboard.top(runs)
    assert [[one.initials, one.points, one.elapsed] for one in top] == FACTS["run_scores"]
    tries = history.first_tries.of("c" * 16).values()
    assert [[str(one.day), one.score, one.tables] for one in tries] == FACTS["first_tries"]
    for player, earned in FACTS["achievements"].items():
        assert history.achievements.of(player) == set(earned)


def test_the_staffs_choices_and_the_seen_deals_are_kept(storage):
    kiosk = storage.kiosk
    assert (kiosk.wrong_pins, kiosk.volume(70), kiosk.volume(60)) == (2, 30, 60)
    assert (kiosk.decks(["cards", "zoo"]), kiosk.decks(["zoo"])) == (["zoo", "a"], ["zoo"])
    assert (kiosk.was_dealt(77), kiosk.was_dealt(78)) == (True, False)


def test_every_exported_line_keeps_its_keys_and_says_its_mode(data, capsys):
    assert main(["export", "--mode", "all", "--data-dir", str(data)]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    then = [json.loads(line) for line in (SAMPLE / "export.jsonl").read_text().splitlines()]
    assert keeps(lines, then)
    assert dict(sql(data, "SELECT id, mode FROM games")).items() <= {
        (line["id"], line["mode"]) for line in lines
    }
    assert {line["mode"] for line in lines} == {"classic", "arcade", "race"}


def test_old_wins_still_mark_their_characters_as_beaten(storage):
    history, expected = storage.history, set()
    for game in history.latest(0, 999):
        for seat in game.setup.people if game.mode == "classic" and game.finished else ():
            if game.setup.contest and leads_alone(game.state.pairs, seat):
                player = game.setup.seats[seat].player or GUEST
                expected |= {(player, look.character) for look in looks(game.setup.seats)}
    expected = {(player, character) for player, character in expected if character}
    found = {(who, one) for who in history.players() for one in history.beaten("classic", who)}
    assert expected
    assert found == expected
