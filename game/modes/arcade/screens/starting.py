"""Starting and saving runs, at home and in a kiosk."""

from collections.abc import Iterator
from dataclasses import replace

from game.decks.deck import Deck
from game.modes.arcade.play import daily
from game.modes.arcade.play.run import Run, new_run
from game.modes.arcade.play.stages import Course
from game.rules.dealing import random_deal_number
from game.rules.setup import Seat
from game.screens.context import Context
from game.storage.first_tries import FirstTry


def usual_course(context: Context) -> Course:
    return Course.FULL if context.policy.keeps_games else Course.SHORT


def decks_for(context: Context, run: Run) -> Iterator[Deck]:
    """The run's own, and then the others that a kiosk offers."""
    found = map(context.decks.find, (run.setup.deck, *context.policy.only_decks))
    return (deck for deck in found if deck)


def start(context: Context, seat: Seat, deck: str, course: Course) -> None:
    context.go.resume(new_run(seat, deck, random_deal_number(), course))


def start_daily(context: Context, seat: Seat) -> None:
    """A first try that was left goes on. After it, the day's run is for practice."""
    history, day = context.stores.history, daily.today()
    assert history
    run = daily.daily_run(seat, day)
    first = history.first_tries.of(run.player).get(day)
    left = history.find(first.game) if first else None
    context.go.resume(left if left and not left.finished else replace(run, repeat=bool(first)))


def save(context: Context, run: Run) -> None:
    """A run of which nothing was seen must not take a real game's place under Continue."""
    if not run.under_way:
        return
    context.stores.games.save(run)
    history = context.stores.history
    if history and run.day and run.ranked:
        history.first_tries.note(run.player, FirstTry(run.day, run.id, run.score, run.cleared))
