"""Games with known outcomes, and ways to reach the data file behind the library's back."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from itertools import count

from game.rules.record import new_record
from game.rules.setup import Level, Seat, Setup
from game.rules.state import flip
from game.storage import datafile
from game.storage.storage import Storage

ANN, BOB, NOBODY = Seat(name="Annika"), Seat(name="Bobby"), Seat()
EASY, HARD = Seat(Level.EASY), Seat(Level.HARD)
WIN, LOSS, DRAW = "pppp", "mpppp", "ppmpp"  # for the first of two seats, on eight cards

_numbers = count(1)


def dealt(*seats, cards=8, number=None, **options):
    setup = Setup(cards, seats=seats or (ANN, EASY), first=0, **options)
    return new_record(setup, number or next(_numbers), pictures=list("abcdefgh"))


def played(record, turns, step=100):
    """Play on: "p" takes a pair, "m" misses, and "o" opens one card."""
    state, _ = record.replay()
    kinds = [card.kind(record.setup.house.match_colour) for card in record.deal]
    for turn in turns:
        first, *rest = sorted(state.left)
        seconds = [slot for slot in rest if (kinds[slot] == kinds[first]) == (turn == "p")]
        if turn == "p" and len({kinds[slot] for slot in rest}) > 1:
            # Draw on the commonest kind, so that a miss stays possible.
            most = max(sorted(set(kinds)), key=[kinds[slot] for slot in sorted(state.left)].count)
            first, *seconds = [slot for slot in sorted(state.left) if kinds[slot] == most]
        for slot in (first,) if turn == "o" else (first, seconds[0]):
            state, _ = flip(state, slot)
            record = record.with_flip(slot, record.elapsed + step)
    return record


def game(turns, *seats, step=100, repeat=False, **options):
    return played(replace(dealt(*seats, **options), repeat=repeat), turns, step)


def store(folder, *records):
    with closing(Storage(folder)) as storage:
        for record in records:
            storage.save(record)
    assert storage.trouble is None


def stored(folder):
    """The games that the next start finds, in the order they were played."""
    with closing(Storage(folder)) as storage:
        games = storage.statistics.history(0, storage.statistics.count())
    assert storage.trouble is None
    return games[::-1]


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / datafile.NAME)) as db, db:
        return db.execute(statement, values).fetchall()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")
