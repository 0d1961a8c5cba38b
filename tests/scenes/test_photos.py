import shutil

import pygame
import pytest
from PIL import Image

from game.scenes.decks.importing import ImportPage
from tests.player import launched

PATIENCE = 10**8  # the import runs on real time


def make_photos(folder, count):
    folder.mkdir(parents=True)
    for index in range(count):
        size = (300, 200) if index % 2 else (200, 300)
        Image.new("RGB", size, (index * 40, 0, 250)).save(folder / f"{index}.JPG")
    return folder


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.post(pygame.DROPCOMPLETE)
    player.until(lambda: "end" in player.scene.controls.all, PATIENCE)


def colour_of_first_card(player):
    player.my_turn()
    player.click(player.card(0))
    player.wait(400)
    x, y = player.card(0)
    return player.screen.get_at((x, y + 22))


def test_a_dropped_folder_is_played_and_its_game_outlives_the_originals(tmp_path):
    folder = make_photos(tmp_path / "Holiday", 5)
    (folder / "notes.png").write_text("not a picture")
    with launched(tmp_path / "data") as player:
        drop(player, folder)
        assert "notes.png is skipped" in player.reads()
        player.press("end", "House rules", ("Who starts", 1), "done", "start")
        assert player.director.record.setup.cards == 10
        player.press("Save and exit")
    shutil.rmtree(folder)
    with launched(tmp_path / "data") as player:
        player.press("Continue")
        assert colour_of_first_card(player)[1:3] == pytest.approx((0, 250), abs=6)


def test_too_few_photos_says_how_many_are_needed(player, tmp_path):
    drop(player, make_photos(tmp_path / "Two", 2))
    assert "4" in player.reads()
    assert "Play with this deck" not in player.reads()


def test_a_folder_put_in_decks_is_imported_from_the_menu_and_can_be_removed(tmp_path):
    folder = make_photos(tmp_path / "decks" / "Pets", 4)
    with launched(tmp_path) as player:
        player.until(lambda: player.at(ImportPage) and "end" in player.scene.controls.all, PATIENCE)
        player.press("end", "House rules", ("Who starts", 1), "done", "start", "Save and exit")
        player.press("New game", "deck", "Remove Pets", "Remove")
        assert "Pets" not in player.reads()
        player.press("back", "back")
        player.wait(2000)
        player.press("Continue")
        player.finish()
        assert "You win" in player.reads()
    assert len(list(folder.iterdir())) == 4
