"""From photos, a sheet, the clipboard and the keyboard to a game."""

import shutil
import zipfile
from threading import Event

import pygame
import pytest

from game.decks.failures import Failure
from game.screens.deck_maker.chooser import DeckPage
from game.screens.deck_maker.progress import ProgressPage
from game.screens.deck_maker.report import ReportPage
from game.screens.deck_maker.start import StartPage
from tests.confirming import confirm
from tests.kiosk.visitor import kiosk
from tests.player import PERSON, Player, game, launched
from tests.screens.home import (
    drop,
    has,
    make_photos,
    own_decks,
    patiently,
    tap,
    texts,
    until_it_reads,
)


def start(player, way):
    tap(player, "New game", "deck", "make", way)


def test_a_folder_of_photos_is_played_by_touch_and_the_set_up_is_kept(player, home):
    make_photos(home / "Pictures/Holiday", 5)
    tap(player, "New game", "8", "deck", "make", "Photos", "Pictures", "Holiday")
    tap(player, "Use this folder", "Play with this deck", "start")
    setup = player.director.record.setup
    assert (player.context.decks.find(setup.deck).name, setup.cards) == ("Holiday", 8)


def test_a_dropped_folder_makes_a_game_that_outlives_the_originals(tmp_path):
    folder = make_photos(tmp_path / "Holiday", 5)
    with launched(tmp_path / "data") as player:
        player.context.stores.games.save_setup(game(PERSON))
        drop(player, folder)
        tap(player, "end", "start", "Save and exit")
    shutil.rmtree(folder)
    with launched(tmp_path / "data") as player:
        player.press("Continue")
        player.my_turn()
        player.click(player.card(0))
        player.wait(400)
        assert player.screen.get_at(player.card(0))[:3] == pytest.approx((0, 0, 250), abs=9)


def test_a_drop_on_the_set_up_keeps_the_rest_of_it(player, tmp_path):
    tap(player, "New game", "8")
    drop(player, make_photos(tmp_path / "Holiday", 6))
    tap(player, "end")
    assert (player.scene.setup.deck, player.scene.setup.cards) == (own_decks(player)[0].id, 8)


def test_the_report_counts_losses_first_and_names_them_on_a_tap(player, tmp_path):
    folder = make_photos(tmp_path / "Phone", 4)
    (folder / "cut.jpg").write_bytes((folder / "0.JPG").read_bytes()[:200])
    for index in range(30):
        (folder / f"film{index}.mov").write_text("film")
    drop(player, folder)
    assert "1 | Damaged | 30 | Videos" in player.reads()
    assert "cut.jpg" not in player.reads()
    tap(player, "Damaged")
    assert "cut.jpg | it is damaged" in player.reads()


def test_too_few_photos_says_how_many_are_needed(player, tmp_path):
    drop(player, make_photos(tmp_path / "One", 1))
    assert "Play with this deck" not in player.reads()
    assert Failure.TOO_FEW.sentence() in player.reads()
    assert own_decks(player) == []


def test_an_empty_clipboard_says_what_to_copy(player, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " ")
    start(player, "Paste a list")
    assert "Nothing to paste" in player.reads()


def test_pairs_are_typed_one_after_another_and_back_does_not_lose_them(player):
    start(player, "Type pairs")
    for text in ("2 + 2", "4", "Sun", "", "3 + 3", "7"):
        player.type(text)
        player.key(pygame.K_RETURN)
    for _ in range(2):  # back to the 7, and rub it out
        player.key(pygame.K_BACKSPACE)
    player.type("6")
    tap(player, "back")
    assert texts(own_decks(player)[0]) == [("2 + 2", "4"), ("Sun", "Sun"), ("3 + 3", "6")]


def test_typed_pairs_are_kept_when_the_game_is_closed_in_the_middle_of_one(tmp_path):
    with launched(tmp_path) as player:
        start(player, "Type pairs")
        for text in ("dog", "chien", "cat"):
            player.type(text)
            player.key(pygame.K_RETURN)
        assert texts(own_decks(player)[0]) == [("dog", "chien"), ("cat", "cat")]
        player.type("chat")
    with launched(tmp_path) as player:
        assert texts(own_decks(player)[0]) == [("dog", "chien"), ("cat", "chat")]


