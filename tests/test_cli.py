"""The command, as a separate process."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game import __version__, cli
from game.bench.script import SCENARIOS
from game.cli import window
from game.cli.arguments import parse
from game.errors import CrashedError
from game.modes import MODES
from game.modes.classic.play.director import ClassicDirector
from game.rules.setup import Level, Setup
from game.storage.storage import Storage
from tests.e2e.screen import QUIET, eventually, running

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "game"]


def call(*words, env=None):
    command = [*COMMAND, *map(str, words)]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=120)


def stored(data):
    with redirect_stdout(StringIO()) as exported:
        cli.main(["export", "--data-dir", str(data)])
    return [json.loads(line) for line in exported.getvalue().splitlines()]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--frobnicate", "--frobnicate"),
        ("--cards 24", "--cards"),
        ("--bogus 3", "--bogus"),
        ("--kiosk --mute simulate", "--kiosk"),
        ("play --deck " + "x" * 300, "no folder, sheet or deck"),
        ("dance", "dance"),
        ("play --cards 25", "25"),
        ("play --players human,wizard", "wizard"),
        ("play --players " + ",".join(["easy"] * 9), "at most 8"),
        ("play --seed -1", "-1"),
        ("play --pace warp", "warp"),
        ("play --deck nowhere", "nowhere"),
        ("play --deck animals --cards 52", "26 pairs"),
        ("--windowed big", "big"),
        ("--windowed 0x0", "0x0"),
        ("--language tlh", "tlh"),
        ("--kiosk missing.toml", "missing.toml"),
        ("simulate --games 0", "0"),
        ("simulate --players human,easy", "only CPUs"),
        ("check", "FILE|FOLDER"),
    ],
)
def test_a_wrong_call_gets_one_line_that_names_the_cause(words, cause, capsys, tmp_path):
    assert cli.main(["--data-dir", str(tmp_path), *words.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_words_are_accepted_in_any_case_and_paths_keep_theirs():
    words = "--Data-Dir Play PLAY --Players HUMAN,Hard --PACE=Fast --match Colour --windowed 80X48"
    parsed = parse(words.split())
    assert (parsed.command, parsed.data_dir, parsed.pace) == ("play", "Play", "fast")
    assert (parsed.players[1].level, parsed.match, parsed.windowed) == (
        Level.HARD,
        "colour",
        (80, 48),
    )


def test_version_prints_nothing_else():
    assert call("--version").stdout == f"concentration {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("words", [(), ("bench",)])
def test_with_no_display_it_says_so_in_one_line(tmp_path, words):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    done = call("--data-dir", tmp_path, *words, env=env)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "display" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT"])
def test_a_signal_saves_and_exits_also_with_no_audio_device(tmp_path, stop):
    words = ["play", "--players", "easy,easy", "--pace", "fast", "--data-dir", str(tmp_path)]
    env = os.environ | {"SDL_AUDIODRIVER": "none of them"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    heeding = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)  # if the tests run under nohup
    with subprocess.Popen(
        [*COMMAND, *words], cwd=ROOT, env=env, preexec_fn=heeding, **pipes
    ) as game:
        try:
            (before,) = eventually(lambda: stored(tmp_path), "a stored flip")
        finally:
            game.send_signal(signal.Signals[stop])
        assert (game.communicate(timeout=30)[0], game.returncode) == (b"", 0)
    (after,) = stored(tmp_path)
    assert after["flips"][: len(before["flips"])] == before["flips"]
    assert after["elapsed"] > before["elapsed"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_under_nohup_a_hang_up_leaves_the_game_running(tmp_path):
    words = ["play", "--players", "easy,easy", "--pace", "fast", "--data-dir", str(tmp_path)]
    with running(["nohup", *COMMAND, *words], cwd=ROOT, **QUIET) as game:
        eventually(lambda: stored(tmp_path), "a stored flip")
        game.send_signal(signal.SIGHUP)
        flips = len(stored(tmp_path)[0]["flips"])
        eventually(lambda: len(stored(tmp_path)[0]["flips"]) > flips + 1, "more flips")


def test_a_folder_on_the_command_line_becomes_the_deck(tmp_path):
    (tmp_path / "Pets").mkdir()
    for index in range(6):
        Image.new("RGB", (50, 50), (40 * index, 0, 0)).save(tmp_path / "Pets" / f"{index}.png")
    setup = window.Request({}, str(tmp_path / "Pets"), None).setup(Setup(), tmp_path / "data")
    assert setup.cards == 12
    assert window.Request({}, "pets", None).setup(Setup(), tmp_path / "data") == setup


@pytest.mark.parametrize(("words", "boxes"), [([], 1), (["--kiosk"], 0)])
def test_with_no_console_a_failure_gets_a_box_unless_it_would_stall_a_kiosk(
    tmp_path, monkeypatch, words, boxes
):
    shown = []
    monkeypatch.setattr(pygame, "Window", lambda *title, **options: 1 / 0)
    monkeypatch.setattr(pygame.display, "message_box", lambda *box: shown.append(box))
    monkeypatch.setattr(sys, "stderr", None)
    (tmp_path / "Pets").mkdir()
    for index in range(4):
        Image.new("RGB", (50, 50), (40 * index, 0, 0)).save(tmp_path / "Pets" / f"{index}.png")
    deck = [] if words else ["play", "--deck", str(tmp_path / "Pets")]
    assert cli.main([*words, "--data-dir", str(tmp_path), *deck]) == 1
    assert len(shown) == boxes
    assert "ZeroDivisionError" in (tmp_path / "concentration.log").read_text()


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(tmp_path, monkeypatch):
    plainly = ClassicDirector.advance

    def advance(director, ms):
        director.tap(None)
        director.tap(3)
        plainly(director, 1234)
        raise ZeroDivisionError("planted")

    monkeypatch.setattr(ClassicDirector, "advance", advance)
    monkeypatch.setattr(signal, "signal", lambda *handling: None)
    game = window.Request({"first": 0}, None, 1)
    with pytest.raises(CrashedError, match=r"concentration\.log"):
        window.run(window.Launch(tmp_path, (800, 480), {"language": "en"}, game))
    assert "planted" in (tmp_path / "concentration.log").read_text()
    storage = Storage(tmp_path, MODES)
    assert (storage.unfinished().flips, storage.unfinished().elapsed) == ((3,), 1234)
    storage.close()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_ends_the_box_about_an_error(tmp_path, stop):
    script = """
import sys, time, pygame, game.cli, game.app.app
game.app.app.Home.welcome = lambda home: 1 / 0
pygame.display.message_box = lambda *box: print("box", flush=True) or time.sleep(60)
game.cli.main(sys.argv[1:])
"""
    command = [sys.executable, "-c", script, "--data-dir", tmp_path]
    with running(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as game:
        assert game.stdout.readline() == b"box\n"
        game.send_signal(stop)
        assert game.wait(30) == -stop


@pytest.mark.long
def test_the_benchmark_measures_every_scenario():
    report = json.loads(call("bench", "--size", "800x480", "--json").stdout)
    assert report["baseline_ms"] > 0
    assert tuple(report["scenarios"]) == SCENARIOS
    for figures in report["scenarios"].values():
        assert 0 < figures["compose_median_ms"] <= figures["compose_p99_ms"]
    assert report["scenarios"]["idle"]["presented"] <= 6


def test_reading_the_arguments_loads_no_rules_of_any_mode():
    script = "import sys, game.cli; game.cli.main(['--version']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    in_modes = {name.split(".", 3)[3] for name in loaded if re.match(r"game\.modes\.\w+\.", name)}
    assert in_modes == {"mode"}
