"""The eight twists, one for each host."""

from game.language import _, pgettext
from game.modes.arcade.rules.table import (
    FlipResult,
    HalfTurn,
    Movement,
    Shift,
    Stage,
    Table,
    TurnState,
    Twist,
    Wave,
    Wording,
)
from game.rules.dealing import lot, shuffled
from game.table.layout import Pattern


class Flash(Twist):
    def words(self) -> Wording:
        rule = _("One card of each pair is shown first, just once.")
        return Wording(pgettext("twist", "Flash"), rule)

    def begin(self, table: Table) -> Table:
        order = shuffled(range(len(table.cards)), table.seed, "flash")
        slots = frozenset({table.cards[slot].key: slot for slot in order}.values())
        # A flash favours whoever begins a duel, so the host does. In Gentle, the child does.
        hosts_turn = bool(table.stage.rival) and not table.stage.gentle
        return table._replace(flashed=slots, seen=table.seen | slots, hosts_turn=hosts_turn)


class Ring(Twist):
    most_pairs = 7  # more would be too small to touch

    def words(self) -> Wording:
        return Wording(pgettext("twist", "Ring"), _("The cards lie in a ring."))

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(pattern=Pattern.RING)


class Swap(Twist):
    every = 3  # misses

    def words(self) -> Wording:
        rule = _("After every third miss, two cards trade places.")
        return Wording(pgettext("twist", "Swap"), rule)

    def move(self, table: Table, flip: FlipResult) -> Movement | None:
        if flip.by_host or flip.outcome is not TurnState.MISS or table.misses % self.every:
            return None
        # Cards that have been seen, or it would not matter.
        seen = sorted(table.seen & table.left)
        one, other, *_rest = shuffled(seen, table.seed, f"swap:{table.misses}")
        return Shift({one: table.places[other], other: table.places[one]})


class Slide(Twist):
    every = 3  # pairs

    def words(self) -> Wording:
        return Wording(pgettext("twist", "Slide"), _("After every third pair, a row slides along."))

    def move(self, table: Table, flip: FlipResult) -> Movement | None:
        taken = table.pairs + table.hosts_pairs
        if flip.outcome is not TurnState.PAIR or taken % self.every or table.pairs_left < 2:
            return None
        cells = table.grid.cells
        rows = [cells[table.places[slot]][1] for slot in sorted(table.left)]
        row = rows[lot(table.seed, f"slide:{taken}") % len(rows)]
        places = [place for place, (_column, its_row) in enumerate(cells) if its_row == row]
        onward = zip(places, [*places[1:], places[0]], strict=True)
        return Shift({table.places.index(start): end for start, end in onward})


class Triples(Twist):
    def words(self) -> Wording:
        return Wording(pgettext("twist", "Triples"), _("Find three alike."))

    def shape(self, stage: Stage) -> Stage:
        triples = max(2, stage.pairs * 2 // 3)
        return stage._replace(alike=3, pairs=triples | 1 if stage.rival else triples)


class Turntable(Twist):
    def words(self) -> Wording:
        rule = _("Halfway through, the whole table makes a half turn.")
        return Wording(pgettext("twist", "Turntable"), rule)

    def shape(self, stage: Stage) -> Stage:
        """Twenty-two cards look the same both ways up only in two long rows of small cards."""
        return stage._replace(pairs=13 if stage.rival else 12) if stage.cards == 22 else stage

    def move(self, table: Table, flip: FlipResult) -> Movement | None:
        halfway = 2 * len(table.left) <= len(table.cards)
        return HalfTurn() if halfway and not table.upside_down else None


class Scatter(Twist):
    most_pairs = 11  # more would be too small to touch

    def words(self) -> Wording:
        return Wording(pgettext("twist", "Scattered"), _("The cards lie at angles, with no rows."))

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(pattern=Pattern.SCATTER)


class Tide(Twist):
    most_pairs = 11  # with the waves, that is every rank of the playing cards
    wave = 2  # pairs

    def words(self) -> Wording:
        return Wording(pgettext("twist", "Tide"), _("Waves bring new cards into the gaps."))

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(pairs=stage.pairs - self.wave, spare_pairs=2 * self.wave)

    def move(self, table: Table, flip: FlipResult) -> Movement | None:
        gaps = [slot for slot in range(len(table.cards)) if slot not in table.left]
        if not table.spare or len(gaps) < self.wave * table.stage.alike:
            return None
        return Wave(tuple(shuffled(gaps, table.seed, f"wave:{len(table.spare)}")))


TWISTS: dict[str, Twist] = {
    twist.id: twist
    for twist in (Flash(), Ring(), Swap(), Slide(), Triples(), Turntable(), Scatter(), Tide())
}
