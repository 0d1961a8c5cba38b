"""How a table is played: what a flip does, and what a pair is paid."""

from collections.abc import Callable
from typing import NamedTuple

from game.modes.arcade.rules import credit
from game.modes.arcade.rules.table import (
    Charm,
    Factor,
    FlipResult,
    HalfTurn,
    Movement,
    PairMark,
    Pay,
    Shift,
    Table,
    TurnState,
    Wave,
)

POINTS = 10  # for a pair, times the table's number
_CLEAR_LEAD = 2  # pairs, in a duel
JACKPOT = Factor("jackpot", 3)
DUEL = Factor("duel", 2)
GOLD = Factor(PairMark.GOLD, 3)


class Earnings(NamedTuple):
    """What a table has earned. The bonuses come when it is cleared."""

    points: int
    perfect: int
    duel: int

    @property
    def total(self) -> int:
        return sum(self)


def tally(table: Table) -> Earnings:
    half = table.points // 2
    return Earnings(table.points, half * table.perfect, half * table.duel_won)


def begin(table: Table) -> Table:
    """Let the twists and the charms set up a table that has been dealt."""
    for twist in table.stage.twists:
        table = twist.begin(table)
    shields = tuple(charm.id for charm in table.charms for _ in range(charm.shields))
    table = table._replace(shields=shields)
    table, _fired = _ask_charms(table, lambda charm, table: charm.begin(table))
    return _with_combo_shown(table)


def shaped_by(table: Table) -> tuple[str, ...]:
    """The ids of the charms that make a difference to how this dealt table begins."""
    return tuple(
        charm.id
        for charm in table.charms
        if charm.begin(table) != table or charm.shape(table.stage) != table.stage
    )


def quote(table: Table) -> Pay:
    """What the next pair is paid, before anything that depends on which pair it is."""
    base, combo, factors = POINTS * table.stage.number, table.combo, []
    for charm in table.charms:
        base += charm.extra_base(table)
        combo += charm.extra_combo(table)
        if (times := charm.factor(table)) > 1:
            factors.append(Factor(charm.id, times))
    if table.stage.rival:
        factors.append(DUEL)
    if table.pairs_left == 1:
        factors.append(JACKPOT)
    return Pay(base, combo, tuple(factors))


def flip(table: Table, slot: int) -> tuple[Table, FlipResult]:
    """Turn a card, for whoever is to play. Raises ValueError if it cannot be turned."""
    if not table.can_flip(slot):
        raise ValueError(f"card {slot} of table {table.stage.number} cannot be turned")
    slots, card, is_new = (*table.up, slot), table.cards[slot], slot not in table.seen
    event = FlipResult(slots, card, TurnState.OPEN, table.hosts_turn, is_new)
    seen, matches = table.seen | {slot}, card.key == table.cards[slots[0]].key
    if matches and len(slots) < table.stage.alike:
        return table._replace(seen=seen, up=slots), event
    after = table._replace(seen=seen, up=())
    if matches:
        event = event._replace(outcome=TurnState.PAIR, mark=table.mark(slot))
        after = after._replace(left=after.left.difference(slots))
    else:
        event = event._replace(outcome=TurnState.MISS)
    if event.by_host:
        after = _after_host(after, matches)
    elif matches:
        pay = _pay(table, event)
        after = after._replace(earned=credit.after_paying(table, event, pay))
        after, event = _pair(after, event._replace(pay=pay))
    else:
        after, event = _miss(after, event)
    return _move(_with_combo_shown(after), event)


def moved(table: Table, movement: Movement) -> Table:
    match movement:
        case Shift(places):
            new = (places.get(slot, place) for slot, place in enumerate(table.places))
            return table._replace(places=tuple(new))
        case HalfTurn():
            opposite = (len(table.places) - 1 - place for place in table.places)
            return table._replace(places=tuple(opposite), upside_down=True)
        case Wave(slots):
            cards = list(table.cards)
            for slot, card in zip(slots, table.spare, strict=False):
                cards[slot] = card
            return table._replace(
                cards=tuple(cards),
                spare=table.spare[len(slots) :],
                left=table.left.union(slots),
                seen=table.seen.difference(slots),
                pinned=table.pinned.difference(slots),
                pins=frozenset((name, slot) for name, slot in table.pins if slot not in slots),
                lit=tuple(miss.difference(slots) for miss in table.lit),
            )


def _ask_charms(
    table: Table, hook: Callable[[Charm, Table], Table]
) -> tuple[Table, tuple[str, ...]]:
    """Pass the table through each charm. Also returns those that changed it."""
    fired = []
    for charm in table.charms:
        before, table = table, hook(charm, table)
        if table is not before and table != before:
            fired.append(charm.id)
            table = credit.with_lift(table, charm.id, table.combo - before.combo)
    return table, tuple(fired)


