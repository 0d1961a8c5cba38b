"""A long list, by every kind of input and from every side of a tabletop."""

import pygame
import pytest
from pygame import Rect

from game.engine.view import Facing
from game.screens.page import Page
from game.ui.buttons import Button
from game.ui.containers import List
from game.ui.widgets import Text
from tests.player import launched

ROWS, HEIGHT = 200, 54


class ListPage(Page):
    def __init__(self, context, count=ROWS, plain=False):
        super().__init__(context)
        self.count, self.plain, self.chosen = count, plain, []
        self.layouts = 0

    def content(self):
        self.layouts += 1
        return self.titled("List", List(range(self.count), self.row))

    def row(self, row):
        if self.plain:
            return Text(f"Row {row}", height=HEIGHT)
        return Button(f"Row {row}", lambda: self.chosen.append(row), key=row)

    @property
    def window(self):
        return self.scroller.window


def opened(player, **how):
    player.app.go.open(ListPage(player.context, **how))
    player.settle()
    return player.scene


@pytest.fixture(params=Facing, ids=lambda facing: facing.name.lower())
def turned(request, tmp_path):
    with launched(tmp_path, tabletop=request.param is not Facing.BOTTOM) as player:
        player.context.input_mode.facing = request.param
        assert opened(player).facing is request.param
        yield player


def rows(player):
    """Those that are wholly in sight."""
    controls = player.scene.controls.all.values()
    return [c.key for c in controls if c.window and c.visible == c.rect]


def spot(player, down, across=0.5):
    """A point on the screen, by its shares of the list's height and width."""
    window = player.scene.window
    x, y = window.x + across * (window.w - 1), window.y + down * (window.h - 1)
    return player.on_screen(Rect(x, y, 0, 0)).topleft


def finger(player, step, at, number=1):
    kinds = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
    player.finger(kinds[step], at, number)
    player.wait(20)


def mouse(player, step, at):
    player.mouse((pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)[step], at)
    player.wait(20)


def drag(player, pointer, *downs, across=0.5, rest=200):
    path = [spot(player, down, across) for down in downs]
    pointer(player, 0, path[0])
    for at in path[1:]:
        pointer(player, 1, at)
    player.wait(rest)
    pointer(player, 2, path[-1])


either = pytest.mark.parametrize("pointer", [finger, mouse])


@either
def test_the_list_follows_a_drag_and_stays_where_it_is_left(turned, pointer):
    page = turned.scene
    drag(turned, pointer, 0.9, 0.7, 0.4)
    turned.wait(500)
    assert page.scroller.offset * page.sheet.unit == pytest.approx(page.window.h / 2, abs=2)
    assert page.chosen == []
    turned.press(row := rows(turned)[1])
    assert page.chosen == [row]


@either
def test_a_drag_never_taps_even_if_it_returns_or_the_list_cannot_move(turned, pointer):
    drag(turned, pointer, 0.5, 0.44, 0.5)
    drag(turned, pointer, 0.02, 0.07)
    assert (turned.scene.chosen, turned.scene.scroller.offset) == ([], 0)


@either
def test_a_tap_that_trembles_is_still_a_tap(turned, pointer):
    drag(turned, pointer, 0.03, 0.04, 0.035)
    assert turned.scene.chosen == [0]


@either
def test_a_flung_list_glides_to_a_stop(turned, pointer):
    scroller = turned.scene.scroller
    drag(turned, pointer, 0.9, 0.8, 0.7, 0.6, rest=0)
    let_go = scroller.offset
    turned.wait(1600)
    stopped = scroller.offset
    turned.wait(200)
    assert scroller.offset == stopped > let_go + 3 * HEIGHT


def test_a_touch_stops_a_gliding_list_and_chooses_nothing(player):
    page = opened(player)
    drag(player, finger, 0.9, 0.8, 0.7, 0.6, rest=0)
    player.touch(spot(player, 0.2))
    stopped = page.scroller.offset
    player.wait(500)
    assert (page.scroller.offset, page.chosen) == (stopped, [])


def test_a_second_finger_neither_takes_over_a_drag_nor_taps_the_moving_rows(player):
    page = opened(player)
    finger(player, 0, spot(player, 0.9))
    finger(player, 1, spot(player, 0.7))
    player.wait(200)
    for step in 0, 2:
        finger(player, step, spot(player, 0.2, 0.1), number=2)
    finger(player, 1, spot(player, 0.4))
    assert page.scroller.offset * page.sheet.unit == pytest.approx(page.window.h / 2, abs=2)
    assert page.chosen == []


