"""The deck maker's editor."""

import errno
import shutil

import pygame
import pypdfium2
import pytest
from PIL import Image

from game.screens.deck_maker.editor import Editor
from game.screens.deck_maker.report import ReportPage
from tests.decks.making import beep
from tests.player import launched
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


@pytest.fixture
def photos(player, home):
    """The editor is at the first of four photos, which is 200 × 300."""
    drop(player, make_photos(home / "Pictures/Zoo", 4))
    tap(player, "edit", "Pair 1")


@pytest.fixture
def words(player, tmp_path):
    (tmp_path / "Words.csv").write_text("dog,chien\ncat,chat\nowl,hibou\n")
    drop(player, tmp_path / "Words.csv")
    tap(player, "edit")
    patiently(player, lambda: player.at(Editor))


def first_pair(player):
    return next(iter(own_decks(player)[0].pairs.values()))


def size_of(side):
    with Image.open(side.picture) as picture:
        return picture.size


def keys(player, *codes):
    for code in codes:
        player.key(code)
        player.settle()


def test_an_animal_gets_its_footprint_and_a_fact_by_touch(player, home, photos):
    originals = {path: path.read_bytes() for path in (home / "Pictures/Zoo").iterdir()}
    footprint = list(own_decks(player)[0].pairs.values())[1].card.picture.name
    tap(player, "Choose its partner", "Card 1", "fact")
    tap(player, *(("key", key) for key in "o,k."), "digits", ("key", "!"), "done")
    pair = first_pair(player)
    assert (pair.partner.picture.name, pair.fact) == (footprint, {"": "O,k.!"})
    assert len(own_decks(player)[0].pairs) == 3
    tap(player, "Choose its partner", "The same card")
    assert len(own_decks(player)[0].pairs) == 4
    assert all(path.read_bytes() == content for path, content in originals.items())


def test_a_partner_is_text_or_a_picture_from_elsewhere(player, home, photos):
    Image.new("RGB", (120, 80), "green").save(home / "Desktop/track.png")
    (home / "Desktop/bad.png").write_text("no picture")
    tap(player, "Choose its partner", "text")
    player.type("Fox")
    tap(player, "done")
    assert first_pair(player).partner.text == {"": "Fox"}
    tap(player, "Choose its partner", "picture", "Desktop", "bad.png")
    until_it_reads(player, "bad.png is skipped")
    tap(player, "Done", "picture", "track.png")
    until_it_reads(player, "Pair 1 of 4")
    assert size_of(first_pair(player).partner) == (120, 80)


def test_a_picture_is_rotated_and_cropped_by_dragging(player, photos):
    tap(player, "Rotate")
    assert size_of(first_pair(player).card) == (300, 200)
    tap(player, "Crop")
    patiently(player, lambda: has(player, "Top left"))
    start = player.where("Top left")
    middle = pygame.Vector2(start).lerp(player.where("Bottom right"), 0.5)
    player.finger(pygame.FINGERDOWN, start)
    player.finger(pygame.FINGERMOTION, middle)
    player.finger(pygame.FINGERUP, middle)
    player.wait(40)
    tap(player, "back", "Keep it")
    assert size_of(first_pair(player).card) == pytest.approx((150, 100), abs=2)
    tap(player, "Crop", "Whole picture", "done")
    assert size_of(first_pair(player).card) == (300, 200)


def test_a_picture_is_cropped_by_keys(player, photos):
    tap(player, "Crop")
    patiently(player, lambda: has(player, "Top left"))
    keys(player, pygame.K_RETURN, *[pygame.K_RIGHT] * 10, pygame.K_UP, pygame.K_ESCAPE)
    keys(player, pygame.K_ESCAPE, pygame.K_RETURN)
    assert size_of(first_pair(player).card) == (150, 300)
    tap(player, "Crop")
    patiently(player, lambda: has(player, "Top left"))
    left = player.where("Top left")[0]
    keys(player, *[pygame.K_TAB] * 5, pygame.K_RETURN, pygame.K_LEFT)
    assert player.scene.controls.focus == "frame"
    assert player.where("Top left")[0] < left


def test_a_gamepad_alone_leaves_a_pair_out(player, words):
    for name in (
        "DPAD_RIGHT",
        "DPAD_RIGHT",
        "A",
        "DPAD_DOWN",
        "DPAD_DOWN",
        "DPAD_LEFT",
        "A",
        "B",
    ):
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        player.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0)
        player.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)
        player.wait(300)
    assert player.at(Editor)
    assert texts(own_decks(player)[0]) == [("dog", "chien"), ("owl", "hibou")]


def test_a_pair_is_left_out_and_brought_back(player, words):
    tap(player, "cat", "Leave out", "done")
    assert "Left out" in player.reads()
    assert texts(own_decks(player)[0]) == [("dog", "chien"), ("owl", "hibou")]
    tap(player, "cat", "Bring back")
    assert len(own_decks(player)[0].pairs) == 3


