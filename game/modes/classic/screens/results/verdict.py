"""What to say of a finished game."""

from typing import NamedTuple

from game.language import _, ngettext
from game.modes.classic.analysis.highlights import Highlight, Merit
from game.modes.classic.analysis.par import target
from game.rules.setup import Setup
from game.rules.standings import Result, Standing
from game.rules.state import State
from game.storage.statistics import NewBests
from game.text.writing import isolated
from game.ui import words

_CLOSE = 2  # pairs


class Verdict(NamedTuple):
    """The headline of the results, the remark under it, and whether it is a win."""

    headline: str
    remark: str
    mood: Result  # for the people at the table


def verdict(setup: Setup, state: State, table: list[Standing]) -> Verdict:
    if setup.solo:
        remark = _("That took {turns}.").format(turns=words.turns(state.turns))
        return Verdict(_("All pairs found!"), remark, Result.WIN)
    if setup.rules.together:
        remark = _("Together you found {pairs}.").format(pairs=words.pairs(sum(state.pairs)))
        return Verdict(_("All pairs found!"), remark, Result.WIN)

    people = [entry for entry in table if entry.seat in setup.people]
    best, name = table[0], _name(setup, table[0].seat)
    wins = _("{name} wins with {pairs}.").format(name=name, pairs=words.pairs(best.pairs))
    shared = _("First place is shared.")
    if people and people[0].place > 1:
        close = best.pairs - people[0].pairs <= _CLOSE and people[0].pairs > 0
        remark = wins if best.result is Result.WIN else shared
        return Verdict(_("So close!") if close else _("Good game!"), remark, Result.LOSS)
    if best.result is Result.DRAW:
        return Verdict(_("It’s a draw!"), shared, Result.DRAW)
    you = words.is_you(setup, best.seat)
    headline = _("You win!") if you else _("{name} wins!").format(name=name)
    lead = words.pairs(best.pairs - table[1].pairs)
    remark = _("Won by {pairs}.").format(pairs=lead)
    return Verdict(headline, remark, Result.WIN if people else Result.DRAW)


def _name(setup: Setup, seat: int) -> str:
    return isolated(words.seat_name(setup, seat))


def found(setup: Setup, seat: int, pairs: int) -> str:
    text = _("You found {pairs}.") if words.is_you(setup, seat) else _("{name} found {pairs}.")
    return text.format(name=_name(setup, seat), pairs=words.pairs(pairs))


def praise(highlight: Highlight) -> str:
    count = highlight.number
    return {
        Merit.COMEBACK: ngettext(
            "Came back from {count} pair behind!", "Came back from {count} pairs behind!", count
        ),
        Merit.NO_MISTAKES: _("Not one mistake!"),
        Merit.STREAK: ngettext("{count} pair in a row!", "{count} pairs in a row!", count),
        Merit.LONG_MEMORY: ngettext(
            "Remembered a card for {count} turn!", "Remembered a card for {count} turns!", count
        ),
        Merit.REMEMBERED: ngettext(
            "{count} pair from memory!", "{count} pairs from memory!", count
        ),
        Merit.FIRST_PAIR: _("Found the first pair!"),
        Merit.LAST_PAIR: _("Found the last pair!"),
        Merit.PAIRS: ngettext("Found {count} pair!", "Found {count} pairs!", count),
        Merit.NEW_CARDS: ngettext("Discovered {count} card!", "Discovered {count} cards!", count),
        Merit.TOOK_PART: _("Thanks for playing!"),
    }[highlight.merit].format(count=count)


def wins_so_far(setup: Setup, seat: int, count: int) -> str:
    if words.is_you(setup, seat):
        text = ngettext("You have won {count} game.", "You have won {count} games.", count)
    else:
        text = ngettext("{name} has won {count} game.", "{name} has won {count} games.", count)
    return text.format(name=_name(setup, seat), count=count)


def game_number(games: int) -> str:
    return _("That was game {number} at this table.").format(number=games)


def stars_earned(count: int) -> str:
    return ngettext("That earns {count} star.", "That earns {count} stars.", count).format(
        count=count
    )


def star_target(setup: Setup) -> str:
    return _("For three stars, finish in {turns} or fewer.").format(
        turns=words.turns(target(setup))
    )


def new_best(bests: NewBests) -> str:
    if all(bests):
        return _("Your fewest turns and your best time yet!")
    return _("Your fewest turns yet!") if bests.turns else _("Your best time yet!")


def change(old: Setup, new: Setup) -> str:
    """Words for a suggested set-up."""
    for before, after in zip(old.seats, new.seats, strict=True):
        if after.level and after.level != before.level:
            return _("Try {level}").format(level=words.level_name(after.level))
    return _("Try {cards}").format(cards=words.cards(new.cards))
