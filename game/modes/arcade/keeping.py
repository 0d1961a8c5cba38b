"""Starting runs, and keeping what they earn: scores, medals, and each player's collection."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum

from game.decks.deck import Deck
from game.modes.arcade.achievements import beating
from game.modes.arcade.rules import daily
from game.modes.arcade.rules.route import HOSTS, Course, Difficulty
from game.modes.arcade.rules.run import Run, daily_run, new_run
from game.rules.dealing import random_deal_number
from game.rules.setup import Seat
from game.screens.context import Context
from game.storage.first_tries import FirstTry
from game.storage.leaderboard import BoardSpec, Score


class Found(StrEnum):
    """The kinds of thing in a player's collection."""

    HOST = "host"  # beaten in a duel
    CHARM = "charm"  # taken
    LEVEL = "level"  # won
    LESSON = "lesson"  # seen


def found(context: Context, player: str, kind: Found) -> set[str]:
    """What a player has of this kind. A kiosk's visitor has nothing."""
    history = context.stores.history
    return history.collection.of(player, Run.mode, kind) if history else set()


def collect(context: Context, player: str, kind: Found, items: Iterable[str]) -> None:
    if history := context.stores.history:
        history.collection.add(player, Run.mode, kind, items)


def open_levels(context: Context, player: str) -> list[Difficulty]:
    """Gentle, the first level, and the one after each that has been won."""
    won = found(context, player, Found.LEVEL)
    return [one for one in Difficulty if one <= Difficulty.FIRST or str(one - 1) in won]


def home_host(context: Context, player: str) -> str:
    """The host whose place a player's lobby is in: the furthest that they have beaten."""
    beaten = found(context, player, Found.HOST)
    return next((host for host in reversed(HOSTS) if host in beaten), next(iter(HOSTS)))


def usual_course(context: Context) -> Course:
    return Course.FULL if context.policy.keeps_games else Course.SHORT


def decks_for(context: Context, run: Run) -> Iterator[Deck]:
    """The run's own, and then the others that a kiosk offers."""
    decks = map(context.decks.find, (run.setup.deck, *context.policy.only_decks))
    return (deck for deck in decks if deck)


def run_for(
    context: Context, seat: Seat, deck: str, number: int, level: Difficulty = Difficulty.FIRST
) -> Run:
    """A new run, with the charms that its player has opened. A visitor or a CPU has them all."""
    collects = context.stores.history and seat.is_person
    beaten = found(context, seat.player or "", Found.HOST) if collects else HOSTS
    hosts = tuple(host for host in HOSTS if host in beaten)
    return new_run(seat, deck, number, usual_course(context), level, hosts)


def start(context: Context, seat: Seat, deck: str, level: Difficulty) -> None:
    context.go.resume(run_for(context, seat, deck, random_deal_number(), level))


def start_like(context: Context, run: Run, level: Difficulty | None = None) -> None:
    """Start another run for the same player and deck, and by default at the same level."""
    deck = context.offer.deck(run.setup.deck).id
    start(context, run.setup.seats[0], deck, run.difficulty if level is None else level)


def start_daily(context: Context, seat: Seat) -> None:
    """A first try that was left goes on. After it, the day's run is for practice."""
    history, day = context.stores.history, daily.today()
    assert history
    run = daily_run(seat, day)
    first = history.first_tries.of(run.player).get(day)
    left = history.find(first.game) if first else None
    context.go.resume(left if left and not left.finished else replace(run, repeat=bool(first)))


def level_board(level: Difficulty) -> BoardSpec:
    """The household's board for a level."""
    return BoardSpec(Run.mode, f"level-{level}")


def daily_board(run: Run | None = None) -> BoardSpec:
    """The household's board for the day of a run, or for today."""
    return BoardSpec(Run.mode, "daily", day=run.day if run else daily.today())


def visitors_board(today: bool) -> BoardSpec:
    return BoardSpec(Run.mode, "one-visit", day=daily.today() if today else None)


def board_for(run: Run) -> BoardSpec | None:
    """The board on which a run may stand, if any."""
    if not run.ranked or run.by_earlier_rules:
        return None
    if run.course is Course.SHORT:
        return None if run.difficulty is Difficulty.GENTLE else visitors_board(today=True)
    return daily_board(run) if run.day else level_board(run.difficulty)


def save(context: Context, run: Run) -> None:
    """Store a run and what it has earned.

    One of which nothing was seen must not take a real game's place under Continue.
    """
    if not run.under_way:
        return
    context.stores.games.save(run)
    history, progress = context.stores.history, run.progress
    if not (history and run.setup.people):
        return
    if run.day and run.ranked:
        medal = sum(run.score >= one.points for one in daily.Medal)
        first = FirstTry(run.day, run.id, run.score, progress.cleared, medal)
        history.first_tries.note(run.player, first)
    if progress.table and not run.finished:
        return
    collect(context, run.player, Found.HOST, progress.beaten)
    history.award(run, map(beating, progress.beaten))
    collect(context, run.player, Found.CHARM, progress.taken)
    if run.won:
        collect(context, run.player, Found.LEVEL, [str(run.difficulty)])
    if (board := board_for(run)) and run.score and (run.won or run.finished):
        score = Score(run.score, run.elapsed, player=run.player, game=run.id, day=run.day)
        history.leaderboard.add(board, score)