def test_something_resting_on_the_list_does_not_keep_others_from_it(player):
    page = opened(player)
    finger(player, 0, spot(player, 0.9, 0.1), number=2)
    finger(player, 1, spot(player, 0.8, 0.1), number=2)
    player.wait(1500)
    before = page.scroller.offset
    drag(player, finger, 0.9, 0.4)
    assert page.scroller.offset > before + HEIGHT


@either
def test_the_bar_reaches_the_middle_and_both_ends(turned, pointer):
    drag(turned, pointer, 0.02, 0.5, across=1)
    assert ROWS // 2 in rows(turned)
    drag(turned, pointer, 0.5, 1, across=1)
    assert rows(turned)[-1] == ROWS - 1
    drag(turned, pointer, 0.98, 0, across=1)
    assert (rows(turned)[0], turned.scene.chosen) == (0, [])


def test_the_wheel_scrolls_both_ways_and_stops_at_the_ends(turned):
    turned.wheel(3)
    assert rows(turned)[0] == 3
    turned.wheel(1000)
    assert rows(turned)[-1] == ROWS - 1
    turned.wheel(-1000)
    assert rows(turned)[0] == 0


def test_the_page_keys_skip_no_row_and_keep_the_focus_in_sight(player):
    page, seen = opened(player), set()
    player.press(0)
    for _ in range(ROWS // 4):
        seen |= set(rows(player))
        player.key(pygame.K_PAGEDOWN)
        assert page.controls.focus in rows(player)
    assert seen == set(range(ROWS))
    player.key(pygame.K_HOME)
    assert rows(player)[0] == 0
    player.key(pygame.K_END)
    assert rows(player)[-1] == ROWS - 1


def test_the_arrow_that_points_down_the_page_walks_every_row(turned):
    page = turned.scene
    origin, below = (pygame.Vector2(spot(turned, down)) for down in (0, 1))
    keys = {(0, 1): "down", (0, -1): "up", (1, 0): "right", (-1, 0): "left"}
    key = pygame.key.key_code(keys[tuple((below - origin).normalize())])
    turned.press(0)
    for row in range(30):  # the first press only shows the focus
        turned.key(key)
        assert page.controls.focus == row
        assert row in rows(turned)


def test_a_gamepad_walks_pages_and_chooses(player):
    def pad(button, held_ms=20):
        player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        player.wait(held_ms)
        player.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
        player.wait(20)

    page = opened(player)
    pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN, held_ms=3000)
    walked = rows(player)[0]
    assert walked > 5
    pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert rows(player)[0] > walked + 3
    pad(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    assert rows(player)[0] == walked
    pad(pygame.CONTROLLER_BUTTON_A)
    assert page.chosen[0] in rows(player)


def test_the_arrows_scroll_a_list_that_has_no_controls_and_can_leave_it(player):
    page = opened(player, count=12, plain=True)
    for _ in range(12):
        player.key(pygame.K_DOWN)
    assert "Row 11" in player.reads()
    for _ in range(12):
        player.key(pygame.K_UP)
    assert (page.scroller.offset, page.controls.focus) == (0, "back")


def test_the_hidden_part_of_a_row_takes_no_tap(player):
    page = opened(player)
    player.wheel(0.5)
    row = player.find(0)
    player.click((row.rect.centerx, row.visible.top - 4))
    assert page.chosen == []


def test_only_the_rows_near_the_screen_are_laid_out(player):
    page = opened(player, count=1_000_000)
    player.key(pygame.K_END)
    assert rows(player)[-1] == 999_999
    assert len(page.controls.all) < 12


def test_a_list_that_shrinks_or_turns_shows_no_void(player):
    page = opened(player)
    player.key(pygame.K_END)
    player.resize((480, 800))
    assert rows(player)[-1] == ROWS - 1
    page.count, top = 3, page.window.top
    page.refresh()
    assert (player.find(0).rect.top, page.scroller.offset) == (top, 0)


@pytest.mark.parametrize("kind", ["mouse", "finger"])
def test_scrolling_does_not_lay_the_page_out_again(tmp_path, kind):
    with launched(tmp_path) as player:
        page = opened(player)
        {"mouse": mouse, "finger": finger}[kind](player, 0, spot(player, 0.9))
        move = pygame.MOUSEMOTION if kind == "mouse" else pygame.FINGERMOTION
        for step in range(17):
            getattr(player, kind)(move, spot(player, 0.9 - step * 0.05))
        player.wait(20)
        assert page.layouts == 1
        assert page.scroller.offset * page.sheet.unit == pytest.approx(0.8 * page.window.h, abs=2)
