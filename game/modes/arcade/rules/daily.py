"""The daily run, whose cards, rule and first charm come from the date alone."""

from datetime import date
from enum import IntEnum

from game.language import _
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.table import Charm, PairMark, Rule, Stage, Table, Wording
from game.modes.arcade.rules.twists import TWISTS
from game.rules.dealing import lot
from game.table.layout import Pattern


class Medal(IntEnum):
    """A medal, which the score of a first try earns."""

    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @property
    def points(self) -> int:
        return {Medal.BRONZE: 25_000, Medal.SILVER: 200_000, Medal.GOLD: 750_000}[self]


class GoldRush(Rule):
    drawing = "marks", "gold"

    def words(self) -> Wording:
        return Wording(_("Gold rush"), _("Three more gold pairs on every table"))

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(marks=(*stage.marks, *[PairMark.GOLD] * 3))


class Lanterns(Rule):
    drawing = "marks", "lamp"

    def words(self) -> Wording:
        return Wording(_("Night of lamps"), _("Two more lamps on every table"))

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(marks=(*stage.marks, PairMark.LAMP, PairMark.LAMP))


class Birthday(Rule):
    drawing = "marks", "gift"

    def words(self) -> Wording:
        return Wording(_("Birthday"), _("A gift on every table"))

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(marks=(*stage.marks, PairMark.GIFT))


class FlyingStart(Rule):
    drawing = "charms", "rooster"

    def words(self) -> Wording:
        return Wording(_("Flying start"), _("Every table starts with 10 more combo"))

    def begin(self, table: Table) -> Table:
        return table._replace(combo=table.combo + 10)


class Carousel(Rule):
    drawing = "twists", "slide"

    def words(self) -> Wording:
        return Wording(_("Carousel"), _("Rows slide, with one more gold pair"))

    def shape(self, stage: Stage) -> Stage:
        slide = TWISTS["slide"]
        suits = stage.pattern is Pattern.GRID and not stage.spare_pairs
        twists = (*stage.twists, slide) if suits and slide not in stage.twists else stage.twists
        return stage._replace(twists=twists, marks=(*stage.marks, PairMark.GOLD))


class Banquet(Rule):
    drawing = "marks", "heart"

    def words(self) -> Wording:
        return Wording(_("Banquet"), _("Two more pairs, and one is a heart"))

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(pairs=stage.pairs + 2, marks=(*stage.marks, PairMark.HEART))


_RULES = (GoldRush(), Carousel(), Lanterns(), Banquet(), Birthday(), FlyingStart())


def today() -> date:
    return date.today()


def rule_of(day: date) -> Rule:
    """The rules take turns. There are not seven, so a weekday does not always have the same."""
    return _RULES[day.toordinal() % len(_RULES)]


def charm_of(day: date) -> Charm:
    charms = list(CHARMS.values())
    return charms[lot(day.toordinal(), "daily charm") % len(charms)]
