"""Stored decks cost a tap nothing, and a saved game's faces follow its deck."""

import io
import os

import pygame
from PIL import Image

from tests.confirming import confirm
from tests.player import PERSON, game
from tests.screens.home import drop, make_photos, tap


def test_a_tap_on_a_size_reads_nothing_of_the_stored_decks(player, tmp_path, monkeypatch):
    for number in range(5):
        drop(player, make_photos(tmp_path / f"Deck {number}", 6))
        player.app.go.menu()
    player.press("New game")
    reached = []

    def watch(module, name):
        plain = getattr(module, name)
        monkeypatch.setattr(
            module, name, lambda *given, **how: reached.extend(given[:1]) or plain(*given, **how)
        )

    for module, name in ((io, "open"), (os, "stat"), (os, "scandir"), (os, "listdir")):
        watch(module, name)
    player.press("8", "52", "12")
    assert player.scene.setup.cards == 12
    assert [path for path in map(str, reached) if str(tmp_path) in path] == []


def saved_with_a_photo_showing(player, folder):
    player.remember(game(PERSON, cards=8))
    drop(player, folder)
    player.press("end", "start")
    player.my_turn()
    player.click(player.card(0))
    assert shows_a_photo(player)
    player.press("Save and exit")


def shows_a_photo(player):
    player.wait(1500)
    x, y = player.card(0)
    card = player.screen.subsurface(x - 25, y - 25, 50, 50)
    return pygame.mask.from_threshold(card, (128, 0, 250), (129, 12, 12)).count() > 1500


def test_a_removed_decks_faces_go_and_come_back_with_it(player, tmp_path):
    saved_with_a_photo_showing(player, folder := make_photos(tmp_path / "Pets", 4))
    player.press("New game", "deck", "Delete Pets")
    confirm(player)
    player.press("back", "back", "Continue")
    assert not shows_a_photo(player)
    player.press("Save and exit")
    drop(player, folder)
    player.press("back", "Continue")
    assert shows_a_photo(player)


def test_a_deck_imported_again_with_other_photos_keeps_the_old_only_for_saved_games(
    player, tmp_path
):
    saved_with_a_photo_showing(player, folder := make_photos(tmp_path / "Pets", 4))
    for index, path in enumerate(folder.iterdir()):
        Image.new("RGB", (200, 300), (index * 60, 200, 0)).save(path, "JPEG")
    drop(player, folder)
    tap(player, "update", "edit", "back", "Continue")
    assert shows_a_photo(player)
    player.deal(player.context.setup, 2)
    player.my_turn()
    player.click(player.card(0))
    assert not shows_a_photo(player)
