"""What Arcade calls things, in the language in use."""

from game.language import _, ngettext, pgettext
from game.modes.arcade.play.daily import Medal
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.stages import Course, Stage, Twist
from game.modes.arcade.play.table import MISSES_TO_A_SWAP, Table
from game.ui import words
from game.ui.words import write_number


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=write_number(count))


def hearts(count: int) -> str:
    return ngettext("{count} heart left", "{count} hearts left", count).format(count=count)


def tables(count: int) -> str:
    return ngettext("{count} table", "{count} tables", count).format(count=count)


def table_name(stage: Stage) -> str:
    return _("Table {number}").format(number=stage.number)


def run_name(run: Run) -> str:
    if run.day:
        return _("Daily run")
    return _("Endless") if run.course is Course.ENDLESS else _("Arcade")


def medal_name(medal: Medal) -> str:
    return {
        Medal.GOLD: _("Gold medal"),
        Medal.SILVER: _("Silver medal"),
        Medal.BRONZE: _("Bronze medal"),
    }[medal]


def twist_name(twist: Twist) -> str:
    return {
        Twist.FLASH: pgettext("twist", "Flash"),
        Twist.RING: pgettext("twist", "Ring"),
        Twist.SWAP: pgettext("twist", "Swap"),
        Twist.TRIPLES: pgettext("twist", "Triples"),
        Twist.SCATTER: pgettext("twist", "Scattered"),
        Twist.TURNTABLE: pgettext("twist", "Turntable"),
    }[twist]


def twist_rule(twist: Twist) -> str:
    return {
        Twist.FLASH: _("One card of each pair is shown first, just once."),
        Twist.RING: _("The cards lie in a ring."),
        Twist.SWAP: _("After every third miss, two cards trade places."),
        Twist.TRIPLES: _("Find three alike."),
        Twist.SCATTER: _("The cards lie at angles, with no rows."),
        Twist.TURNTABLE: _("Halfway through, the whole table makes a half turn."),
    }[twist]


def advice(table: Table) -> str:
    """The first table teaches the game, a line at a time. The others remind of their twists."""
    twists = table.stage.twists
    if table.stage.number == 1:
        return _lesson(table)
    if Twist.SWAP in twists:
        due = MISSES_TO_A_SWAP - table.misses % MISSES_TO_A_SWAP
        return ngettext("A swap after {count} miss", "A swap after {count} misses", due).format(
            count=due
        )
    if Twist.TRIPLES in twists or (Twist.TURNTABLE in twists and not table.turned):
        return twist_rule(Twist.TRIPLES if Twist.TRIPLES in twists else Twist.TURNTABLE)
    if table.unseen:
        count = len(table.unseen)
        return ngettext("{count} card unseen", "{count} cards unseen", count).format(count=count)
    return _("You have seen them all. Now take the pairs.")


def _lesson(table: Table) -> str:
    if not table.unseen:
        return _("You have seen them all. Now take the pairs.")
    if table.held:
        return _("You have seen a pair. Take it, or keep exploring for a higher multiplier.")
    if not table.turns:
        return _("Turn two cards. A new card never costs a heart.")
    if table.up:
        return _("A miss on a dog-eared card costs a heart. A new card is free.")
    return _("A folded corner, a dog-ear, marks a card that you have seen.")


def size(stage: Stage) -> str:
    return f"{table_name(stage)} · {words.cards(stage.cards)}"
