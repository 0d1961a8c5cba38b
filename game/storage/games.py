"""The rows that hold a game of any mode.

A stored line names no saved player. The table `people` alone says who sat where, so renaming or
forgetting someone rewrites no game. A saved member of a team has a row too, at a seat past the
table's last, which puts the game in their history and counts for nothing.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from game.players.looks import character_ids
from game.players.player import GUEST, Player, as_guest, with_saved_members
from game.rules.game import Game
from game.rules.setup import MOST_SEATS, Level, Member, Seat, Setup
from game.rules.standings import Result
from game.storage.database import Change, raw
from game.storage.lines import Facts, GameFormat, flips_in

LINE = "coalesce(CAST(line AS TEXT), '')"  # text, whatever has become of it
_FORK = "+"


class _Person(NamedTuple):
    seat: int
    player: str
    counts: bool  # towards their records. Nothing tells two guests apart
    result: Result | None
    level: Level | None  # the result is against a CPU of this level,
    rival: str  # or else against this player. GUEST also stands for several people
    beaten: str = ""  # the ids of the characters in a game that they won


def rivals(setup: Setup) -> str | None:
    """The sorted CPU levels that a lone person faces, or None if there is no lone person."""
    levels = sorted(seat.level for seat in setup.seats if seat.level)
    return ",".join(levels) if len(setup.people) == 1 else None


def member_seat(seat: int, member: int) -> int:
    """The seat number under which a member of a team is stored."""
    return seat + MOST_SEATS * (member + 1)


def with_members(seat: Seat, index: int, seated: Mapping[int, Member]) -> Seat:
    """A seat as it was read, with the saved members back in its team."""
    members = (seated.get(member_seat(index, n), one) for n, one in enumerate(seat.members))
    return replace(seat, members=tuple(members))


def with_players(game: Game, seated: Mapping[int, Player]) -> Game:
    """A game as it was read, with the saved players back in their seats."""
    members = {index: player.member() for index, player in seated.items()}
    seats = (
        seated[index].shown_in(seat) if index in seated else with_members(seat, index, members)
        for index, seat in enumerate(game.setup.seats)
    )
    return replace(game, setup=replace(game.setup, seats=tuple(seats)))


def every_line(
    db: Connection, modes: Sequence[str]
) -> Iterator[tuple[str, str, str, dict[int, str]]]:
    """The id, mode, line and seated players of each game, visitors' too, oldest first."""
    query = f"""SELECT id, mode, {LINE}, at_home, played FROM (
                    SELECT id, line, mode, started, played, 1 AS at_home FROM games UNION ALL
                    SELECT id, line, mode, started, played, 0 FROM visitor_games
                ) WHERE mode IN ({", ".join("?" * len(modes))}) ORDER BY started, played"""
    seated = "SELECT seat, player FROM people WHERE played = ?"
    for game_id, mode, line, at_home, played in db.execute(query, modes):
        yield game_id, mode, line, dict(db.execute(seated, (played,))) if at_home else {}


def saving(game: Game, form: GameFormat) -> Change:
    """The change that stores the game, unless that would lose a flip that is already stored.

    When another copy has taken the same saved game a different way, this one moves to an id of
    its own, and finds it again at each save by the same walk.
    """
    # Worked out once here, for the memory and the file alike.
    facts = form.facts(game)
    first_row, people = _game_row(game, form, facts), _people_rows(game.setup, facts)

    def save(db: Connection) -> None:
        query = f"SELECT played, finished, {LINE} FROM games WHERE id = ?"
        row = first_row
        while stored := db.execute(query, (row["id"],)).fetchone():
            played, finished, line = stored
            flips = flips_in(line)
            if flips is not None and _leads_to(flips, game.flips) and not finished:
                delete(db, [played])
            elif flips is not None and _leads_to(game.flips, flips):
                return
            else:
                row = _game_row(replace(game, id=f"{row['id']}{_FORK}"), form, facts)
        counts = not _finished_by_another_copy(db, game)
        played = _insert(db, "INSERT INTO games", row)
        # Another copy may have forgotten one of the players since this game began.
        known = {GUEST, *(player for (player,) in db.execute("SELECT id FROM players"))}
        for person in (person for person in people if person.player in known):
            person_row = {
                "played": played,
                **person._asdict(),
                "counts": counts and person.counts,
                "rival": person.rival if person.rival in known else GUEST,
                **{f"game_{name}": row[name] for name in ("mode", "deck", "cards")},
            }
            _insert(db, "INSERT OR REPLACE INTO people", person_row)

    return save


def delete(db: Connection, games: Sequence[int]) -> None:
    for table in "games", "people":
        db.executemany(f"DELETE FROM {table} WHERE played = ?", [(played,) for played in games])


def _insert(db: Connection, command: str, row: Mapping[str, object]) -> int | None:
    """Run an INSERT command with a row's columns and values, and return the new rowid."""
    marks = ", ".join("?" * len(row))
    return db.execute(f"{command} ({', '.join(row)}) VALUES ({marks})", (*row.values(),)).lastrowid


def _game_row(game: Game, form: GameFormat, facts: Facts) -> dict[str, object]:
    setup = game.setup
    nameless = tuple(
        as_guest(seat) if seat.player else with_saved_members(seat, lambda one: Member())
        for seat in setup.seats
    )
    return {
        "id": game.id,
        "mode": game.mode,
        "started": game.started,
        "layout": game.layout,
        "finished": game.finished,
        "deck": raw(setup.deck),
        "cards": setup.cards,
        "rivals": rivals(setup),
        "may_set_best": facts.may_set_best,
        "turns": facts.turns,
        "score": facts.score,
        "elapsed": game.elapsed,
        "line": form.to_line(replace(game, setup=replace(setup, seats=nameless))),
    }


def _people_rows(setup: Setup, facts: Facts) -> list[_Person]:
    players = {seat: setup.seats[seat].player or GUEST for seat in setup.people}
    alone = {seat: player for seat, player in players.items() if not setup.seats[seat].members}
    uses = Counter(alone.values())
    rows = []
    for seat, player in players.items():
        counts, result = seat in alone and uses[player] == 1, facts.results.get(seat)
        beaten = ",".join(character_ids(setup.seats)) if result is Result.WIN else ""
        rows.append(_Person(seat, player, counts, result, *_against(setup, facts, seat), beaten))
        rows += [
            _Person(member_seat(seat, index), member.player, False, None, None, GUEST)
            for index, member in enumerate(setup.seats[seat].members)
            if member.player
        ]
    return rows


def _against(setup: Setup, facts: Facts, seat: int) -> tuple[Level | None, str]:
    """The CPU level and the player that a result is against.

    A loss or a draw is against whoever came first, and a win is against all the others.
    """
    others = [other for other in facts.results if other != seat]
    leaders = [other for other in others if facts.results[other] is not Result.LOSS]
    seats = [setup.seats[other] for other in leaders or others]
    level = max((s.level for s in seats if s.level), key=list(Level).index, default=None)
    return level, (seats[0].player or GUEST) if len(seats) == 1 else GUEST


def _finished_by_another_copy(db: Connection, game: Game) -> bool:
    query = "SELECT 1 FROM games WHERE layout = ? AND finished AND rtrim(id, ?) = ?"
    return bool(db.execute(query, (game.layout, _FORK, game.id.rstrip(_FORK))).fetchone())


def _leads_to(earlier: tuple[int, ...], later: tuple[int, ...]) -> bool:
    return later[: len(earlier)] == earlier
