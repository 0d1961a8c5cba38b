import pytest

from game.engine.stack import Layer
from game.kiosk.attract import Attract
from game.kiosk.frame import LOW_SHARE, KioskFrame
from game.screens.menu.scene import Menu
from game.screens.pin import PinPad
from game.screens.policy import Part
from tests.kiosk.visitor import kiosk
from tests.player import launched
from tests.tour import tour

TALL = (720, 1280)
LIMIT = TALL[1] * (1 - LOW_SHARE)


def highest(player):
    seen = (control.visible for control in player.scene.controls.all.values() if control.visible)
    return min(player.on_screen(rect).top for rect in seen)


def press_reach(visitor):
    visitor.settle()
    button = visitor.frame.controls.all["reach"].rect
    assert button.top > 0.9 * TALL[1]
    visitor.touch(button.center)
    visitor.settle()


def test_every_control_of_the_whole_tour_is_low(tmp_path):
    with launched(tmp_path, TALL, low_reach=True) as player:
        stack = player.app.loop.stack
        stack.add_overlays(Layer.HOST, KioskFrame(player.context, stack))
        stack.arrange(stack.size)
        for stop in tour(player, drawn=False):
            assert highest(player) >= LIMIT, stop
            assert [text.lines for text in player.scene.sheet.texts if text.cut] == [], stop


def test_a_visitor_lowers_the_game_for_their_own_visit(tmp_path):
    with kiosk(tmp_path, TALL) as visitor:
        assert visitor.at(Attract)
        press_reach(visitor)
        assert visitor.at(Menu)
        visitor.press("Play")
        visitor.turn(pair=True)
        assert highest(visitor) >= LIMIT
        press_reach(visitor)
        assert highest(visitor) < LIMIT
        press_reach(visitor)
        visitor.turn(pair=True)
        assert len(visitor.flips) == 4
        visitor.abandon()
        assert not visitor.context.settings.low_reach


def test_the_staffs_corners_are_still_the_screens(tmp_path):
    with kiosk(tmp_path, TALL, access={"low_reach": True}) as visitor:
        visitor.wake()
        visitor.corners()
        assert visitor.at(PinPad)
        assert highest(visitor) >= LIMIT


@pytest.mark.parametrize(
    ("size", "file"),
    [((1280, 720), {}), (TALL, {"tabletop": True}), (TALL, {"hide": (Part.LOW_REACH,)})],
)
def test_no_button_on_a_wide_screen_or_a_table_or_when_hidden(tmp_path, size, file):
    with kiosk(tmp_path, size, **file) as visitor:
        visitor.wake()
        assert not visitor.frame.controls.all
        assert visitor.context.screen.size == size
