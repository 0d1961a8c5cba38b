"""The text field, on the keyboard page."""

import pygame
import pytest
from pygame import K_BACKSPACE, K_DELETE, K_END, K_HOME, K_LEFT, K_RETURN, K_RIGHT

from game.screens.keyboard import DEAL_NUMBER, NAME, Keyboard, Keys
from game.ui import text_field
from game.ui.layout import Box
from tests.player import launched

PERSIAN = "علی\u200cرضا"
WHOLE = ["a", "q\u0307", "प्रि", "น้ำ", "👍🏽", "👩\u200d👩\u200d👧", "🇳🇴", "한", "𠮷"]


def opened(player, text="", keys=NAME):
    """The list that gets the text at Done."""
    given = []
    player.app.go.open(Keyboard(player.context, "Name", keys, text, given.append))
    player.settle()
    return given


def shown(player):
    field = player.scene.field
    return f"{field.before}|{field.after}"


def strike(player, *keys):
    for key in keys:
        player.key(key)


def compose(player, text):
    player.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)
    player.wait(20)


@pytest.mark.parametrize("character", WHOLE)
def test_the_caret_and_both_erasing_keys_take_whole_characters(player, character):
    opened(player)
    player.type(f"x{character * 3}y")
    strike(player, K_LEFT, K_LEFT)
    assert shown(player) == f"x{character * 2}|{character}y"
    strike(player, K_BACKSPACE, K_DELETE)
    assert shown(player) == f"x{character}|y"


@pytest.mark.parametrize("character", WHOLE)
def test_a_name_has_sixteen_whole_characters(player, character):
    given = opened(player)
    for _ in range(16):
        for code_point in character:
            player.type(code_point)
    assert "At most" not in player.reads()
    player.type(character)
    assert "At most 16 characters" in player.reads()
    player.key(K_RETURN)
    assert given == [character * 16]


def test_text_goes_in_at_the_caret_and_never_pushes_any_out(player):
    opened(player, "bd")
    player.key(K_HOME)
    strike(player, K_LEFT, K_BACKSPACE)
    player.type("a")
    player.key(K_RIGHT)
    player.type("c" * 20)
    assert shown(player) == f"ab{'c' * 13}|d"
    strike(player, K_END, K_RIGHT, K_DELETE)
    assert shown(player) == f"ab{'c' * 13}d|"


def test_the_arrows_move_the_caret_their_own_way_in_a_right_to_left_name(player):
    opened(player, "דנה")
    player.key(K_RIGHT)
    assert shown(player) == "דנ|ה"
    player.key(K_LEFT)
    assert shown(player) == "דנה|"


def test_a_tap_puts_the_caret_where_it_lands(player):
    opened(player, "HHHH")
    field = player.find(text_field.KEY).rect
    player.click(field.center)
    assert shown(player) == "HH|HH"
    player.click((field.x + 9, field.centery))
    player.press(("key", "o"))
    assert shown(player) == "O|HHHH"


@pytest.mark.parametrize("pieces", [[PERSIAN], list(PERSIAN)], ids=["at once", "key by key"])
def test_a_joiner_is_kept_as_typed(player, pieces):
    given = opened(player)
    for piece in pieces:
        player.type(piece)
    player.key(K_RETURN)
    assert given == [PERSIAN]


@pytest.mark.parametrize(
    ("keys", "copied", "expected"),
    [
        (NAME, " Ana\tMaría\n", "Ana María"),
        (NAME, "x" * 1_000_000, "x" * 16),
        (NAME, "", ""),
        (DEAL_NUMBER, "Deal 12 ３4", "1234"),
    ],
    ids=["spaces", "flood", "nothing", "digits"],
)
def test_pasting(player, keys, copied, expected):
    given = opened(player, keys=keys)
    pygame.scrap.put_text(copied)
    player.key(pygame.K_v, pygame.KMOD_CTRL)
    player.key(K_RETURN)
    assert given == [expected]


def test_an_input_method_shows_its_text_and_has_the_keys_until_it_commits(player):
    given = opened(player, "A")
    compose(player, "みさき")
    assert player.find(text_field.KEY).label == "Name: Aみさき"
    strike(player, K_BACKSPACE, K_LEFT, pygame.K_ESCAPE, K_RETURN)
    assert (shown(player), given) == ("A|", [])
    compose(player, "")
    player.type("美咲")
    player.key(K_RETURN)
    assert given == ["A美咲"]


def test_what_an_input_method_gives_up_is_dropped_and_what_it_still_shows_is_kept(player):
    given = opened(player)
    for text in ("ni", "", "한"):
        compose(player, text)
    player.press("done")
    assert given == ["한"]


def test_text_input_is_on_only_on_the_keyboard_page(tmp_path, monkeypatch):
    """While it is on, an input method takes the keys that play the game."""
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    with launched(tmp_path) as player:
        for way_out in ("done", "back"):
            assert switched[-1] == "off"
            opened(player)
            assert switched[-1] == "on"
            player.press(way_out)
    assert switched == ["off", "on", "off", "on", "off"]


@pytest.mark.parametrize("text", ["A puppy is un chiot. " * 10, "犬" * 120, "x" * 200, "كلب " * 50])
def test_a_long_fact_is_all_in_sight(player, text):
    opened(player, text, Keys(1000, sentences=True))
    box = Box(0, 0, 700, 100)
    rows = text_field.typed_rows(player.scene.sheet, box, text, len(text), wraps=True)
    assert "".join(row.text for row in rows) == text
    assert all(-5 <= row.box.y <= 105 - row.box.h and row.box.w < 715 for row in rows)
    field = player.find(text_field.KEY).rect
    assert field.contains(player.scene.typing_at)
    assert player.scene.typing_at.top > field.centery


def test_text_is_cleared_in_one_tap_and_digits_are_one_tap_away(player):
    given = opened(player, "word " * 199, Keys(1000, sentences=True))
    assert player.find(text_field.KEY).rect.contains(player.scene.typing_at)
    player.press("Clear the text", "digits", ("key", "7"), "more", ("key", "a"), "done")
    assert given == ["7a"]
