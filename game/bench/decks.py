"""The deck chooser, and the deck maker with a folder of photos."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.bench.robot import Robot
from game.language import _
from game.modes import DEFAULT_MODE

_PHOTOS = 12
_PHOTO_SIZE = (1200, 900)


def play(robot: Robot) -> None:
    robot.go_to_menu()
    robot.press(DEFAULT_MODE)
    robot.look("deck_chooser", "deck")
    robot.scroll()
    robot.look("deck_maker", "make")
    robot.look("files", "picture")
    robot.press("back")
    robot.look("typing_pairs", "keyboard")
    robot.press("back")
    with TemporaryDirectory() as folder:
        make_photos(Path(folder), _PHOTOS, _PHOTO_SIZE)
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=folder))
        pygame.event.post(pygame.Event(pygame.DROPCOMPLETE))
        with robot.watch.showing("import"):
            robot.wait_for("edit")
        robot.look("import_report")
        _edit(robot)


def _edit(robot: Robot) -> None:
    robot.look("deck_editor", "edit")
    robot.scroll()
    pairs = (key for key in robot.page.controls.all if isinstance(key, tuple) and key[0] == "pair")
    robot.look("pair", next(pairs))
    robot.look("partner", "partner")
    robot.press("back")
    with robot.watch.showing("crop"):
        robot.press(("crop", False))
        robot.wait_for(_("Whole picture"))
        robot.run(300)


def make_photos(folder: Path, count: int, size: tuple[int, int]) -> None:
    """Blurs of colour, each unlike the others."""
    for index in range(count):
        spots = random.Random(f"{folder.name} {index}").randbytes(5 * 5 * 3)
        photo = pygame.transform.smoothscale(pygame.image.frombytes(spots, (5, 5), "RGB"), size)
        pygame.image.save(photo, folder / f"{index}.jpg")
