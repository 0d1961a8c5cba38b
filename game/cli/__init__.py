"""Runs the command that was asked for, and turns its end into an exit code."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path

from game.cli.arguments import ALL_MODES, parse
from game.cli.output import show, warn
from game.errors import CrashedError, FailedError, RefusedError
from game.modes import MODES
from game.modes.base import SetupOptions
from game.rules.setup import HouseRules
from game.settings import ACCESS_WORDS

_FAILED, _REFUSED, _INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return the exit code."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # A program that was started with no console has nowhere but a message box to say things.
    no_console, unattended = sys.stderr is None, False
    try:
        if (call := _parse_or_answer(argv)) is None:
            return 0
        unattended = bool(call.kiosk)
        return _run(call)
    except RefusedError as error:
        _tell(str(error), in_box=no_console)
        return _REFUSED
    except FailedError as error:
        # A box would hold up a kiosk's restart until someone came to close it.
        _tell(str(error), in_box=(no_console or isinstance(error, CrashedError)) and not unattended)
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED


def _parse_or_answer(argv: Sequence[str] | None) -> Namespace | None:
    """Parse the arguments, or print the text of --help or --version and return None."""
    with redirect_stdout(StringIO()) as answer, suppress(SystemExit):
        return parse(argv)
    show(*answer.getvalue().splitlines())
    return None


def _run(call: Namespace) -> int:
    # Each command is imported only when it is called, so that none waits for another's libraries.
    if call.command == "simulate":
        from game.cli import simulate

        return simulate.run(call.mode, _asked(call), call.games, call.seed, call.json, call.record)
    if call.command == "export":
        from game.cli import export

        return export.run(
            _data_folder(call), list(MODES) if call.mode == ALL_MODES else [call.mode]
        )
    if call.command == "report":
        from game.cli import report

        return report.run(_data_folder(call))
    if call.command in ("backup", "restore"):
        from game.cli import backup

        run = backup.back_up if call.command == "backup" else backup.restore
        return run(call.file, _data_folder(call))
    if call.command == "clear-pin":
        from game.cli import clear_pin

        return clear_pin.run(_data_folder(call))
    if call.command == "check":
        from game.cli import check

        return check.run(call.path, call.json)
    if call.command == "print":
        from game.cli import print_deck

        options = {"paper": call.paper, "saves_ink": call.save_ink, "language": call.language}
        return print_deck.run(call.deck, call.file, _data_folder(call), **options)
    renderer = call.renderer or "auto"
    if call.command == "bench":
        from game.cli import bench

        return bench.run(call.size, renderer, call.json)

    gc.disable()  # imports make much for it to look through, and no rubbish
    from game.cli import window

    gc.freeze()
    gc.enable()

    game = None
    if call.command == "play":
        game = window.Request(_asked(call), call.deck, call.seed, call.mode)
    size = call.windowed or None
    launch = window.Launch(_data_folder(call), size, _settings(call), game, renderer)
    if call.kiosk:
        return window.run_kiosk(launch, call.kiosk if isinstance(call.kiosk, Path) else None)
    return window.run(launch)


def _asked(call: Namespace) -> SetupOptions:
    """The fields of `Setup` that the options give. The mode may refuse some."""
    house = HouseRules(match_colour=call.match == "colour")
    options = {"cards": call.cards, "seats": call.players, "house": house}
    asked = {name: value for name, value in options.items() if value is not None}
    MODES[call.mode].check(asked)
    return asked


def _settings(call: Namespace) -> dict[str, object]:
    asked: dict[str, object] = {
        "fullscreen": None if call.windowed is None else False,
        "tabletop": call.tabletop or None,
        "muted": call.mute or None,
        "language": call.language,
        "pace": getattr(call, "pace", None),
    }
    for word in call.access or ():
        asked |= ACCESS_WORDS[word]
    return {name: value for name, value in asked.items() if value is not None}


def _data_folder(call: Namespace) -> Path:
    if call.data_dir:
        return Path(call.data_dir)
    from platformdirs import user_data_path

    return user_data_path("concentration", appauthor=False)


def _tell(message: str, in_box: bool) -> None:
    """Print an error in one line, and with `in_box` show it in a message box too."""
    warn(f"concentration: {' '.join(message.splitlines())}")
    if in_box:
        import pygame

        if not pygame.display.get_init() and sys.stderr is None:
            os.environ.pop("SDL_VIDEODRIVER", None)  # it may be the very thing that failed
        with suppress(pygame.error):
            pygame.display.message_box("Concentration", message, "error")
