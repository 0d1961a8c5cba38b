"""Races through real input events."""

import itertools
import json
from dataclasses import replace

import pygame
import pytest

from game.cli import export
from game.engine.canvas import Canvas
from game.engine.intents import Chosen
from game.engine.view import Facing
from game.kiosk.attract import Attract
from game.modes.race.screens.results import RaceResults
from game.players.player import Player as SavedPlayer
from game.rules.setup import Member, Seat
from game.screens.pause import PausePage
from game.settings import Hold
from game.table import card_art
from game.table.board import GOOD
from tests.kiosk.visitor import kiosk
from tests.listener import listening
from tests.modes.race.racing import (
    card,
    clear,
    count,
    get_going,
    held,
    line_up,
    next_round,
    start,
    state,
    tables,
    together,
    turn,
    turned,
    two,
    win,
)
from tests.player import EASY, HARD, PERSON, Player, launched

A, RIGHT = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_RIGHT


def test_a_race_from_the_menu_to_the_records_leaves_the_classic_game_as_it_was(tmp_path, capsys):
    with launched(tmp_path) as player:
        classic = player.context.setup
        player.press("Race", "8", "Start")
        get_going(player)
        win(player, 0)
        assert "You win! | First in every round!" in player.reads()
        player.press("Change race")
        assert player.scene.setup.cards == 8
        assert player.context.setup == classic
        player.press("back", "Records", "Scores")
        assert "1 | Races won" in player.reads()
        assert "8 cards" in player.reads()
        player.press("History", ("game", 0))
        assert "You win!" in player.reads()
    export.run(tmp_path, ["race"])
    assert json.loads(capsys.readouterr().out)["results"] == ["win", "loss"]


def test_a_team_s_time_is_not_a_guest_s_fastest(player):
    start(player, Seat(members=(Member(portrait="fox"), Member(portrait="panda"))), PERSON)
    win(player, 0)
    player.press("Menu", "Records", "Scores")
    assert "1 | Races" in player.reads()
    assert "Fastest" not in player.reads()


def test_the_next_race_gives_a_saved_player_the_help_that_they_have_now(player):
    child = SavedPlayer("Zoë", "fox", hints=True)
    player.app.storage.roster.save(child)
    start(player, child.seat(), EASY)
    win(player, 0)
    player.press("Menu", "New game", ("seat", 0), ("edit", child.id), ("tab", True), "Hints")
    player.press("Save", "back", "back", "Race", "Start")
    seat = player.record.setup.seats[0]
    assert (seat.player, seat.hints) == (child.id, False)


@pytest.mark.parametrize("tabletop", [False, True])
def test_eight_players_who_tap_in_one_frame_all_turn_their_cards(tmp_path, tabletop):
    with launched(tmp_path, (1280, 720), tabletop=tabletop) as player:
        start(player, *[PERSON] * 8)
        slots = [two(player, seat, pair=True) for seat in range(8)]
        turn(player, *range(8))
        assert turned(player) == [list(pair) for pair in slots]


def test_neighbours_may_tap_close_together_but_a_hand_turns_nothing(player):
    start(player, *[PERSON] * 8, cards=6)
    left, right = (tables(player)[seat] for seat in (0, 1))
    last = left.grid.columns - 1
    x, y = left.rect(last).move(-2, 0).midright
    together(player, [(x, y), (x - 30, y), right.rect(0).move(2, 0).midleft])
    assert not any(turned(player))
    together(player, [(x, y), right.rect(0).move(2, 0).midleft])
    assert turned(player)[:2] == [[last], [0]]


def test_no_card_turns_before_the_count_ends_or_on_a_cpus_table(player):
    line_up(player, PERSON, EASY)
    while not player.during("counting") or count(player) > 1:
        player.touch(card(player, 0, 0))
    get_going(player)
    player.touch(card(player, 1, 0))
    assert turned(player) == [[], []]


def test_a_miss_holds_only_its_own_table_and_queues_nothing(player):
    start(player, PERSON, PERSON)
    turn(player, 0, pair=False)
    for slot in range(8):
        player.touch(card(player, 0, slot))
    turn(player, 1)
    player.wait(1200)
    assert [len(slots) for slots in turned(player)] == [2, 2]
    turn(player, 0)
    assert len(turned(player)[0]) == 4


def test_a_hold_until_tapped_ends_at_a_tap_on_that_table_alone(player):
    player.change(hold=Hold.UNTIL_TAPPED)
    start(player, PERSON, PERSON)
    turn(player, 0, 1, pair=False)
    player.wait(4000)
    player.touch(card(player, 1, 7))
    assert held(player) == [True, False]
    assert len(turned(player)[1]) == 2


