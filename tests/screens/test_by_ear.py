"""The game as a blind player meets it."""

import re

import pygame
import pytest
from pygame import K_DOWN, K_F2, K_F3, K_F4, K_F5, K_F6, K_F7, K_LEFT, K_RETURN, K_RIGHT, K_UP

from game.rules.setup import HouseRules, Seat
from game.screens.pause import PausePage
from game.settings import Hold
from tests.listener import listening
from tests.player import EASY, HARD, NORMAL, PERSON, game


@pytest.fixture
def ear(tmp_path):
    with listening(tmp_path / "data", speech=True) as listener:
        listener.listen()
        yield listener


def deal(ear, setup, number=1):
    ear.player.app.go.play(setup, number)
    return ear.listen()


def place(ear, slot):
    return ear.player.view.layout.place_name(slot)


def pad(ear, button):
    ear.player.pad(button)
    return ear.listen()


@pytest.mark.parametrize("tells", [False, True], ids=["length estimated", "length told"])
def test_from_a_silent_launch_to_the_results(tmp_path, tells):
    with listening(tmp_path / "data", tells) as ear:
        assert ear.listen() == ""
        assert ear.press(K_F2).startswith("Speech on. | Concentration")
        ear.choose("New game")
        ear.choose(r"\b8 cards")
        heard = ear.play(ear.choose("^Start|^Play|^Deal"))
        assert re.search(r"You found \d pairs?\.", heard)
        assert not [text for text in ear.speaker.cut if re.search(r", [A-Z] \d", text)]
        assert not re.search("Not yet|Already face up|empty|No such", heard)


@pytest.mark.parametrize(
    "setup",
    [
        game(PERSON, cards=10),
        game(HARD, PERSON, EASY, cards=12, deck="animals"),
        game(PERSON, NORMAL, cards=8, deck="garden"),
        game(PERSON, NORMAL, cards=8, house=HouseRules(first_look=True)),
        game(PERSON, NORMAL, cards=8, house=HouseRules(face_up=True, extra_turn=False)),
    ],
    ids=["solo with gaps", "two CPUs", "facts", "first look", "face up"],
)
def test_every_kind_of_game_is_played_by_ear_and_nothing_is_cut_short(ear, setup):
    ear.play(deal(ear, setup) + " | " + ear.listen(6000))
    assert [text for text in ear.speaker.cut if text[1:]] == []  # but the echo of a typed letter


@pytest.mark.parametrize("tells", [False, True])
def test_cpus_never_run_ahead_of_the_voice(tmp_path, tells):
    with listening(tmp_path / "data", tells, speech=True) as ear:
        deal(ear, game(HARD, HARD, cards=16))
        ear.speaker.latest_ms = 0
        ear.player.until(lambda: not ear.player.playing(), 300_000)
        assert ear.speaker.latest_ms < 4000
        assert ear.speaker.cut == []


def test_a_stuck_voice_does_not_stop_the_game(tmp_path):
    with listening(tmp_path / "data", tells=True, speech=True) as ear:
        ear.speaker.stuck = True
        ear.player.app.go.play(game(HARD, HARD, cards=8), 1)
        ear.player.until(lambda: not ear.player.playing(), 90_000)
        assert "found" in ear.player.scene.spoken


def test_the_clock_stands_for_a_listener_but_not_for_one_who_talks_over_the_voice(ear):
    player = ear.player
    deal(ear, game(PERSON, cards=8))
    assert player.clock < 1000
    for _ in range(4):
        player.key(K_F7)
        player.wait(1200)
        player.click(player.card(min(player.state.left - set(player.flips))))
    assert len(player.flips) == 4
    assert player.clock >= 4000


def test_a_hint_waits_for_silence(ear):
    deal(ear, game(Seat(hints=True), cards=8))
    assert ear.player.hint.plainness == 0
    assert re.search(r"Try [A-D] \d", ear.listen(15_000))


def test_the_grid_is_told_with_its_gaps_and_the_keys_only_once(ear):
    heard = deal(ear, game(PERSON, cards=26))
    grid = ear.player.record.grid
    assert (grid.columns, grid.rows) == (7, 4)
    assert heard.startswith("13 pairs left. Columns A to G, 4 rows. Empty: A 4, G 4. | Type a")
    assert "Type a" not in deal(ear, game(PERSON, cards=26))
    assert ear.type("A 4") == "A 4, empty"


def test_arrows_keep_to_their_line_and_tell_edges_and_gaps(ear):
    deal(ear, game(PERSON, cards=8))
    assert [ear.press(key) for key in (K_UP, K_LEFT, K_RIGHT, K_DOWN, K_DOWN)] == [
        *("Edge. A 1", "Edge. A 1", "B 1", "B 2", "Edge. B 2")
    ]
    first, second = (place(ear, slot) for slot in ear.player.two(pair=True))
    ear.type(first)
    ear.type(second)
    ear.listen(2000)
    assert ear.press(K_F7).endswith(f"Empty: {first}, {second}. | You are on {second}")
    assert ear.press(K_RETURN) == f"{second}, empty"
    assert len(ear.player.flips) == 2
    assert ear.press(K_UP, *[K_LEFT] * 4, K_RIGHT, K_LEFT) == "A 1, empty"


