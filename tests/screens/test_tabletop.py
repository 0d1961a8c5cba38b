from math import atan2, tau

import pygame
import pytest

from game.engine.view import Facing
from game.language import languages
from tests.player import PERSON, game, launched


@pytest.fixture(params=[(800, 480), (480, 800)])
def player(tmp_path, request):
    with launched(tmp_path, request.param, tabletop=True) as player:
        yield player


def nearest_edge(player, point):
    (x, y), (width, height) = point, player.screen.size
    away = {Facing.BOTTOM: height - y, Facing.LEFT: x, Facing.TOP: y, Facing.RIGHT: width - x}
    return min(away, key=away.get)


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_turn_travels_clockwise_once_round_the_table(player, seats):
    player.app.go.play(game(*[PERSON] * seats), 1)
    x, y = player.screen.get_rect().center
    angles = [atan2(p.home[1] - y, p.home[0] - x) for p in player.seats]
    steps = [
        (after - before) % tau
        for before, after in zip(angles, angles[1:] + angles[:1], strict=True)
    ]
    assert sum(steps) == pytest.approx(tau)


def test_pause_and_the_book_face_whichever_seat_opened_them(player):
    player.deal(game(*[PERSON] * 8))
    for seat in range(8):
        for tool in ("pause", "book"):
            edge = nearest_edge(player, player.seats[seat].home)
            player.press((tool, seat))
            assert player.scene.facing is edge
            player.press("Resume" if tool == "pause" else "back")
            assert player.playing("classic")


def test_people_join_where_they_touch_and_type_their_name_the_right_way_up(player):
    player.press("New game")
    touched = player.where(("place", 2))
    player.press(("place", 2))
    assert player.where(("seat", 1)) == touched
    player.press(("seat", 1), "new", "name", ("key", "j"), ("key", "o"))
    assert player.scene.facing is nearest_edge(player, touched)
    player.press("done", "Save", ("seat", 0), "Remove", ("start", Facing.TOP))
    seats = player.record.setup.seats
    assert [(seat.name, seat.place) for seat in seats] == [("Jo", 2), ("", 4)]


def test_arrow_keys_move_the_focus_the_way_they_point_on_a_turned_page(player):
    player.deal(game(PERSON, PERSON))
    player.press(("pause", 1))
    x, y = player.where(player.scene.controls.focus)
    for _ in range(2):
        player.key(pygame.K_UP if player.scene.facing is Facing.TOP else pygame.K_RIGHT)
    moved = player.where(player.scene.controls.focus)
    assert moved[1] < y if player.scene.facing is Facing.TOP else moved[0] > x


def test_whose_turn_it_is_shows_on_all_four_sides(player):
    player.deal(game(PERSON, PERSON, PERSON))
    player.turn(pair=False)
    player.my_turn()
    player.wait(40)
    sheets = player.status_sheets
    assert {nearest_edge(player, sheet.rect(sheet.box).center) for sheet in sheets} == set(Facing)
    assert {sheet.texts[-1].lines for sheet in sheets} == {("Fox to play",)}


def test_the_grid_can_be_made_smaller_in_mid_game(player):
    player.deal(game(PERSON, PERSON))
    before = player.rects[0].w
    player.press(("pause", 0), "Settings", "Grid size: 55%", "back", "Resume")
    assert player.rects[0].w == pytest.approx(before * 0.55, abs=2)


def test_turning_tabletop_off_from_the_far_seat_puts_every_page_upright(player):
    player.deal(game(PERSON, PERSON))
    player.press(("pause", 1), "Settings", "Tabletop", "back", "Save and exit")
    assert player.scene.facing is Facing.BOTTOM


def test_turning_captions_off_clears_the_one_that_is_showing(player):
    player.change(captions=True)
    player.deal(game(PERSON, PERSON, deck="animals"))  # playing cards would bring a lesson
    player.click(player.card(0))
    assert player.status_sheets[0].texts[-1].lines != ("Guest to play",)
    player.press(("pause", 0), "Settings", "Access", "Captions", "back", "Resume")
    assert player.status_sheets[0].texts[-1].lines == ("Guest to play",)


@pytest.mark.parametrize("side", Facing)
def test_a_lone_person_is_seated_at_the_side_from_which_they_tapped_play(player, side):
    player.context.input_mode.facing = side
    player.app.go.menu()
    player.press("Play")
    you, cpu = (nearest_edge(player, panel.home) for panel in player.seats)
    assert (you, cpu) == (side, side.plus(2))


@pytest.mark.parametrize("language", languages())
def test_a_narrow_strip_cuts_no_caption_and_no_call_out(tmp_path, language):
    settings = {"language": language, "tabletop": True, "captions": True, "large_text": True}
    with launched(tmp_path, (480, 800), **settings) as player:
        player.frame_ms = 100
        player.deal(game(PERSON, PERSON, cards=8, deck="vehicles"))
        for _pair in range(3):
            player.turn(pair=True)
            for _moment in range(20):
                player.wait(100)
                strips = player.status_sheets
                assert [text.lines for strip in strips for text in strip.texts if text.cut] == []
