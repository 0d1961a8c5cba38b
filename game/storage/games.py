"""The rows that hold a game."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from game.rules.record import Record
from game.rules.setup import Level, Setup
from game.rules.standings import Result, standings
from game.rules.state import State
from game.storage.format import BadRecordError, flips_in, from_line, to_line
from game.storage.store import Change, Store, raw

_FORK = "+"
_LINE = "coalesce(CAST(line AS TEXT), '')"  # text, whatever has become of it


class _Person(NamedTuple):
    seat: int
    name: str
    distinct: bool  # nothing tells apart two people with one name, or with none
    result: Result | None


def digest(record: Record) -> bytes:
    return hashlib.sha256(" ".join(card.code for card in record.deal).encode()).digest()[:16]


def rivals(setup: Setup) -> str | None:
    """The CPU levels that a lone person faces, whatever their seats."""
    levels = sorted(seat.level for seat in setup.seats if seat.level)
    return ",".join(levels) if len(setup.people) == 1 else None


def select(store: Store, clauses: str, *values: object) -> list[Record]:
    """The games that the clauses pick. An impossible one is passed over, and stays in the file."""
    query = f"SELECT played, {_LINE} FROM games {clauses}"
    while True:
        found = {n: _parsed(line) for n, line in store.rows(tuple[int, str], query, *values)}
        impossible = [played for played, record in found.items() if not record]
        if not impossible:
            return [record for record in found.values() if record]
        store.overlook(partial(delete, games=impossible))


def every_line(db: Connection) -> Iterator[tuple[str, str]]:
    """The id and line of each game, visitors' too, oldest first."""
    query = f"""SELECT id, {_LINE} FROM (
                    SELECT id, line, started, played FROM games UNION ALL
                    SELECT id, line, started, played FROM visitor_games
                ) ORDER BY started, played"""
    return db.execute(query)


def saving(record: Record) -> Change:
    """The change that stores the game, unless that would lose a flip that is already stored.

    When another copy has taken the same saved game a different way, this one moves to an id of
    its own, and finds it again at each save by the same walk.
    """
    # Worked out once here, for the memory and the file alike.
    state = record.state
    game, people = _game_row(record, state), _people_rows(record.setup, state)

    def save(db: Connection) -> None:
        query = f"SELECT played, finished, {_LINE} FROM games WHERE id = ?"
        row = dict(game)
        while stored := db.execute(query, (row["id"],)).fetchone():
            played, finished, line = stored
            flips = flips_in(line)
            if flips is not None and _leads_to(flips, record.flips) and not finished:
                delete(db, [played])
            elif flips is not None and _leads_to(record.flips, flips):
                return
            else:
                row = _game_row(replace(record, id=f"{row['id']}{_FORK}"), state)
        counts = not _finished_by_another_copy(db, record)
        insert = f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        played = db.execute(insert, tuple(row.values())).lastrowid
        db.executemany(
            "INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?, ?)",
            [(played, p.seat, raw(p.name), counts and p.distinct, p.result) for p in people],
        )

    return save


def delete(db: Connection, games: Sequence[int]) -> None:
    for table in "games", "people":
        db.executemany(f"DELETE FROM {table} WHERE played = ?", [(played,) for played in games])


def _game_row(record: Record, state: State) -> dict[str, object]:
    setup = record.setup
    levels = (level for level in reversed(Level) if any(s.level is level for s in setup.seats))
    plain = not (setup.assisted or setup.house.match_colour or record.repeat)
    return {
        "id": record.id,
        "started": record.started,
        "deal": digest(record),
        "finished": state.finished,
        "deck": raw(setup.deck),
        "cards": setup.cards,
        "strongest": next(levels, None),
        "rivals": rivals(setup),
        "may_set_best": state.finished and setup.solo and plain,
        "turns": state.turns,
        "elapsed": record.elapsed,
        "line": to_line(record),
    }


def _people_rows(setup: Setup, state: State) -> list[_Person]:
    contest = state.finished and not (setup.solo or setup.house.together)
    results = {entry.seat: entry.result for entry in standings(state.pairs)} if contest else {}
    names = {seat: setup.seats[seat].name for seat in setup.people}
    uses = Counter(names.values())
    return [_Person(seat, name, uses[name] == 1, results.get(seat)) for seat, name in names.items()]


def _finished_by_another_copy(db: Connection, record: Record) -> bool:
    query = "SELECT 1 FROM games WHERE deal = ? AND finished AND rtrim(id, ?) = ?"
    return bool(db.execute(query, (digest(record), _FORK, record.id.rstrip(_FORK))).fetchone())


def _leads_to(earlier: tuple[int, ...], later: tuple[int, ...]) -> bool:
    return later[: len(earlier)] == earlier


def _parsed(line: str) -> Record | None:
    try:
        return from_line(line)
    except BadRecordError:
        return None
