"""A mode is its own code and one line in MODES."""

import json

import pytest

from game.cli import export, main
from game.kiosk.config import read_kiosk_file
from game.modes import MODES
from tests.kiosk.visitor import kiosk
from tests.modes.toy import Toy
from tests.player import PERSON, game, launched


@pytest.fixture(autouse=True)
def _with_the_toy(monkeypatch):
    monkeypatch.setitem(MODES, "toy", Toy())


def test_it_is_offered_played_saved_continued_and_listed(tmp_path):
    with launched(tmp_path) as player:
        player.press("Toy", "Start", "Turn")
    with launched(tmp_path) as player:
        assert "1 turned" in player.find("Continue").label
        player.press("Continue")
        assert "Toy card 2" in player.reads()
        player.press("Turn", "Turn")
        assert "Continue" not in player.reads()
        player.press("Records", "History")
        assert "Toy game · 3 turned" in player.reads()
        player.press(("game", 0))
        assert "Toy game | 3 turned | Done" in player.reads()


def test_a_kiosk_offers_it_with_its_own_rules(tmp_path):
    (tmp_path / "kiosk.toml").write_text('modes = ["toy"]')
    with kiosk(tmp_path, modes=read_kiosk_file(tmp_path / "kiosk.toml").modes) as visitor:
        visitor.wake()
        visitor.press("Rules")
        assert "Toy | For tests | Done" in visitor.reads()
        visitor.press("Done", "Play", "Start", "Turn")
        assert "Toy card 2" in visitor.reads()


def test_it_leaves_the_classic_games_and_their_export_alone(tmp_path, capsys):
    with launched(tmp_path) as player:
        player.remember(game(PERSON, cards=8))
        player.press("Toy", "Start", "Turn", "Turn", "Turn")
        player.deal(game(PERSON, cards=8), 7)
        classic = player.record
        assert not classic.repeat
        player.finish()
    assert export.run(tmp_path) == 0
    printed, complaints = capsys.readouterr()
    assert ([json.loads(line)["id"] for line in printed.splitlines()], complaints) == (
        [classic.id],
        "",
    )


@pytest.mark.parametrize(("mode", "cards"), [("toy", [36]), ("ALL", [36, 8]), ("classic", [8])])
def test_export_prints_the_modes_that_are_asked_for(tmp_path, capsys, mode, cards):
    with launched(tmp_path) as player:
        player.press("Toy", "Start", "Turn")
        player.deal(game(PERSON, cards=8))
        player.finish()
    assert main(["export", "--mode", mode, "--data-dir", str(tmp_path)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [json.loads(line)["setup"]["cards"] for line in lines] == cards


def test_its_games_wait_in_the_file_while_the_mode_is_missing(tmp_path, monkeypatch):
    with launched(tmp_path) as player:
        player.press("Toy", "Start", "Turn")
    with monkeypatch.context() as without:
        without.delitem(MODES, "toy")
        with launched(tmp_path) as player:
            assert "Continue" not in player.reads()
            player.deal(game(PERSON, cards=8))
            player.finish()
    with launched(tmp_path) as player:
        assert "1 turned" in player.find("Continue").label
