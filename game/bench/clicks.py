"""Input for a script, through the same queue as a player's."""

import pygame

from game.engine.view import Point


def click(at: Point) -> None:
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))
