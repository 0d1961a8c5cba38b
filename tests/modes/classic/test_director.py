"""The director by itself, with no window: taps and time go in, and cues come out."""

import random
import statistics
import subprocess
import sys
from dataclasses import replace

import pytest

from game.modes.classic.play.director import ClassicDirector
from game.modes.classic.play.record import new_record
from game.rules.setup import HouseRules, Level, Seat, Setup
from game.settings import Hold, Settings
from game.table import cues, hints, pacing
from game.table.director import Phase

PERSON, CHILD = Seat(), Seat(hints=True, head_start=True)
NORMAL, MASTER = Seat(Level.NORMAL), Seat(Level.MASTER)


class Table:
    def __init__(self, *seats, cards=24, number=1, house=None, fact="", record=None, **settings):
        setup = Setup(cards, seats=seats or (PERSON,), first=0, house=house or HouseRules())
        self.now, self.log = 0, []
        self.director = ClassicDirector(
            record or new_record(setup, number),
            lambda: Settings(**settings),
            lambda cue: self.log.append((self.now, cue)),
            lambda face: fact,
        )
        self.director.deal()
        self.until(lambda: self.phase is not Phase.DEALING)

    @property
    def phase(self):
        return self.director.phase

    @property
    def state(self):
        return self.director.match.state

    def cues(self, kind):
        return [cue for _, cue in self.log if isinstance(cue, kind)]

    def times(self, kind):
        return [now for now, cue in self.log if isinstance(cue, kind)]

    def wait(self, ms):
        for _ in range(ms // 10):
            self.now += 10
            self.director.advance(10)

    def until(self, condition):
        while not condition():
            assert self.now < 3_000_000, self.phase
            self.wait(10)

    def turn(self, pair):
        self.until(lambda: self.phase is Phase.PICKING)
        deal, (first, *others) = self.state.deal, sorted(self.state.left)
        second = next(n for n in others if (deal[n].key == deal[first].key) == pair)
        self.director.tap(first)
        self.director.tap(second)
        return first, second

    def play_out(self):
        self.until(lambda: self.phase is Phase.OVER)


def test_it_needs_no_window():
    script = "import sys, game.modes.classic.play.director; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_miss_and_a_pair_are_told_in_order():
    table = Table(PERSON, PERSON)
    table.turn(pair=False)
    table.turn(pair=True)
    table.wait(2000)
    assert [type(cue).__name__ for _, cue in table.log] == [
        *("Position", "Dealing", "Laid"),
        *("TurnBegan", "Turned", "Turned", "Missed", "TurnedBack"),
        *("TurnBegan", "Turned", "Turned", "Paired", "Collected", "TurnBegan"),
    ]
    assert table.log[-1][1] == cues.TurnBegan(1, again=True)


@pytest.mark.parametrize("others", [(), (NORMAL,), (PERSON,), (PERSON, NORMAL)])
@pytest.mark.parametrize("after", range(240, 900, 60))
def test_after_your_own_pair_a_tap_turns_a_card_and_the_pair_is_still_seen(others, after):
    table = Table(PERSON, *others)
    table.turn(pair=True)
    table.wait(after)
    table.director.tap(slot := max(table.state.left))
    assert table.state.open == slot
    ((paired,), (collected,)) = table.times(cues.Paired), table.times(cues.Collected)
    assert collected + table.cues(cues.Collected)[0].delay - paired == pacing.pair(Settings())


def test_playing_together_has_one_score_in_every_cue():
    table = Table(PERSON, PERSON, house=HouseRules(together=True))
    for pair in (True, True, False, True):
        table.turn(pair)
    table.wait(1000)
    assert [cue.score for cue in table.cues(cues.Paired)] == [1, 2, 3]
    assert table.cues(cues.Collected)[-1].scores == (3, 3)
    assert not any(cue.settles_for is not None for cue in table.cues(cues.Paired))


def test_the_pair_that_settles_the_game_and_the_last_are_each_marked_once():
    table = Table(PERSON, PERSON, cards=12)
    for _ in range(6):
        table.turn(pair=True)
    marks = [(cue.streak, cue.settles_for, cue.last) for cue in table.cues(cues.Paired)]
    assert marks[2:] == [(3, None, False), (4, 0, False), (5, None, False), (6, None, True)]


@pytest.mark.parametrize("seats", [(NORMAL, MASTER), (MASTER,), (NORMAL,) * 3])
def test_every_look_at_a_cpus_miss_is_whole_however_fast_it_plays(seats):
    table = Table(*seats, cards=36)
    table.play_out()
    looks = zip(table.times(cues.Missed), table.times(cues.TurnedBack), strict=True)
    assert {back - shown for shown, back in looks} == {pacing.miss(Settings())}


def test_a_cpu_speeds_up_on_a_sweep():
    table = Table(MASTER, cards=52)
    table.play_out()
    firsts = table.cues(cues.Aimed)[::2]
    streaks = [0, *(cue.flip.streak for cue in table.cues(cues.Turned)[1::2])]
    early = list(zip(streaks, firsts, strict=False))[:25]
    assert max(cue.ms for streak, cue in early if streak) < min(
        cue.ms for streak, cue in early if not streak
    )


@pytest.mark.parametrize(
    ("people", "hurries"), [((PERSON,), True), ((PERSON, PERSON), False), ((CHILD,), False)]
)
def test_a_lone_person_can_hurry_a_cpu_which_plays_the_same_cards(people, hurries):
    patient, hasty = Table(NORMAL, *people), Table(NORMAL, *people)
    hasty.wait(300)
    hasty.director.tap(5)
    for table in patient, hasty:
        table.until(lambda table=table: table.phase is Phase.MISSED)
    assert hasty.director.record.flips == patient.director.record.flips
    assert (hasty.now < patient.now) == hurries
    assert bool(hasty.cues(cues.TooSoon)) != hurries


def test_taps_that_hurry_a_cpu_do_not_run_on_into_its_miss():
    table = Table(NORMAL, PERSON)
    while table.phase is not Phase.MISSED:
        table.wait(300)
        table.director.tap(None)
    table.wait(500)
    table.director.tap(None)
    assert table.phase is Phase.MISSED


def test_master_explains_each_tactic_once():
    table = Table(MASTER, MASTER, cards=36)
    table.play_out()
    odd = [cue for cue in table.cues(cues.Aimed) if cue.choice.tactic]
    explained = [cue.choice.tactic for cue in odd if cue.explain]
    assert len(odd) > len(explained) == len({cue.choice.tactic for cue in odd})


def test_a_quick_parent_takes_nothing_from_the_childs_look():
    table = Table(PERSON, CHILD)
    table.turn(pair=False)
    table.wait(1000)
    table.director.tap(None)
    table.until(lambda: table.phase is Phase.CLEARING)
    assert table.now - table.times(cues.Missed)[0] == 2 * pacing.good_look(Settings())


def test_a_hand_shows_a_child_both_cards_of_her_first_turn_only():
    table = Table(CHILD)
    for _ in range(2):
        table.director.tap(table.cues(cues.Hinted)[-1].slot)
    assert table.cues(cues.Hinted)[1].any_card
    assert (table.state.turns, len(table.cues(cues.Hinted))) == (1, 2)
    table.until(lambda: table.phase is Phase.PICKING)
    table.wait(2000)
    assert len(table.cues(cues.Hinted)) == 2


def test_a_hint_never_depends_on_cards_that_nobody_has_seen():
    record = new_record(Setup(24, seats=(CHILD,)), 1)
    hinted = set()
    for seed in range(5):
        unseen = random.Random(seed).sample(record.deal[1:], 23)
        table = Table(record=replace(record, deal=(record.deal[0], *unseen)))
        table.director.tap(0)
        hinted.add(table.cues(cues.Hinted)[-1].slot)
    assert len(hinted) == 1


def test_the_clock_stands_while_a_fact_is_read_and_a_longer_one_shows_longer():
    lengths = []
    for fact in ("Owls hoot.", "Owls hoot. " * 10):
        table = Table(PERSON, PERSON, fact=fact)
        table.turn(pair=True)
        table.until(lambda table=table: table.phase is Phase.READING)
        clock, start = table.director.clock, table.now
        table.until(lambda table=table: table.phase is not Phase.READING)
        assert table.director.clock == clock
        lengths.append(table.now - start)
    assert 3000 < lengths[0] < lengths[1] - 5000


@pytest.mark.parametrize("hold", [Hold.BY_PACE, Hold.UNTIL_TAPPED])
def test_a_tap_goes_on_from_a_fact_and_turns_nothing(hold):
    table = Table(PERSON, PERSON, fact="Owls hoot.", hold=hold)
    slots = table.turn(pair=True)
    for wait, phase in (300, Phase.READING), (100, Phase.READING), (600, Phase.PICKING):
        table.wait(wait)
        table.director.tap(23)
        assert (table.phase, table.director.record.flips) == (phase, slots)


def test_a_first_look_is_off_the_clock_and_is_not_given_again_on_resuming():
    table = Table(PERSON, house=HouseRules(first_look=True))
    table.until(lambda: table.phase is Phase.CLEARING)
    assert [len(cue.faces) for cue in table.cues(cues.Revealed)] == [24, 0]
    assert table.director.clock == 0
    table.turn(pair=False)
    assert Table(record=table.director.record).cues(cues.Revealed) == []


def last_wait(cpus, number):
    """From a middling person's last tap to the results, if a CPU takes the last pair."""
    table = Table(PERSON, *[NORMAL] * cpus, cards=36, number=number)
    chance, tapped = random.Random(number), 0
    while True:
        table.until(lambda: table.phase in (Phase.PICKING, Phase.OVER))
        if table.phase is Phase.OVER:
            return table.now - tapped if table.director.match.seen[-1].seat else None
        state = table.state
        recent = (flip for flip in table.director.match.seen[-10:] if flip.slot in state.left)
        memory = {flip.slot: flip.card.key for flip in recent}
        slot = hints.helpful_card(memory, state.left, state.open)
        table.director.tap(
            chance.choice(sorted(state.left - {state.open})) if slot is None else slot
        )
        tapped = table.now


@pytest.mark.parametrize(("cpus", "most_ms"), [(1, 6000), (3, 10_000)])
def test_the_wait_for_a_cpu_to_finish_the_default_game_is_short(cpus, most_ms):
    waits = filter(None, (last_wait(cpus, number) for number in range(40)))
    assert statistics.mean(waits) <= most_ms
