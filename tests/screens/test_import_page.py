"""The import page, and the question of updating a deck, by touch."""

import pygame
import pytest
from openpyxl import Workbook

from game.screens.deck_maker.editor import Editor
from game.screens.deck_maker.update_page import UpdatePage
from tests.screens.home import (
    drop,
    has,
    own_decks,
    patiently,
    tap,
    texts,
    until_it_is_read,
    until_it_reads,
)

WORDS = "dog,chien\ncat,chat\nowl,hibou\nhen,poule\n"
PAIRS = [("dog", "chien"), ("cat", "chat"), ("owl", "hibou"), ("hen", "poule")]


@pytest.fixture
def bring(player, tmp_path):
    def bring(content, name="Words.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        drop(player, tmp_path / name)

    return bring


def step(player, choice):
    player.touch(player.where((choice, 1)))
    until_it_is_read(player)


def made(player):
    """Take the list as it is shown, and go back to the menu. Returns the pairs of each deck."""
    tap(player, "edit")
    patiently(player, lambda: player.at(Editor))
    tap(player, "back")
    return [texts(deck) for deck in own_decks(player)]


def test_a_clean_list_takes_one_tap_each_time_and_makes_one_deck(player, bring):
    for _time in range(2):
        bring(WORDS)
        assert "4 pairs" in player.reads()
        tap(player, "Play with this deck")
        patiently(player, lambda: has(player, "start"))
        (deck,) = own_decks(player)
        assert (player.scene.setup.deck, texts(deck)) == (deck.id, PAIRS)
        tap(player, "back")


def test_nothing_is_stored_until_the_list_is_taken(player, bring):
    bring(WORDS)
    tap(player, "back")
    assert own_decks(player) == []


def test_the_heading_can_be_dealt_and_that_is_kept_for_the_next_update(player, bring):
    bring("English,French\n" + WORDS)
    assert "4 pairs" in player.reads()
    tap(player, "The first row")
    until_it_reads(player, "5 pairs")
    assert made(player) == [[("English", "French"), *PAIRS]]
    bring("English,French\n" + WORDS + "fox,renard\n")
    assert "6 pairs" in player.reads()


def test_another_column_is_doubted_and_can_be_chosen(player, bring):
    bring("dog,der,Hund\ncat,die,Katze\nowl,die,Eule\nhen,das,Huhn\n")
    assert "The column “Hund” is not used." in player.reads()
    step(player, "Partner")
    assert "is not used" not in player.reads()
    assert made(player)[0][0] == ("dog", "Hund")


def test_a_separator_can_be_typed(player, bring):
    bring("dog means chien\ncat means chat\nowl means hibou\nhen means poule\n", "Words.txt")
    tap(player, "typed")
    player.type("means")
    tap(player, "done")
    until_it_is_read(player)
    assert made(player) == [PAIRS]


def test_another_worksheet_can_be_chosen(player, tmp_path):
    book = Workbook()
    for name, pairs in (("Week 1", PAIRS), ("Week 2", [("sun", "soleil"), ("moon", "lune")])):
        sheet = book.create_sheet(name)
        for pair in pairs:
            sheet.append(pair)
    book.save(tmp_path / "Term.xlsx")
    drop(player, tmp_path / "Term.xlsx")
    assert "and not “Week 2”" in player.reads()
    step(player, "Worksheet")
    assert made(player) == [[("sun", "soleil"), ("moon", "lune")]]


def test_an_old_encoding_is_doubted_and_other_readings_are_offered(player, bring):
    bring("door,kapı\nbird,kuş\ntree,ağaç\nlight,ışık\n".encode("cp1254"))
    assert "not Unicode" in player.reads()
    readings = set()
    for _step in range(8):
        readings.add("kapı" in player.reads())
        step(player, "Read the letters as")
    assert readings == {True, False}


def test_a_file_that_is_not_read_says_what_it_is(player, bring):
    bring(b"PK\3\4", "French.apkg")
    assert "Anki" in player.reads()
    assert "Play with this deck" not in player.reads()


def test_pasted_text_goes_through_the_same_page(player, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: WORDS.replace(",", " - "))
    tap(player, "New game", "deck", "make", "Paste a list")
    assert made(player) == [PAIRS]


@pytest.mark.parametrize("answer", ["Update", "Keep both", "back"])
def test_a_changed_list_shows_what_an_update_would_do_and_asks(player, bring, answer):
    bring(WORDS)
    made(player)
    bring("dog,le chien\ncat,chat\nowl,hibou\nfox,renard\n")
    tap(player, "edit")
    patiently(player, lambda: player.at(UpdatePage))
    assert "Gone: 1  ·  Changed: 1  ·  Added: 1" in player.reads()
    tap(player, answer)
    patiently(player, lambda: player.at(Editor) or answer == "back")
    later = [("dog", "le chien"), *PAIRS[1:3], ("fox", "renard")]
    expected = {
        "Update": {"Words": later},
        "Keep both": {"Words": PAIRS, "Words (2)": later},
        "back": {"Words": PAIRS},
    }
    assert {deck.name: texts(deck) for deck in own_decks(player)} == expected[answer]
