"""From launch to results with one switch, and with a shaking pointer."""

import pytest

from game.access.bar import Command, Nudge
from game.kiosk.attract import Attract
from game.modes.arcade.rules.progress import Ask
from game.modes.arcade.screens.choosing import DecisionPage
from game.modes.arcade.screens.results import RunResults
from game.modes.arcade.screens.table import RunScene
from game.modes.classic.screens.results.scene import ResultsPage
from game.screens.menu.scene import Menu
from game.settings import Hold, Scan
from game.table.scene import TableScene
from tests.access.people import DOWN, Gazer, SwitchUser, gazer, switch_user
from tests.kiosk.visitor import IDLE_MS, kiosk
from tests.modes.arcade.runner import a_match
from tests.player import NORMAL, PERSON, game, launched
from tests.screens.home import make_home, make_photos, patiently
from tests.tour import tour

both = pytest.mark.parametrize("person", [switch_user, gazer])


@both
@pytest.mark.parametrize("text", [{}, {"large_text": True, "text_size": 200}])
def test_a_new_player_is_made_and_a_game_is_set_up_and_finished(tmp_path, person, text):
    with person(tmp_path, hold=Hold.UNTIL_TAPPED, **text) as player:
        player.remember(game(PERSON, NORMAL, cards=12))
        player.press("New game", ("seat", 0), "new", "name")
        while player.scene.field.text:
            player.press("Erase")
        player.press(("key", "a"), ("key", "n"), ("key", "n"), "done", "done")
        player.press("House rules", "Hide the clock", "done", "Start")
        assert player.at(TableScene)
        player.play_out()
        assert player.at(ResultsPage)
        player.until(lambda: player.scene.awards.shown)  # its panel moves the buttons down
        player.press("Menu")
        assert player.at(Menu)
        (played,) = player.app.storage.history.latest(0, 5)
    assert played.finished
    assert played.setup.house.hide_clock
    assert played.setup.seats[0].name == "Ann"


@both
def test_a_fact_that_stays_until_tapped_is_put_away(tmp_path, person):
    with person(tmp_path, hold=Hold.UNTIL_TAPPED) as player:
        player.deal(game(PERSON, cards=4, deck="garden"))
        player.press(*player.two(pair=True))
        player.wait(30_000)
        assert player.scene.awaits_tap
        player.press(Command.GO_ON)
        player.play_out()
        assert player.at(ResultsPage)


@both
def test_the_replay_s_slider_is_moved_by_the_bar(tmp_path, person):
    with person(tmp_path) as player:
        player.deal(game(PERSON, cards=6))
        player.play_out()
        player.press("Review", "replay", "play")
        player.until(lambda: player.scene.waiting)
        before = player.scene.replay.position
        player.press(Nudge.LEFT)
        assert player.scene.replay.position < before


@pytest.mark.parametrize(
    ("person", "asked"), [(SwitchUser, {"scan": Scan.ONE_SWITCH}), (Gazer, {"dwell": True})]
)
def test_a_kiosk_is_woken_kept_awake_and_played(tmp_path, person, asked):
    with kiosk(tmp_path, asked=asked, idle_seconds=30, countdown_seconds=10) as visitor:
        player = person(visitor.app)
        player.press(Command.GO_ON, "Play")
        player.until(lambda: visitor.countdown)
        player.wait(100)
        player.switch() if person is SwitchUser else player.choose(Command.GO_ON)
        assert not visitor.countdown
        assert not player.flips
        player.wait(500)
        player.play_out()
        assert player.at(ResultsPage)


def test_a_pointer_left_lying_does_not_keep_a_kiosk_awake(tmp_path):
    with kiosk(tmp_path, asked={"dwell": True}) as visitor:
        player = Gazer(visitor.app)
        player.press(Command.GO_ON)
        player.jitter, player.gaze = 0, player.sees("Play").rect.center
        player.wait(4 * IDLE_MS)
        assert player.at(Attract)


@pytest.mark.parametrize("text", [{}, {"large_text": True, "text_size": 200}])
def test_every_control_of_every_screen_comes_into_a_row(tmp_path, text):
    """The tour is walked by mouse. At each stop, scanning is turned on and the bar scrolls."""
    with launched(tmp_path) as player:
        watcher = SwitchUser(player.app)
        for name in tour(player, drawn=False):
            player.settle()
            page, before = player.scene, player.context.settings
            offset = page.scroller.offset
            player.change(scan=Scan.TWO_SWITCHES, **text)
            while page.scroll(-1):
                pass
            wanted, scanned = set(), set()
            while not page.busy and not page.awaits_tap:
                watcher.wait(10)
                wanted |= {c.key for c in page.choices() if not (c.slide or c.passive)}
                scanned |= {t.key for row in player.app.hands_free.scanner.rows for t in row}
                if DOWN not in scanned or not page.scroll(1):
                    break
            assert wanted <= scanned, name
            page.scroller.offset = offset
            player.context.preferences.change(lambda _, before=before: before)


@both
def test_a_whole_arcade_run_is_played_with_its_hosts_charms_and_duels(tmp_path, person):
    with person(tmp_path, (1280, 720)) as player:
        player.press("Arcade")
        player.press(player.scene.controls.focus)
        scene = player.context.screen.find(RunScene)
        director = scene.director
        while True:
            player.until(lambda: player.scene is not scene or (scene.caught_up and not scene.busy))
            if player.at(DecisionPage):
                player.wait(800)
                stops = scene.director.progress.won or player.scene.decision.ask is Ask.REMATCH
                player.press("decline" if stops else ("option", 1))
                continue
            if player.scene is not scene:
                break
            if scene.awaits_tap:
                player.press(Command.GO_ON)
                continue
            slot = a_match(scene.director.table)[0]
            player.choose(scene.view.board.pieces[slot].place)
            player.app.storage.flush()
        assert player.at(RunResults)
        assert [table.perfect for table in director.progress.done] == [True] * 9


@both
def test_a_picture_is_chosen_and_cropped_in_the_deck_maker(tmp_path, monkeypatch, person):
    make_photos(make_home(monkeypatch, tmp_path / "home") / "Pictures/Zoo", 3)
    with person(tmp_path / "data") as player:
        player.press("New game", "deck", "make", "picture")
        for name in ("Pictures", "Zoo", "use", "edit", "Pair 1", ("crop", False), "Top left"):
            patiently(player, lambda name=name: player.sees(name))
            player.press(name)
        player.press(Nudge.RIGHT, DOWN)
        left, top, *_ = player.scene.frame
        assert left == top > 0
