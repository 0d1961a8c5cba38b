"""A race as one line of JSON: what the data file holds and `export` prints."""

from typing import Annotated, Literal

import msgspec

from game.modes.race.play.race import Move, Race, Round
from game.modes.race.play.scoring import ROUNDS
from game.rules.cards import Card, card_with, face_from_code
from game.rules.grid import Grid
from game.rules.setup import Setup
from game.rules.standings import Result
from game.storage.lines import (
    Facts,
    GameId,
    Heading,
    Whole,
    as_bad_record,
    read_line,
    to_json,
)

FORMAT = 1


class _Round(msgspec.Struct):
    moves: tuple[tuple[int, int, Whole], ...]
    clock: Whole
    over: bool


class _Line(Heading):
    id: GameId
    started: Whole
    number: Whole
    setup: Setup
    cards: tuple[str, ...]
    grids: tuple[Grid, ...]
    repeat: bool
    rounds: Annotated[tuple[_Round, ...], msgspec.Meta(max_length=ROUNDS)]
    # The rest follows from the moves, and is there for readers that do not know the rules.
    flips: tuple[int, ...]
    elapsed: Whole
    wins: tuple[int, ...]
    finished: bool
    results: tuple[Result, ...] | None
    mode: Literal["race"] = "race"  # the second release did not write it


def to_line(game: Race) -> str:
    """The race as ASCII, with no line ending."""
    return to_json(_line(game))


def from_line(text: str) -> Race:
    """A race that could have been run, or BadRecordError."""
    with as_bad_record():
        return _race(read_line(text, _Line, FORMAT))


def facts(game: Race) -> Facts:
    game.check()
    turns = sum(table.state.turns for tables in game.tables for table in tables)
    return Facts(turns, dict(enumerate(_results(game) or ())), may_set_best=False)


def _results(game: Race) -> tuple[Result, ...] | None:
    return tuple(placing.result for placing in game.placings) if game.finished else None


def _line(game: Race) -> _Line:
    return _Line(
        format=FORMAT,
        id=game.id,
        started=game.started,
        number=game.number,
        setup=game.setup,
        cards=tuple(card.face.code for card in game.cards),
        grids=game.grids,
        repeat=game.repeat,
        rounds=tuple(_Round(one.moves, one.clock, one.over) for one in game.rounds),
        flips=game.flips,
        elapsed=game.elapsed,
        wins=tuple(placing.wins for placing in game.placings),
        finished=game.finished,
        results=_results(game),
    )


def _race(line: _Line) -> Race:
    rounds = [Round(tuple(map(Move._make, one.moves)), one.clock, one.over) for one in line.rounds]
    race = Race(
        id=line.id,
        started=line.started,
        number=line.number,
        setup=line.setup,
        cards=tuple(_card(code, index) for index, code in enumerate(line.cards)),
        grids=line.grids,
        repeat=line.repeat,
    ).with_rounds(rounds)
    race.check()
    if line != _line(race):
        raise ValueError("the score does not go with the moves")
    return race


def _card(code: str, index: int) -> Card:
    return card_with(face_from_code(code, is_partner=index % 2 == 1))
