"""Games with known outcomes, and ways to reach the data file behind the library's back."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from itertools import count

from filelock import FileLock

from game.modes import MODES
from game.modes.classic.play.record import new_record
from game.players.player import Player
from game.rules.setup import Level, Seat, Setup
from game.rules.state import flip
from game.storage import datafile
from game.storage.storage import Storage

PLAYERS = Player("Annika", id="a1"), Player("Bobby", id="b2")
ANN, BOB, NOBODY = *(player.seat() for player in PLAYERS), Seat()
EASY, HARD = Seat(Level.EASY), Seat(Level.HARD)
WIN, LOSS, DRAW = "pppp", "mpppp", "ppmpp"  # for the first of two seats, on eight cards

_numbers = count(1)


def dealt(*seats, cards=8, number=None, **options):
    setup = Setup(cards, seats=seats or (NOBODY, EASY), first=0, **options)
    return new_record(setup, number or next(_numbers), list("abcdefgh")[: cards // 2])


def played(record, turns, step=100):
    """Play on: "p" takes a pair, "m" misses, and "o" opens one card."""
    state, _ = record.replay()
    kinds = [card.key for card in record.deal]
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


def save(storage, record):
    """As the game does it: a player is saved before they sit down."""
    for seat in record.setup.seats:
        if seat.player and seat.player not in storage.roster.all():
            storage.roster.save(Player(seat.name, id=seat.player))
    storage.save(record)


def store(folder, *records):
    with closing(Storage(folder, MODES)) as storage:
        for record in records:
            save(storage, record)
    assert storage.trouble is None


def stored(folder):
    """The games that the next start finds, in the order they were played."""
    with closing(Storage(folder, MODES)) as storage:
        games = storage.history.latest(0, storage.history.count())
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


def keeps(new, old):
    """Whether this JSON has all that the old one had. Objects may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and keeps(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


def another_copy(folder):
    """Hold the lock that a game in another process would."""
    (folder / "locks").mkdir(parents=True, exist_ok=True)
    return FileLock(folder / "locks/game-1")
