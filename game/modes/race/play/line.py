"""A race as one line of JSON: what the data file holds and `export` prints."""

import json
from typing import Annotated

import msgspec

from game.modes.race.play.race import Move, Race, Round
from game.modes.race.play.scoring import ROUNDS
from game.rules.cards import Card, PairCard, card_with, face_from_code
from game.rules.grid import Grid
from game.rules.setup import Setup
from game.rules.standings import Result
from game.storage.lines import BadRecordError, Facts, Whole, to_json

FORMAT = 1


class _Heading(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Round(msgspec.Struct):
    moves: tuple[tuple[int, int, Whole], ...]
    clock: Whole
    over: bool


class _Line(_Heading):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[!-~]{1,64}\Z")]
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


def to_line(game: Race) -> str:
    """The race as ASCII, with no line ending."""
    return to_json(_line(game))


def from_line(text: str) -> Race:
    """A race that could have been run, or BadRecordError."""
    try:
        return _race(json.loads(text))
    except json.JSONDecodeError as error:
        raise BadRecordError(f"not JSON: {error}") from error
    except RecursionError as error:
        raise BadRecordError("the JSON is nested too deeply") from error
    except (ValueError, msgspec.ValidationError) as error:
        raise BadRecordError(str(error)) from error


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


def _race(data: object) -> Race:
    version = msgspec.convert(data, _Heading).format
    if version > FORMAT:
        raise ValueError(f"format {version} is from a newer version of the game")
    line = msgspec.convert(data, _Line)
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
    face = face_from_code(code)
    return card_with(PairCard(face.pair, index % 2 == 1) if isinstance(face, PairCard) else face)
