"""Head start, hints and house rules."""

import pygame

from game.rules.setup import HouseRules, Seat
from tests.player import PERSON, game

CHILD = Seat(head_start=True)


def test_with_a_head_start_the_others_cards_grow_where_they_lie_and_no_tap_is_lost(player):
    player.deal(game(PERSON, CHILD, deck="animals"))
    board = player.board
    slots = 0, 23
    for slot in slots:
        player.click(player.card(slot))
        player.wait(700)
        assert board.scale(slot) > 1.2
        assert board.centre(slot) == player.card(slot)
    assert player.flips == slots
    player.my_turn()
    player.click(player.card(10))
    player.wait(700)
    assert {board.scale(slot) for slot in range(24)} == {1}


def test_a_hint_grows_until_a_hand_points_at_a_partner_that_has_been_shown(player):
    player.deal(game(Seat(hints=True), deck="animals"))
    card, partner = player.two(pair=True)
    other = player.two(pair=False)[1]
    hint = player.hint
    player.click(player.card(partner))
    player.wait(6000)
    assert hint.plainness == 0
    player.click(player.card(other))
    player.my_turn()
    player.click(player.card(card))
    steps = []
    for wait in (2000, 2000, 2500, 2500):
        player.wait(wait)
        steps.append(hint.plainness)
    assert (hint.slot, steps) == (partner, [0, 1, 2, 3])
    player.click(player.card(partner))
    assert hint.plainness == 0


def test_face_up_play_shows_every_card_through_a_miss_and_a_resume(player):
    player.deal(game(PERSON, cards=8, house=HouseRules(face_up=True)))
    player.turn(pair=False)
    player.press("Save and exit", "Continue")
    player.my_turn()
    player.wait(500)
    assert [(p.turn, p.picked) for p in player.pieces] == [(1, 0)] * 8
    player.finish()
    assert player.app.storage.history.statistics("classic").bests("") == []


def test_an_animal_jumps_when_it_is_paired(player):
    player.deal(game(PERSON, cards=8, deck="animals"))
    slot = player.turn(pair=True)[0]
    middle = player.rects[slot].inflate(-30, -30)
    player.wait(260)
    poses = set()
    for _ in range(5):
        player.wait(60)
        poses.add(pygame.image.tobytes(player.screen.subsurface(middle), "RGB"))
    assert len(poses) == 5


def test_an_assisted_game_is_marked_and_sets_no_best(player):
    player.deal(game(Seat(hints=True), cards=8))
    player.finish()
    player.press("Review")
    assert "played with help" in player.reads()
    assert player.app.storage.history.statistics("classic").bests("") == []


def test_with_no_extra_turn_a_pair_passes_the_turn(player):
    player.deal(game(PERSON, PERSON, house=HouseRules(extra_turn=False)))
    player.turn(pair=True)
    player.my_turn()
    assert player.mover == 1


def test_playing_together_shows_one_shared_score_and_nobody_loses(player):
    player.deal(game(PERSON, PERSON, cards=8, house=HouseRules(together=True)))
    for pair in (True, False, True):
        player.turn(pair)
    player.wait(1500)
    assert player.scores_shown == [2, 2]
    player.finish()
    assert "Together you found 4 pairs" in player.reads()
    assert "Loss" not in player.reads()


def test_two_cards_that_grow_side_by_side_do_not_cover_each_other(player):
    player.deal(game(PERSON, CHILD, cards=6, deck="animals"))
    board, deal = player.board, player.record.deal
    slots = (
        0,
        next(n for n in player.record.grid.neighbours(0) if deal[n].key != deal[0].key),
    )
    for slot in slots:
        player.click(player.card(slot))
        player.wait(700)
    one, other = (board.rects[slot].scale_by(board.scale(slot)) for slot in slots)
    assert board.scale(0) > 1
    assert not one.colliderect(other)
