"""Simulated players, and whole runs played by them with no clock and no window."""

from dataclasses import replace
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
# How a simulated player grades the charms, from 0 up, by what each adds to its mean score.
_GRADES_IF_WEAK = (
    "halo vase chilli balloon flame hamper",
    "clover firework map elephant jar crown magpie",
    "pictureframe rooster piggy footprints bandage window drawingpin candle "
    "spyglass umbrella locket anchor teapot pillow mask nugget drum",
)
_GRADES_IF_GOOD = (
    "candle clover bandage anchor hamper",
    "umbrella teapot drawingpin",
    "piggy locket magpie map nugget balloon",
    "pictureframe flame jar crown firework rooster drum footprints elephant halo "
    "pillow chilli mask window spyglass vase",
)
# Like charms overlap, so a third of one family is worth a grade less.
_FAMILIES = (
    "window drawingpin candle spyglass hamper umbrella locket teapot",
    "flame jar rooster bandage map balloon anchor locket",
)


class PlayStyle(NamedTuple):
    """How a simulated player plays."""

    level: Level
    holds: Holds = Holds.NOTHING
    at_random: bool = False  # it takes any charm, and drops any

    def cpu(self, table: Table) -> Cpu:
        return Cpu(self.level, table, as_host=False, holds=self.holds)

    def answer(self, progress: RunProgress, decision: Decision) -> int:
        """It goes to either host, takes every rematch, and stops once it has won."""
        options = decision.options
        if decision.ask is Ask.GO_ON:
            return len(options)
        if decision.ask is Ask.REMATCH:
            return 0
        if decision.ask is Ask.HOST or self.at_random:
            purpose = f"answer:{progress.cleared}:{len(progress.asks)}:{decision.ask.name}"
            return lot(progress.terms.number, purpose) % len(options)
        held = [charm.id for charm in progress.charms]
        if decision.ask is Ask.DROP:
            hands = _hands_with(decision.taking, held)
        else:
            hands = [max(_hands_with(one, held), key=self._worth) for one in options]
        best = max(hands, key=self._worth)
        no_better = len(held) == MOST_CHARMS and self._worth(best) <= self._worth(held)
        return len(options) if no_better else hands.index(best)

    def _worth(self, hand: list[str]) -> int:
        grades = _GRADES_IF_GOOD if self.level in _GOOD_MEMORIES else _GRADES_IF_WEAK
        alone = sum(grade * _held(names, hand) for grade, names in enumerate(grades))
        overlaps = sum(max(0, _held(family, hand) - 2) for family in _FAMILIES)
        more_gold = 2 * _held("nugget", hand) * _held("crown magpie", hand)
        return alone - overlaps + more_gold


def _held(names: str, hand: list[str]) -> int:
    return len(set(names.split()).intersection(hand))


def _hands_with(charm: str, held: list[str]) -> list[list[str]]:
    """The hands that taking a charm can leave. A full one has a choice of which to drop."""
    if len(held) < MOST_CHARMS:
        return [[*held, charm]]
    return [[*(one for one in held if one != dropped), charm] for dropped in held]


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
