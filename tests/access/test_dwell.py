"""Dwell, with a pointer that shakes."""

import pygame
import pytest

from game.access.bar import Command
from game.access.scanning import HIGHLIGHT
from game.settings import Hold
from tests.access.people import DOWN, gazer
from tests.player import PERSON, game


@pytest.fixture
def user(tmp_path):
    with gazer(tmp_path) as user:
        user.deal(game(PERSON))
        yield user


@pytest.mark.parametrize("ms", [500, 2000])
def test_a_ring_fills_for_the_chosen_time(user, ms):
    user.change(dwell_ms=ms)
    user.jitter, user.gaze, lit = 0, user.card(3), []
    for _ in range(2):
        user.wait(ms * 0.4)
        lit.append(pygame.mask.from_threshold(user.look(), HIGHLIGHT, (8, 8, 8, 255)).count())
    assert 0 < lit[0] < lit[1]
    assert not user.flips
    user.wait(ms * 0.3)
    assert user.flips == (3,)


def test_looking_over_the_cards_chooses_none(user):
    for slot in [*range(24)] * 2:
        user.gaze = user.card(slot)
        user.wait(400)
    assert not user.flips


def test_looking_at_open_cards_or_round_them_chooses_nothing(user):
    user.change(hold=Hold.UNTIL_TAPPED)
    first, second = user.two(pair=False)
    user.press(first)
    user.gaze = user.card(first)
    user.wait(20_000)
    user.press(second)
    for slot in (first, second, 20):
        user.gaze = user.card(slot)
        user.wait(5000)
    assert user.flips == (first, second)
    assert user.scene.awaits_tap


def test_a_card_that_turns_back_under_the_gaze_is_not_turned_again(user):
    first, second = user.two(pair=False)
    user.press(first)
    user.gaze = user.card(second)
    user.wait(20_000)
    assert user.flips == (first, second)


def test_a_choice_does_not_repeat_or_pass_to_the_next_screen(user):
    user.press(("pause", 0))
    user.gaze = user.sees("resume").rect.center
    user.wait(20_000)
    assert not user.flips


def test_an_arrow_of_the_bar_repeats_to_the_end_of_a_list(user):
    user.press(("pause", 0), "Settings", "Access")
    user.gaze = user.sees(DOWN).rect.center
    user.wait(10_000)
    assert user.sees("Speech")


def test_just_look_chooses_nothing_until_it_is_ended(user):
    user.press(Command.REST)
    user.gaze = user.card(3)
    user.wait(5000)
    user.press(Command.REST, 4)
    assert user.flips == (4,)


def test_a_pointer_that_has_left_the_window_chooses_nothing(user):
    user.gaze = user.card(3)
    user.wait(500)
    user.gaze = None
    user.post(pygame.WINDOWLEAVE)
    user.wait(3000)
    assert not user.flips
