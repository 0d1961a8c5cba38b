"""What Arcade calls things, in the language in use. Charms and twists have their own words."""

from game.language import _, ngettext
from game.modes.arcade.rules.daily import Medal
from game.modes.arcade.rules.progress import RunProgress
from game.modes.arcade.rules.route import Difficulty
from game.modes.arcade.rules.run import Run
from game.modes.arcade.rules.table import Charm, PairMark, Rule, Stage, Table
from game.modes.arcade.rules.turns import POINTS
from game.players.characters import character
from game.ui.words import write_number


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=write_number(count))


def hearts(count: int) -> str:
    return ngettext("{count} heart left", "{count} hearts left", count).format(count=count)


def tables(count: int) -> str:
    return ngettext("{count} table", "{count} tables", count).format(count=count)


def table_name(number: int) -> str:
    return _("Table {number}").format(number=number)


def stage_name(stage: Stage) -> str:
    if stage.rival:
        return _("A duel with {name}!").format(name=character(stage.host).name)
    return table_name(stage.number)


def run_name(run: Run) -> str:
    if run.day:
        return _("Daily run")
    if run.by_earlier_rules or run.difficulty is Difficulty.FIRST:
        return _("Arcade")
    return f"{_('Arcade')} · {level_name(run.difficulty)}"


def level_name(difficulty: Difficulty) -> str:
    if difficulty is Difficulty.GENTLE:
        return _("Gentle")
    return _("Level {number}").format(number=int(difficulty))


def level_rule(difficulty: Difficulty) -> str:
    return {
        Difficulty.GENTLE: _("Small tables, and you cannot lose"),
        Difficulty.FIRST: _("Five hearts, nine tables, no timer"),
        Difficulty.SECOND_TWISTS: _("Larger tables, and more twists"),
        Difficulty.SHARP_HOSTS: _("Hosts play better; a lost duel heals nothing"),
        Difficulty.SLOW_HEALING: _("Only a duel won gives a heart back"),
        Difficulty.FEWER_HEARTS: _("All that, with only three hearts"),
    }[difficulty]


def verdict(table: Table) -> str:
    """How a cleared table went."""
    if not table.stage.rival:
        return _("Target reached!") if table.on_target else _("Table cleared!")
    text = _("You beat {name}!") if table.duel_won else _("{name} wins the duel")
    return text.format(name=character(table.stage.host).name)


def shortfall(table: Table) -> str:
    """By how much a cleared table has missed its target, if it has."""
    short = table.stage.target - table.points
    return _("{points} short: no rare charm").format(points=points(short)) if short > 0 else ""


def ending(run: Run) -> str:
    """How a finished run went. Gentle and a kiosk's can be completed with the last duel lost."""
    progress = run.progress
    if not run.won:
        return verdict(progress.done[-1]) if progress.hearts else _("Out of hearts")
    finals = [table for table in progress.done if table.stage.number == run.course.tables]
    if all(table.duel_won for table in finals):
        return _("You won the run!")
    return _("You cleared every table!")


def medal_name(medal: Medal) -> str:
    return {
        Medal.GOLD: _("Gold medal"),
        Medal.SILVER: _("Silver medal"),
        Medal.BRONZE: _("Bronze medal"),
    }[medal]


def mark_rule(mark: PairMark) -> str:
    return {
        PairMark.GOLD: _("Gold pays triple. Save it for a high combo!"),
        PairMark.HEART: _("A heart pair gives a lost heart back."),
        PairMark.LAMP: _("A lamp pair turns the cards beside it face up."),
        PairMark.GIFT: _("A gift pair earns you an extra charm."),
    }[mark]


def duel_rule(must_win: bool) -> str:
    if must_win:
        return _("The final! Win this duel to win the run.")
    return _("Pairs pay double. A turn ends on a miss, or two pairs ahead. Take the most to win!")


def worth_now(charm: Charm, progress: RunProgress) -> str:
    """What a charm that grows makes of a pair by now, on this table or the next."""
    if not (added := charm.extra_base(progress.tables[-1]) if progress.tables else 0):
        return ""
    plain = POINTS * (progress.cleared + 1)
    return _("Makes a pair worth {raised}, not {plain}").format(raised=plain + added, plain=plain)


def spoken(rule: Rule) -> str:
    return ": ".join(rule.words())
