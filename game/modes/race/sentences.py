"""What is said of a race."""

from collections.abc import Sequence

from game.language import _, ngettext, pgettext
from game.modes.race.play.race import Race
from game.modes.race.play.scoring import Finish
from game.rules.setup import Setup
from game.rules.standings import Result
from game.ui import words


def seconds(ms: int) -> str:
    whole, tenths = divmod(ms // 100, 10)
    return pgettext("seconds", "{whole}.{tenths} s").format(whole=whole, tenths=tenths)


def round_name(number: int) -> str:
    return _("Round {number}").format(number=number)


def rounds_won(count: int) -> str:
    return ngettext("{count} round won", "{count} rounds won", count).format(count=count)


def finish(one: Finish) -> str:
    return f"{one.pairs}/{one.out_of}" if one.time is None else seconds(one.time)


def cleared(setup: Setup, seat: int) -> str:
    if words.is_you(setup, seat):
        return _("Your table is clear!")
    return _("{name} has cleared the table!").format(name=words.seat_name(setup, seat))


def round_result(setup: Setup, winners: Sequence[int]) -> str:
    if winners[1:]:
        return _("A dead heat!")
    if words.is_you(setup, winners[0]):
        return _("You win the round!")
    return _("{name} wins the round!").format(name=words.seat_name(setup, winners[0]))


def verdict(race: Race) -> tuple[str, str, Result]:
    """A headline, a remark, and how it is for the people at the table."""
    setup, placings = race.setup, race.placings
    seat, *rest = sorted(range(len(placings)), key=lambda seat: placings[seat].place)
    best, name = placings[seat], words.seat_name(setup, seat)
    beaten = bool(setup.people) and all(placings[one].place > 1 for one in setup.people)
    if best.result is Result.DRAW:
        headline = _("Good race!") if beaten else _("It’s a draw!")
        return headline, _("First place is shared."), Result.LOSS if beaten else Result.DRAW
    if beaten:
        close = any(placings[one].wins for one in setup.people)
        remark = _("{name} wins the race.").format(name=name)
        return _("So close!") if close else _("Good race!"), remark, Result.LOSS
    headline = _("You win!") if words.is_you(setup, seat) else _("{name} wins!").format(name=name)
    if placings[rest[0]].wins == best.wins:
        remark = _("Level on rounds won, so the best places decide.")
    elif best.wins == len(best.places):
        remark = _("First in every round!")
    else:
        remark = _("It came down to the last round.")
    return headline, remark, Result.WIN if setup.people else Result.DRAW


def praise(own: Sequence[Finish]) -> str:
    """One true and kind sentence about a person's rounds."""
    times = [one.time for one in own if one.time is not None]
    streak, pairs = max(one.streak for one in own), sum(one.pairs for one in own)
    if times:
        return _("Cleared in {time}!").format(time=seconds(min(times)))
    if streak > 2:
        text = ngettext("{count} pair in a row!", "{count} pairs in a row!", streak)
        return text.format(count=streak)
    if pairs:
        return ngettext("Found {count} pair!", "Found {count} pairs!", pairs).format(count=pairs)
    return _("Thanks for playing!")
