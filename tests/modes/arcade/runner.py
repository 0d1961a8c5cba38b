"""Plays Arcade through real clicks. A test may peek at the cards."""

from dataclasses import replace

from game.modes.arcade.play.director import Phase
from game.modes.arcade.play.run import new_run
from game.modes.arcade.play.simulation import play_table
from game.modes.arcade.play.stages import Course
from game.modes.arcade.screens.table import RunScene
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


def ready(player):
    """Wait until a card may be picked, or the run is over. True in the first case."""

    def is_ready():
        scene = player.scene
        return not player.at(RunScene) or (
            scene.director.phase is Phase.PICKING and scene.caught_up
        )

    player.until(is_ready)
    return player.at(RunScene)


def begin(player, run):
    player.app.go.resume(run)
    ready(player)


def table(player):
    return player.director.table


def click(player, *slots):
    for slot in slots:
        player.click(player.on_screen(player.scene.view.board.rects[slot]).center)
    player.app.storage.flush()


def match(player):
    ready(player)
    click(player, *a_match(table(player)))


def miss(player, costly=False):
    ready(player)
    click(player, *(slots := a_miss(table(player), costly)))
    return slots


def clear(player, tables=1):
    goal = player.director.record.cleared + tables
    while player.director.record.cleared < goal:
        match(player)


def lose(player):
    """Lose every heart, and wait until the results answer."""
    miss(player)
    while ready(player):
        miss(player, costly=True)
    player.wait(1300)
