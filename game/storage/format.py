"""A game as one line of JSON: what the data file holds and `export` prints."""

import json
from typing import Annotated

import msgspec

from game.rules.cards import Card
from game.rules.record import Record
from game.rules.setup import Setup
from game.rules.standings import Result, standings

FORMAT = 1

# Every JSON reader, and SQLite, holds these exactly.
Whole = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]


class BadRecordError(ValueError):
    """The text is not a game that this release can read. The message says why."""


class _Heading(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Line(_Heading):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[!-~]{1,64}\Z")]
    started: Whole
    number: Whole
    setup: Setup
    deal: tuple[str, ...]
    columns: int
    first: int
    seed: Whole
    repeat: bool
    flips: tuple[int, ...]
    times: tuple[Whole, ...]
    elapsed: Whole
    # The rest follows from the flips, and is there for readers that do not know the rules.
    pairs: tuple[int, ...]
    finished: bool
    results: tuple[Result, ...] | None


def to_json(value: object) -> str:
    """Compact ASCII. msgspec's encoder refuses a lone surrogate, which a pasted name can hold."""
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":"))


def to_line(record: Record) -> str:
    """The game as ASCII, with no line ending."""
    pairs, finished, results = _outcome(record)
    line = _Line(
        format=FORMAT,
        id=record.id,
        started=record.started,
        number=record.number,
        setup=record.setup,
        deal=tuple(card.code for card in record.deal),
        columns=record.columns,
        first=record.first,
        seed=record.seed,
        repeat=record.repeat,
        flips=record.flips,
        times=record.times,
        elapsed=record.elapsed,
        pairs=pairs,
        finished=finished,
        results=results,
    )
    return to_json(line)


def from_line(text: str) -> Record:
    """A game that could have been played, or BadRecordError."""
    try:
        return _record(json.loads(text))
    except json.JSONDecodeError as error:
        raise BadRecordError(f"not JSON: {error}") from error
    except RecursionError as error:
        raise BadRecordError("the JSON is nested too deeply") from error
    except (ValueError, msgspec.ValidationError) as error:
        raise BadRecordError(str(error)) from error


def flips_in(text: str) -> tuple[int, ...] | None:
    """A line's flips, unchecked: far quicker than replaying the game."""
    try:
        return msgspec.convert(json.loads(text)["flips"], tuple[int, ...])
    except (ValueError, TypeError, KeyError, RecursionError, msgspec.ValidationError):
        return None


def _record(data: object) -> Record:
    version = msgspec.convert(data, _Heading).format
    if version > FORMAT:
        raise ValueError(f"format {version} is from a newer version of the game")
    line = msgspec.convert(data, _Line)
    record = Record(
        id=line.id,
        started=line.started,
        number=line.number,
        setup=line.setup,
        deal=tuple(map(Card.from_code, line.deal)),
        columns=line.columns,
        first=line.first,
        seed=line.seed,
        repeat=line.repeat,
        flips=line.flips,
        times=line.times,
        elapsed=line.elapsed,
    )
    record.check()
    if (line.pairs, line.finished, line.results) != _outcome(record):
        raise ValueError("the score does not go with the flips")
    return record


def _outcome(record: Record) -> tuple[tuple[int, ...], bool, tuple[Result, ...] | None]:
    state = record.state
    by_seat = sorted(standings(state.pairs, record.setup.house.together))
    results = tuple(standing.result for standing in by_seat) if state.finished else None
    return state.pairs, state.finished, results
