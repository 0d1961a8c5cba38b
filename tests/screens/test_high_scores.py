import pytest

from game.modes.classic.screens.high_scores import HighScoresPage
from game.rules.setup import HouseRules, Seat
from game.screens.policy import Part
from tests.kiosk.visitor import kiosk
from tests.player import HARD, PERSON, game
from tests.storage.scores import add_score, scores

SOLO = game(PERSON, cards=8)


@pytest.fixture
def visitor(tmp_path):
    with kiosk(tmp_path, idle_seconds=600) as visitor:
        yield visitor


def results_of(visitor, setup, number=1):
    visitor.deal(setup, number)
    visitor.finish()
    return visitor.reads()


def board_after(visitor, setup, number=1):
    results_of(visitor, setup, number)
    visitor.press("High scores")
    return visitor.reads()


def initials(visitor, cards=8):
    return [score[0] for score in scores(visitor.kept, cards)]


def test_a_solo_game_enters_the_board_once(visitor):
    add_score(visitor.kept, 8, "TOP", 4, 1)
    add_score(visitor.kept, 8, "LOW", 9, 1)
    assert "New high score!" in results_of(visitor, SOLO)
    visitor.press("Enter your initials", *(("key", letter) for letter in "ANAX"), "done")
    visitor.press("Done", "High scores")
    assert "You are number 2" in visitor.reads()
    assert "Enter your initials" not in visitor.reads()
    assert initials(visitor) == ["TOP", "ANA", "LOW"]


@pytest.mark.parametrize("typed", ["", "wtf"])
def test_blank_or_rude_initials_leave_the_place_open(visitor, typed):
    results_of(visitor, SOLO)
    visitor.press("Enter your initials")
    visitor.enter(typed)
    assert initials(visitor) == []
    visitor.press("Enter your initials")
    visitor.enter("jo")
    assert initials(visitor) == ["JO"]


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (game(Seat(hints=True), cards=8), "with help"),
        (game(PERSON, cards=8, house=HouseRules(match_colour=True)), "colour must match"),
        (game(HARD, cards=8), "Only a person"),
    ],
)
def test_some_games_earn_no_place(visitor, setup, reason):
    text = board_after(visitor, setup)
    assert reason in text
    assert "Enter your initials" not in text


def test_a_deal_that_anyone_has_seen_earns_no_place_even_after_a_restart(tmp_path):
    with kiosk(tmp_path, idle_seconds=600) as visitor:
        visitor.deal(game(HARD, HARD, cards=8, deck="animals"), 77)
        visitor.hurry(lambda: visitor.flips)
    with kiosk(tmp_path, idle_seconds=600) as visitor:
        assert "played before" in board_after(visitor, SOLO, 77)
        assert "Enter your initials" in results_of(visitor, SOLO, 78)


@pytest.mark.parametrize("hide", [(), (Part.HIGH_SCORES,)])
def test_a_visitor_chooses_the_deal_only_where_there_are_no_high_scores(tmp_path, hide):
    with kiosk(tmp_path, hide=hide) as visitor:
        visitor.wake()
        visitor.press("New game", "House rules")
        assert ("Deal number" in visitor.reads()) == bool(hide)


def test_a_full_board_must_be_beaten(visitor):
    for _ in range(10):
        add_score(visitor.kept, 8, "TOP", 4, 1)
    assert "Not on the board" in board_after(visitor, SOLO)
    visitor.press("next")
    assert not visitor.at(HighScoresPage)


def test_each_size_has_its_own_board(visitor):
    add_score(visitor.kept, 8, "FEW", 4, 9000)
    add_score(visitor.kept, 52, "ALL", 40, 125_000)
    visitor.wake()
    visitor.press("High scores")
    assert "FEW | 4 turns | 0:09" in visitor.reads()
    visitor.press(("cards", 52))
    assert "ALL | 40 turns | 2:05" in visitor.reads()
    assert "FEW" not in visitor.reads()
