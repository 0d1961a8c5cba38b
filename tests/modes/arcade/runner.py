"""Plays Arcade through real clicks. A test may peek at the cards."""

from dataclasses import replace

from game.modes.arcade.play.run import new_run
from game.modes.arcade.play.simulation import play_table
from game.modes.arcade.play.stages import Course
from game.rules.setup import Level, Seat


def run_at(table, deck="cards", number=1, course=Course.FULL, **changes):
    """A run whose earlier tables were played perfectly. `table` counts from 1."""
    run = replace(new_run(Seat(), deck, number, course), **changes)
    for _ in range(table - 1):
        run = play_table(run, Level.MASTER)
    return run


def a_match(table):
    first = table.up[0] if table.up else min(table.left)
    return [slot for slot in table.alike(first) if slot not in table.up]


def a_miss(table, costly):
    """Two cards that differ. The second is dog-eared if the miss is to cost a heart."""
    second = min(table.seen & table.left if costly else table.unseen)
    return [min(table.left - set(table.alike(second))), second]


def awaits_card(player):
    """Whether a card may be picked, and all that came before is on show."""
    return player.during("picking") and player.scene.caught_up


def ready(player):
    """Wait until a card may be picked, or the run is over. True in the first case."""
    player.until(lambda: not player.playing("arcade") or awaits_card(player))
    return player.playing("arcade")


def gauges(player):
    return player.view.gauges


def begin(player, run):
    player.app.go.resume(run)
    ready(player)


def table(player):
    return player.director.table


def click(player, *slots):
    for slot in slots:
        player.click(player.card(slot))
    player.app.storage.flush()


def match(player):
    ready(player)
    click(player, *a_match(table(player)))


def miss(player, costly=False):
    ready(player)
    click(player, *(slots := a_miss(table(player), costly)))
    return slots


def clear(player, tables=1):
    goal = player.record.cleared + tables
    while player.record.cleared < goal:
        match(player)


def lose(player):
    """Lose every heart, and wait until the results answer."""
    miss(player)
    while ready(player):
        miss(player, costly=True)
    player.wait(1300)
