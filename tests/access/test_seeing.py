"""Large text, the hint's contrast, and the book's keys and swipe."""

from statistics import median

import pygame
import pytest
from pygame import Color

from game.colours import luminance
from game.table import cues
from game.themes import themes
from tests.player import PERSON, game, launched
from tests.screens.test_layout import texts
from tests.tour import tour

DOUBLE = {"large_text": True, "text_size": 200}


def sizes(player):
    player.wait(0)
    return {"".join("".join(text.lines).split()): text.pixels for text in texts(player)}


def test_at_200_per_cent_text_is_twice_as_large_on_every_screen_that_can_scroll(tmp_path):
    with launched(tmp_path, (1920, 1080)) as player:
        for name in tour(player, drawn=False):
            if player.scene.whole:
                continue
            player.settle()
            usual, offset = sizes(player), player.scene.scroller.offset
            player.change(**DOUBLE)
            growth = [size / usual[text] for text, size in sizes(player).items() if text in usual]
            assert median(growth) > 1.9, name
            assert not any(text.cut for text in texts(player)), name
            player.change(large_text=False)
            player.scene.scroller.offset = offset
            player.scene.refresh()


@pytest.mark.parametrize("way", ["wheel", "drag", "keys"])
def test_a_tall_page_and_its_list_scroll_as_one(tmp_path, way):
    with launched(tmp_path, **DOUBLE) as player:
        player.app.go.settings()
        player.settle()
        player.press("Access")
        for _ in range(30):
            if way == "wheel":
                player.wheel(1)
            elif way == "keys":
                player.key(pygame.K_DOWN)
            else:
                player.finger(pygame.FINGERDOWN, (400, 400))
                player.finger(pygame.FINGERMOTION, (400, 300))
                player.finger(pygame.FINGERUP, (400, 300))
                player.wait(20)
        last = player.on_screen(player.find("Speech").visible)
        assert player.screen.get_rect().contains(last)
        assert last.h == player.find("Speech").rect.h


def contrast(one, other):
    dark, light = sorted(luminance(Color(colour).hex[:7]) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def hint_contrast(player, slot):
    """The least, over the card's four sides, that the ring keeps for two pixels' width."""
    table = player.view
    rect, before = table.board.rects[slot], player.screen.copy()
    table.follow(cues.Hinted(slot, 1))
    player.wait(700)
    sides = {(-1, 0): rect.midleft, (1, 0): rect.midright, (0, -1): rect.midtop}
    found = []
    for (dx, dy), (x, y) in (sides | {(0, 1): rect.midbottom}).items():
        line = [(x + dx * n, y + dy * n) for n in range(1, rect.w // 10)]
        found.append(sorted(contrast(before.get_at(p), player.screen.get_at(p)) for p in line)[-2])
    table.hint.hide()
    player.scene.stale = True
    player.wait(0)
    return min(found)


@pytest.mark.parametrize("theme", [theme.id for theme in themes()])
def test_the_hint_s_first_step_stands_out_from_the_felt(player, theme):
    player.change(theme=theme)
    player.deal(game(PERSON))
    player.wait(500)
    assert min(hint_contrast(player, slot) for slot in (0, 11, 23)) >= 3


def test_the_book_turns_by_a_swipe_and_names_the_keys(player):
    def swipe(start, end):
        player.finger(pygame.FINGERDOWN, (start, 300))
        player.finger(pygame.FINGERMOTION, (end, 310))
        player.finger(pygame.FINGERUP, (end, 310))
        player.wait(20)
        return player.scene.page

    player.press("Rules")
    assert [swipe(*way) for way in ((500, 700), (700, 500), (700, 680), (500, 700))] == [0, 1, 1, 0]
    player.press("contents", ("chapter", "Keys"))
    assert "Arrows and Tab" in player.reads()
