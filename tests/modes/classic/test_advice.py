import pytest

from game.modes.classic.analysis.advice import suggestion
from game.rules.setup import USUAL_SIZES, Level
from game.rules.standings import Result
from tests.worked import PERSON, table

EASY, NORMAL, HARD, MASTER = Level
WIN, DRAW, LOSS = Result
WINS, LOSSES = [WIN] * 3, [LOSS] * 3


@pytest.mark.parametrize(
    ("setup", "recent", "expected"),
    [
        (table(36, PERSON, NORMAL), [*WINS, LOSS], table(36, PERSON, HARD)),
        (table(36, NORMAL, PERSON), LOSSES, table(36, EASY, PERSON)),
        (table(36, PERSON, MASTER), WINS, table(52, PERSON, MASTER)),
        (table(20, PERSON, EASY), LOSSES, table(16, PERSON, EASY)),
        (table(36, PERSON, EASY, HARD), WINS, table(36, PERSON, NORMAL, HARD)),
        (table(36, PERSON, EASY, HARD), LOSSES, table(36, PERSON, EASY, NORMAL)),
        (table(52, PERSON, MASTER), WINS, None),
        (table(4, PERSON, EASY), LOSSES, None),
    ],
)
def test_a_run_moves_the_level_and_then_the_deck(setup, recent, expected):
    assert suggestion(setup, recent, USUAL_SIZES, tuple(Level)) == expected


@pytest.mark.parametrize("recent", [[], [WIN, WIN], [LOSS, *WINS], [WIN, DRAW, *WINS], [DRAW] * 3])
def test_no_run_no_suggestion(recent):
    assert suggestion(table(36, PERSON, NORMAL), recent, USUAL_SIZES, tuple(Level)) is None


@pytest.mark.parametrize(
    "setup",
    [
        table(36, PERSON),
        table(36, PERSON, PERSON, EASY),
        table(36, EASY, EASY),
        table(36, PERSON, EASY, together=True),
    ],
)
def test_only_one_person_against_cpus_is_advised(setup):
    assert suggestion(setup, WINS, USUAL_SIZES, tuple(Level)) is None


def test_only_what_is_on_offer_is_suggested():
    sizes, levels = (52, 12, 24), (HARD, EASY)
    assert suggestion(table(24, PERSON, EASY), WINS, sizes, levels) == table(24, PERSON, HARD)
    assert suggestion(table(24, PERSON, HARD), WINS, sizes, levels) == table(52, PERSON, HARD)
