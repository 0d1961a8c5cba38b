"""A whole game in a real window by one switch, and by a shaking pointer, seen in screenshots."""

import time
from random import Random

import pygame
import pytest

from game.access.scanning import HIGHLIGHT
from game.modes.classic.play.record import new_record
from game.rules.setup import Seat, Setup
from tests.e2e.screen import eventually, xvfb

_PLAY = ("play", "--cards", 4, "--players", "human", "--seed", 7)


def by_switch(screen, card):
    def highlight():
        lit = pygame.mask.from_threshold(screen.shot(), HIGHLIGHT, (8, 8, 8, 255))
        return max(lit.get_bounding_rects(), key=lambda rect: rect.w, default=pygame.Rect())

    def arrives():
        """At the start of a stop, which leaves time for a slow machine to press."""
        nonlocal seen
        before, seen = seen, highlight()
        return seen != before and seen.contains(card)

    seen = pygame.Rect()
    while not 0 < seen.w < 1.5 * card.w:
        eventually(arrives, "the highlight on the card")
        time.sleep(0.15)
        screen.xdo("key", "space")
    time.sleep(0.3)


def by_gaze(screen, card):
    chance, until = Random(1), time.monotonic() + 1.8
    while time.monotonic() < until:
        screen.xdo("mousemove", *(round(chance.gauss(at, 18)) for at in card.center))


@pytest.mark.parametrize(("access", "choose"), [("scan", by_switch), ("dwell", by_gaze)])
@pytest.mark.long
def test_a_game_is_finished_with_no_hands(tmp_path, access, choose):
    data = tmp_path / "data"
    ranks = [card.key for card in new_record(Setup(4, seats=(Seat(),)), 7).deal]
    with xvfb(1280, 720) as screen:
        screen.xdo("mousemove", 0, 0)
        with screen.game(data, *_PLAY, "--access", access):
            cards = screen.dealt(4)
            for turned, slot in enumerate(sorted(range(4), key=ranks.__getitem__), 1):
                choose(screen, cards[slot])
                eventually(lambda n=turned: len(screen.stored(data)[0]["flips"]) == n, "a flip")
            assert screen.stored(data)[0]["finished"]
