"""A private X display with a window manager, and the game running on it as a player starts it."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest
from PIL import ImageGrab

from game.themes import PAPER

ROOT = Path(__file__).parents[2]
# Set to try a frozen or installed game in place of this checkout.
COMMAND = shlex.split(os.environ.get("CONCENTRATION_COMMAND", ""))
# A known deal, with no CPU that could take cards off the table.
SOLO = ("play", "--cards", 8, "--players", "human", "--seed", 7)
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def lacking(what):
    (pytest.fail if os.environ.get("CONCENTRATION_NEEDS_WINDOW") else pytest.skip)(what)


def require(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        lacking(f"a real window needs {', '.join(missing)}")


def eventually(look, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.05)
    return seen


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def bare_x_server(command):
    """Start an X server on a free display."""
    require(command[0], "openbox", "xdotool")
    reader, writer = os.pipe()
    arguments = [*command, "-displayfd", str(writer), "-nolisten", "tcp", "-noreset"]
    with running(arguments, pass_fds=[writer], **QUIET):
        os.close(writer)
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        assert number, f"{command[0]} did not start"
        yield Screen(f":{number}")


@contextmanager
def window_manager(screen):
    with running(["openbox"], env=screen.environment, **QUIET):
        eventually(lambda: screen.xdo("get_num_desktops"), "the window manager")
        yield


@contextmanager
def x_server(command):
    with bare_x_server(command) as screen, window_manager(screen):
        yield screen


def xvfb(width, height):
    return x_server(["Xvfb", "-screen", "0", f"{width}x{height}x24"])


class Screen:
    def __init__(self, display):
        self.display = display
        inherited = {name: v for name, v in os.environ.items() if not name.startswith("SDL_")}
        inherited.pop("WAYLAND_DISPLAY", None)
        self.environment = inherited | {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}

    def _call(self, data, arguments):
        command = COMMAND or [sys.executable, "-m", "game"]
        options = {"env": self.environment, "cwd": data.parent if COMMAND else ROOT}
        return [*command, *map(str, arguments), "--data-dir", str(data)], options

    def game(self, data, *arguments):
        command, options = self._call(data, (*arguments, "--language", "en"))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return running(command, **options, **pipes)

    def stored(self, data, *arguments):
        return [json.loads(line) for line in self.exported(data, *arguments)]

    def exported(self, data, *arguments):
        command, options = self._call(data, ["export", *arguments])
        done = subprocess.run(command, **options, input=b"", capture_output=True, check=True)
        return done.stdout.decode().splitlines()

    def xdo(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        return done.stdout.strip()

    def click(self, at):
        self.xdo("mousemove", *at, "click", 1)

    def shot(self):
        image = ImageGrab.grab(xdisplay=self.display)
        return pygame.image.frombytes(image.tobytes(), image.size, "RGB")

    def _patches(self, colour, tolerance):
        mask = pygame.mask.from_threshold(self.shot(), colour, (*[tolerance] * 3, 255))
        return mask, [rect for rect in mask.get_bounding_rects() if min(rect.size) > 20]

    def cards(self):
        """The cards that lie still, in reading order: found by their paper edges."""
        shaped = [rect for rect in self._patches(PAPER, 12)[1] if 0.68 < rect.w / rect.h < 0.75]
        if not shaped:
            return []
        widest = max(rect.w for rect in shaped)  # the pairs that were won lie about, far smaller
        width = Counter(rect.w for rect in shaped if 2 * rect.w > widest).most_common(1)[0][0]
        alike = (rect for rect in shaped if abs(rect.w - width) < 2)
        return sorted(alike, key=lambda rect: (round(rect.centery / rect.h * 2), rect.x))

    def dealt(self, count):
        def still():
            before = self.cards()
            time.sleep(0.2)
            return before if len(before) == count and before == self.cards() else None

        return eventually(still, f"{count} cards lying still")

    def face_up(self, rect):
        picture = self.shot().subsurface(rect)
        return pygame.mask.from_threshold(picture, PAPER, (12, 12, 12, 255)).count() > (
            rect.w * rect.h * 0.45
        )

    def main_button(self):
        """The largest solid patch of gold."""

        def gold():
            mask, patches = self._patches("#e9bd58", 26)
            solid = [r for r in patches if r.w > 2 * r.h and mask.get_at((r.x + 9, r.centery))]
            return max(solid, key=lambda rect: rect.w * rect.h, default=None)

        def still():
            before = gold()
            time.sleep(0.3)
            return before if before == gold() else None

        return eventually(still, "a main button")
