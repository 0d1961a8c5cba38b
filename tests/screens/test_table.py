"""Play at the table, and the faults that other games of pairs have shipped."""

import pygame
import pytest

from game.modes.classic.screens.results.scene import ResultsPage
from game.rules.setup import HouseRules, Level, Seat, Setup
from game.screens.menu.scene import Menu
from game.screens.pause import PausePage
from game.settings import Hold, Pace
from game.table import pacing
from tests.player import EASY, HARD, NORMAL, PERSON, game, launched
from tests.storage.making import PLAYERS

FELT = (5, 470)


def showing(player):
    pieces = player.pieces
    return [slot for slot, piece in enumerate(pieces) if piece.turn and not piece.flown]


def hold_length(player):
    player.until(lambda: player.during("missed"))
    start = player.scene.tweens.now
    player.until(lambda: not player.during("missed"))
    return player.scene.tweens.now - start


def test_a_pair_scores_and_goes_again_and_a_miss_passes_the_turn(player):
    player.deal(game(PERSON, PERSON))
    player.turn(pair=True)
    player.turn(pair=False)
    player.my_turn()
    assert player.scores_shown == [1, 0]
    assert player.state.turn == 1
    assert showing(player) == []


def test_the_same_game_happens_at_30_60_and_144_frames_a_second(tmp_path):
    records = []
    for rate in (30, 60, 144):
        with launched(tmp_path / str(rate), pace=Pace.FAST) as player:
            player.frame_ms = 1000 / rate
            player.app.go.play(game(NORMAL, HARD, cards=8), 5)
            director = player.director
            player.until(lambda: player.at(ResultsPage))
            records.append((director.record.flips, director.record.times))
    assert records[0] == records[1] == records[2]
    assert len(records[0][0]) >= 8


def test_a_cpu_thinks_visibly_and_leaves_time_to_see_each_card(player):
    player.deal(game(EASY, EASY, cards=36))
    player.until(lambda: player.paw.shown == 1)
    assert player.seats[0].status() == "Thinking…"
    aimed = player.paw.slot
    player.until(lambda: len(player.flips) == 6)
    times = player.record.times
    assert player.flips[0] == aimed
    assert times[1] - times[0] >= pacing.FLIP + 250


@pytest.mark.parametrize("seats", [(PERSON,), (PERSON, PERSON), (PERSON, EASY)])
def test_a_storm_of_taps_never_puts_more_than_two_cards_in_play(player, seats):
    player.app.go.play(game(*seats, cards=52), 1)
    for tap in range(400):
        player.click(player.card(tap * 7 % 52))
        pieces = player.pieces
        assert sum(pieces[slot].turn == 1 for slot in player.state.left) <= 2
    player.my_turn()
    flips = player.flips
    player.wait(3000)
    assert len(flips) > 3
    assert player.flips == flips


def test_a_tap_finishes_the_deal_and_flips_nothing(player):
    player.app.go.play(game(PERSON), 1)
    player.settle()
    player.click(player.card(0))
    assert (player.phase, player.flips) == ("picking", ())


@pytest.mark.parametrize("seats", [(PERSON,), (PERSON, PERSON)])
@pytest.mark.parametrize("gap", [60, 300, 600])
def test_a_double_tap_flips_once_and_does_not_reopen_a_missed_card(player, seats, gap):
    player.deal(game(*seats))
    slots = player.two(pair=False)
    for slot in slots:
        player.click(player.card(slot))
        player.wait(gap)
        player.click(player.card(slot))
    player.wait(3000)
    assert (player.flips, showing(player)) == (slots, [])


def test_taps_and_a_press_held_through_a_cpus_turn_flip_nothing_then_or_later(player):
    player.deal(game(EASY, PERSON, cards=52))
    while not player.during("clearing") or player.state.turn == 0:
        player.click(player.card(50))
    player.mouse(pygame.MOUSEBUTTONDOWN, player.card(50))
    player.my_turn()
    player.mouse(pygame.MOUSEBUTTONUP, player.card(50))
    player.wait(1000)
    assert {flip.seat for flip in player.seen} == {0}


