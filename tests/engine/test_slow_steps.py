import threading

import pygame
import pytest

from game.engine.slow_steps import attempt, slow_step
from game.rules.cards import PlayingCard, Suit
from game.ui import playing_cards


def finish(paint):
    assert any(attempt(paint) for _ in range(20_000))


def test_a_slow_step_holds_up_no_attempt_and_is_done_once():
    may_end, threads, painted = threading.Event(), [], []

    def step(width):
        threads.append(threading.current_thread())
        may_end.wait(20)
        return pygame.Surface((width, 1))

    def paint():
        painted.append([slow_step(step, 3).width, slow_step(step, 4).width])

    assert not any(attempt(paint) for _ in range(5))
    may_end.set()
    finish(paint)
    assert painted == [[3, 4]]
    assert len(threads) == 2
    assert threading.main_thread() not in threads


def test_a_card_has_the_same_pixels_when_it_is_painted_in_the_background():
    def queen():
        card = playing_cards.playing_face(PlayingCard("Q", Suit.HEARTS), (500, 700), False)
        return pygame.image.tobytes(card, "RGBA")

    pygame.font.init()
    later = []
    finish(lambda: later.append(queen()))
    assert later == [queen()]


def test_an_error_in_a_step_is_raised_once_and_does_not_stop_later_painting():
    def step():
        raise ValueError("bad drawing")

    with pytest.raises(ValueError, match="bad drawing"):
        finish(lambda: slow_step(step))
    assert attempt(lambda: None)
