"""Runs that release 3 stored. A failure here means that a change of rules needs a new format."""

import json
from pathlib import Path

import pytest

from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.line import from_line, to_line
from game.modes.arcade.rules.route import Difficulty
from game.modes.arcade.rules.twists import TWISTS
from tests.storage.making import keeps

LINES = (Path(__file__).parent / "format-2.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", LINES, ids=range(len(LINES)))
def test_a_stored_run_replays_to_the_same_score_hosts_and_charms(line):
    assert keeps(json.loads(to_line(from_line(line))), json.loads(line))


def test_the_sample_has_every_charm_twist_and_level():
    runs = [*map(from_line, LINES)]
    tables = [table for run in runs for table in run.progress.tables]
    assert {charm.id for table in tables for charm in table.charms} == {*CHARMS}
    assert {twist.id for table in tables for twist in table.stage.twists} == {*TWISTS}
    assert {run.difficulty for run in runs} == {*Difficulty}
