import pytest

from game.cpu.position import NONE_OF_FOUR, NONE_OF_TWO, ONE_OF_TWO, TWO_OF_FOUR, Play
from game.cpu.solver import Aim, Solver
from game.modes.classic.analysis.par import par
from game.rules.setup import Setup
from tests.cpu import brute_force


def opening_value(ranks, of_a_kind, aim=Aim.LEAD):
    stage = NONE_OF_FOUR if of_a_kind == 4 else NONE_OF_TWO
    return Solver(aim, ranks, of_a_kind).value(ranks * stage.unit)


@pytest.mark.parametrize(
    ("ranks", "of_a_kind", "lead"),
    [
        (1, 4, 2),
        (2, 4, -8 / 35),
        (3, 4, -82 / 5775),
        (4, 4, 7356 / 175175),
        (6, 4, 0.049672),
        (9, 4, -0.016687),
        (13, 4, -0.015075),
        (13, 2, 0.023554),
    ],
)
def test_the_opening_values(ranks, of_a_kind, lead):
    assert opening_value(ranks, of_a_kind) == pytest.approx(lead, abs=5e-7)


@pytest.mark.parametrize(("kinds", "of_a_kind"), [("A2", 4), ("A23", 4), ("A23456", 2)])
def test_the_opening_values_agree_with_brute_force(kinds, of_a_kind):
    expected = brute_force.lead("", brute_force.together(kinds * of_a_kind))
    assert opening_value(len(kinds), of_a_kind) == pytest.approx(expected)


def test_leaving_a_known_pair_can_win_the_whole_table():
    solver = Solver(Aim.LEAD, 2, 4)
    position = TWO_OF_FOUR.unit + ONE_OF_TWO.unit
    assert solver.move(position, None) is Play.DRAW
    assert solver.value(position) == pytest.approx(3)
    assert 1 + solver.value(NONE_OF_TWO.unit + ONE_OF_TWO.unit) == pytest.approx(5 / 3)


def test_a_tie_goes_to_the_plainest_move():
    solver = Solver(Aim.LEAD, 1, 4)
    assert solver.move(TWO_OF_FOUR.unit, None) is Play.TAKE
    assert solver.move(TWO_OF_FOUR.unit, TWO_OF_FOUR) is Play.MATCH


def test_alone_it_equals_par_with_two_of_a_kind_and_beats_it_with_four():
    assert 13 - opening_value(13, 2, Aim.FEW_MISSES) == pytest.approx(par(Setup(26)))
    assert 12 - opening_value(6, 4, Aim.FEW_MISSES) < par(Setup(24)) - 0.5


def test_study_comes_in_small_steps_and_ends():
    solver = Solver(Aim.LEAD, 9, 4)
    steps = sum(1 for _ in iter(solver.study, False))
    assert steps >= 100
    assert not solver.study()
    assert solver.value(9 * NONE_OF_FOUR.unit) == opening_value(9, 4)
