"""`concentration export`: the stored games of some modes as JSON Lines, oldest first."""

import errno
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

from game.errors import RefusedError
from game.modes import MODES
from game.players.player import GUEST
from game.rules.game import Game
from game.rules.record import Record
from game.storage import datafile
from game.storage.games import every_line
from game.storage.lines import BadRecordError
from game.storage.roster import EVERY_PLAYER, players_in

_PATIENCE = 5.0  # seconds, for a running game's lock
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows reports the second


def run(data_dir: Path, modes: Sequence[str] = (Record.mode,)) -> int:
    with closing(_read(data_dir / datafile.NAME)) as db:
        try:
            _print_games(db, modes)
        except OSError as error:
            # Python flushes once more on the way out, and would complain of the same thing.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if error.errno not in _CLOSED_PIPE:
                raise RefusedError(f"cannot write the games: {error.strerror}") from error
    return 0


def _read(path: Path) -> Connection:
    try:
        return datafile.read(path, _PATIENCE)
    except datafile.NewerError as error:
        raise RefusedError(f"{path} is from a newer version of the game") from error
    except datafile.DamagedError as error:
        raise RefusedError(f"{path} is damaged") from error
    except datafile.UnavailableError as error:
        raise RefusedError(f"cannot read {path}: {error}") from error


def _print_games(db: Connection, modes: Sequence[str]) -> None:
    names = {key: player.name for key, player in players_in(db.execute(EVERY_PLAYER)).items()}
    for game, mode, line, seated in every_line(db, modes):
        form = MODES[mode]
        try:
            print(form.to_line(_named(form.from_line(line), seated, names)))
        except BadRecordError as error:
            print(f"skipped game {game!a}: {error}", file=sys.stderr)
    sys.stdout.flush()


def _named(game: Game, seated: Mapping[int, str], names: Mapping[str, str]) -> Game:
    """Of a saved player it gives the id and the name, and nothing else that is theirs."""
    seats = list(game.setup.seats)
    for index, seat in enumerate(seats):
        if (player := seated.get(index, GUEST)) in names:
            seats[index] = replace(seat, player=player, name=names[player])
    return replace(game, setup=replace(game.setup, seats=tuple(seats)))
