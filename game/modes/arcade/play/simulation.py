"""Simulated players, and whole runs played by them with no clock and no window."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.decks.built_in import built_in_deck
from game.modes.arcade.play.cpu import Cpu, Holds, sight
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.rules.progress import MOST_CHARMS, Ask, Decision, RunProgress
from game.modes.arcade.rules.run import BEGIN, FIRST_CHOICE, Run
from game.modes.arcade.rules.table import Table
from game.rules.dealing import lot
from game.rules.setup import Level

_GOOD_MEMORIES = (Level.HARD, Level.MASTER)
# How a simulated player values charms. A weak memory first wants one that helps it.
_HELPERS = "window spyglass umbrella candle pin feather hamper"
_BEST = "drum corner elephant pillow footprints rooster flame mask firework map jar crown"
_BEST_IF_WEAK, _BEST_IF_GOOD = "anchor bandage", "piggy balloon chilli halo vase"
_GOOD = "mirror nugget magpie clover piggy halo balloon anchor bandage"


class PlayStyle(NamedTuple):
    """How a simulated player plays."""

    level: Level
    holds: Holds = Holds.NOTHING
    at_random: bool = False  # it takes any charm, and drops any

    def cpu(self, table: Table) -> Cpu:
        return Cpu(self.level, table, as_host=False, holds=self.holds)

    def answer(self, progress: RunProgress, decision: Decision) -> int:
        """It goes to either host, and stops once it has won."""
        options = decision.options
        if decision.ask is Ask.GO_ON:
            return len(options)
        if decision.ask is Ask.HOST or self.at_random:
            purpose = f"answer:{progress.cleared}:{len(progress.asks)}:{decision.ask.name}"
            return lot(progress.terms.number, purpose) % len(options)
        held = [charm.id for charm in progress.charms]
        worth = partial(self._worth, held=[*held, decision.taking])
        if decision.ask is Ask.DROP:
            return options.index(min(options, key=worth))
        best = max(options, key=worth)
        no_better = len(held) == MOST_CHARMS and worth(best) <= min(map(worth, held))
        return len(options) if no_better else options.index(best)

    def _worth(self, charm: str, held: list[str]) -> int:
        is_good = self.level in _GOOD_MEMORIES
        other_helpers = set(_HELPERS.split()).intersection(held) - {charm}
        if charm in _HELPERS.split():
            return 0 if is_good or other_helpers else 3
        best = f"{_BEST} {_BEST_IF_GOOD if is_good else _BEST_IF_WEAK}"
        return 2 if charm in best.split() else int(charm in _GOOD.split())


def usual_style(level: Level) -> PlayStyle:
    """A good memory can afford to keep gold for later."""
    return PlayStyle(level, Holds.GOLD if level in _GOOD_MEMORIES else Holds.NOTHING)


def host_cpu(table: Table) -> Cpu | None:
    """The host who plays at this table, if it is a duel."""
    rival = table.stage.rival
    return Cpu(rival, table, as_host=True, holds=Holds.NOTHING) if rival else None


def play_out(run: Run, style: PlayStyle) -> Run:
    """Play a run that is between tables to its end."""
    progress, steps, deals = run.progress, list(run.flips), list(run.deals)
    while not progress.finished:
        if decision := progress.decision:
            index = style.answer(progress, decision)
            progress = progress.choose(index)
            steps.append(FIRST_CHOICE - index)
        else:
            deals.append(deal_next(progress, [built_in_deck(run.setup.deck)]))
            progress = play_table(progress.begin(deals[-1]), style)
            steps += [BEGIN, *(flip.slot for flip in progress.flips)]
    return replace(run, flips=tuple(steps), deals=tuple(deals))


def play_table(progress: RunProgress, style: PlayStyle) -> RunProgress:
    """Play a table that has just begun, until it is cleared or the hearts are gone."""
    assert progress.table
    player, host = style.cpu(progress.table), host_cpu(progress.table)
    while (table := progress.table) and table.hearts:
        mover = host if host and table.hosts_turn else player
        progress = progress.flip(mover.choose(sight(table)).slot)
        for cpu in filter(None, (player, host)):
            cpu.see(progress.flips[-1])
    return progress
