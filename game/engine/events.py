"""The events that are waiting, whatever bytes the desktop has put in them."""

from itertools import groupby
from pathlib import Path

import pygame

_MOVES = (pygame.MOUSEMOTION, pygame.FINGERMOTION)


def waiting_events() -> list[pygame.Event]:
    """Of a pointer's moves, only the last before anything else happens.

    A mouse may report sixteen in a frame, and each can have a list laid out anew.
    """
    events: list[pygame.Event] = []
    for are_moves, run in groupby(_polled(), lambda event: event.type in _MOVES):
        latest = {_pointer(event) if are_moves else n: event for n, event in enumerate(run)}
        events += latest.values()
    return events


def _pointer(move: pygame.Event) -> tuple[object, ...]:
    return tuple(map(move.dict.get, ("touch", "touch_id", "finger_id")))


def _polled() -> list[pygame.Event]:
    """One at a time: pygame raises on text that is not UTF-8, and would lose the whole batch."""
    events = []
    while True:
        try:
            event = pygame.event.poll()
        except SystemError as error:
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            # The error holds all that is left of the event. A path can only be a dropped file's.
            text = error.__cause__.object.decode(errors="surrogateescape")
            if Path(text).is_absolute():
                events.append(pygame.Event(pygame.DROPFILE, file=text))
            continue
        if event.type == pygame.NOEVENT:
            return events
        events.append(event)
