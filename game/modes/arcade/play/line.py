"""A run as one line of JSON: what the data file holds and `export` prints."""

from datetime import date
from typing import Literal

import msgspec

from game.modes.arcade.play.run import Deal, Run
from game.modes.arcade.play.stages import Course
from game.rules.cards import card_with, face_from_code, partner_slots
from game.rules.setup import Setup
from game.rules.standings import Result
from game.storage.lines import (
    Facts,
    GameId,
    Whole,
    as_bad_record,
    read_line,
    to_json,
)

FORMAT = 1


class _Table(msgspec.Struct):
    deck: str
    deal: tuple[str, ...]
    partners: tuple[int, ...]
    columns: int


class _Line(msgspec.Struct):
    mode: Literal["arcade"]
    format: int
    id: GameId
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
    with as_bad_record():
        return _run(read_line(text, _Line, FORMAT))


def facts(run: Run) -> Facts:
    run.check()
    turns = sum(table.turns for table in run.tables)
    results = {0: Result.WIN} if run.won else {}
    return Facts(turns, results, may_set_best=run.finished and run.ranked, score=run.score)


def _run(line: _Line) -> Run:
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
    codes = tuple(card.face.code for card in deal.cards)
    return _Table(deal.deck, codes, partner_slots(deal.cards), deal.columns)


def _deal(table: _Table) -> Deal:
    faces = (face_from_code(code, slot in table.partners) for slot, code in enumerate(table.deal))
    return Deal(table.deck, tuple(map(card_with, faces)), table.columns)
