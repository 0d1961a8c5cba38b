"""`concentration export`: the stored games of some modes as JSON Lines, oldest first."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

from game.cli.output import printing, warn
from game.cli.stored import read_data
from game.modes import DEFAULT_MODE, MODES
from game.players.player import GUEST
from game.rules.game import Game
from game.rules.setup import Member
from game.storage.games import every_line, with_members
from game.storage.lines import BadRecordError
from game.storage.roster import EVERY_PLAYER, players_in


def run(data_dir: Path, modes: Sequence[str] = (DEFAULT_MODE,)) -> int:
    with closing(read_data(data_dir)) as db, printing("the games"):
        _print_games(db, modes)
    return 0


def _print_games(db: Connection, modes: Sequence[str]) -> None:
    names = {key: player.name for key, player in players_in(db.execute(EVERY_PLAYER)).items()}
    for game, mode, line, seated in every_line(db, modes):
        form = MODES[mode]
        try:
            print(form.to_line(_named(form.from_line(line), seated, names)))
        except BadRecordError as error:
            warn(f"skipped game {game!a}: {error}")


def _named(game: Game, seated: Mapping[int, str], names: Mapping[str, str]) -> Game:
    """The game with its saved players' ids and names, and nothing else that is theirs."""
    seats = list(game.setup.seats)
    members = {n: Member(names[one], player=one) for n, one in seated.items() if one in names}
    for index, seat in enumerate(seats):
        if (player := seated.get(index, GUEST)) in names:
            seats[index] = replace(seat, player=player, name=names[player])
        else:
            seats[index] = with_members(seat, index, members)
    return replace(game, setup=replace(game.setup, seats=tuple(seats)))
