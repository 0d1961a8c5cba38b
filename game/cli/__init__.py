"""Runs the command that was asked for, and turns its end into an exit code."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from game.cli.loading import no_collections
from game.cli.output import warn
from game.errors import CrashedError, FailedError, RefusedError

_FAILED, _REFUSED, _INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return the exit code."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # A program that was started with no console has nowhere but a message box to say things.
    no_console, unattended = sys.stderr is None, False
    try:
        with no_collections():
            from game.cli import arguments, commands

        if (call := arguments.parse_or_answer(argv)) is None:
            return 0
        unattended = bool(call.kiosk)
        return commands.run(call)
    except RefusedError as error:
        _tell(str(error), in_box=no_console)
        return _REFUSED
    except FailedError as error:
        # A box would hold up a kiosk's restart until someone came to close it.
        _tell(str(error), in_box=(no_console or isinstance(error, CrashedError)) and not unattended)
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED


def _tell(message: str, in_box: bool) -> None:
    """Print an error in one line, and with `in_box` show it in a message box too."""
    warn(f"concentration: {' '.join(message.splitlines())}")
    if in_box:
        import pygame

        if not pygame.display.get_init() and sys.stderr is None:
            os.environ.pop("SDL_VIDEODRIVER", None)  # it may be the very thing that failed
        with suppress(pygame.error):
            pygame.display.message_box("Concentration", message, "error")
