"""The part of the migration from version 1 that SQL cannot do.

It uses nothing of the rest of the game, which goes on changing while this must not.
"""

import hashlib
import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

_PORTRAITS = (
    "fox", "panda", "koala", "tiger", "monkey", "deer", "hedgehog", "mouse", "dragon", "unicorn",
    "shark", "axolotl",
)  # fmt: skip
_COLOURS = 8
_LEVELS = ("easy", "normal", "hard", "master")
# A garbled row is left as it is, and must not hold up the others.
_GARBLED = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


def make_players_of_names(db: Connection) -> None:
    """Make a saved player of each name, and take the names out of the games' lines."""
    players: dict[str, dict[str, Any]] = {}

    def player_called(name: str) -> dict[str, Any]:
        # The step runs in memory and again on the file, and must give the same id both times.
        player_id = hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()[:16]
        portrait = _PORTRAITS[len(players) % len(_PORTRAITS)]
        look = {"portrait": portrait, "colour": len(players) % _COLOURS}
        return players.setdefault(name, {"id": player_id, "name": name, **look})

    rows = db.execute("SELECT played, seat, player FROM people ORDER BY played, seat").fetchall()
    for played, seat, stored in rows:
        with suppress(*_GARBLED):
            name = stored.decode(errors="surrogatepass")
            player_id = player_called(name)["id"] if name else ""
            seated = "UPDATE people SET player = ? WHERE played = ? AND seat = ?"
            db.execute(seated, (player_id, played, seat))
            # On the text, so that it also reaches a line that no longer parses.
            person = '"level":null,"name":'
            unnamed = "UPDATE games SET line = replace(line, ?, ?) WHERE played = ?"
            db.execute(unnamed, (person + json.dumps(name), person + '""', played))

    for (text,) in db.execute("SELECT value FROM settings WHERE name = 'setup'").fetchall():
        with suppress(*_GARBLED):
            setup = json.loads(text)
            for seat in setup["seats"]:
                if seat["level"] is None and seat["name"]:
                    player = player_called(seat["name"])
                    player |= {aid: seat[aid] is True for aid in ("hints", "head_start")}
                    seat |= {"player": player["id"], "name": ""}
            db.execute("UPDATE settings SET value = ? WHERE name = 'setup'", (json.dumps(setup),))

    db.executemany(
        "INSERT INTO players (id, details) VALUES (?, ?)",
        [(player["id"], json.dumps(player)) for player in players.values()],
    )


def work_out_layouts_and_bests(db: Connection) -> None:
    """Fill in each game's layout, and whether it may set a best.

    Version 1 also denied a best for rules that had no effect on the game.
    """
    for played, line in db.execute("SELECT played, line FROM games").fetchall():
        with suppress(*_GARBLED):
            game = json.loads(line)
            setup, seats = game["setup"], game["setup"]["seats"]
            kind = "cards" if setup["deck"] == "cards" else "pairs"
            by_colour = setup["house"]["match_colour"] and kind == "cards"
            plain = not (seats[0]["hints"] or by_colour or game["repeat"])
            may_set_best = bool(game["finished"] and len(seats) == 1 and plain)
            db.execute(
                "UPDATE games SET layout = ?, may_set_best = ? WHERE played = ?",
                (f"{game['number']}:{setup['cards']}:{kind}", may_set_best, played),
            )


def work_out_rivals(db: Connection) -> None:
    """Fill in whom each result was against. Version 1 always named the strongest CPU."""
    db.execute(
        """UPDATE people SET (game_mode, game_deck, game_cards, level) =
           (SELECT mode, deck, cards, strongest FROM games WHERE played = people.played)"""
    )
    shared = (
        "SELECT played, line FROM games WHERE finished AND (rivals IS NULL OR rivals LIKE '%,%')"
    )
    for played, line in db.execute(shared).fetchall():
        with suppress(*_GARBLED):
            game = json.loads(line)
            levels = [seat["level"] for seat in game["setup"]["seats"]]
            people = dict(db.execute("SELECT seat, player FROM people WHERE played = ?", (played,)))
            for seat in people:
                others = [other for other in range(len(levels)) if other != seat]
                rivals = [other for other in others if game["results"][other] != "loss"] or others
                cpus = [levels[other] for other in rivals if levels[other]]
                level = max(cpus, key=_LEVELS.index, default=None)
                rival = people.get(rivals[0], "") if len(rivals) == 1 else ""
                update = "UPDATE people SET level = ?, rival = ? WHERE played = ? AND seat = ?"
                db.execute(update, (level, rival, played, seat))
