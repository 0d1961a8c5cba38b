"""The events that are waiting, whatever bytes the desktop has put in them."""

from pathlib import Path

import pygame


def waiting_events() -> list[pygame.Event]:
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
