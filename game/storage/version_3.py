"""The part of the migration from version 2 that SQL cannot do."""

import json
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

import msgspec

from game.players.achievements import earners
from game.players.looks import character_ids
from game.rules.setup import Setup
from game.storage.lines import BadRecordError, from_json


def unpack_counters(db: Connection) -> None:
    """Give columns to what version 2 packed into names, such as "decks:cards,animals:cards"."""
    state: dict[str, object] = {}
    decks = []
    named = "SELECT name, value FROM counters WHERE typeof(name) = 'text' ORDER BY value"
    for name, value in db.execute(named).fetchall():
        kind, _, rest = name.partition(":")
        if kind == "wrong_pins":
            state["wrong_pins"] = value
        elif kind == "volume":
            state |= {"file_volume": rest, "volume": value}
        elif kind == "decks":
            in_file, _, deck = rest.rpartition(":")
            decks.append(deck)
            state |= {"file_decks": json.dumps(in_file.split(",")), "decks": json.dumps(decks)}
    if state:
        names, marks = ", ".join(state), ", ".join("?" * len(state))
        db.execute(f"INSERT INTO kiosk (id, {names}) VALUES (1, {marks})", tuple(state.values()))


class _Line(msgspec.Struct):
    setup: Setup


def work_out_beaten(db: Connection) -> None:
    """Fill in the characters that each win over CPUs was against."""
    won = """SELECT played, seat, CAST(line AS TEXT) FROM people JOIN games USING (played)
              WHERE result = 'win' AND level NOT NULL AND line NOT NULL"""
    for played, seat, text in db.execute(won).fetchall():
        if line := from_json(text, _Line):
            update = "UPDATE people SET beaten = ? WHERE played = ? AND seat = ?"
            db.execute(update, (",".join(character_ids(line.setup.seats)), played, seat))


def award_achievements(db: Connection) -> None:
    """Award what the first release's games have earned, where the second had not yet done so."""
    old = """SELECT played, CAST(line AS TEXT) FROM games
             WHERE finished AND line NOT NULL AND played <= (SELECT up_to FROM unjudged)"""
    if not (games := db.execute(old).fetchall()):
        return
    # The one place where storage names a mode: the first release had no other, and only the
    # mode's own analysis can judge a game. The modes import storage, so this cannot be at the top.
    from game.modes.classic.achievements import achievements
    from game.modes.classic.play.line import from_line

    every, earned = achievements(), set[tuple[str, str]]()
    seated = "SELECT seat, player FROM people JOIN players ON id = player WHERE played = ?"
    for played, line in games:
        with suppress(BadRecordError):
            game, players = from_line(line), dict(db.execute(seated, (played,)))
            seats = (replace(s, player=players.get(n)) for n, s in enumerate(game.setup.seats))
            for player, seat in earners(replace(game.setup, seats=tuple(seats))).items():
                missing = [one for one in every if (player, one.id) not in earned]
                earned |= {(player, one.id) for one in missing if one.is_earned(game, seat)}
    db.executemany("INSERT OR IGNORE INTO achievements VALUES (?, ?)", sorted(earned))
