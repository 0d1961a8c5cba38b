"""What each charm has earned: its share of the points that charms have added."""

from collections.abc import Iterable
from math import log, prod

from game.modes.arcade.rules.table import Charm, FlipResult, PairMark, Pay, Table


def with_lift(table: Table, charm: str, combo: int) -> Table:
    """Note that a charm has added this much to the combo."""
    if combo <= 0:
        return table
    return table._replace(lifts={**table.lifts, charm: table.lifts.get(charm, 0) + combo})


def with_combo_cut(table: Table, combo: int) -> Table:
    """Lower the combo, and each charm's part in it alike."""
    kept = (combo - 1) / max(1, table.combo - 1)
    return table._replace(
        combo=combo, lifts={charm: lift * kept for charm, lift in table.lifts.items()}
    )


def after_paying(table: Table, flip: FlipResult, pay: Pay) -> dict[str, int]:
    """By charm, what it has earned on this table once this pair is paid.

    Charms multiply one another, so they share what they add by the logarithms of their effects.
    """
    effects = {
        held.id: log(pay.points / _without([held], table, flip, pay)) for held in table.charms
    }
    added, earned = pay.points - _without(table.charms, table, flip, pay), dict(table.earned)
    for charm, effect in effects.items():
        share = effect / sum(effects.values()) if effect else 0
        earned[charm] = earned.get(charm, 0) + round(added * share)
    return earned


def _without(charms: Iterable[Charm], table: Table, flip: FlipResult, pay: Pay) -> float:
    """What a pair would be paid without these charms."""
    base, combo, sources = pay.base, float(pay.combo), set[str]()
    for charm in charms:
        base -= charm.extra_base(table)
        combo -= charm.extra_combo(table) + table.lifts.get(charm.id, 0)
        sources.add(charm.id)
        if charm.made_gold(table, flip):
            sources.add(PairMark.GOLD)
    return base * combo * prod(one.times for one in pay.factors if one.source not in sources)
