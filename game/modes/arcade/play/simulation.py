"""Whole runs by a CPU, with no clock and no window."""

from dataclasses import replace

from game.decks.built_in import built_in_deck
from game.modes.arcade.play.cpu import Cpu
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.table import flip
from game.rules.setup import Level


def play_table(run: Run, level: Level) -> Run:
    """Deal the next table, and play until it is cleared or the hearts are gone."""
    deal = deal_next(run, [built_in_deck(run.setup.deck)])
    run = run.with_table(deal)
    table, slots = run.tables[-1], []
    cpu = Cpu(level, table, deal.grid)
    while table.hearts and not table.cleared:
        table, event = flip(table, cpu.choose(table.left, table.seen, table.up))
        cpu.see(event, table)
        slots.append(event.slot)
    return replace(run, flips=(*run.flips, *slots))


def play_out(run: Run, level: Level) -> Run:
    while not run.finished:
        run = play_table(run, level)
    return run
