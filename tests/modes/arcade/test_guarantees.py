"""What Arcade promises, on any deal."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.arcade.play.cues import Scored
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.director import RunDirector
from game.modes.arcade.play.line import from_line, to_line
from game.modes.arcade.play.run import new_run
from game.modes.arcade.play.simulation import play_out
from game.modes.arcade.play.stages import EIGHT, Course
from game.modes.arcade.play.table import HEARTS, begin, flip, laid
from game.rules.cards import Card, PairCard
from game.rules.setup import Level, Seat
from game.settings import Settings
from game.table import cues
from game.table.director import Phase
from tests.storage.making import stored

KILLS = int(os.environ.get("CONCENTRATION_KILLS", "3"))
STAGES = [*EIGHT, *map(Course.ENDLESS.stage, range(8))]
numbers = st.integers(0, 999_999_999)
chances = numbers.map(random.Random)


@st.composite
def tables(draw, hearts=HEARTS):
    stage = draw(st.sampled_from(STAGES))
    cards = [Card(str(n), PairCard(str(n))) for n in range(stage.matches)] * stage.alike
    return begin(laid(stage, tuple(draw(st.permutations(cards))), draw(numbers), hearts))


def safe(table):
    """Every card that someone who recalls all that was shown knows to be safe."""
    if not table.up:
        return sorted(table.left)
    known = table.seen.intersection(table.alike(table.up[0])).difference(table.up)
    return sorted(table.unseen | known)


@given(tables(), chances)
def test_a_perfect_memory_always_has_a_safe_card_whatever_it_chooses(table, chance):
    while not table.cleared:
        table, _ = flip(table, chance.choice(safe(table)))
    assert (table.hearts, table.hearts_lost) == (HEARTS, 0)


@given(tables(), chances)
def test_exploring_to_the_end_earns_the_same_best_score_on_every_deal(table, chance):
    while not table.cleared:
        table, _ = flip(table, chance.choice(sorted(table.unseen) or safe(table)))
    count = table.stage.matches
    assert table.score == 10 * table.stage.number * count * (count + 1) // 2


@given(tables(hearts=10_000), chances, st.floats(0.3, 1))
def test_no_luck_beats_the_best_score_not_even_second_sight(table, chance, sight):
    while not table.cleared:
        choices = table.left.difference(table.up)
        if table.up and chance.random() < sight:
            choices = choices.intersection(table.alike(table.up[0]))
        table, event = flip(table, chance.choice(sorted(choices)))
        known = [slot for slot in table.left if table.seen.issuperset(table.alike(slot))]
        assert table.held * table.stage.alike == len(known)
        assert (event.points > 0) == (event.slot not in table.left)
    assert table.score <= table.stage.best_score


@settings(max_examples=15)
@given(numbers)
def test_master_plays_every_run_perfectly(number):
    run = play_out(new_run(Seat(Level.MASTER), "cards", number), Level.MASTER)
    assert (run.score, run.hearts_lost, run.won) == (19_830, 0, True)


@settings(max_examples=15)
@given(numbers, chances)
def test_leaving_at_any_moment_restores_no_heart_and_shows_no_card_again(number, chance):
    """Every face that a cue shows is one flip or one flash of the stored run, exactly once."""
    saved, turned, flashes, hurts = [new_run(Seat(), "cards", number)], [], [], 0

    def follow(cue):
        nonlocal hurts
        if isinstance(cue, Scored):
            turned.append(cue.flip.slot)
            hurts += cue.flip.cost_heart
        elif isinstance(cue, cues.Peeked) and not cue.is_answer:
            flashes.append(len(saved[-1].deals))

    for _sitting in range(25):
        run = from_line(to_line(saved[-1]))
        director = RunDirector(run, Settings, lambda run: deal_next(run, []), follow, saved.append)
        for _step in range(chance.randrange(40)):
            director.advance(400)
            if director.phase is Phase.PICKING:
                table = director.table
                mates = (
                    [n for n in table.alike(table.up[0]) if n not in table.up] if table.up else []
                )
                down = sorted(table.left.difference(table.up))
                director.tap(chance.choice(mates if mates and chance.random() < 0.7 else down))
    run = saved[-1]
    assert turned == [slot for slot in run.flips if slot >= 0]
    assert (hurts, flashes) == (run.hearts_lost, [2] * (len(run.deals) > 1))


def test_no_card_that_was_shown_is_lost_to_a_real_kill(tmp_path):
    chance, shown = random.Random(1), 0
    command = [sys.executable, "-m", "tests.modes.arcade.killed", str(tmp_path)]
    for _ in range(KILLS):
        root = Path(__file__).parents[3]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=root) as game:
            first = game.stdout.readline()
            time.sleep(chance.uniform(0.05, 0.5))
            game.kill()
            last = (first + game.stdout.read()).splitlines()[-1]
        shown = int(last)
        assert sum(slot >= 0 for run in stored(tmp_path) for slot in run.flips) >= shown > 0