def test_undo_and_redo_by_touch_and_by_keys(player, words):
    tap(player, "cat", "delete")
    assert len(own_decks(player)[0].pairs) == 2
    tap(player, "owl", "fact")
    player.type("Hoots")
    tap(player, "done", "Undo")
    assert "Hoots" not in player.reads()
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert texts(own_decks(player)[0]) == [("dog", "chien"), ("cat", "chat"), ("owl", "hibou")]
    player.key(pygame.K_y, pygame.KMOD_CTRL)
    tap(player, "Redo")
    assert [pair.fact for pair in own_decks(player)[0].pairs.values()] == [{}, {"": "Hoots"}]


def test_text_and_name_are_kept_when_the_game_is_closed_at_once(tmp_path):
    (tmp_path / "Words.csv").write_text("dog,chien\ncat,chat\n")
    with launched(tmp_path / "data") as player:
        drop(player, tmp_path / "Words.csv")
        tap(player, "end", "deck", "Edit Words", "rename")
        player.type(" 2")
        tap(player, "done", "dog", ("text", True))
        player.type("ne")
        tap(player, "back", "Keep it")
    with launched(tmp_path / "data") as player:
        (deck,) = own_decks(player)
        assert (deck.name, texts(deck)[0]) == ("Words 2", ("dog", "chienne"))


def test_a_drop_on_the_editor_adds_to_its_deck(player, tmp_path, words):
    drop(player, make_photos(tmp_path / "More", 2))
    tap(player, "end")
    assert player.at(Editor)
    assert [len(deck.pairs) for deck in own_decks(player)] == [5]


def test_a_saved_file_makes_the_same_deck_in_another_copy(tmp_path, home):
    (tmp_path / "Words.csv").write_text("dog,chien\n=1+1,2\n")
    with launched(tmp_path / "one") as player:
        drop(player, tmp_path / "Words.csv")
        tap(player, "edit", "export", "Desktop", "Save here")
        until_it_reads(player, "It is in the file")
    with launched(tmp_path / "other") as player:
        drop(player, home / "Desktop/Words.zip")
        patiently(player, lambda: player.at(ReportPage))  # and not the page of choices
        assert texts(own_decks(player)[0]) == [("dog", "chien"), ("=1+1", "2")]


def test_a_shared_deck_that_a_browser_has_unzipped_asks_nothing_either(player, home, words):
    tap(player, "export", "Desktop", "Save here", "Done", "back")
    shutil.unpack_archive(home / "Desktop/Words.zip", home / "Unzipped")
    drop(player, home / "Unzipped")
    patiently(player, lambda: player.at(ReportPage))
    first, second = own_decks(player)
    assert texts(second) == texts(first)


def test_the_chooser_names_the_buttons_under_an_own_deck(player, words):
    tap(player, "back", "New game", "deck")
    (deck,) = own_decks(player)
    controls = player.scene.controls.all
    edit, known, delete = (controls[key, deck.id].rect for key in ("edit", "known", "bin"))
    assert known.w > edit.w > 2 * delete.w


def test_a_shared_deck_is_opened_from_the_chooser(player, home, words):
    tap(player, "export", "Desktop", "Save here", "Done", "back")
    tap(player, "New game", "deck", "make", "sheet", "Desktop", "Words.zip", "edit", "rename")
    first, second = own_decks(player)
    assert (second.name, texts(second)) == ("Words (2)", texts(first))


def test_a_deck_is_printed_with_the_chosen_paper(player, home, words):
    tap(player, "print", ("paper", "letter"), "Save ink")
    assert "1 sheet of cards" in player.reads()
    tap(player, "save", "Desktop", "Save here")
    until_it_reads(player, "Words.pdf")
    with pypdfium2.PdfDocument((home / "Desktop/Words.pdf").read_bytes()) as pdf:
        assert [page.get_size() for page in pdf] == [pytest.approx((612, 792))] * 3


def test_a_sound_is_chosen_played_and_removed(player, home, words, monkeypatch):
    played = []
    monkeypatch.setattr(player.context.audio, "play_file", played.append)
    sound = beep(home / "Desktop/chien.wav")
    (home / "Desktop/film.mp3").write_text("not a sound")
    tap(player, "dog", ("sound", True), "Desktop", "film.mp3")
    assert "film.mp3 is not a WAV" in player.reads()
    tap(player, "Done", ("sound", True), "chien.wav", ("listen", True))
    assert first_pair(player).card.sound is None
    assert [file.read_bytes() for file in played] == [sound.read_bytes()]
    tap(player, ("mute", True))
    assert first_pair(player).partner.sound is None


def test_a_full_disk_is_told_and_back_asks_before_the_change_is_lost(player, words, monkeypatch):
    def full(*_arguments):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        tap(player, "cat", "Leave out")
        assert "The deck is not saved" in player.reads()
        tap(player, "Done", "done", "back", "Stay")
    tap(player, "back")
    assert len(own_decks(player)[0].pairs) == 2


def test_of_five_thousand_pairs_only_those_in_sight_are_laid_out(player, tmp_path):
    (tmp_path / "Sums.csv").write_text("".join(f"{n} + 1,{n + 1}\n" for n in range(5000)))
    drop(player, tmp_path / "Sums.csv")
    tap(player, "edit")
    patiently(player, lambda: player.at(Editor))
    keys(player, pygame.K_END)
    assert "4999 + 1" in player.reads()
    assert len(player.scene.controls.all) < 30
    keys(player, *[pygame.K_RIGHT] * 5)
    assert not player.scene.controls.focused.window