def test_moving_does_not_cut_a_card_short(ear):
    deal(ear, game(PERSON, cards=8))
    assert re.fullmatch(r"\w+, A 1 \| C 1", ear.press(K_RETURN, K_RIGHT, K_RIGHT))


def test_questions_by_key_and_by_gamepad(ear):
    deal(ear, game(PERSON, PERSON, cards=8))
    assert ear.press(K_F6) == "No card is face up."
    card = ear.type("B 2")
    assert ear.press(K_F3) == card
    answers = {
        (K_F4, pygame.CONTROLLER_BUTTON_LEFTSHOULDER): (
            "Guest: 0 pairs. Fox: 0 pairs. Guest to play"
        ),
        (K_F5, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER): "4 pairs left",
        (K_F7, pygame.CONTROLLER_BUTTON_RIGHTSTICK): "Columns A to D, 2 rows. | You are on B 2",
        (K_F6, pygame.CONTROLLER_BUTTON_X): card,
        (K_F3, pygame.CONTROLLER_BUTTON_LEFTSTICK): card,
    }
    for (key, button), answer in answers.items():
        assert ear.press(key) == pad(ear, button) == answer
    assert pad(ear, pygame.CONTROLLER_BUTTON_BACK) == "Speech off."
    assert ear.press(K_F5) == ""


def test_a_card_that_does_not_turn_says_why(ear):
    ear.player.change(hold=Hold.UNTIL_TAPPED)
    deal(ear, game(PERSON, PERSON, cards=8))
    first, second = (place(ear, slot) for slot in ear.player.two(pair=False))
    card = ear.type(first)
    assert ear.type(first) == f"Already face up. {card}"
    for nowhere in ("E", "A 3", "A 0", "2"):
        assert ear.type(nowhere) == "No such place."
    assert "Not yet." in ear.type(second + "D 2")
    assert ear.press(pygame.K_ESCAPE, pygame.K_ESCAPE).endswith("Tap or press Enter to go on.")
    assert ear.press(K_RETURN) == "Fox to play"


def test_ctrl_ends_the_reading_of_a_first_look(ear):
    ear.player.app.go.play(game(PERSON, cards=24, house=HouseRules(first_look=True)), 1)
    ear.player.wait(20_000)
    assert ear.player.during("first_look")
    ear.press(pygame.K_LCTRL)
    assert re.fullmatch(r"\w+, B 1", ear.press(K_RIGHT))
    assert ear.listen(9000) == "The cards are face down. | Your turn"
    assert ear.press(K_LEFT) == "A 1"


def test_the_rate_steps_by_key_and_is_kept(ear):
    assert ear.press(pygame.K_F9) == "Speech rate: 125%"
    assert ear.press(*[pygame.K_F8] * 9) == "Speech rate: 70%"
    assert ear.speaker.heard[-1].rate == ear.player.app.storage.settings.speech_rate == 70


@pytest.mark.parametrize(
    "keys",
    [
        [("b", pygame.KSCAN_B), ("2", pygame.KSCAN_2)],
        [("и", pygame.KSCAN_B), ("2", pygame.KSCAN_2)],
        [("b", pygame.KSCAN_B), ("é", pygame.KSCAN_2)],
        [("b", pygame.KSCAN_N), (chr(0), pygame.KSCAN_KP_2)],
    ],
    ids=["English", "Russian", "French", "Dvorak and the keypad"],
)
def test_a_place_is_typed_on_any_layout_with_no_speech_and_no_input_method(player, keys):
    player.deal(game(PERSON, cards=8))
    for character, scancode in keys:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            player.post(kind, key=ord(character), scancode=scancode, mod=0)
    player.wait(20)
    assert player.flips == (5,)
    assert player.scene.typing_at is None
    player.key(pygame.K_p)
    assert player.at(PausePage)


def test_with_ten_rows_or_more_a_one_waits_for_enter_or_a_second_digit(ear):
    ear.player.resize((400, 1600))
    deal(ear, game(PERSON, cards=52))
    assert ear.type("B 1") == "B 1"
    assert ear.type("1").endswith(", B 11")
    ear.type("B 1")
    assert ", B 1" in ear.press(K_RETURN)


@pytest.mark.parametrize("tabletop", [False, True])
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_printed_coordinates_cover_no_card_and_captions_use_them(player, size, tabletop):
    player.resize(size)
    player.change(coordinates=True, captions=True, tabletop=tabletop)
    player.deal(game(PERSON, PERSON, cards=52))
    table, canvas = player.view, type(player.app.loop.canvas)()
    table.coordinates.draw(canvas, {})
    assert len(canvas.items) == (table.layout.grid.columns + table.layout.grid.rows) * (
        1 + tabletop
    )
    for sprite, x, y, _alpha in canvas.items:
        assert sprite.get_bounding_rect().move(x, y).collidelist(table.board.rects) == -1
    player.key(pygame.K_c)
    player.key(pygame.K_2)
    assert table.gauges.caption(player.scene.facing).endswith(", C 2")


def test_the_replay_waits_for_the_voice_and_tells_the_places(ear):
    ear.play(deal(ear, game(PERSON, cards=8)))
    ear.choose("Review")
    ear.choose("Replay|Watch")
    ear.speaker.cut.clear()
    assert re.search(r"pair\. [A-D] \d, [A-D] \d", ear.listen(5000))
    assert ear.speaker.cut == []
