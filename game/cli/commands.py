"""Hands the arguments to the command that they ask for."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import ALL_MODES
from game.cli.loading import load_the_game
from game.modes import MODES
from game.modes.base import SetupOptions
from game.rules.setup import HouseRules
from game.settings import ACCESS_WORDS


def run(call: Namespace) -> int:
    """Run the command, and return its exit code."""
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

        command = backup.back_up if call.command == "backup" else backup.restore
        return command(call.file, _data_folder(call))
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

    load_the_game()
    from game.cli import window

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
