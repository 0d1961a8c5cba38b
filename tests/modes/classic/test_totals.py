from collections import Counter
from statistics import stdev

import pytest

from game.modes.classic.play.simulation import Mean, SeatTotals
from game.rules.standings import Result


def test_a_mean_and_its_margin():
    mean, samples = Mean(), [3, 9, 4, 4]
    for sample in samples:
        mean.add(sample)
    assert (mean.value, mean.margin) == pytest.approx((5, 1.96 * stdev(samples) / 2))


@pytest.mark.parametrize(("wins", "draws", "margin"), [(50, 50, 0.0962), (10, 0, 0.2775)])
def test_a_win_rate_has_wilsons_margin(wins, draws, margin):
    seat = SeatTotals(Counter({Result.WIN: wins, Result.DRAW: draws}))
    assert seat.win_rate_margin == pytest.approx(margin, abs=1e-4)
