"""Backing up and restoring in Settings, and quitting when the game cannot be saved."""

import shutil
import signal
import subprocess
import sys

import pygame
import pytest

from game.screens.dialog import Dialog
from game.settings import Scan
from tests.access.people import SwitchUser
from tests.backup.folders import SAMPLE, run, small_folder, state
from tests.confirming import confirm
from tests.e2e.screen import ROOT, eventually
from tests.marks import LANGUAGES
from tests.player import PERSON, game, launched
from tests.screens.home import make_home, patiently, tap, until_it_reads
from tests.screens.test_layout import overlapping
from tests.screens.test_notice import blocked, newer
from tests.storage.making import another_copy, stored
from tests.tour_of_safety import safety


@pytest.fixture
def home(monkeypatch, tmp_path):
    return make_home(monkeypatch, tmp_path / "home")


@pytest.fixture
def data(tmp_path, home):
    shutil.copy(SAMPLE, home / "Downloads/Sample.zip")
    shutil.rmtree(small_folder(tmp_path / "data") / "decks")  # or its import would interrupt
    return tmp_path / "data"


def choose_sample(player):
    player.press("Settings", "restore")
    tap(player, "Downloads", "Sample.zip")
    patiently(player, lambda: player.at(Dialog))


def names(player):
    return [one.name for one in player.context.players.values()]


def test_two_backups_on_one_day_are_both_kept_and_hold_everything(data, home, tmp_path):
    with launched(data) as player:
        player.press("Settings")
        for _backup in range(2):
            tap(player, "back up", "Desktop", "use")
            until_it_reads(player, "Games: 1. Players: 1.")
            player.press("Done")
    _first, second = (home / "Desktop").iterdir()
    run("restore", second, tmp_path / "new")
    assert state(tmp_path / "new") == state(data)


def test_the_window_goes_on_with_the_restored_players_settings_and_decks(data):
    with launched(data) as player:
        player.app.start(player.app.go.menu)
        choose_sample(player)
        assert "Games: 1. Players: 2. Decks: 1." in player.reads()
        confirm(player, "Restore")
        until_it_reads(player, "The backup is restored")
        player.press("Done")
        assert names(player) == ["Zoë", "Omar"]
        assert player.context.settings.volume == 30
        assert [*player.context.decks.own_names().values()] == ["Pets"]
        player.deal(game(PERSON, cards=8))
        player.finish()
        restore = [sys.executable, "-m", "game", "restore", SAMPLE, "--data-dir", data]
        assert b"Another copy" in subprocess.run(restore, capture_output=True).stderr
    assert len(stored(data)) == 2
    assert stored(*data.glob("before-restore-*"))[0].setup.seats[0].name == "Annika"


def test_beside_another_copy_it_is_refused_and_the_game_goes_on_saving(data):
    with another_copy(data), launched(data) as player:
        choose_sample(player)
        confirm(player, "Restore")
        until_it_reads(player, "Another copy of the game is open")
        assert names(player) == ["Annika"]
        player.deal(game(PERSON, cards=8))
        player.finish()
    assert len(stored(data)) == 2


def test_a_damaged_backup_is_refused_with_the_cause(data, home):
    (home / "Downloads/Sample.zip").write_bytes(SAMPLE.read_bytes()[:900])
    with launched(data) as player:
        choose_sample(player)
        assert "It is damaged or incomplete. Nothing has changed." in player.reads()


def test_a_switch_user_restores_and_keeps_their_switch(data):
    with launched(data) as player:
        player.change(scan=Scan.ONE_SWITCH, scan_ms=750)
    with launched(data) as player:
        user = SwitchUser(player.app)
        user.press("Settings", "restore")
        for name in "Downloads", "Sample.zip":
            patiently(user, lambda name=name: user.sees(name))
            user.press(name)
        patiently(user, lambda: user.at(Dialog))
        confirm(user, "Restore")
        until_it_reads(user, "The backup is restored")
        assert player.app.storage.settings.scan is Scan.ONE_SWITCH


def press_quit(player):
    player.app.go.menu()
    player.press("Quit")


def close_window(player):
    player.post(pygame.QUIT)
    player.wait(300)


@pytest.mark.parametrize("fault", [blocked, newer])
@pytest.mark.parametrize("leave", [press_quit, close_window])
def test_quitting_unsaved_asks_and_a_backup_keeps_the_game(tmp_path, home, fault, leave):
    fault(tmp_path / "data")
    with launched(tmp_path / "data") as player:
        player.deal(game(PERSON))
        player.click(player.card(3))
        leave(player)
        close_window(player)
        assert "Quit without saving?" in player.reads()
        tap(player, "Back up", "Desktop", "use")
        until_it_reads(player, "The backup is saved")
        assert player.app.loop.running
        player.press("Quit")
        assert not player.app.loop.running
    run("restore", *(home / "Desktop").iterdir(), tmp_path / "new")
    assert stored(tmp_path / "new")[0].flips == (3,)


def test_quitting_tries_once_more_before_it_asks(tmp_path):
    blocked(data := tmp_path / "data")
    with launched(data) as player:
        player.deal(game(PERSON))
        player.click(player.card(3))
        close_window(player)
        player.press("Stay")
        data.unlink()
        close_window(player)
        assert not player.app.loop.running
    assert stored(data)[0].flips == (3,)


def test_with_nothing_to_lose_it_does_not_ask(tmp_path):
    newer(tmp_path / "data")
    with launched(tmp_path / "data") as player:
        player.press("Quit")
        assert not player.app.loop.running


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_a_signal_cannot_ask_and_says_what_was_lost(tmp_path):
    newer(data := tmp_path / "data")
    words = [sys.executable, "-m", "game", "play", "--data-dir", data]
    with subprocess.Popen(words, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process:
        try:
            eventually(lambda: list(data.glob("locks/game-*")), "the game's lock")
        finally:
            process.send_signal(signal.SIGTERM)
        assert "could not be saved" in process.communicate(timeout=30)[1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_no_text_is_cut_even_when_it_is_larger(tmp_path, language, size):
    with launched(tmp_path, size, language=language, large_text=True) as player:
        player.frame_ms = 60
        for name in safety(player):
            assert not [text.lines for text in player.scene.sheet.texts if text.cut], name


@pytest.mark.parametrize(
    ("size", "least"), [((800, 480), 44), ((480, 800), 44), ((1920, 1080), 72)]
)
def test_controls_are_large_enough_apart_and_on_the_screen(tmp_path, size, least):
    with launched(tmp_path, size) as player:
        player.frame_ms = 60
        for name in safety(player):
            controls = player.scene.controls.all.values()
            assert min(min(control.rect.size) for control in controls) >= least, name
            rects = [control.visible for control in controls if control.visible]
            assert not overlapping(rects), name
            assert player.screen.get_rect().contains(rects[0].unionall(rects)), name