def test_the_others_get_a_few_seconds_and_no_more(player):
    start(player, PERSON, PERSON, PERSON)
    clear(player, 0)
    player.wait(4000)
    clear(player, 2)
    player.wait(2200)
    turn(player, 1)
    assert turned(player)[1] == []
    assert [one.places for one in player.record.placings] == [(1,), (3,), (2,)]


def test_three_dead_heats_are_a_draw_that_fast_taps_do_not_dismiss(player):
    start(player, PERSON, PERSON)
    for _round in range(2):
        clear(player, 0, 1)
        next_round(player)
    clear(player, 0, 1)
    while player.playing("race"):
        player.touch(player.where(("pause", 0)))
    for _tap in range(20):
        player.touch(player.where("Menu"))
        player.wait(100)
    assert "It’s a draw!" in player.reads()


def test_on_eight_narrow_tables_a_pair_gets_ticks_and_the_last_keeps_to_its_mat(player):
    def ticks():
        canvas = Canvas()
        player.scene.draw(canvas)
        return sum(shown is tick for shown, *_ in canvas.items)

    start(player, *[PERSON] * 8, cards=12)
    table = tables(player)[3]
    tick = card_art.tick(min(table.rect(0).size) // 2, GOOD)
    turn(player, 2, pair=False)
    turn(player, 3)
    player.until(lambda: ticks() == 2)
    clear(player, 3)
    board = table.view.board
    player.until(lambda: any(piece.joined == 1 for piece in board.pieces))
    for slot in (n for n, piece in enumerate(board.pieces) if piece.joined):
        half = board.rect(slot).w * board.scale(slot) / 2
        assert half <= board.centre(slot).x <= table.area.w - half


def test_keys_take_over_from_touch_on_a_card_that_is_left(player):
    start(player, PERSON, EASY)
    turn(player, 0)
    player.wait(1000)
    left = state(player, 0).left
    assert 0 not in left
    player.key(pygame.K_RETURN)
    assert state(player, 0).open in left


def test_the_mouse_the_keyboard_and_each_gamepad_keep_to_their_own_tables(player):
    line_up(player, *[PERSON] * 4)
    player.click(player.where(("ready", 1)))
    for _twice in range(2):
        player.pad(A, 7)
    player.key(pygame.K_RETURN)
    assert player.during("getting_ready")
    player.pad(A, 3)
    get_going(player)
    player.click(card(player, 0, 5))
    player.click(card(player, 1, 5))
    player.pad(RIGHT, 7)
    for number in (7, 3, 9):
        player.pad(A, number)
    for key in (pygame.K_DOWN, pygame.K_RETURN):
        player.key(key)
    below = tables(player)[2].grid.columns
    assert turned(player) == [[1], [5], [below], [0]]

    # After a pause each has its table again, and a new gamepad can stand in for a lost one.
    player.key(pygame.K_ESCAPE)
    player.press("Resume")
    player.pad(A, 3)
    player.key(pygame.K_RETURN)
    player.click(player.where(("ready", 1)))
    player.pad(A, 9)
    get_going(player)
    for number, step in ((3, RIGHT), (9, pygame.CONTROLLER_BUTTON_DPAD_LEFT)):
        player.pad(step, number)
        player.pad(A, number)
    assert turned(player) == [[1, 0], [5], [below], [0, 1]]


def test_a_pause_stops_everything_and_ends_with_a_count(player):
    start(player, PERSON, HARD)
    player.wait(2000)
    before = player.record
    player.key(pygame.K_p)
    player.wait(20_000)
    assert player.at(PausePage)
    player.press("Resume")
    assert (player.phase, player.record) == ("counting", before)


def test_a_race_resumes_in_its_round_with_its_open_card(tmp_path):
    with launched(tmp_path) as player:
        start(player, PERSON, Seat(hints=True), EASY, deck="animals")
        clear(player, 0)
        next_round(player)
        turn(player, 1)
        player.touch(card(player, 0, 3))
        player.wait(600)
        before = turned(player)[:2]
    with launched(tmp_path) as player:
        assert "Round 2" in player.find("Continue").label
        player.press("Continue")
        get_going(player)
        assert turned(player)[:2] == before
        assert tables(player)[0].view.board.pieces[3].turn == 1
        win(player, 0)
        assert "wins! | First in every round!" in player.reads()


def test_a_deck_with_facts_never_stops_for_them(player):
    start(player, PERSON, EASY, deck="garden")
    clear(player, 0)
    assert player.clock < 1000


def test_one_person_hears_the_count_the_cards_and_the_result(player):
    said = []
    player.context.voice.say = lambda text, **how: said.append(text)
    start(player, PERSON, EASY, cards=4)
    assert said[-5:] == ["Round 1", "3", "2", "1", "Go!"]
    win(player, 0)
    assert {"Ace", "A pair!", "You win the round!"} <= set(said)
    assert any(text.startswith("You win! ") for text in said)


def test_a_listener_types_a_place_and_asks_who_is_ahead(player):
    said = []
    player.context.voice.say = lambda text, **how: said.append(text)
    start(player, PERSON, EASY)
    turn(player, 0)
    player.key(pygame.K_F4)
    assert said[-1].startswith("You: 3 pairs left, 0 rounds won. ")
    slot = max(state(player, 0).left)
    column, row = tables(player)[0].grid.cells[slot]
    player.key(pygame.K_a + column)
    player.key(pygame.K_1 + row)
    assert turned(player)[0][-1] == slot


def test_a_card_that_is_chosen_by_scanning_or_dwell_turns(player):
    start(player, PERSON, EASY)
    player.app.loop.stack.handle(Chosen((0, 2)))
    assert turned(player)[0] == [2]
    assert (0, 2) not in [control.key for control in player.scene.choices()]


def test_a_kiosk_with_only_large_sizes_races_and_then_resets(tmp_path):
    options = {"modes": ("race",), "sizes": (24, 36), "cards": 24, "idle_seconds": 30}
    with kiosk(tmp_path, **options) as visitor:
        visitor.wake()
        player = Player(visitor.app)
        player.press("Play", "Start")
        get_going(player)
        assert player.record.setup.cards == 12
        win(player, 0)
        player.press("Race again")
        assert player.record.setup.cards == 12
        visitor.hurry(lambda: visitor.at(Attract), 60_000)


def test_a_kiosk_takes_no_break_between_rounds_for_an_absence(tmp_path):
    with kiosk(tmp_path, modes=("race",), idle_seconds=5) as visitor:
        visitor.wake()
        player = Player(visitor.app)
        start(player, PERSON, EASY)
        clear(player, 0)
        player.until(lambda: player.during("round_over"))
        player.until(lambda: visitor.countdown or player.during("racing"))
        assert not visitor.countdown


def test_cpus_alone_run_a_whole_race(player):
    player.change(reduced_motion=True)
    player.frame_ms = 200
    line_up(player, EASY, HARD)
    player.until(lambda: player.at(RaceResults), 200_000)
    assert "wins!" in player.reads()


def test_set_up_says_why_a_race_cannot_start(player):
    player.press("Race", ("seat", 1), "Remove")
    assert "A race needs two players or more." in player.reads()
    assert "start" not in player.scene.controls.all


@pytest.mark.parametrize("size", [(800, 480), (480, 800), (1366, 768), (1080, 1920)])
@pytest.mark.parametrize("tabletop", [False, True])
def test_tables_keep_apart_and_cards_can_be_touched(tmp_path, size, tabletop):
    with launched(tmp_path, size, tabletop=tabletop) as player:
        for seats in range(2, 9):
            line_up(player, *[PERSON] * seats, cards=20)
            areas = [table.area for table in tables(player)] + [player.find(("pause", 0)).rect]
            assert not any(a.colliderect(b) for a, b in itertools.combinations(areas, 2))
            assert player.screen.get_rect().contains(areas[0].unionall(areas))
            for table in tables(player):
                rects = [table.rect(slot) for slot in range(table.grid.cards)]
                assert all(table.area.contains(rect) and min(rect.size) >= 44 for rect in rects)


def test_taps_land_where_they_look_after_the_screen_is_turned(player):
    player.change(tabletop=True)
    start(player, PERSON, PERSON, PERSON)
    player.resize((480, 800))
    together(player, [card(player, seat, seat) for seat in range(3)])
    assert turned(player) == [[0], [1], [2]]


def test_on_a_tabletop_the_pause_faces_the_only_person(player):
    player.change(tabletop=True)
    start(player, replace(PERSON, place=4), replace(EASY, place=0))
    assert player.labels().count("Pause") == 1
    player.press("Pause")
    assert player.scene.facing is Facing.TOP


def test_a_listener_walks_over_a_gap_and_to_the_edge(tmp_path):
    with listening(tmp_path, speech=True) as ear:
        start(ear.player, PERSON, EASY, cards=16)
        turn(ear.player, 0)
        ear.listen()
        assert "A 1, empty" in ear.type("A 1")
        assert "Edge. A 1" in ear.press(pygame.K_LEFT)
        assert "A 2" in ear.press(pygame.K_DOWN)


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("cpus", [1, 3, 7])
def test_alone_against_cpus_your_table_and_your_cards_are_the_largest(tmp_path, size, cpus):
    with launched(tmp_path, size) as player:
        start(player, EASY, PERSON, *[EASY] * (cpus - 1))
        others = list(tables(player))
        own = others.pop(1)
        assert all(own.area.w * own.area.h > 1.3 * one.area.w * one.area.h for one in others)
        assert all(own.rect(0).w > one.rect(0).w for one in others)