def test_removing_the_only_copy_of_a_deck_offers_to_save_it_first(player, home):
    start(player, "Type pairs")
    player.type("Sun")
    tap(player, "end", "back", "Delete My deck")
    assert "the only copy" in player.reads()
    tap(player, "Save it first", "Desktop", "Save here")
    until_it_reads(player, "It is in the file")
    assert "Sun" in zipfile.Path(home / "Desktop/My deck.zip", "deck.csv").read_text("utf-8")
    assert len(own_decks(player)) == 1


def test_a_damaged_deck_comes_back_and_the_menu_says_so(tmp_path):
    with launched(tmp_path / "data") as player:
        drop(player, make_photos(tmp_path / "Holiday", 5))
    (manifest,) = tmp_path.rglob("album.json")
    manifest.write_bytes(manifest.read_bytes()[:300])
    with launched(tmp_path / "data") as player:
        until_it_reads(player, "Holiday was damaged")
        assert len(own_decks(player)[0].pairs) == 5


@pytest.fixture
def slow_reading(monkeypatch):
    """The import stands still after its first picture, until it is cancelled."""
    from game.decks.job import Progress

    stop, stuck = Progress.stop_if_cancelled, Event()

    def stand_still(progress):
        while progress.done and not progress.cancelled:
            stuck.set()
            Event().wait(0.01)
        stop(progress)

    monkeypatch.setattr(Progress, "stop_if_cancelled", stand_still)
    return stuck


def test_cancelling_goes_back_and_makes_no_deck(player, home, slow_reading):
    make_photos(home / "Pictures", 20)
    start(player, "Photos")
    tap(player, "Pictures", "Use this folder")
    until_it_reads(player, "of 20")
    tap(player, "Cancel")
    patiently(player, lambda: player.at(StartPage))
    tap(player, "back")
    assert own_decks(player) == []
    assert not list(home.parent.glob("data/**/*.jpg"))


def test_quitting_during_an_import_leaves_nothing(tmp_path, slow_reading):
    with launched(tmp_path / "data") as player:
        player.post(pygame.DROPFILE, file=str(make_photos(tmp_path / "Holiday", 20)))
        player.post(pygame.DROPCOMPLETE)
        patiently(player, lambda: player.at(ProgressPage) and slow_reading.is_set())
    assert not list(tmp_path.glob("data/**/*.jpg"))


def test_a_folder_put_in_decks_waits_for_the_game_to_be_left(tmp_path):
    with launched(tmp_path) as player:
        player.deal(game(PERSON, cards=8))
        table = player.scene
        folder = make_photos(tmp_path / "decks/Pets", 4)
        player.wait(5000)
        assert player.scene is table
        player.app.go.menu()
        patiently(player, lambda: player.at(ReportPage))
        tap(player, "end", "start", "Save and exit", "New game", "deck", "Delete Pets")
        confirm(player)
        assert "Pets" not in player.reads()
        make_photos(tmp_path / "decks/Birds", 3)
        until_it_reads(player, "Birds | 3 pairs")
        tap(player, "back")
        assert player.at(DeckPage)
        assert player.find("Birds").visible == player.find("Birds").rect
        assert [deck.name for deck in own_decks(player)] == ["Birds"]
    assert len(list(folder.iterdir())) == 4


def test_a_kiosk_has_no_deck_maker(tmp_path):
    make_photos(tmp_path / "data/decks/Pets", 4)
    with kiosk(tmp_path / "data") as visitor:
        player = Player(visitor.app)
        player.app.go.menu()
        player.wait(3000)
        tap(player, "New game", "deck")
        assert player.at(DeckPage)
        assert not has(player, "make")
        assert own_decks(player) == []


def test_the_import_page_points_out_a_missing_partner_and_a_shared_card(player, tmp_path):
    (tmp_path / "Words.csv").write_text("card;partner\nlonely;\nbig;grand\ntall;grand\ncat;chat\n")
    drop(player, tmp_path / "Words.csv")
    assert "Pairs with the same card twice: 1" in player.reads()
    assert "a game has at most 6 cards" in player.reads()
