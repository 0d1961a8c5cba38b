"""Fingers, hands and sleeves."""

import itertools

import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP

from tests.player import PERSON, game


def tap_reported_thrice(player, at, order):
    reports = {
        "finger": lambda down: player.finger(FINGERDOWN if down else FINGERUP, at),
        "flagged": lambda down: player.mouse(
            MOUSEBUTTONDOWN if down else MOUSEBUTTONUP, at, touch=True
        ),
        "plain": lambda down: player.mouse(MOUSEBUTTONDOWN if down else MOUSEBUTTONUP, at),
    }
    for name, down in order:
        reports[name](down)
        player.wait(player.frame_ms)
    player.wait(500)


def tap_together(player, points):
    for kind in (FINGERDOWN, FINGERUP):
        for finger, at in enumerate(points):
            player.finger(kind, at, finger)
        player.wait(60)


NAMES = list(itertools.permutations(("finger", "flagged", "plain")))
ORDERS = [[(name, down) for name in names for down in (True, False)] for names in NAMES[::2]]
ORDERS += [[(name, down) for down in (True, False) for name in names] for names in NAMES[::2]]


@pytest.mark.parametrize("order", ORDERS)
def test_one_touch_reported_three_times_acts_once_on_steppers_keys_and_cards(player, order):
    player.press("New game", "House rules")
    tap_reported_thrice(player, player.where(("Who starts", 1)), order)
    assert player.scene.setup.first == 0
    player.press("back", ("seat", 0), "new", "name")
    tap_reported_thrice(player, player.where(("key", "b")), order)
    assert player.scene.field.text == "B"
    player.deal(game(PERSON))
    tap_reported_thrice(player, player.card(2), order)
    assert player.flips == (2,)


def test_the_same_key_touched_twice_types_twice(player):
    player.press("New game", ("seat", 0), "new", "name")
    for letter in "anna":
        player.touch(player.where(("key", letter)))
    assert player.scene.field.text == "Anna"


def test_three_fingers_of_a_spread_hand_flip_nothing_and_freeze_nothing(player):
    player.deal(game(PERSON))
    x, y = player.card(0)
    tap_together(player, [(x + 90 * finger, y) for finger in range(3)])
    assert player.flips == ()
    player.touch(player.card(5))
    assert player.flips == (5,)


def test_three_children_who_tap_sit_here_together_all_sit(player):
    player.change(tabletop=True)
    player.press("New game")
    tap_together(player, [player.where(("place", place)) for place in (1, 2, 3)])
    assert len(player.scene.setup.seats) == 5


def test_a_neighbours_fingers_on_the_rim_cancel_no_far_away_tap(player):
    player.deal(game(PERSON))
    tap_together(player, [(4, 440), player.card(5), (20, 460), (40, 470)])
    assert player.flips == (5,)


def test_three_taps_far_apart_in_one_frame_put_only_two_cards_in_play(player):
    player.deal(game(PERSON))
    tap_together(player, [player.card(slot) for slot in (0, 4, 23)])
    assert player.flips == (0, 4)


@pytest.mark.parametrize(("ms", "flips"), [(1400, (0,)), (2800, (0,)), (3200, ())])
def test_one_still_finger_is_a_tap_for_three_seconds(player, ms, flips):
    player.deal(game(PERSON))
    player.finger(FINGERDOWN, player.card(0))
    player.wait(ms)
    player.finger(FINGERUP, player.card(0))
    player.wait(100)
    assert player.flips == flips


def test_a_hand_that_is_laid_down_a_finger_at_a_time_flips_nothing(player):
    player.deal(game(PERSON))
    x, y = player.card(0)
    for kind in (FINGERDOWN, FINGERUP):
        for finger in range(4):
            player.finger(kind, (x + 30 * finger, y), finger)
            player.wait(200)
        player.wait(500)
    assert player.flips == ()


@pytest.mark.parametrize("contacts", [1, 2, 5])
def test_a_resting_hand_flips_nothing_and_blocks_nobody(player, contacts):
    player.deal(game(PERSON))
    x, y = player.card(0)
    for finger in range(contacts):
        player.finger(FINGERDOWN, (x + 6 * finger, y + 4 * finger), 10 + finger)
    player.wait(3200)
    player.touch(player.card(1))
    for finger in range(contacts):
        player.finger(FINGERUP, (x + 6 * finger, y + 4 * finger), 10 + finger)
    player.wait(100)
    assert player.flips == (1,)


def test_a_sleeves_swipe_flips_nothing_even_within_one_large_card(player):
    player.deal(game(PERSON, cards=8))
    rect = player.rects[0]
    player.finger(FINGERDOWN, rect.inflate(0, -20).midtop)
    player.finger(FINGERMOTION, rect.center)
    player.finger(FINGERUP, rect.inflate(0, -20).midbottom)
    player.wait(100)
    assert player.flips == ()


def test_a_tabletop_that_only_emulates_a_mouse_ignores_a_resting_hand(player):
    player.change(tabletop=True)
    player.deal(game(PERSON, PERSON))
    player.mouse(MOUSEBUTTONDOWN, player.card(0))
    player.wait(3200)
    player.mouse(MOUSEBUTTONUP, player.card(0))
    player.click(player.card(1))
    assert player.flips == (1,)


@pytest.mark.parametrize(("steady", "flips"), [(True, (0,)), (False, ())])
def test_a_steady_hand_forgives_a_long_sliding_press(player, steady, flips):
    player.change(steady_hand=steady)
    player.deal(game(PERSON))
    player.finger(FINGERDOWN, player.card(0))
    player.wait(4000)
    player.finger(FINGERUP, player.card(1))
    player.wait(100)
    assert player.flips == flips


@pytest.mark.parametrize(("steady", "flips"), [(True, (0,)), (False, (0, 1))])
def test_a_steady_hand_forgives_a_repeat_that_lands_on_the_next_card(player, steady, flips):
    player.change(steady_hand=steady)
    player.deal(game(PERSON))
    first, second = player.rects[:2]
    player.touch((first.right - 3, first.centery))
    player.wait(200)
    player.touch((second.left + 3, second.centery))
    assert player.flips == flips


def test_a_double_click_does_not_reach_the_screen_that_it_opens(player):
    player.click(player.where("New game"))
    player.wait(100)
    player.click(player.where("Solo"))
    assert not player.scene.setup.solo
    player.press("Solo")
    assert player.scene.setup.solo
