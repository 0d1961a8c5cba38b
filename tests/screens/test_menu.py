"""The first screen, and a newcomer's first game."""

import pygame
import pytest

from game.players.player import Player
from game.settings import Scan
from tests.player import PERSON, game, launched

DOUBLE = {"large_text": True, "text_size": 200}


def test_a_newcomer_is_shown_that_suits_do_not_matter_until_they_make_a_pair(player):
    player.press("Play")
    player.my_turn()
    assert "Suits do not matter." in " ".join(player.scoreboard.notes)
    first, second = player.two(pair=True)
    player.click(player.card(first))
    player.wait(400)
    assert player.shout == "Find the same rank, in any suit."
    player.click(player.card(second))
    player.wait(400)
    assert player.shout == "Same rank! Suits do not matter."
    player.turn(pair=True)
    player.wait(400)
    assert "Suits" not in " ".join((player.shout, *player.scoreboard.notes))


def test_after_one_whole_game_nobody_is_a_newcomer(player):
    player.deal(game(PERSON, cards=4))
    player.finish()
    player.press("Menu", "Play")
    assert player.record.setup.first is None
    assert "Suits" not in " ".join(player.scoreboard.notes)


def test_a_deck_chosen_from_the_menu_is_set_up_for_play(player):
    player.press("Decks", "Garden", "Start")
    assert player.record.setup.deck == "garden"


@pytest.mark.parametrize("size", [(800, 480), (480, 800), (1920, 1080)])
@pytest.mark.parametrize("needs", [DOUBLE, {"scan": Scan.ONE_SWITCH}])
def test_by_switch_or_with_large_text_the_faces_come_first_and_are_in_sight(tmp_path, size, needs):
    with launched(tmp_path, size) as player:
        for name in "Ann", "Bob", "Cy":
            player.context.stores.roster.save(Player(name, id=name))
        player.deal(game(PERSON))
        player.turn(pair=False)
        player.change(**needs)
        player.app.go.menu()
        player.settle()
        player.wait(100)
        faces = list(player.scene.controls.all.values())[:3]
        assert [face.key for face in faces] == [("player", name) for name in ("Ann", "Bob", "Cy")]
        assert all(face.visible == face.rect for face in faces)
        if stop := player.app.hands_free and player.app.hands_free.scanner.stop:
            assert stop.targets[0].key == faces[0].key


def test_left_and_right_turn_the_book_and_up_and_down_reach_its_buttons(player):
    player.press("Rules")
    pages, focused = [], set()
    for key in pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT:
        player.key(key)
        pages.append(player.scene.page)
    for _press in range(5):
        player.key(pygame.K_DOWN)
        focused.add(player.scene.controls.focus)
    assert pages == [1, 2, 1]
    assert focused == {"back", "contents", "previous", "next"}
