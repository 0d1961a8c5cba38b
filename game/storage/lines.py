"""What storage needs of a mode: its games as lines of JSON, and a few facts to search by."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple, Protocol, TypeVar

import msgspec

from game.players.achievements import Achievement
from game.rules.game import Game
from game.rules.standings import Result

T = TypeVar("T")

# Every JSON reader, and SQLite, holds these exactly.
Whole = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
GameId = Annotated[str, msgspec.Meta(pattern=r"\A[!-~]{1,64}\Z")]


class BadRecordError(ValueError):
    """The text is not a game that this release can read. The message says why."""


class Facts(NamedTuple):
    """What is stored beside a game's line, to search and rank it by."""

    turns: int
    results: Mapping[int, Result]  # by seat, once a contest is over
    may_set_best: bool
    score: int = 0  # in a mode that has points


class GameFormat(Protocol):
    """The part of a mode that storage uses. `modes.base.Mode` describes each method."""

    def to_line(self, game: Any, /) -> str: ...
    def from_line(self, text: str, /) -> Game: ...
    def facts(self, game: Any, /) -> Facts: ...
    def achievements(self) -> Sequence[Achievement]: ...


Formats = Mapping[str, GameFormat]  # by mode


def to_json(value: object) -> str:
    """Write compact ASCII JSON. msgspec's encoder would refuse a lone surrogate in a name."""
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":"))


def from_json(text: str, shape: type[T]) -> T | None:
    """Read JSON of this shape, or return None if the text is not that."""
    try:
        return msgspec.convert(json.loads(text), shape)
    except (ValueError, RecursionError, msgspec.ValidationError):
        return None


class Heading(msgspec.Struct):
    """How a game's line begins, in any release."""

    format: Annotated[int, msgspec.Meta(ge=1)]


def read_line(text: str, shape: type[T], latest_format: int) -> T:
    """Read a line's fields, checking their types. Call it under `as_bad_record`."""
    data = json.loads(text)
    version = msgspec.convert(data, Heading).format
    if version > latest_format:
        raise ValueError(f"format {version} is from a newer version of the game")
    return msgspec.convert(data, shape)


@contextmanager
def as_bad_record() -> Iterator[None]:
    """Turn any error in reading a line into a BadRecordError."""
    try:
        yield
    except json.JSONDecodeError as error:
        raise BadRecordError(f"not JSON: {error}") from error
    except RecursionError as error:
        raise BadRecordError("the JSON is nested too deeply") from error
    except (ValueError, msgspec.ValidationError) as error:
        raise BadRecordError(str(error)) from error


class _Flips(msgspec.Struct):
    flips: tuple[int, ...]


def flips_in(text: str) -> tuple[int, ...] | None:
    """A line's flips, unchecked: far quicker than replaying the game."""
    line = from_json(text, _Flips)
    return line.flips if line else None
