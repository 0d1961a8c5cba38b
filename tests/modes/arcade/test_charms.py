"""Each charm does what its words say, and is seen to fire."""

import pytest

from game.modes.arcade.play.marks import drawing
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.progress import GENTLE_CHARMS, Terms
from game.modes.arcade.rules.table import PairMark
from game.modes.arcade.screens.showing import EXAMPLES, example_table
from game.rules.setup import Level
from tests.modes.arcade.making import dealt, play, table_of, take

FOUR, SIX = "ABCD/ABCD", "ABCDEF/ABCDEF"
MARKS = {"B": PairMark.GOLD, "C": PairMark.HEART}


@pytest.mark.parametrize("charm", CHARMS.values(), ids=CHARMS)
def test_it_has_a_drawing_and_at_most_eight_words(charm):
    assert drawing("charms", charm.id).is_file()
    assert len(charm.words().rule.split()) <= 8


@pytest.mark.parametrize(
    ("charms", "paid"),
    [
        ("", [10, 60, 30, 120]),
        ("pictureframe", [30, 60, 30, 360]),
        ("flame", [10, 60, 50, 240]),
        ("crown", [10, 180, 30, 120]),
        ("firework", [10, 60, 30, 360]),
        ("clover", [200, 1200, 600, 2400]),
        ("rooster", [90, 300, 110, 360]),
        ("drum", [10, 60, 90, 120]),
        ("piggy", [10, 66, 36, 156]),
        ("footprints", [10, 180, 90, 360]),
        ("halo", [20, 120, 60, 240]),
        ("magpie", [10, 120, 30, 120]),
        ("teapot", [10, 60, 240, 120]),
        ("chilli", [20, 120, 60, 240]),
        ("balloon", [10, 90, 50, 210]),
        ("mask", [20, 120, 60, 240]),
        ("vase", [20, 120, 60, 240]),
        ("locket", [70, 240, 90, 300]),
        ("drum halo", [20, 120, 180, 240]),
    ],
)
def test_what_four_pairs_in_a_row_are_paid(charms, paid):
    assert take(table_of(FOUR, charms, marks=MARKS), "ABCD")[1] == paid


@pytest.mark.parametrize(
    ("charms", "combo", "hearts", "fired", "held"),
    [
        ("", 2, 4, (), 0),
        ("umbrella", 4, 5, ("umbrella",), 1),
        ("anchor", 9, 4, ("anchor",), 1),
        ("balloon", 1, 4, ("balloon",), 1),
        ("vase", 2, 4, ("vase",), 0),
        ("locket", 2, 5, (), 1),
        ("chilli", 2, 2, (), 1),
    ],
)
def test_what_a_slip_costs_after_three_pairs(charms, combo, hearts, fired, held):
    table, flip = play(take(table_of(SIX, charms), "ABC")[0], 3, 4, 5, 4)
    assert (table.combo, table.hearts, flip.fired, len(table.charms)) == (
        combo,
        hearts,
        fired,
        held,
    )


def test_an_umbrella_forgives_two_slips_and_no_more():
    table, _flip = play(table_of(FOUR, "umbrella"), *[0, 1] * 3)
    assert (table.hearts, play(table, 0, 1)[0].hearts) == (5, 4)


@pytest.mark.parametrize(
    ("charm", "change", "points"),
    [
        ("bandage", {"hearts": 3}, 90),
        ("halo", {"hearts": 4}, 10),
        ("piggy", {"earlier_pairs": 20}, 30),
        ("elephant", {}, 10),
        ("elephant", {"seen": frozenset(range(8))}, 20),
    ],
)
def test_the_gauge_includes_a_charm_that_depends_on_how_things_stand(charm, change, points):
    assert turns.quote(table_of(FOUR, charm)._replace(**change)).points == points


def test_the_map_pays_for_a_miss_on_a_new_card_and_not_for_a_forgiven_slip():
    assert play(table_of(SIX, "map umbrella"), 0, 1, 0, 2, 3, 2)[0].combo == 3


