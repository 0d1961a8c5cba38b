"""Switch scanning, press by press."""

from math import cos, sin, tau

import pygame
import pytest

from game.access.bar import Command
from game.access.scanning import HIGHLIGHT
from game.access.targets import Target, in_rows
from game.cli.arguments import parse
from game.errors import RefusedError
from game.players.access import Access, beyond
from game.players.player import Player
from game.screens.menu.scene import Menu
from game.screens.pause import PausePage
from game.settings import Scan, Settings
from tests.access.people import switch_user
from tests.player import NORMAL, PERSON, game


@pytest.fixture
def user(tmp_path):
    with switch_user(tmp_path) as user:
        user.deal(game(PERSON, NORMAL))
        user.wait(50)
        yield user


def keys(user):
    return [target.key for target in user.stop.targets]


def move_mouse(user, start, end, steps=8):
    for step in range(1, steps + 1):
        at = pygame.Vector2(start).lerp(end, step / steps)
        user.post(pygame.MOUSEMOTION, pos=tuple(at), rel=(0, 0), buttons=(0, 0, 0))
        user.wait(50)


SWITCHES = {
    "space": lambda user: user.key(pygame.K_SPACE),
    "enter": lambda user: user.key(pygame.K_RETURN),
    "click": lambda user: user.click(user.card(20)),
    "right click": lambda user: user.click(user.card(20), button=3),
    **{f"button {n}": lambda user, n=n: user.pad(n) for n in range(15)},
}


def test_any_switch_chooses_a_row_and_then_a_card(user):
    for name, press in SWITCHES.items():
        user.deal(game(PERSON))
        user.wait(300)
        assert keys(user) == list(range(user.record.grid.columns)), name
        press(user)
        user.until(lambda: keys(user) == [2])
        press(user)
        user.wait(50)
        assert user.flips == (2,), name


@pytest.mark.parametrize("ms", [500, 3000])
def test_each_step_takes_the_chosen_time(user, ms):
    user.change(scan_ms=ms)
    for _ in range(2):
        stop, since = user.stop, user.scene.tweens.now
        user.until(lambda stop=stop: user.stop != stop)
    assert user.scene.tweens.now - since == ms


def test_a_wrong_row_is_left_by_its_last_stop_or_by_waiting(user):
    row = keys(user)
    user.switch()
    user.until(lambda: user.stop.way_out)
    user.switch()
    assert keys(user) == row
    assert not user.stop.way_out
    user.wait(200)
    user.switch()
    user.until(lambda: row[-1] + 1 in keys(user))
    assert not user.flips


def test_with_two_switches_nothing_moves_by_itself(user):
    user.change(scan=Scan.TWO_SWITCHES)
    user.wait(10_000)
    for key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_SPACE, pygame.K_SPACE, pygame.K_RETURN):
        user.key(key)
        user.wait(200)
    assert user.flips == (user.record.grid.columns + 2,)


@pytest.mark.parametrize(("steady", "gap"), [(False, 50), (True, 600)])
def test_a_switch_that_bounces_counts_once(user, steady, gap):
    user.change(steady_hand=steady)
    user.switch()
    user.wait(gap)
    user.switch()
    assert keys(user) == [0]
    assert not user.flips


def test_it_waits_through_a_cpu_s_turn_and_presses_then_do_nothing(user):
    user.press(*user.two(pair=False))
    while not user.during("picking"):
        assert user.stop is None
        user.switch()
    user.wait(50)
    assert len(keys(user)) > 1
    assert [flip.seat for flip in user.seen].count(0) == 2


def test_a_game_of_cpus_can_be_left(user):
    user.deal(game(NORMAL, NORMAL))
    user.press(("pause", 0))
    assert user.at(PausePage)


def test_the_highlight_is_drawn_and_spoken(user, monkeypatch):
    said = []
    monkeypatch.setattr(user.context.voice, "say", lambda text, *_, **__: said.append(text))
    user.switch()
    user.until(lambda: keys(user) == [1])
    assert said[-1] == user.find(1).label
    lit = pygame.mask.from_threshold(user.look(), HIGHLIGHT, (8, 8, 8, 255))
    assert lit.get_bounding_rects()[0].contains(user.find(1).rect)


def test_a_helper_s_mouse_clicks_as_usual_and_scanning_goes_on_after(user):
    move_mouse(user, (0, 0), user.card(13))
    user.click(user.card(13))
    assert user.flips == (13,)
    user.wait(3500)
    user.click(user.card(13))
    assert len(keys(user)) == 1


def test_a_helper_stops_scanning_but_a_switch_that_lies_on_the_button_does_not(user):
    button = next(
        c for c in user.app.hands_free.bar.sheet.controls if c.key is Command.STOP_SCANNING
    )
    user.click(button.rect.center)
    assert user.context.settings.scan is Scan.ONE_SWITCH
    move_mouse(user, (0, 0), button.rect.center, steps=1)
    user.click(button.rect.center)
    assert user.context.settings.scan is Scan.OFF
    user.click(user.card(5))
    assert user.flips == (5,)


def test_a_finger_and_the_arrows_work_as_usual(user):
    user.touch(user.card(9))
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        user.key(key)
    assert user.flips == (9, 10)


def test_its_user_changes_the_speed_in_settings(tmp_path):
    with switch_user(tmp_path) as user:
        user.press("Settings", "Access", ("Time for each step", 1), "back")
        assert user.at(Menu)
        assert user.context.settings.scan_ms == 1000


@pytest.mark.parametrize("slip", [Scan.OFF, Scan.TWO_SWITCHES])
def test_a_slip_in_settings_does_not_take_the_switch_away(tmp_path, slip):
    with switch_user(tmp_path) as user:
        user.press("Settings", "Access", ("Switch scanning", slip))
        user.wait(50)
        assert user.is_on("Cancel")
        assert user.context.settings.scan is Scan.ONE_SWITCH
        user.press("Change")
        assert user.context.settings.scan is slip


def test_a_player_s_own_scanning_stays_for_the_menu_and_is_not_stored(player):
    ann = Player("Ann", access=Access(scan=Scan.ONE_SWITCH, captions=True))
    player.app.storage.roster.save(ann)
    player.deal(game(ann.seat()))
    player.app.go.menu()
    assert (player.context.settings.scan, player.context.settings.captions) == ("one", False)
    assert player.app.storage.settings.scan is Scan.OFF


def test_cards_in_a_ring_are_scanned_in_even_bands():
    turns = (tau * n / 25 for n in range(25))
    places = [(round(400 * cos(turn)), round(300 * sin(turn)), 50, 70) for turn in turns]
    rows = in_rows(tuple(Target(n, place, "", 0) for n, place in enumerate(places)))
    assert [len(row) for row in rows] == [5] * 5


def test_players_bring_their_own_speed_and_the_slowest_counts():
    quick, slow = (Access(scan=Scan.ONE_SWITCH, scan_ms=ms) for ms in (500, 3000))
    assert beyond(Settings(), [quick, Access(scan_ms=6000)]) == {"scan": "one", "scan_ms": 500}
    assert beyond(Settings(), [quick, slow])["scan_ms"] == 3000


def test_the_access_option_takes_a_list_and_names_what_it_does_not_know():
    assert parse(["--access", "Scan, large", "--access=dwell"]).access == ["scan", "large", "dwell"]
    assert parse(["--kiosk", "--access", "steady", "play"]).access == ["steady"]
    with pytest.raises(RefusedError, match="'gaze' is not one of scan, dwell, speech"):
        parse(["--access", "scan,gaze"])
