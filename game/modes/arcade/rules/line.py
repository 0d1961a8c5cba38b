"""A run as one line of JSON: what the data file holds and `export` prints."""

from datetime import date
from typing import Literal

import msgspec

from game.modes.arcade.rules.progress import Deal
from game.modes.arcade.rules.release_2 import Earlier
from game.modes.arcade.rules.route import Course, Difficulty
from game.modes.arcade.rules.run import Run
from game.rules.cards import card_with, face_from_code, partner_slots
from game.rules.setup import Setup
from game.rules.standings import Result
from game.storage.lines import Facts, GameId, Whole, as_bad_record, read_line, to_json

FORMAT = 2  # release 2 wrote format 1, and a run keeps that until it is played on


class _Table(msgspec.Struct):
    deck: str
    deal: tuple[str, ...]
    partners: tuple[int, ...]
    columns: int


class _Line(msgspec.Struct, omit_defaults=True):
    mode: Literal["arcade"]
    format: int
    id: GameId
    started: Whole
    number: Whole
    setup: Setup
    course: Literal["full", "short", "endless"]
    day: date | None
    repeat: bool
    tables: tuple[_Table, ...]
    flips: tuple[int, ...]
    elapsed: Whole
    # These follow from the flips, and are there for readers that do not know the rules.
    score: Whole
    cleared: Whole
    hearts: Whole
    finished: bool
    # From format 2 on. The hosts and the charms follow from the flips too.
    level: Difficulty | None = None
    beaten: tuple[str, ...] | None = None
    hosts: tuple[str, ...] | None = None
    charms: tuple[str, ...] | None = None
    earlier: Earlier | None = None


def to_line(run: Run) -> str:
    progress, earlier = run.progress, run.earlier
    line = _Line(
        mode="arcade",
        format=1,
        id=run.id,
        started=run.started,
        number=run.number,
        setup=run.setup,
        course="endless" if earlier and earlier.endless else run.course.value,
        day=run.day,
        repeat=run.repeat,
        tables=tuple(map(_table, run.deals)),
        flips=run.flips,
        elapsed=run.elapsed,
        score=progress.score,
        cleared=progress.cleared,
        hearts=progress.hearts,
        finished=progress.finished,
    )
    if earlier and earlier.flips == len(run.flips):
        line.cleared = earlier.cleared
    else:
        line.format, line.level, line.beaten = FORMAT, run.difficulty, run.beaten
        line.hosts, line.charms = progress.hosts, tuple(charm.id for charm in progress.charms)
        line.earlier = earlier
    return to_json(line)


def from_line(text: str) -> Run:
    """A run that could have been played, or BadRecordError."""
    with as_bad_record():
        return _run(read_line(text, _Line, FORMAT))


def facts(run: Run) -> Facts:
    turns = sum(table.pairs + table.misses for table in run.check().tables)
    results = {0: Result.WIN} if run.won else {}
    return Facts(turns, results, may_set_best=run.finished and run.ranked, score=run.score)


def _run(line: _Line) -> Run:
    earlier, endless = line.earlier, line.course == "endless"
    written = line.score, line.cleared, line.hearts, line.finished
    if line.format == 1:
        earlier = Earlier(endless, len(line.flips), len(line.tables), *written)
    run = Run(
        id=line.id,
        started=line.started,
        number=line.number,
        setup=line.setup,
        course=Course.FULL if endless else Course(line.course),
        difficulty=Difficulty.FIRST if line.level is None else line.level,
        day=line.day,
        beaten=line.beaten or (),
        repeat=line.repeat,
        deals=tuple(map(_deal, line.tables)),
        flips=line.flips,
        elapsed=line.elapsed,
        earlier=earlier,
    )
    now = run.check()
    if line.format > 1 and written != (now.score, now.cleared, now.hearts, now.finished):
        raise ValueError("the score does not go with the flips")
    return run


def _table(deal: Deal) -> _Table:
    codes = tuple(card.face.code for card in deal.cards)
    return _Table(deal.deck, codes, partner_slots(deal.cards), deal.columns)


def _deal(table: _Table) -> Deal:
    faces = (face_from_code(code, slot in table.partners) for slot, code in enumerate(table.deal))
    return Deal(table.deck, tuple(map(card_with, faces)), table.columns)
