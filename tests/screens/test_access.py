"""Keyboard, gamepad, captions, speech and sight."""

import pygame
import pytest

from game.engine.intents import Arrow
from game.modes.classic.screens.results.scene import ResultsPage
from game.screens.pause import PausePage
from game.themes import themes
from tests.player import PERSON, game
from tests.tour import tour


def reachable(player):
    controls, seen = player.scene.controls, set()
    player.context.input_mode.keys = True
    start = controls.focus
    waiting = [start]
    while waiting:
        seen.add(key := waiting.pop())
        for move in (Arrow(0, 1), Arrow(0, -1), Arrow(1, 0), Arrow(-1, 0)):
            if not (controls.all[key].adjust and move.dx):
                controls.focus = key
                controls.handle(move, 0)
                waiting += {controls.focus} - seen
    listed = [key for key in seen if controls.all[key].window]
    if listed:  # what lies over or under a list is reached once the list has scrolled to that end
        controls.focus, offset = listed[0], player.scene.scroller.offset
        for move in [*[Arrow(0, -1)] * 40, Arrow(1, 0), Arrow(-1, 0), *[Arrow(0, 1)] * 40]:
            player.scene.handle(move)
            seen.add(controls.focus)
        player.scene.scroller.offset = offset
        player.scene.refresh()
    controls.focus = start
    return seen & set(controls.all)


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_the_arrows_reach_every_control_on_every_screen(player, size):
    player.resize(size)
    for name in tour(player, drawn=False):
        assert reachable(player) == set(player.scene.controls.all), name


def test_a_whole_game_by_keyboard_alone_over_the_gaps(player):
    player.remember(game(PERSON, cards=12))
    player.key(pygame.K_RETURN)
    while not player.at(ResultsPage):
        player.my_turn()
        for slot in () if player.at(ResultsPage) else player.two(pair=True):
            for _ in range(20):
                if player.scene.controls.focus != slot:
                    player.key(pygame.K_TAB)
            player.key(pygame.K_SPACE)
    assert "That took 6 turns." in player.reads()


def test_the_focus_steps_over_a_gap_and_leaves_a_card_that_is_taken(player):
    player.deal(game(PERSON, cards=36), 4)
    taken = player.turn(pair=True)
    player.my_turn()
    controls = player.scene.controls
    assert controls.focus in player.state.left
    controls.focus = taken[1] - 1
    player.key(pygame.K_RIGHT)  # the first press only shows the focus
    player.key(pygame.K_RIGHT)
    assert controls.focus == taken[1] + 1


def test_a_held_enter_key_confirms_once(player):
    player.press("Settings", "Access")
    player.scene.controls.focus = "Captions"
    for _ in range(4):
        player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    player.wait(40)
    assert player.context.settings.captions


def test_a_gamepad_plays_pauses_and_may_come_and_go(player):
    player.app.loop.devices.gamepads.start()
    player.post(pygame.CONTROLLERDEVICEADDED, device_index=3)
    player.remember(game(PERSON))
    player.pad(pygame.CONTROLLER_BUTTON_A)
    player.my_turn()
    player.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    for lean in (25_000, 19_000, 26_000):
        player.post(
            pygame.CONTROLLERAXISMOTION,
            instance_id=0,
            axis=pygame.CONTROLLER_AXIS_LEFTX,
            value=lean,
        )
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    player.wait(2000)
    player.pad(pygame.CONTROLLER_BUTTON_A)
    assert player.flips == (2,)
    player.pad(pygame.CONTROLLER_BUTTON_START)
    assert player.at(PausePage)


def test_play_goes_on_when_the_audio_device_goes_away(player):
    player.context.audio.start()
    player.deal(game(PERSON, cards=8))
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()
    player.finish()
    assert player.at(ResultsPage)


def test_access_settings_change_in_mid_game_and_leave_it_as_it_was(player):
    player.deal(game(PERSON))
    player.click(player.card(0))
    player.press("Pause", "Settings", "Access", "Larger text", "Reduced motion", "Captions")
    player.press("back", "Resume")
    player.click(player.card(23))
    rank = player.record.deal[23].key
    name = {"A": "Ace", "2": "Two", "3": "Three", "4": "Four", "5": "Five", "6": "Six"}[rank]
    assert player.flips == (0, 23)
    (caption,) = player.status_sheets[2].texts[0].lines
    assert caption.endswith(f", top left · {name}, bottom right")


def luminance(colour):
    parts = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in pygame.Color(colour).normalized[:3]
    ]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", themes(), ids=lambda theme: theme.id)
def test_text_stands_out_from_all_that_it_lies_on(theme):
    grounds = (theme.felt[0], theme.panel, theme.control, theme.raised)
    assert (
        min(contrast(ink, ground) for ink in (theme.text, theme.quiet) for ground in grounds) >= 4.5
    )
    assert min(contrast(theme.accent, ground) for ground in grounds[1:]) >= 4.5


@pytest.mark.parametrize("theme", [theme.id for theme in themes()])
def test_ranks_backs_and_the_turn_can_be_read_in_greyscale(player, theme):
    player.change(theme=theme)
    player.deal(game(PERSON, PERSON))
    player.click(player.card(0))
    player.wait(400)
    grey = pygame.transform.grayscale(player.screen)

    def spread(rect):
        pixels = (
            grey.get_at((x, y))
            for x in range(rect.left, rect.right)
            for y in range(rect.top, rect.bottom)
        )
        shades = sorted(pixels, key=luminance)
        return contrast(shades[0], shades[-1])

    face, back = player.rects[:2]
    assert spread(pygame.Rect(face.x + 4, face.y + 4, face.w // 4, face.h // 5)) > 3
    assert spread(pygame.Rect(back.x - 4, back.centery, 11, 1)) > 4.5
    lit, unlit = (panel.sheet.rect(panel.sheet.box) for panel in player.seats)
    assert spread(pygame.Rect(lit.centerx, lit.y - 3, 1, 6)) > 4.5
    assert spread(pygame.Rect(unlit.centerx, unlit.y - 3, 1, 6)) < spread(
        pygame.Rect(lit.centerx, lit.y - 3, 1, 6)
    )
