"""A run as one line of JSON: what the data file holds and `export` prints."""

import json
from datetime import date
from typing import Annotated, Literal

import msgspec

from game.modes.arcade.play.run import Deal, Run
from game.modes.arcade.play.stages import Course
from game.rules.cards import PairCard, card_with, face_from_code
from game.rules.setup import Setup
from game.rules.standings import Result
from game.storage.lines import BadRecordError, Facts, Whole, to_json

FORMAT = 1


class _Heading(msgspec.Struct):
    mode: Literal["arcade"]
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Table(msgspec.Struct):
    deck: str
    deal: tuple[str, ...]
    partners: tuple[int, ...]
    columns: int


class _Line(_Heading):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[!-~]{1,64}\Z")]
    started: Whole
    number: Whole
    setup: Setup
    course: Course
    day: date | None
    repeat: bool
    tables: tuple[_Table, ...]
    flips: tuple[int, ...]
    elapsed: Whole
    # The rest follows from the flips, and is there for readers that do not know the rules.
    score: int
    cleared: int
    hearts: int
    finished: bool


def to_line(run: Run) -> str:
    line = _Line(
        mode="arcade",
        format=FORMAT,
        id=run.id,
        started=run.started,
        number=run.number,
        setup=run.setup,
        course=run.course,
        day=run.day,
        repeat=run.repeat,
        tables=tuple(map(_table, run.deals)),
        flips=run.flips,
        elapsed=run.elapsed,
        score=run.score,
        cleared=run.cleared,
        hearts=run.hearts,
        finished=run.finished,
    )
    return to_json(line)


def from_line(text: str) -> Run:
    """A run that could have been played, or BadRecordError."""
    try:
        return _run(json.loads(text))
    except json.JSONDecodeError as error:
        raise BadRecordError(f"not JSON: {error}") from error
    except RecursionError as error:
        raise BadRecordError("the JSON is nested too deeply") from error
    except (ValueError, msgspec.ValidationError) as error:
        raise BadRecordError(str(error)) from error


def facts(run: Run) -> Facts:
    run.check()
    turns = sum(table.turns for table in run.tables)
    results = {0: Result.WIN} if run.won else {}
    return Facts(turns, results, may_set_best=run.finished and run.ranked, score=run.score)


def _run(data: object) -> Run:
    version = msgspec.convert(data, _Heading).format
    if version > FORMAT:
        raise ValueError(f"format {version} is from a newer version of the game")
    line = msgspec.convert(data, _Line)
    run = Run(
        id=line.id,
        started=line.started,
        number=line.number,
        setup=line.setup,
        course=line.course,
        day=line.day,
        repeat=line.repeat,
        deals=tuple(map(_deal, line.tables)),
        flips=line.flips,
        elapsed=line.elapsed,
    )
    run.check()
    written = line.score, line.cleared, line.hearts, line.finished
    if written != (run.score, run.cleared, run.hearts, run.finished):
        raise ValueError("the score does not go with the flips")
    return run


def _table(deal: Deal) -> _Table:
    faces = [card.face for card in deal.cards]
    partners = (n for n, face in enumerate(faces) if isinstance(face, PairCard) and face.is_partner)
    return _Table(deal.deck, tuple(face.code for face in faces), tuple(partners), deal.columns)


def _deal(table: _Table) -> Deal:
    cards = []
    for slot, code in enumerate(table.deal):
        face = face_from_code(code)
        if isinstance(face, PairCard):
            face = PairCard(face.pair, slot in table.partners)
        cards.append(card_with(face))
    return Deal(table.deck, tuple(cards), table.columns)
