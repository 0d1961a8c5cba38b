"""At home, own pictures show only in their games and where decks are chosen."""

import pygame
import pytest
from PIL import Image

from game.decks.catalogue import Catalogue
from game.screens.settings import Tab
from tests.player import game, launched
from tests.screens.home import make_photos
from tests.storage.making import ANN, PLAYERS


def shows_a_photo(player):
    """The photos and the deck's back have a blue that the game's own art does not use."""
    player.wait(1000)
    return pygame.mask.from_threshold(player.screen, (0, 0, 250), (16, 16, 16, 255)).count() > 20


@pytest.fixture
def data(tmp_path):
    """Annika has finished a game with the family's photos, and has begun another."""
    photos = make_photos(tmp_path / "Family", 4)
    Image.new("RGB", (200, 300), (0, 0, 250)).save(photos / "back.png")
    (photos / "deck.toml").write_text('back = "back.png"')
    decks = Catalogue(tmp_path / "data")
    decks.start_import([photos]).wait()
    decks.reload()
    (deck,) = decks.own_names()
    assert decks.find(deck).back
    with launched(tmp_path / "data") as player:
        player.app.storage.roster.save(PLAYERS[0])
        player.remember(setup := game(ANN, cards=8, deck=deck))
        player.deal(setup)
        player.finish()
        player.deal(setup, 2)
        player.turn(pair=True)
    return tmp_path / "data"


def test_own_pictures_decorate_nothing_and_show_in_their_game(data):
    with launched(data) as player:
        player.frame_ms = 50
        assert not shows_a_photo(player)
        player.press("Rules")
        for _page in range(len(player.scene.leaves)):
            assert not shows_a_photo(player)
            player.key(pygame.K_PAGEDOWN)
        player.press("back", "Settings", ("tab", Tab.LOOK))
        assert not shows_a_photo(player)
        player.press("back", "Records")
        for tab in [key for key in player.scene.controls.all if key[0] == "tab"]:
            player.press(tab)
            assert not shows_a_photo(player), tab
        player.press("back", "New game")
        assert shows_a_photo(player)
        player.press("back", "continue")
        assert shows_a_photo(player)


def test_records_are_not_decorated_with_them(data):
    with launched(data) as player:
        player.press("Records")
        assert not shows_a_photo(player)
