import json
import sys

import pytest

from game.cli import simulate
from game.errors import RefusedError
from game.modes.classic.play.line import from_line
from game.rules.setup import Level
from tests.worked import PERSON, table

DUEL = table(12, Level.EASY, Level.HARD)


def run(setup, *options):
    return simulate.run(
        "classic", {"cards": setup.cards, "seats": setup.seats, "house": setup.house}, *options
    )


@pytest.fixture
def report(capsys):
    def simulated(setup=DUEL, games=20, seed=1, record_file=None):
        assert run(setup, games, seed, True, record_file) == 0
        return json.loads(capsys.readouterr().out)

    return simulated


def test_the_totals_are_those_of_the_recorded_games(report, tmp_path):
    totals = report(record_file=tmp_path / "games.jsonl")
    lines = (tmp_path / "games.jsonl").read_text().splitlines()
    ends = [from_line(line).replay()[0] for line in lines]
    assert totals["games"] == len(ends) == len({end.deal for end in ends}) == 20
    assert all(end.finished for end in ends)
    assert totals["mean_turns"] == sum(end.turns for end in ends) / 20
    for index, seat in enumerate(totals["seats"]):
        pairs = [end.pairs[index] for end in ends]
        assert seat["wins"] == sum(count > 3 for count in pairs)
        assert seat["draws"] == pairs.count(3)
        assert seat["losses"] == sum(count < 3 for count in pairs)
        assert (seat["win_rate"], seat["mean_pairs"]) == (seat["wins"] / 20, sum(pairs) / 20)


def test_the_starter_rotates(report, tmp_path):
    report(table(8, *[Level.HARD] * 3), games=5, record_file=tmp_path / "games.jsonl")
    lines = (tmp_path / "games.jsonl").read_text().splitlines()
    assert [json.loads(line)["first"] for line in lines] == [0, 1, 2, 0, 1]


def test_the_reported_seed_repeats_the_run(report):
    unseeded = report(seed=None)
    assert report(seed=unseeded["seed"]) == unseeded
    assert report(seed=0)["seed"] == 0
    assert report(seed=1)["seats"] != report(seed=2)["seats"]


def test_the_text_gives_the_same_figures(report, capsys):
    hard = report()["seats"][1]
    run(DUEL, 20, 1, False, None)
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "20 games of 12 cards, matched by rank, seed 1"
    counts = [str(hard[key]) for key in ("wins", "draws", "losses")]
    assert lines[4].split()[:6] == ["2", "HARD", *counts, f"{hard['win_rate']:.1%}"]


def test_one_game_has_no_margin_on_its_means(report, capsys):
    assert report(games=1)["mean_turns_margin"] is None
    run(DUEL, 1, 1, False, None)
    assert "+/-" not in capsys.readouterr().out.split("Mean turns")[1]


@pytest.mark.parametrize("terminal", [False, True])
def test_progress_shows_only_on_a_terminal(terminal, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    run(DUEL, 3, 1, True, None)
    out, err = capsys.readouterr()
    assert json.loads(out)["games"] == 3
    assert "0/3" in err if terminal else err == ""


def test_a_wrong_call_leaves_the_record_file_alone(tmp_path):
    (tmp_path / "games.jsonl").write_text("earlier")
    with pytest.raises(RefusedError, match="only CPUs"):
        run(table(12, PERSON, Level.EASY), 1, 1, False, tmp_path / "games.jsonl")
    assert (tmp_path / "games.jsonl").read_text() == "earlier"


def test_an_unwritable_record_file_is_named(tmp_path, capsys):
    with pytest.raises(RefusedError, match=r"cannot write .*games\.jsonl: No such file"):
        run(DUEL, 1, 1, False, tmp_path / "missing" / "games.jsonl")
    assert capsys.readouterr().out == ""
