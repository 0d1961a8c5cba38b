"""A kiosk: attract mode, a simple visit, and the staff panel."""

import pygame

from game.bench.robot import Robot, click
from game.decks.built_in import childrens_deck_id
from game.kiosk.config import KioskFile
from game.kiosk.exhibit import Exhibit

SCENARIOS = ("attract",)

_PIN = "0427"
EXHIBIT = Exhibit(KioskFile(visit="simple", pin=_PIN, idle_seconds=5), {})


def play(robot: Robot) -> None:
    robot.look("attract")
    robot.run(12_000, "attract")
    click((100, 100))
    robot.look("kiosk_decks")
    robot.look("kiosk_difficulty", ("deck", childrens_deck_id()))
    robot.look("kiosk_table", ("game", 0), ms=2000)
    robot.look("kiosk_countdown", ms=6000)
    chord = pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_q, mod=chord))
    robot.look("staff_pin")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=_PIN))
    robot.look("staff_panel", "done")
