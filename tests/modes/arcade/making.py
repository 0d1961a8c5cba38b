"""Tables and runs for the tests of the rules, which need no window."""

from game.decks.built_in import built_in_deck
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.progress import Deal, RunProgress, Terms
from game.modes.arcade.rules.route import HEARTS, VISIT
from game.modes.arcade.rules.table import Stage
from game.modes.arcade.rules.twists import TWISTS
from game.rules.cards import Card, PairCard


def table_of(rows, charms="", twists="", marks=None, number=1, **stage):
    """A table that has begun. `rows` are as in "ABC/ABC", and `marks` are by letter."""
    keys = rows.replace("/", "")
    held = tuple(CHARMS[name] for name in charms.split())
    progress = RunProgress(Terms(1), HEARTS, held)
    progress = progress._replace(hearts=progress.most_hearts)
    kinds = tuple(TWISTS[name] for name in twists.split())
    plan = Stage(number, "pip", len(set(keys)), kinds, alike=keys.count(keys[0]), **stage)
    deal = Deal("animals", tuple(Card(key, PairCard(key)) for key in keys), len(rows.split("/")[0]))
    return turns.begin(progress.laid(deal, plan)._replace(marks=marks or {}))


def play(table, *slots):
    """The table after these flips, and what the last of them brought."""
    for slot in slots:
        table, flip = turns.flip(table, slot)
    return table, flip


def take(table, keys):
    """The table after these pairs are taken, and what each was paid."""
    paid = []
    for key in keys:
        table, flip = play(table, *(n for n in sorted(table.left) if table.cards[n].key == key))
        paid.append(flip.pay.points)
    return table, paid


def dealt(terms, index, host, charms):
    """A run's progress just after any table begins, with any host and any charms."""
    hosts = (host,) * (index // VISIT + 1)
    progress = RunProgress(terms, HEARTS, tuple(CHARMS[name] for name in charms), hosts, index)
    progress = progress._replace(hearts=progress.most_hearts)
    return progress.begin(deal_next(progress, [built_in_deck("cards")]))
