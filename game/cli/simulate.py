"""`concentration simulate`: CPUs play a mode's games, and the totals are printed."""

import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from game.cli.output import show
from game.errors import RefusedError
from game.modes import MODES
from game.modes.base import SetupOptions
from game.rules.dealing import random_deal_number
from game.rules.game import Game


def run(
    name: str,
    asked: SetupOptions,
    games: int,
    seed: int | None,
    as_json: bool,
    record_file: Path | None,
) -> int:
    mode = MODES[name]
    simulation = mode.simulation(asked, random_deal_number() if seed is None else seed)
    played = _with_progress(simulation.play(games), games)
    if record_file:
        _record(played, record_file, mode.to_line)
    else:
        for _game in played:
            pass
    if as_json:
        show(json.dumps(simulation.figures(), indent=2))
    else:
        show(*simulation.lines())
    return 0


def _with_progress(games: Iterable[Game], count: int) -> Iterable[Game]:
    if sys.stderr is None or not sys.stderr.isatty():
        return games
    from tqdm import tqdm

    return tqdm(games, total=count, unit="game", leave=False)


def _record(games: Iterable[Game], path: Path, line: Callable[[Game], str]) -> None:
    """Write each game as a line. The file is opened first, so a wrong path costs no wait."""
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            for game in games:
                print(line(game), file=file)
    except OSError as error:
        raise RefusedError(f"cannot write {path}: {error.strerror}") from error
