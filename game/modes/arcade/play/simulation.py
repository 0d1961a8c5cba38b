"""Simulated players, and whole runs played by them with no clock and no window."""

from dataclasses import replace
from itertools import combinations
from math import prod
from typing import NamedTuple

from game.decks.built_in import built_in_deck
from game.modes.arcade.play.cpu import Cpu, Holds, sight
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.progress import MOST_CHARMS, Ask, Decision, RunProgress
from game.modes.arcade.rules.run import BEGIN, FIRST_CHOICE, Run
from game.modes.arcade.rules.table import Table
from game.rules.dealing import lot
from game.rules.setup import Level

_GOOD_MEMORIES = (Level.HARD, Level.MASTER)
# What each charm multiplies a run's score by, for EASY, NORMAL, HARD and MASTER.
# docs/contributors/modes.md says how they were measured.
_WORTH = {
    "corner": (1.4, 1.4, 2.0, 2.2),
    "flame": (1.2, 1.3, 2.0, 2.4),
    "jar": (1.3, 1.4, 2.0, 2.5),
    "nugget": (1.1, 1.0, 1.3, 1.8),
    "crown": (1.1, 1.2, 1.8, 2.5),
    "firework": (1.3, 1.2, 1.8, 2.6),
    "clover": (1.4, 1.4, 1.5, 1.7),
    "rooster": (1.6, 1.4, 1.7, 1.9),
    "drum": (1.4, 1.5, 1.9, 2.3),
    "piggy": (1.2, 1.2, 1.7, 2.4),
    "footprints": (1.4, 1.3, 1.8, 2.2),
    "bandage": (1.9, 1.5, 1.3, 1.2),
    "elephant": (1.2, 1.2, 1.7, 1.9),
    "map": (1.6, 1.6, 2.0, 2.3),
    "halo": (1.1, 1.0, 1.7, 2.4),
    "mirror": (1.2, 1.2, 1.9, 2.1),
    "window": (1.8, 1.3, 1.2, 1.1),
    "pin": (2.0, 1.4, 1.1, 1.1),
    "candle": (2.9, 1.5, 1.2, 1.2),
    "spyglass": (2.3, 1.6, 1.4, 1.2),
    "magpie": (1.4, 1.1, 1.8, 2.6),
    "hamper": (1.3, 1.2, 1.3, 1.1),
    "umbrella": (1.5, 1.3, 1.3, 1.0),
    "locket": (1.4, 1.0, 1.0, 1.1),
    "anchor": (2.2, 1.4, 1.5, 1.2),
    "teapot": (1.4, 1.5, 1.3, 1.2),
    "feather": (1.4, 1.2, 1.0, 1.0),
    "pillow": (1.0, 1.2, 1.6, 2.1),
    "chilli": (0.9, 1.1, 1.8, 2.4),
    "balloon": (1.3, 1.3, 2.1, 2.7),
    "mask": (1.2, 1.4, 2.0, 2.2),
    "vase": (1.0, 1.0, 1.5, 2.2),
}
# Any two of a family multiply it by this too. Like helps overlap, and more gold feeds gold charms.
_TOGETHER = (
    (
        {
            "window",
            "pin",
            "candle",
            "spyglass",
            "hamper",
            "umbrella",
            "locket",
            "teapot",
            "feather",
        },
        0.88,
    ),
    ({"flame", "jar", "rooster", "bandage", "map", "balloon", "anchor"}, 0.95),
    ({"nugget", "crown", "magpie"}, 1.35),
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
            hands = [*_hands_with(decision.taking, held), held]
        else:
            hands = [*(max(_hands_with(one, held), key=self._worth) for one in options), held]
        return hands.index(max(hands, key=self._worth))

    def _worth(self, hand: list[str]) -> float:
        """What these charms together multiply the score by."""
        charms, column = tuple(CHARMS[name] for name in hand), list(Level).index(self.level)
        acting = [charm.acting_as(charms).id for charm in charms]
        alone = prod(_WORTH[name][column] for name in acting)
        return alone * prod(
            times
            for one, other in combinations(acting, 2)
            for family, times in _TOGETHER
            if one in family and other in family
        )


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
