"""The charms. Each is one small class that answers a few of the hooks of `Charm`."""

from game.language import _, pgettext
from game.modes.arcade.rules.table import Charm, FlipResult, PairMark, Stage, Table, Wording
from game.rules.dealing import shuffled

# Score.


class PictureFrame(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Frame"), _("Corner cards pay triple"))

    def favoured(self, table: Table) -> frozenset[int]:
        return frozenset(slot for slot in table.left if table.places[slot] in table.corners)


class Flame(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Flame"), _("Pairs in a row add 2 more combo"))

    def after_pair(self, table: Table, flip: FlipResult) -> Table:
        return table._replace(combo=table.combo + 2) if table.streak > 1 else table


class Jar(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(
            pgettext("charm", "Fireflies"), _("Half your combo carries to the next table")
        )

    def begin(self, table: Table) -> Table:
        return table._replace(combo=table.combo + table.earlier_combo // 2)


class Nugget(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Nugget"), _("Three more gold pairs on every table"))

    def made_gold(self, table: Table, flip: FlipResult) -> bool:
        gold = [key for key, mark in table.marks.items() if mark is PairMark.GOLD]
        return flip.card.key in gold[1:4]  # the first is the table's own

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(marks=(*stage.marks, *[PairMark.GOLD] * 3))


class Crown(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Crown"), _("Gold pairs pay nine times, not three"))

    def bonus(self, table: Table, flip: FlipResult) -> int:
        return 3 if flip.mark is PairMark.GOLD else 1


class Firework(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Firework"), _("The last pair pays nine times, not three"))

    def factor(self, table: Table) -> int:
        return 3 if table.pairs_left == 1 else 1


class Clover(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Clover"), _("Pairs found by luck pay twenty times"))

    def bonus(self, table: Table, flip: FlipResult) -> int:
        return 20 if flip.lucky else 1


class Rooster(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Rooster"), _("Every table starts with 8 more combo"))

    def begin(self, table: Table) -> Table:
        return table._replace(combo=table.combo + 8)


class Drum(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Drum"), _("Every third pair pays triple"))

    def counter(self, table: Table) -> str:
        return f"{table.pairs % 3 + 1}/3"

    def factor(self, table: Table) -> int:
        return 3 if table.pairs % 3 == 2 else 1


class Piggy(Charm):
    def words(self) -> Wording:
        return Wording(
            pgettext("charm", "Piggy bank"), _("Every pair you find makes pairs worth more")
        )

    def extra_base(self, table: Table) -> int:
        return table.earlier_pairs + table.pairs


class Footprints(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Footprints"), _("Pairs beside your last pair pay triple"))

    def favoured(self, table: Table) -> frozenset[int]:
        return table.neighbours(table.last_pair) & table.left


class Bandage(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Plaster"), _("Each missing heart adds 4 to the combo"))

    def extra_combo(self, table: Table) -> int:
        return 4 * (table.most_hearts - table.hearts)


class Elephant(Charm):
    def words(self) -> Wording:
        return Wording(
            pgettext("charm", "Elephant"), _("Once every card is seen, pairs pay double")
        )

    def factor(self, table: Table) -> int:
        return 1 if table.unseen else 2


class Map(Charm):
    def words(self) -> Wording:
        return Wording(
            pgettext("charm", "Treasure map"), _("Exploring new cards raises your combo too")
        )

    def after_miss(self, table: Table, flip: FlipResult) -> Table:
        return table._replace(combo=table.combo + 1) if flip.lucky else table


class Halo(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Halo"), _("With full hearts, pairs pay double"))

    def factor(self, table: Table) -> int:
        return 2 if table.hearts == table.most_hearts else 1


# Sight.


class Window(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Window"), _("Three cards start face up and pay triple"))

    def favoured(self, table: Table) -> frozenset[int]:
        return table.pinned_by(self)

    def begin(self, table: Table) -> Table:
        return table.with_pins(self, shuffled(sorted(table.unseen), table.seed, "window")[:3])


class DrawingPin(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Pin"), _("Your first miss stays up and pays triple"))

    def favoured(self, table: Table) -> frozenset[int]:
        return table.pinned_by(self)

    def after_miss(self, table: Table, flip: FlipResult) -> Table:
        return table.with_pins(self, flip.slots) if table.misses == 1 else table


class Candle(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Candle"), _("Your last two misses stay face up"))

    def after_miss(self, table: Table, flip: FlipResult) -> Table:
        return table._replace(lit=(*table.lit[-1:], frozenset(flip.slots)))


class Spyglass(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(
            pgettext("charm", "Spyglass"), _("Every second pair reveals a new, triple-points card")
        )

    def counter(self, table: Table) -> str:
        return f"{table.pairs % 2 + 1}/2"

    def favoured(self, table: Table) -> frozenset[int]:
        return table.pinned_by(self)

    def after_pair(self, table: Table, flip: FlipResult) -> Table:
        if table.pairs % 2 or not table.unseen:
            return table
        order = shuffled(sorted(table.unseen), table.seed, f"spyglass:{table.pairs}")
        return table.with_pins(self, order[:1])


class Magpie(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Magpie"), _("Gold stays face up, and pays double"))

    def bonus(self, table: Table, flip: FlipResult) -> int:
        return 2 if flip.mark is PairMark.GOLD else 1

    def after_miss(self, table: Table, flip: FlipResult) -> Table:
        return table.with_face_up(slot for slot in table.seen if table.mark(slot) is PairMark.GOLD)


class Hamper(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Hamper"), _("A lamp and a gift on every table"))

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(marks=(*stage.marks, PairMark.LAMP, PairMark.GIFT))


# Safety.


class Umbrella(Charm):
    rare = True
    shields = 2

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Umbrella"), _("Two slips on every table are free"))


class Locket(Charm):
    hearts = 1

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Locket"), _("Gain a heart, and hearts raise your combo"))

    def extra_combo(self, table: Table) -> int:
        return table.hearts


class Anchor(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Anchor"), _("Losing a heart raises your combo by 5"))

    def combo_after_slip(self, before: int, after: int) -> int:
        return before + 5


class Teapot(Charm):
    def words(self) -> Wording:
        return Wording(pgettext("charm", "Teapot"), _("Adds a heart pair that pays eight times"))

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(marks=(*stage.marks, PairMark.HEART))

    def bonus(self, table: Table, flip: FlipResult) -> int:
        return 8 if flip.mark is PairMark.HEART else 1


class Pillow(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Pillow"), _("Hosts often doze, and duels pay six times"))

    def after_miss(self, table: Table, flip: FlipResult) -> Table:
        return table._replace(hosts_turn=False) if table.misses % 2 else table

    def factor(self, table: Table) -> int:
        return 3 if table.stage.rival else 1


# Bargains.


class Chilli(Charm):
    rare = True
    hearts = -2

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Chilli"), _("Double score, with two hearts fewer"))

    def factor(self, table: Table) -> int:
        return 2


class Balloon(Charm):
    def words(self) -> Wording:
        return Wording(
            pgettext("charm", "Balloon"), _("Your combo climbs faster, but slips pop it")
        )

    def after_pair(self, table: Table, flip: FlipResult) -> Table:
        return table._replace(combo=table.combo + 1)

    def combo_after_slip(self, before: int, after: int) -> int:
        return 1


class Mask(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Mask"), _("Double score, but dog-ears are hidden"))

    def shape(self, stage: Stage) -> Stage:
        return stage._replace(dog_ears=False)

    def factor(self, table: Table) -> int:
        return 2


class Vase(Charm):
    rare = True

    def words(self) -> Wording:
        return Wording(pgettext("charm", "Vase"), _("Double score, until a lost heart breaks it"))

    def factor(self, table: Table) -> int:
        return 2

    def after_miss(self, table: Table, flip: FlipResult) -> Table:
        return table.without(self) if flip.cost_heart else table


# Every class above, in that order. Offers are drawn by it, so stored runs need it unchanged.
CHARMS: dict[str, Charm] = {
    kind.id: kind() for kind in Charm.__subclasses__() if kind.__module__ == __name__
}
