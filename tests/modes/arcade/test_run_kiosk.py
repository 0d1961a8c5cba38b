from game.kiosk.attract import Attract
from game.modes.arcade.keeping import visitors_board
from game.modes.arcade.rules.route import Course
from game.modes.arcade.screens.results import RunResults
from game.screens.policy import Part
from tests.kiosk.visitor import kiosk
from tests.modes.arcade.runner import begin, clear, lose, run_at

BOTH = {"modes": ("classic", "arcade"), "idle_seconds": 60}


def test_a_kiosk_has_no_arcade_unless_its_file_asks(tmp_path):
    with kiosk(tmp_path) as visitor:
        visitor.wake()
        assert not any("Arcade" in label for label in visitor.labels())


def test_a_visitor_plays_one_visit_and_signs_both_boards(tmp_path):
    with kiosk(tmp_path, **BOTH) as visitor:
        visitor.wake()
        visitor.press("Arcade", "start")
        clear(visitor, 3)
        visitor.hurry(lambda: visitor.at(RunResults))
        visitor.wait(1500)
        for initials in "WTF", "ANN":
            assert not visitor.kept.leaderboard.top(visitors_board(today=False))
            visitor.press("Enter your initials")
            visitor.enter(initials)
        for board in map(visitors_board, (True, False)):
            assert [score.initials for score in visitor.kept.leaderboard.top(board)] == ["ANN"]
        assert "Enter your initials" not in visitor.labels()


def test_attract_mode_shows_each_mode_in_turn_off_the_record(tmp_path):
    with kiosk(tmp_path, **BOTH) as visitor:
        shown = []
        for _ in range(3):
            scene = visitor.scene
            shown.append(visitor.record.mode)
            visitor.wait(9000)
            visitor.hurry(lambda scene=scene: visitor.scene is not scene)
        assert visitor.at(Attract)
        assert shown == ["classic", "arcade", "classic"]
        assert not visitor.kept.counts.days()


def test_a_kiosk_that_hides_its_boards_shows_the_run_instead(tmp_path):
    with kiosk(tmp_path, modes=("arcade",), hide=(Part.HIGH_SCORES,), idle_seconds=60) as visitor:
        begin(visitor, run_at(2, course=Course.SHORT))
        lose(visitor)
        assert "Best pair" in visitor.reads()
        assert "Enter your initials" not in visitor.labels()