def test_the_felt_the_wheel_and_the_right_button_do_nothing(player):
    player.deal(game(PERSON))
    first, second = player.rects[:2]
    player.click(((first.right + second.left) // 2, first.centery))
    for button in (2, 3, 4, 5):
        player.click(first.center, button)
    assert player.flips == ()


def test_a_press_dips_the_card_at_once_and_sliding_well_off_cancels(player):
    player.deal(game(PERSON))
    rect = player.rects[0]
    before = player.screen.get_at((rect.left + 1, rect.centery))
    player.mouse(pygame.MOUSEBUTTONDOWN, rect.center)
    player.wait(player.frame_ms)
    assert player.screen.get_at((rect.left + 1, rect.centery)) != before
    player.mouse(pygame.MOUSEBUTTONUP, player.card(3))
    player.wait(500)
    assert player.flips == ()


@pytest.mark.parametrize(("seats", "cut"), [((PERSON, EASY), True), ((PERSON, PERSON), False)])
def test_only_a_lone_person_can_cut_a_hold_short_and_that_tap_flips_nothing(player, seats, cut):
    player.deal(game(*seats))
    slots = player.turn(pair=False)
    player.wait(700)
    player.click(player.card(20))
    assert (not player.during("missed")) == cut
    assert player.flips == slots


def test_a_solo_player_goes_straight_on_to_a_third_card(player):
    player.deal(game(PERSON))
    player.turn(pair=False)
    player.wait(300)
    player.click(player.card(20))
    player.wait(300)
    assert showing(player) == [20]


@pytest.mark.parametrize(
    ("settings", "ms"),
    [
        ({}, 1500),
        ({"pace": Pace.SLOW}, 3000),
        ({"pace": Pace.FAST}, 750),
        ({"hold": Hold.SECONDS_15}, 15_000),
        ({"reduced_motion": True}, 1500),
    ],
)
def test_the_chosen_hold_applies_to_cpu_turns_too(player, settings, ms):
    player.change(**settings)
    player.deal(game(EASY, PERSON, cards=52), 2)
    assert hold_length(player) == pytest.approx(pacing.FLIP + ms, abs=player.frame_ms)


def test_a_hold_until_tapped_waits_and_still_gives_everyone_a_look(player):
    player.change(hold=Hold.UNTIL_TAPPED)
    player.deal(game(PERSON, PERSON))
    slots = player.turn(pair=False)
    player.wait(700)
    player.click(FELT)
    player.wait(20_000)
    assert (showing(player), player.scene.waiting) == (list(slots), True)
    player.click(FELT)
    player.my_turn()
    assert showing(player) == []


@pytest.mark.parametrize("away", ["pause", "book", "minimise"])
@pytest.mark.parametrize("phase", ["thinking", "missed"])
def test_clock_cpu_and_hold_stand_still_for_a_minute_away(player, away, phase):
    player.deal(game(EASY, EASY, cards=52), 2)
    director = player.director
    player.until(lambda: player.during(phase))
    if away == "minimise":
        player.post(pygame.WINDOWMINIMIZED)
    else:
        player.mouse(pygame.MOUSEBUTTONDOWN, player.where((away, 0)))
        player.mouse(pygame.MOUSEBUTTONUP, player.where((away, 0)))
    before = director.record
    player.frame_ms = 200
    player.wait(60_000)
    assert (director.record, director.phase.name.lower()) == (before, phase)
    player.post(pygame.WINDOWRESTORED)
    if away != "minimise":
        player.key(pygame.K_ESCAPE)
    player.until(lambda: director.record.flips != before.flips)


def test_pausing_covers_the_cards(player):
    player.deal(game(PERSON))
    corner = player.rects[-1]
    player.key(pygame.K_ESCAPE)
    player.settle()
    red, green, _, _ = pygame.transform.average_color(player.screen, corner)
    assert player.at(PausePage)
    assert red < green


def test_hours_of_sleep_bring_no_burst_of_moves_and_no_time_on_the_clock(player):
    player.deal(game(HARD, HARD))
    player.app.loop.frame(8 * 3600 * 1000)
    assert player.flips == ()
    assert player.clock < 1000


@pytest.mark.parametrize("phase", ["picking", "missed", "thinking"])
def test_nothing_leaks_from_an_abandoned_turn_into_the_next_game(player, phase):
    player.deal(game(PERSON, EASY))
    for slot in player.two(pair=False)[: 1 if phase == "picking" else 2]:
        player.click(player.card(slot))
    player.until(lambda: player.during(phase))
    player.press("Pause", "New deal")
    assert "Start again with new cards?" in player.reads()
    player.press("New deal")
    player.wait(5000)
    assert (player.flips, showing(player), player.phase) == ((), [], "picking")


def test_fast_taps_at_the_end_show_the_last_pair_and_do_not_dismiss_the_results(player):
    player.deal(game(PERSON, cards=8))
    for _ in range(4):
        slots = player.turn(pair=True)
    seen = 0
    while player.playing("classic"):
        seen += all(player.pieces[slot].turn == 1 for slot in slots)
        player.click(FELT)
    for _ in range(20):
        player.click(player.where("Menu"))
        player.wait(100)
    assert seen * player.frame_ms >= 500
    assert player.at(ResultsPage)
    player.wait(600)
    player.press("Menu")
    assert player.at(Menu)


def test_a_tie_for_first_place_is_a_draw_for_each_leader(player):
    for saved in PLAYERS:
        player.app.storage.roster.save(saved)
    player.deal(game(*(saved.seat() for saved in PLAYERS), cards=8))
    for pair in (True, True, False):
        player.turn(pair)
    player.finish()
    assert "It’s a draw!" in player.reads()
    for saved in PLAYERS:
        (tally,) = player.app.storage.history.statistics("classic").tally(saved.id)
        assert (tally.wins, tally.draws, tally.losses) == (0, 1, 0)


@pytest.mark.parametrize("size", [(480, 800), (1366, 768), (640, 640)])
def test_after_a_resize_all_cards_show_in_the_same_order_and_taps_land(player, size):
    player.deal(game(PERSON, cards=52))
    columns = player.record.columns
    player.click(player.card(3))
    player.resize(size)
    rects = player.rects
    assert all(player.screen.get_rect().contains(rect) for rect in rects)
    assert rects == sorted(rects, key=lambda rect: (rect.y, rect.x))
    assert len({rect.x for rect in rects}) == columns
    player.click(player.card(40))
    assert player.flips == (3, 40)


def test_play_goes_on_through_a_storm_of_resizes_and_a_one_pixel_window(player):
    player.deal(game(HARD, Seat(Level.MASTER), cards=12))
    for step in range(60):
        player.app.display.window.size = (1 + step * 37 % 900, 1 + step * 91 % 700)
        player.wait(player.frame_ms)
    player.resize((1, 1))
    player.until(lambda: player.at(ResultsPage), 200_000)
    player.resize((800, 480))
    assert "Play again" in player.reads()


def test_waiting_for_a_person_presents_a_frame_only_when_the_clock_changes(player):
    player.deal(game(PERSON, NORMAL))
    player.wait(1000)
    assert sum(player.app.loop.frame(20) for _ in range(250)) == 5
    player.deal(game(PERSON, house=HouseRules(hide_clock=True)))
    player.wait(1000)
    assert sum(player.app.loop.frame(20) for _ in range(250)) == 0


def test_a_master_says_that_an_odd_move_is_tactics(player):
    player.change(pace=Pace.FAST)
    player.frame_ms = 100
    player.deal(game(Seat(Level.MASTER), Seat(Level.MASTER)))
    player.until(lambda: player.seats[player.mover].status() == "Tactics")
    assert player.shout in ("An old card, on purpose", "Saving a pair for later")


def test_enter_pressed_again_and_again_on_the_last_pair_leads_to_the_results(player):
    player.deal(game(PERSON, cards=8))
    for _ in range(4):
        player.turn(pair=True)
    for _ in range(20):
        player.key(pygame.K_RETURN)
        player.wait(160)
    assert player.at(ResultsPage)


def test_tap_to_go_on_is_said_only_once_a_tap_would_work(player):
    player.change(hold=Hold.UNTIL_TAPPED)
    player.deal(game(PERSON, PERSON))
    player.turn(pair=False)
    player.until(lambda: player.shout == "Tap to go on")
    player.click(FELT)
    assert player.during("clearing")


def test_a_tap_that_changes_the_scene_changes_the_very_next_frame(player):
    player.deal(game(PERSON))
    for name in ("Pause", "Save and exit", "Play"):
        player.wait(1000)
        player.mouse(pygame.MOUSEBUTTONDOWN, player.where(name))
        player.wait(100)
        player.mouse(pygame.MOUSEBUTTONUP, player.where(name))
        assert player.app.loop.frame(1000 / 60), name


def test_two_face_up_cards_that_are_picked_side_by_side_do_not_overlap(player):
    player.deal(Setup(24, seats=(PERSON,), house=HouseRules(face_up=True)))
    player.wait(1500)
    for slot in 8, 9:
        player.click(player.card(slot))
        player.wait(300)
    board = player.scene.view.board
    left, right = (board.rect(slot).scale_by(board.scale(slot)) for slot in (8, 9))
    assert min(board.scale(8), board.scale(9)) > 1
    assert not left.colliderect(right)
