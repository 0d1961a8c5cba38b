"""What Arcade promises, on any deal."""

import os
import random
import subprocess
import sys
import time
from datetime import date
from math import prod
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.arcade.play.cues import Scored
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.director import RunDirector
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.line import from_line, to_line
from game.modes.arcade.rules.progress import MOST_CHARMS, Terms
from game.modes.arcade.rules.route import HOSTS, Difficulty
from game.modes.arcade.rules.run import _replay
from game.modes.arcade.rules.table import TurnState, Wave
from game.settings import Settings
from game.table import cues
from game.table.director import Phase
from tests.modes.arcade.making import dealt
from tests.modes.arcade.runner import run_at
from tests.storage.making import stored

KILLS = int(os.environ.get("CONCENTRATION_KILLS", "3"))

numbers = st.integers(0, 999_999_999)
chances = numbers.map(random.Random)
days = st.none() | st.dates(date(2027, 1, 1), date(2027, 1, 6))


@st.composite
def tables(draw):
    """Any table, with any host's twist, a second twist, a day's rule, and up to five charms."""
    level = draw(st.sampled_from(Difficulty))
    terms = Terms(draw(numbers), difficulty=level, day=draw(days))
    index = draw(st.integers(0, 20 if level else 8))
    charms = draw(st.lists(st.sampled_from(list(CHARMS)), max_size=MOST_CHARMS, unique=True))
    hosts = list(HOSTS) if level else list(HOSTS)[:-2]  # a gentle run ends before the last two
    return dealt(terms, index, draw(st.sampled_from(hosts)), charms).table


@settings(max_examples=300, derandomize=True)
@given(tables(), chances)
def test_a_perfect_memory_never_loses_a_heart_whatever_it_chooses(table, chance):
    """It knows only the faces that were shown, and so needs no dog-ears. The host is random."""
    known, hearts = {slot: table.cards[slot].key for slot in table.flashed}, table.hearts
    while not table.cleared:
        known |= {slot: table.cards[slot].key for slot in table.face_up}
        down = sorted(table.left.difference(table.up))
        if table.up and not table.hosts_turn:
            down = [n for n in down if known.get(n, known[table.up[0]]) == known[table.up[0]]]
        elif table.up and chance.random() < 0.5:
            down = [slot for slot in table.partners(table.up[0]) if slot not in table.up]
        table, flip = turns.flip(table, chance.choice(down))
        known[flip.slot] = flip.card.key
        for wave in (one for one in flip.movements if isinstance(one, Wave)):
            known = {slot: key for slot, key in known.items() if slot not in wave.slots}
        assert not flip.slip
    assert (table.hearts, table.spare) == (hearts, ())
    assert table.pairs + table.hosts_pairs == table.stage.all_pairs


@settings(max_examples=150, derandomize=True)
@given(tables(), chances)
def test_a_pair_is_paid_what_was_quoted_times_the_factors_that_are_shown(table, chance):
    while table.hearts and not table.cleared:
        down = sorted(table.left.difference(table.up))
        if table.up and chance.random() < 0.8:
            down = [slot for slot in table.partners(table.up[0]) if slot not in table.up]
        quote, before = turns.quote(table), table.points
        table, flip = turns.flip(table, chance.choice(down))
        if flip.outcome is TurnState.PAIR and not flip.by_host:
            extra = flip.pay.factors[len(quote.factors) :]
            assert table.points - before == quote.points * prod(one.times for one in extra)
            assert {one.source for one in extra} - {"gold"} <= set(flip.fired)
        else:
            assert table.points == before


@settings(max_examples=25, derandomize=True, deadline=None)
@given(numbers, st.integers(1, 10), st.sets(st.sampled_from(list(CHARMS)), min_size=12), chances)
def test_leaving_restores_no_heart_shows_no_card_again_and_redraws_no_offer(
    number, table, charms, chance
):
    """Every face that a cue shows is one flip or one flash of the stored run, exactly once."""
    hosts = [host for host in HOSTS if chance.random() < 0.5]
    start = run_at(table, number=number, hosts=hosts, charms=sorted(charms)[:4])
    saved, turned, flashes = [start], [], []

    def follow(cue):
        if isinstance(cue, Scored):
            turned.append(cue.flip.slot)
        elif isinstance(cue, cues.Peeked) and not cue.is_answer:
            flashes.append(len(saved[-1].deals))

    for _sitting in range(12):
        left = saved[-1].progress
        _replay.cache_clear()  # as in a new process
        run = from_line(to_line(saved[-1]))
        again = run.progress
        assert (again.hearts, again.decision, again.table) == (
            left.hearts,
            left.decision,
            left.table,
        )
        director = RunDirector(
            run, Settings, lambda run: deal_next(run.progress, []), follow, saved.append
        )
        for _step in range(chance.randrange(60)):
            director.advance(600)
            if director.phase is Phase.CHOOSING:
                director.answer(chance.randrange(director.progress.decision.answers))
            elif director.phase is Phase.PICKING:
                now = director.table
                down = sorted(now.left.difference(now.up))
                mates = [n for n in now.partners(now.up[0]) if n not in now.up] if now.up else []
                director.tap(chance.choice(mates if mates and chance.random() < 0.8 else down))
    assert turned == [slot for slot in saved[-1].flips[len(start.flips) :] if slot >= 0]
    assert len(flashes) == len(set(flashes))


@pytest.mark.long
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
