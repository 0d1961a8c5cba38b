"""Nothing is deleted by accident, and everyone can still delete on purpose."""

import os
import random

import pygame
import pytest

from game.screens.code_page import CodePage
from game.screens.dialog import Dialog, confirm_deleting
from game.settings import Scan
from tests.access.people import HandsFreePlayer, gazer, switch_user
from tests.confirming import confirm, shown_code
from tests.marks import long
from tests.player import launched
from tests.storage.making import ANN, BOB, WIN, game, store

PRESSES = int(os.environ.get("CONCENTRATION_STRAY_PRESSES", "300"))


class Question:
    """Asks again whenever it has closed, which is the worst case for stray presses."""

    def __init__(self, player):
        self.player, self.deleted = player, []

    def keep_open(self):
        player = self.player
        if not player.at(CodePage | Dialog):
            confirm_deleting(player.context, "Delete?", "", lambda: self.deleted.append(True))


@pytest.mark.parametrize("scan", Scan)
@pytest.mark.parametrize("longest_gap", [1500, *long(4000)])
def test_switches_pressed_at_random_delete_nothing(tmp_path, scan, longest_gap):
    chance = random.Random(longest_gap)
    with switch_user(tmp_path, scan=scan, scan_ms=500) as player:
        question = Question(player)
        for _press in range(PRESSES):
            question.keep_open()
            if "Delete" in player.labels():  # so that only the code stands in the way
                player.scene.activate(player.find("Delete"))
            player.wait(chance.randrange(longest_gap))
            player.key(chance.choice((pygame.K_TAB, pygame.K_RETURN)))
    assert player.context.input_mode.wrong_codes > 3
    assert not question.deleted


def test_taps_on_one_spot_delete_nothing(tmp_path):
    with launched(tmp_path) as launch:
        player = HandsFreePlayer(launch.app)
        question = Question(player)
        for digit in "123456789":
            player.app.go.menu()
            question.keep_open()
            launch.press("Delete")
            spot = player.where(digit)
            for _tap in range(25):
                question.keep_open()
                player.touch(spot)
                player.wait(300)
    assert not question.deleted


def test_a_resting_gaze_deletes_nothing(tmp_path):
    with gazer(tmp_path) as player:
        question = Question(player)
        question.keep_open()
        player.press("Delete")
        player.gaze = player.where(shown_code(player)[0])
        for _second in range(60):
            player.wait(1000)
            question.keep_open()
    assert not question.deleted


def test_a_held_key_deletes_nothing(player):
    question = Question(player)
    question.keep_open()
    player.press("Delete")
    first, *rest = shown_code(player)
    for _repeat in range(30):
        player.post(pygame.KEYDOWN, key=ord(first), mod=0, scancode=0, unicode=first)
        player.wait(40)
    assert shown_code(player) == rest
    assert not question.deleted


def test_a_wrong_digit_ends_it_and_the_next_code_is_longer(player):
    question = Question(player)
    question.keep_open()
    player.press("Delete")
    code = shown_code(player)
    player.press(code[1])
    assert "Nothing has changed" in player.reads()
    player.press("Done")
    question.keep_open()
    player.press("Delete")
    assert len(shown_code(player)) == len(code) + 1
    for digit in shown_code(player):
        player.key(ord(digit))
    assert question.deleted == [True]


@pytest.mark.parametrize("person", [switch_user, gazer])
def test_one_switch_or_a_gaze_deletes_everything_on_purpose(tmp_path, person):
    store(tmp_path, game(WIN, ANN, BOB))
    with person(tmp_path) as player:
        player.press("Records", "delete", "Everything")
        confirm(player)
        assert not player.context.players
