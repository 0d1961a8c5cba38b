"""Head start, hints and house rules."""

from game.modes.classic.play.director import Phase
from game.rules.setup import HouseRules, Seat
from tests.player import PERSON, game

CHILD = Seat(head_start=True)


def test_with_a_head_start_each_card_of_another_player_is_held_up_before_the_next(player):
    player.deal(game(PERSON, CHILD, deck="animals"))
    first, second = player.two(pair=False)
    player.click(player.card(first))
    player.wait(1500)
    player.click(player.card(second))
    held_up = player.scene.table.held_up
    assert (player.flips, held_up.slot, held_up.shown) == ((first,), first, 1)
    player.my_turn()
    player.click(player.card(second))
    player.wait(1500)
    assert (held_up.slot, held_up.shown) == (second, 1)
    player.my_turn()
    player.click(player.card(10))
    assert (player.director.phase, held_up.shown) == (Phase.PICKING, 0)


def test_a_hint_points_only_to_a_partner_that_has_been_shown(player):
    player.deal(game(Seat(hints=True), deck="animals"))
    card, partner = player.two(pair=True)
    other = player.two(pair=False)[1]
    hint = player.scene.table.hint
    player.click(player.card(partner))
    player.wait(10_000)
    assert hint.shown == 0
    player.click(player.card(other))
    player.my_turn()
    player.click(player.card(card))
    player.wait(2000)
    assert hint.shown == 0
    player.wait(4000)
    assert (hint.slot, hint.shown) == (partner, 1)


def test_an_assisted_game_is_marked_and_sets_no_best(player):
    player.deal(game(Seat(hints=True), cards=8))
    player.finish()
    assert "Assisted" in player.reads()
    assert player.app.storage.history.statistics("classic").bests("") == []


def test_with_no_extra_turn_a_pair_passes_the_turn(player):
    player.deal(game(PERSON, PERSON, house=HouseRules(extra_turn=False)))
    player.turn(pair=True)
    player.my_turn()
    assert player.scene.table.turn == 1


def test_playing_together_shows_one_shared_score_and_nobody_loses(player):
    player.deal(game(PERSON, PERSON, cards=8, house=HouseRules(together=True)))
    for pair in (True, False, True):
        player.turn(pair)
    player.wait(1500)
    assert [panel.pairs for panel in player.scene.table.seats] == [2, 2]
    player.finish()
    assert "Together you found 4 pairs" in player.reads()
    assert "Loss" not in player.reads()
