"""What each charm has earned: the points that pairs would have lacked without it."""

from math import prod

from game.modes.arcade.rules.table import FlipResult, PairMark, Pay, Table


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
    """By charm, what it has earned on this table once this pair is paid."""
    earned = dict(table.earned)
    for held in table.charms:
        charm = held.acting_as(table.charms)
        base = pay.base - charm.extra_base(table)
        combo = pay.combo - charm.extra_combo(table) - table.lifts.get(held.id, 0)
        own = (held.id, PairMark.GOLD) if charm.made_gold(table, flip) else (held.id,)
        others = prod(factor.times for factor in pay.factors if factor.source not in own)
        earned[held.id] = earned.get(held.id, 0) + pay.points - round(base * combo * others)
    return earned
