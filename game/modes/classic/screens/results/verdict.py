"""What to say of a finished game."""

from typing import NamedTuple

from game.analysis.par import par, star_limits
from game.language import _
from game.rules.record import Record
from game.rules.setup import Setup
from game.rules.standings import Result, Standing
from game.rules.state import State
from game.storage.history import History
from game.ui import words


class Verdict(NamedTuple):
    headline: str
    remark: str
    mood: Result  # for the people at the table


def verdict(setup: Setup, state: State, table: list[Standing]) -> Verdict:
    if setup.solo:
        remark = _("{turns}, against a par of {par}")
        remark = remark.format(turns=words.turns(state.turns), par=round(par(setup)))
        return Verdict(_("All pairs found!"), remark, Result.WIN)
    if setup.rules.together:
        remark = _("Together you found {pairs}.").format(pairs=words.pairs(sum(state.pairs)))
        return Verdict(_("All pairs found!"), remark, Result.WIN)

    leaders = [entry for entry in table if entry.place == 1]
    people = [entry for entry in table if entry.seat in setup.people]
    best, name = leaders[0], words.seat_name(setup, leaders[0].seat)
    wins = _("{name} wins with {pairs}.").format(name=name, pairs=words.pairs(best.pairs))
    names = ", ".join(words.seat_name(setup, entry.seat) for entry in leaders)
    few = len(leaders) < 3
    shared = (
        _("Level at the top: {names}").format(names=names) if few else _("First place is shared.")
    )
    if people and people[0].place > 1:
        close = best.pairs - people[0].pairs <= 2
        remark = wins if best.result is Result.WIN else shared
        return Verdict(_("So close!") if close else _("Good game"), remark, Result.LOSS)
    if best.result is Result.DRAW:
        return Verdict(_("A draw"), shared, Result.DRAW)
    headline = (
        _("You win!") if words.is_you(setup, best.seat) else _("{name} wins!").format(name=name)
    )
    remark = _("Ahead by {pairs}.").format(pairs=words.pairs(best.pairs - table[1].pairs))
    return Verdict(headline, remark, Result.WIN if people else Result.DRAW)


def marks(record: Record, history: History | None) -> list[str]:
    """What sets this game apart."""
    found = [_("Assisted")] * record.setup.assisted + [_("Played before")] * record.repeat
    if record.setup.solo and history:
        best = history.statistics(record.mode).is_best(record)
        found += [_("Your fewest turns")] * best.turns + [_("Your best time")] * best.time
    return found


def next_star(setup: Setup, turns: int) -> str:
    two, three = star_limits(setup)
    if turns > two:
        return _("Two stars take {turns} or fewer.").format(turns=words.turns(two))
    return _("Three stars take {turns} or fewer.").format(turns=words.turns(three))


def ordinal(place: int) -> str:
    return (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"), _("7th"), _("8th"))[
        place - 1
    ]


def change(old: Setup, new: Setup) -> str:
    """Words for a suggested set-up."""
    for before, after in zip(old.seats, new.seats, strict=True):
        if before.level != after.level:
            return _("Try {level}").format(level=words.level_name(after.level))
    return _("Try {cards}").format(cards=words.cards(new.cards))