def test_the_fireflies_carry_half_the_combo_over():
    assert turns.begin(table_of(FOUR, "jar")._replace(combo=1, earlier_combo=9)).combo == 5


@pytest.mark.parametrize(
    ("charm", "face_up"),
    [("drawingpin", {0, 1}), ("candle", {2, 3, 4, 5}), ("magpie", {1}), ("", set())],
)
def test_what_stays_face_up_after_three_misses(charm, face_up):
    assert play(table_of(SIX, charm, marks=MARKS), *range(6))[0].face_up == face_up


def test_the_window_and_the_spyglass_turn_new_cards_face_up():
    assert len(table_of(SIX, "window").face_up) == 3
    assert len(take(table_of(SIX, "spyglass"), "A")[0].face_up) == 0
    assert len(take(table_of(SIX, "spyglass"), "AB")[0].face_up) == 1


@pytest.mark.parametrize(("charm", "first"), [("window", ""), ("spyglass", "AB")])
def test_a_card_that_a_charm_has_turned_up_pays_triple(charm, first):
    table, _paid = take(table_of(SIX, charm), first)
    slot = min(table.face_up)
    _table, flip = play(table, slot, *table.partners(slot))
    assert flip.pay.points == 3 * turns.quote(table).points


def test_the_pin_triples_the_pairs_of_the_first_miss_alone():
    table, _flip = play(table_of(SIX, "drawingpin"), 0, 1, 2, 3)
    assert take(table, "ABC")[1] == [30, 60, 30]


@pytest.mark.parametrize("name", GENTLE_CHARMS)
def test_each_of_gentles_charms_acts_in_its_wordless_show(name):
    table, acted = turns.begin(example_table(name)), False
    for slot in EXAMPLES[name].slots:
        table, flip = turns.flip(table, slot)
        assert not flip.slip
        acted |= bool(flip.fired or (flip.pay and CHARMS[name].made_gold(table, flip)))
    assert acted


@pytest.mark.parametrize("charm", ["drum", "flame", "rooster", "piggy", "balloon", "locket"])
def test_a_charm_has_earned_what_the_table_would_lack_without_it(charm):
    held, lacking = (take(table_of(SIX, one), "ABCDEF")[0] for one in (charm, ""))
    assert held.earned[charm] == held.points - lacking.points


def test_charms_that_multiply_one_another_share_what_they_have_earned():
    table, _paid = take(table_of(FOUR, "halo mask"), "A")
    assert (table.points, table.earned) == (40, {"halo": 15, "mask": 15})


def test_the_nugget_has_earned_what_its_own_gold_pays():
    table = table_of(FOUR, "nugget", marks={"A": PairMark.GOLD, "B": PairMark.GOLD})
    assert take(table, "ABCD")[0].earned == {"nugget": 40}


def test_a_slip_halves_a_charms_part_in_the_combo():
    table, _flip = play(table_of(SIX, "rooster"), 0, 1, 2, 1)
    assert take(table, "A")[0].earned == {"rooster": 40}


def test_the_pillow_triples_a_duel_and_lets_the_host_play_every_other_turn():
    table, _flip = play(table_of(SIX, "pillow", rival=Level.EASY), 0, 1)
    assert (table.hosts_turn, turns.quote(table).points) == (False, 60)
    assert play(table, 2, 3)[0].hosts_turn


@pytest.mark.parametrize(
    ("charm", "pairs", "marks"),
    [
        ("nugget", 7, ["gold"] * 4),
        ("teapot", 7, ["gold", "heart"]),
        ("hamper", 7, ["gift", "gold", "lamp"]),
    ],
)
def test_a_charm_that_shapes_the_table_fires_as_it_is_dealt(charm, pairs, marks):
    table = dealt(Terms(1), 2, "pip", [charm]).table
    assert (table.stage.pairs, sorted(table.marks.values())) == (pairs, marks)
    assert turns.shaped_by(table) == (charm,)
