import logging
import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.app.app import App
from game.cli import main
from game.kiosk.attract import Attract
from game.rules.setup import Level, Seat, Setup
from tests.kiosk.visitor import Visitor


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Calls the command, with `act` in place of the frame loop. Returns the exit code."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(logging.root, "handlers", [])
    before = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def launch(words, act=None, file=""):
        def run(app, opening):
            pygame.event.clear()
            opening()
            act(Visitor(app))
            assert not app.loop.running

        Path("kiosk.toml").write_text(file)
        monkeypatch.setattr(App, "run", run)
        return main([*words.split(), "--windowed", "800x480", "--data-dir", "data"])

    yield launch
    for number, handler in before.items():
        signal.signal(number, handler)
    for log in logging.root.handlers:
        log.close()
    if pygame.display.get_init():
        pygame.mouse.set_visible(True)


def photos(count):
    Path("fossils").mkdir()
    for index in range(count):
        picture = pygame.Surface((200, 200))
        picture.fill((index * 40, 90, 200))
        pygame.image.save(picture, f"fossils/{index}.png")


def test_the_staffs_exit_is_code_0(launch):
    def leave(visitor):
        assert visitor.at(Attract)
        visitor.chord()

    assert launch("--kiosk", leave) == 0


@pytest.mark.parametrize(("words", "code"), [("--kiosk", 143), ("", 0)])
def test_sigterm_asks_for_a_restart_only_in_a_kiosk(launch, words, code):
    assert launch(words, lambda visitor: signal.raise_signal(signal.SIGTERM)) == code


@pytest.mark.parametrize(
    ("words", "setup"),
    [
        ("--kiosk play", Setup()),
        ("play --kiosk kiosk.toml", Setup(12, "animals", (Seat(),))),
        (
            "--KIOSK kiosk.toml play --deck cards --players human,hard",
            Setup(12, seats=(Seat(), Seat(Level.HARD))),
        ),
    ],
)
def test_play_starts_from_the_files_default_game(launch, words, setup):
    def look(visitor):
        assert visitor.record.setup == setup
        visitor.chord()

    assert launch(words, look, "deck = animals\ncards = 12\nseats = person") == 0


def test_the_files_photos_are_ready_when_the_window_opens(launch):
    def look(visitor):
        (deck,) = map(visitor.context.decks.find, visitor.context.offer.deck_ids())
        assert (deck.name, visitor.context.setup.cards) == ("fossils", 8)
        assert visitor.record.setup.deck == deck.id
        visitor.chord()

    photos(4)
    assert launch("--kiosk kiosk.toml", look, "decks = fossils") == 0


@pytest.mark.parametrize(
    ("words", "file", "cause"),
    [
        ("--kiosk missing.toml", "", "no such file"),
        ("--kiosk=", "", "not a file"),
        ("--kiosk kiosk.toml", "volum = 3", "did you mean volume"),
        ("--kiosk kiosk.toml", "decks = fossils\nsizes = 12", "needs 6 pairs"),
        ("play --cards 52 --kiosk kiosk.toml", "sizes = 12", "not on offer"),
        ("play --mode race --kiosk kiosk.toml", "", "race is not among this kiosk's modes"),
    ],
)
def test_a_mistake_opens_no_window_and_is_logged(launch, capsys, words, file, cause):
    photos(4)
    assert launch(words, file=file) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert cause in Path("data/concentration.log").read_text()


def test_a_launch_at_home_imports_nothing_of_the_kiosk():
    script = "import sys, game.cli, game.cli.window; sys.exit('game.kiosk' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode
        == 0
    )
