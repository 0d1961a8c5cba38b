"""Plays Arcade through real clicks. A test may peek at the cards."""

from dataclasses import replace
from itertools import count

from game.decks.built_in import built_in_deck
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.simulation import PlayStyle, play_table
from game.modes.arcade.rules.progress import Ask
from game.modes.arcade.rules.route import HOSTS, Course
from game.modes.arcade.rules.run import new_run
from game.modes.arcade.screens.choosing import DecisionPage
from game.rules.setup import Level, Seat


def run_at(table, deck="cards", number=1, course=Course.FULL, hosts=(), charms=(), **changes):
    """A run that is about to deal this table, counted from 1. It has been played perfectly.

    It visits `hosts` where it can, and takes only `charms`, if they are offered.
    """
    run = replace(new_run(Seat(), deck, number, course, beaten=tuple(HOSTS)), **changes)
    while run.progress.decision or run.progress.cleared < table - 1:
        if decision := run.progress.decision:
            wanted = [n for n, one in enumerate(decision.options) if one in (*hosts, *charms)]
            otherwise = (
                0 if decision.ask in (Ask.HOST, Ask.GO_ON, Ask.REMATCH) else len(decision.options)
            )
            run = run.with_choice(wanted[0] if wanted else otherwise)
        else:
            run = with_table_played(run)
    return run


def with_table_played(run, level=Level.MASTER):
    run = run.with_table(deal_next(run.progress, [built_in_deck(run.setup.deck)]))
    flips = play_table(run.progress, PlayStyle(level)).flips
    return replace(run, flips=(*run.flips, *(flip.slot for flip in flips)))


def run_holding(*charms, table=4, **changes):
    """The first deal number at which a run can hold these charms by this table."""
    runs = (run_at(table, number=number, charms=charms, **changes) for number in count(1))
    return next(run for run in runs if len(run.progress.charms) == len(charms))


def at_question(ask):
    """A run that has taken the first of everything, and is now asked this."""
    run = new_run(Seat(), "cards", 3)
    while not (decision := run.progress.decision) or decision.ask is not ask:
        run = run.with_choice(0) if decision else with_table_played(run)
    return run


def with_final_lost():
    """A run whose player has just lost the duel of its last table."""
    runs = (with_table_played(run_at(9, number=number), Level.NORMAL) for number in count(1))
    return next(run for run in runs if run.progress.asks == (Ask.REMATCH,))


def run_with(*twists):
    """A run that is about to deal a table with just these twists, one of them a host's."""
    hosts = [host.id for host in HOSTS.values() if host.twist.id == twists[-1]]
    runs = (run_at(8, number=number, hosts=hosts) for number in count(1))
    return next(run for run in runs if {one.id for one in run.progress.stage.twists} == {*twists})


def a_match(table):
    first = table.up[0] if table.up else min(table.left)
    return [slot for slot in (first, *table.partners(first)) if slot not in table.up]


def a_miss(table, costly):
    """Two cards that differ. The second has been seen if the miss is to be a slip."""
    second = min(table.seen & table.left if costly else table.unseen)
    return [min(table.left - {second, *table.partners(second)}), second]


def awaits_card(player):
    """Whether a card may be picked, and all that came before is on show."""
    return player.playing("arcade") and player.during("picking") and player.scene.caught_up


def asked(player):
    """Wait until something is to be chosen, and the page takes an answer. Returns the decision."""
    player.until(lambda: player.at(DecisionPage))
    player.wait(800)
    return player.scene.decision


def ready(player):
    """Wait until a card may be picked, or the run is over. True in the first case.

    On the way it goes to the first host, declines every charm, and stops at a win.
    """
    while True:
        player.until(lambda: not player.playing("arcade") or awaits_card(player))
        if not player.at(DecisionPage):
            return player.playing("arcade")
        _pass_over(player)


def _pass_over(player):
    player.press(("option", 0) if asked(player).ask is Ask.HOST else "decline")


def gauges(player):
    return player.view.gauges.dashboard


def begin(player, run):
    player.app.go.resume(run)
    ready(player)


def table(player):
    return player.director.table


def click(player, *slots):
    for slot in slots:
        player.click(player.card(slot))
    player.app.storage.flush()


def match(player):
    ready(player)
    click(player, *a_match(table(player)))


def miss(player, costly=False):
    ready(player)
    click(player, *(slots := a_miss(table(player), costly)))
    return slots


def clear(player, tables=1):
    ready(player)
    director = player.director
    goal = director.progress.cleared + tables

    def is_done():
        return director.progress.cleared >= goal

    while not is_done():
        if player.at(DecisionPage):
            _pass_over(player)
        elif awaits_card(player):
            click(player, *a_match(table(player)))
        # A host may take the last pair meanwhile.
        player.until(lambda: is_done() or player.at(DecisionPage) or awaits_card(player))


def lose(player):
    """Lose every heart, and wait until the results answer."""
    while ready(player):
        now = table(player)
        if now.pairs_left == 1:  # a host has taken the rest, and the last pair cannot be missed
            match(player)
        else:
            miss(player, costly=bool(now.seen & now.left))
    player.wait(1300)
