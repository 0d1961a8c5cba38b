"""Runs that release 2 stored keep their figures, and an unfinished one goes on."""

import json
import shutil
from pathlib import Path

import pytest

from game.modes.arcade.play.simulation import PlayStyle, play_out
from game.modes.arcade.rules.line import from_line, to_line
from game.modes.arcade.screens.results import RunResults
from game.rules.setup import Level
from tests.modes.arcade.runner import clear, gauges, ready, table
from tests.player import launched
from tests.storage.making import keeps

RELEASE = Path(__file__).parents[2] / "releases" / "2"
EXPORTED = [
    line for line in (RELEASE / "export.jsonl").read_text().splitlines() if '"arcade"' in line
]
# Each has beside it how release 2's own rules said that its table lay.
LEFT = [
    json.loads(line)
    for line in (Path(__file__).parent / "unfinished-1.jsonl").read_text().splitlines()
]
LINES = [*EXPORTED, *(Path(__file__).parent / "format-1.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("line", LINES, ids=range(len(LINES)))
def test_a_line_is_read_and_written_again_with_every_key(line):
    assert keeps(json.loads(to_line(from_line(line))), json.loads(line))


@pytest.mark.parametrize("sample", LEFT, ids=lambda sample: f"table {sample['number']}")
def test_an_unfinished_run_goes_on_with_its_cards_hearts_and_score(sample):
    run = from_line(json.dumps(sample["line"]))
    now = run.progress.table
    assert (run.score, now.hearts) == (sample["line"]["score"], sample["line"]["hearts"])
    assert [now.stage.number, sorted(now.left), sorted(now.seen), [*now.places], [*now.up]] == [
        sample[key] for key in ("number", "left", "seen", "places", "up")
    ]
    while now := run.progress.table:
        first = now.up[0] if now.up else min(now.left)
        run = run.with_flip(min({first, *now.partners(first)}.difference(now.up)))
    run = play_out(run, PlayStyle(Level.NORMAL))
    assert run.score > sample["line"]["score"]
    assert from_line(to_line(run)) == run


def test_the_stored_runs_open_apart_from_the_new_boards_and_the_one_that_was_left_goes_on(tmp_path):
    data = shutil.copytree(RELEASE / "data", tmp_path / "data")
    with launched(data) as player:
        player.frame_ms = 100
        history, lines = player.app.storage.history, [*map(json.loads, EXPORTED)]
        best, left = history.find(lines[1]["id"]), history.find(lines[3]["id"])
        player.app.go.review(best)
        assert player.at(RunResults)
        assert "19,550" in player.scene.spoken
        player.app.go.menu()
        player.press("Arcade")
        assert "No runs yet" in player.reads()
        player.press("back", "Records", ("player", best.player), "Scores", "Earlier rules")
        assert "8 tables | 19,550" in player.reads()
        player.app.go.resume(left)
        ready(player)
        assert (gauges(player).score, gauges(player).hearts.count) == (350, 4)
        clear(player)
        ready(player)
        assert table(player).stage.number == 4
        assert [one.medal for one in history.first_tries.of("c" * 16).values()] == [1]
