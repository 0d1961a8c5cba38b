"""Whole games in a real window, by real clicks, seen through screenshots."""

import time

import pytest

from game.modes.classic.play.record import new_record
from game.rules.setup import Seat, Setup
from tests.e2e.screen import SOLO, eventually


def pairs_of(deal):
    ranks = [code[:-1] for code in deal]
    order = sorted(range(len(deal)), key=ranks.__getitem__)
    return list(zip(order[::2], order[1::2], strict=True))


def take(screen, cards, pairs, left):
    for first, second in pairs:
        screen.click(cards[first].center)
        screen.click(cards[second].center)
        screen.xdo("mousemove", 0, 0)
        left -= 2
        if left:
            time.sleep(0.8)  # a pair that still glows is not counted, and has not left yet
            screen.dealt(left)


def until_cleared(screen, cards):
    """The results may show cards too, of another size."""
    width = cards[0].w
    eventually(lambda: all(abs(card.w - width) > 2 for card in screen.cards()), "an empty table")


def test_a_solo_game_from_the_command_line_to_the_results(screen, tmp_path):
    data = tmp_path / "data"
    deal = [card.face.code for card in new_record(Setup(8, seats=(Seat(),)), 7).deal]
    with screen.game(data, *SOLO) as game:
        cards = screen.dealt(8)
        take(screen, cards, pairs_of(deal), left=8)
        until_cleared(screen, cards)
        time.sleep(2.5)
        screen.click(screen.main_button().center)  # Play again
        screen.dealt(8)
        screen.xdo("key", "alt+F4")
        assert game.wait(30) == 0
    finished, begun = screen.stored(data)
    assert (finished["deal"], finished["pairs"], finished["finished"]) == (deal, [4], True)
    assert not begun["finished"]


@pytest.mark.long
def test_a_game_against_a_cpu_is_left_resumed_from_the_menu_and_won(screen, tmp_path):
    data = tmp_path / "data"
    seed = next(n for n in range(99) if new_record(Setup(12), n).first == 0)
    pairs = pairs_of([card.face.code for card in new_record(Setup(12), seed).deal])
    with screen.game(data, "play", "--cards", 12, "--seed", seed) as game:
        cards = screen.dealt(12)
        take(screen, cards, pairs[:2], left=12)
        opened = cards[pairs[2][0]]
        screen.click(opened.center)
        eventually(lambda: screen.face_up(opened), "the first card")
        screen.xdo("key", "alt+F4")
        assert game.wait(30) == 0

    with screen.game(data):
        screen.click(screen.main_button().center)  # Continue
        eventually(lambda: screen.face_up(opened), "the open card again")
        screen.click(cards[pairs[2][1]].center)
        screen.xdo("mousemove", 0, 0)
        time.sleep(0.8)
        screen.dealt(6)
        take(screen, cards, pairs[3:], left=6)
        until_cleared(screen, cards)
    (record,) = screen.stored(data)
    assert (record["pairs"], record["finished"]) == ([6, 0], True)


def test_f11_leaves_fullscreen_and_clicks_still_land(screen, tmp_path):
    with screen.game(tmp_path / "data", *SOLO):
        large = screen.dealt(8)[0]
        screen.xdo("key", "F11")
        eventually(lambda: [c for c in screen.cards() if c.w < large.w], "smaller cards")
        card = screen.dealt(8)[5]
        screen.click(card.center)
        eventually(lambda: screen.face_up(card), "the clicked card")
        screen.xdo("key", "F11")
        eventually(lambda: screen.cards()[:1] == [large], "the first layout again")


def test_a_title_in_every_script_finds_its_fonts_and_libraries(screen, tmp_path):
    file = tmp_path / "kiosk.toml"
    file.write_text('title = "美咲 김민준 محمد 12 שרה प्रिया น้ำผึ้ง Nguyễn 😀"', "utf-8")
    with screen.game(tmp_path / "data", "--kiosk", file) as game:
        eventually(screen.cards, "the cards under the title")
        assert game.poll() is None
