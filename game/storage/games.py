"""The rows that hold a game."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from game.rules.record import Record
from game.rules.setup import Level, Setup
from game.rules.standings import standings
from game.storage.format import BadRecordError, from_line, to_line
from game.storage.store import Store, raw

_FORK = "+"
_LINE = "coalesce(CAST(line AS TEXT), '')"  # text, whatever has become of it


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


def save(db: Connection, record: Record) -> None:
    """Store the game, unless that would lose a flip that is already stored.

    When another copy has taken the same saved game a different way, this one moves to an id of
    its own, and finds it again at each save by the same walk.
    """
    query = f"SELECT played, finished, {_LINE} FROM games WHERE id = ?"
    while row := db.execute(query, (record.id,)).fetchone():
        played, finished, stored = row[0], row[1], _parsed(row[2])
        if stored and _leads_to(record, stored) and (finished or record.flips != stored.flips):
            return
        if stored and _leads_to(stored, record):
            delete(db, [played])
        else:
            record = replace(record, id=record.id + _FORK)
    _insert(db, record)


def delete(db: Connection, games: Sequence[int]) -> None:
    for table in "games", "people":
        db.executemany(f"DELETE FROM {table} WHERE played = ?", [(played,) for played in games])


def _insert(db: Connection, record: Record) -> None:
    setup, (state, _) = record.setup, record.replay()
    counts = not _finished_by_another_copy(db, record)
    levels = (level for level in reversed(Level) if any(s.level is level for s in setup.seats))
    plain = not (setup.assisted or setup.house.match_colour or record.repeat)
    game = {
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
    insert = f"INSERT INTO games ({', '.join(game)}) VALUES ({', '.join('?' * len(game))})"
    played = db.execute(insert, tuple(game.values())).lastrowid

    contest = state.finished and not (setup.solo or setup.house.together)
    results = {entry.seat: entry.result for entry in standings(state.pairs)} if contest else {}
    # Nothing tells apart two people with one name, or with none.
    namesakes = Counter(setup.seats[seat].name for seat in setup.people)
    for seat in setup.people:
        name = setup.seats[seat].name
        db.execute(
            "INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?, ?)",
            (played, seat, raw(name), counts and namesakes[name] == 1, results.get(seat)),
        )


def _finished_by_another_copy(db: Connection, record: Record) -> bool:
    query = "SELECT 1 FROM games WHERE deal = ? AND finished AND rtrim(id, ?) = ?"
    return bool(db.execute(query, (digest(record), _FORK, record.id.rstrip(_FORK))).fetchone())


def _leads_to(earlier: Record, later: Record) -> bool:
    return earlier.deal == later.deal and later.flips[: len(earlier.flips)] == earlier.flips


def _parsed(line: str) -> Record | None:
    try:
        return from_line(line)
    except BadRecordError:
        return None