def _with_combo_shown(table: Table) -> Table:
    if not table.pairs_left or (combo := quote(table).combo) == table.shown_combo:
        return table
    return table._replace(shown_combo=combo, best_combo=max(table.best_combo, combo))


def _pay(table: Table, event: FlipResult) -> Pay:
    """`table` is as the player saw it before the last card, so what was quoted is paid."""
    pay = quote(table)
    gold = [GOLD] if event.mark is PairMark.GOLD else []
    bonuses = (Factor(charm.id, charm.bonus(table, event)) for charm in table.charms)
    return pay._replace(factors=(*pay.factors, *gold, *(one for one in bonuses if one.times > 1)))


def _after_host(table: Table, paired: bool) -> Table:
    """A host goes again after a pair, unless that leaves them with a clear lead."""
    pairs = table.hosts_pairs + paired
    goes_again = paired and pairs - table.pairs < _CLEAR_LEAD
    return table._replace(hosts_pairs=pairs, hosts_turn=goes_again)


def _gives_way(table: Table) -> bool:
    """Whether the player's pair passes the turn. It never does before the jackpot, or in Gentle."""
    is_contest = table.stage.rival and not table.stage.gentle and table.pairs_left > 1
    return bool(is_contest) and table.pairs - table.hosts_pairs >= _CLEAR_LEAD


def _pair(table: Table, event: FlipResult) -> tuple[Table, FlipResult]:
    assert event.pay
    added = [one.id for one in table.charms if one.extra_base(table) + one.extra_combo(table)]
    held = {charm.id for charm in table.charms}
    multiplied = [factor.source for factor in event.pay.factors if factor.source in held]
    table = table._replace(
        points=table.points + event.pay.points,
        combo=table.combo + 1,
        pairs=table.pairs + 1,
        streak=table.streak + 1,
        last_pair=event.slots,
        best_pair=max(table.best_pair, event.pay.points),
        hearts=min(table.most_hearts, table.hearts + (event.mark is PairMark.HEART)),
        gifts=table.gifts + (event.mark is PairMark.GIFT),
    )
    if _gives_way(table):
        table = table._replace(hosts_turn=True)
    if event.mark is PairMark.LAMP:
        table = table.with_face_up(table.neighbours(event.slots))
    table, fired = _ask_charms(table, lambda charm, table: charm.after_pair(table, event))
    return table, event._replace(fired=tuple(dict.fromkeys((*added, *multiplied, *fired))))


def _miss(table: Table, event: FlipResult) -> tuple[Table, FlipResult]:
    table = table._replace(misses=table.misses + 1, streak=0, hosts_turn=bool(table.stage.rival))
    if not event.lucky:
        table, event = _slip(table, event)
    table, fired = _ask_charms(table, lambda charm, table: charm.after_miss(table, event))
    return table, event._replace(fired=(*event.fired, *fired))


def _slip(table: Table, event: FlipResult) -> tuple[Table, FlipResult]:
    """Show the right card. Unless a shield forgives the slip, take a heart and half the combo."""
    partners = table.partners(event.slots[0])
    right = {slot: table.cards[slot] for slot in partners if slot not in event.slots}
    table = table._replace(seen=table.seen.union(right))
    event = event._replace(slip=True, right=right)
    if table.shields:
        return table._replace(shields=table.shields[1:]), event._replace(fired=table.shields[:1])
    before, fired = table.combo, []
    table = credit.with_combo_cut(table, (before + 1) // 2)
    for charm in table.charms:
        combo = charm.combo_after_slip(before, table.combo)
        if combo != table.combo:
            fired.append(charm.id)
            table = credit.with_combo_cut(table, min(combo, table.combo))
            table = credit.with_lift(table, charm.id, combo - table.combo)._replace(combo=combo)
    cost = not table.stage.gentle
    table = table._replace(hearts=table.hearts - cost, hearts_lost=table.hearts_lost + 1)
    return table, event._replace(cost_heart=cost, fired=tuple(fired))


def _move(table: Table, event: FlipResult) -> tuple[Table, FlipResult]:
    """Let each twist move cards, now that a turn is over."""
    if not table.hearts or not table.pairs_left:
        return table, event
    unmoved = table
    for twist in table.stage.twists:
        movement = twist.move(table, event)
        if movement is not None:
            table = moved(table, movement)
            event = event._replace(movements=(*event.movements, movement), unmoved=unmoved)
    return table, event
