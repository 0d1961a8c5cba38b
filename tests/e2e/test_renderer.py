"""The texture painter, through Mesa's software OpenGL."""

import subprocess
import sys
import time

import pytest

from game.modes.classic.play.record import new_record
from game.rules.setup import Seat, Setup
from tests.e2e.screen import COMMAND, ROOT, SOLO, eventually
from tests.e2e.test_window import pairs_of, take, until_cleared


def log_of(data):
    log = data / "concentration.log"
    return eventually(lambda: log.exists() and log.read_text(), "the log")


@pytest.mark.long
def test_a_whole_game_is_played_on_textures_in_a_window_and_fullscreen(screen, tmp_path):
    data = tmp_path / "data"
    pairs = pairs_of([card.face.code for card in new_record(Setup(8, seats=(Seat(),)), 7).deal])
    with screen.game(data, *SOLO, "--renderer", "gpu", "--windowed", "800x480") as game:
        small = screen.dealt(8)
        take(screen, small, pairs[:1], left=8)
        screen.xdo("key", "F11")
        eventually(lambda: [card for card in screen.cards() if card.w > small[0].w + 9], "F11")
        left = sorted(slot for pair in pairs[1:] for slot in pair)
        cards = screen.dealt(6)
        take(screen, dict(zip(left, cards, strict=True)), pairs[1:], left=6)
        until_cleared(screen, cards)
        time.sleep(1)
        screen.xdo("key", "alt+F4")
        assert game.wait(30) == 0
    assert screen.stored(data)[0]["finished"]
    assert log_of(data).endswith("Renderer: gpu\n")


def test_software_opengl_is_not_chosen_unasked(screen, tmp_path):
    screen.environment["LIBGL_ALWAYS_SOFTWARE"] = "1"
    with screen.game(tmp_path / "data", *SOLO):
        screen.dealt(8)
        assert log_of(tmp_path / "data").endswith("Renderer: software\n")


def test_a_renderer_that_cannot_start_leaves_a_game_to_play(screen, tmp_path):
    screen.environment["SDL_OPENGL_LIBRARY"] = screen.environment["SDL_VIDEO_GL_DRIVER"] = "none"
    screen.environment["SDL_VIDEO_EGL_DRIVER"] = "none"
    with screen.game(tmp_path / "data", *SOLO, "--renderer", "gpu"):
        card = screen.dealt(8)[0]
        screen.click(card.center)
        eventually(lambda: screen.face_up(card), "the card's face")
        assert "The GPU cannot draw" in log_of(tmp_path / "data")


@pytest.mark.skipif(bool(COMMAND), reason="these run the checkout, and not a build")
@pytest.mark.parametrize(
    "check", ["tour", "tabletop", "still", "resized", "dense", "reset", "lost", "device"]
)
@pytest.mark.long
def test_from_inside(screen, tmp_path, check):
    command = [sys.executable, "-m", "tests.e2e.on_textures", check, tmp_path]
    done = subprocess.run(command, cwd=ROOT, env=screen.environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
