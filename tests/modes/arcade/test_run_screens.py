from datetime import date

import pygame
import pytest
from pygame import Rect, Vector2

from game.engine.voice import Voice
from game.modes.arcade.play import daily
from game.modes.arcade.screens.results import RunResults
from game.players.player import GUEST, Player
from game.rules.grid import CARD_SHAPE, best_grid
from game.settings import Hold
from game.storage.storage import Storage
from game.table.layout import Layout, Pattern
from game.table.placement import place_cards
from tests.modes.arcade.runner import (
    begin,
    clear,
    click,
    gauges,
    lose,
    match,
    miss,
    ready,
    run_at,
    table,
)
from tests.monkey import Monkey
from tests.player import PERSON, game, launched

ARROWS = pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT


@pytest.fixture
def player(player):
    player.frame_ms = 100
    return player


@pytest.fixture
def said(player, monkeypatch):
    lines = []
    for way in "say", "announce":
        monkeypatch.setattr(Voice, way, lambda voice, text, *_, **__: lines.append(text))
    return lines


def face_up(player):
    return {slot for slot in table(player).left if player.pieces[slot].turn}


def test_a_whole_run_is_won_by_clicks_and_opens_endless(player):
    player.press("Arcade")
    assert "endless" not in player.scene.controls.all
    player.press("start")
    clear(player, 8)
    player.until(lambda: player.at(RunResults))
    player.wait(1500)
    assert "Your best run!" in player.reads()
    player.press("Menu", "Records", "Arcade")
    assert "8 tables" in player.reads()
    player.press("back", "Arcade", "endless")
    ready(player)
    assert table(player).stage.number == 9


def test_a_lost_heart_shows_the_right_card_and_comes_back_with_the_table(player):
    begin(player, run_at(1))
    miss(player)
    first, wrong = miss(player, costly=True)
    player.wait(1300)
    assert face_up(player) == {wrong, *table(player).alike(first)}
    assert gauges(player).hearts == 4
    clear(player)
    ready(player)
    assert (gauges(player).hearts, gauges(player).score) == (5, player.record.score)


@pytest.mark.parametrize("number", [2, 4, 5, 7])
def test_a_storm_of_taps_queues_nothing_and_keeps_the_view_true(player, number):
    player.app.go.resume(run_at(number))
    player.frame_ms = 20
    for step in range(500):
        if not player.playing("arcade") or player.record.finished:
            break
        cards = [key for key in player.scene.controls.all if not isinstance(key, tuple)]
        player.click(player.where(cards[step * 7 % len(cards)]))
    flips = player.record.flips if player.playing("arcade") else ()
    if ready(player):
        player.wait(1000)
        assert player.record.flips in (flips, (*flips, -1))
        assert face_up(player) == set(table(player).up)


def test_nothing_is_shown_until_it_is_stored_unless_the_disk_is_stuck(player, monkeypatch):
    begin(player, run_at(1))
    monkeypatch.setattr(Storage, "written", False)
    click(player, 0)
    player.wait(300)
    assert not face_up(player)
    player.wait(400)
    assert face_up(player) == {0}


def test_a_run_resumes_with_its_open_card_and_without_its_flash(tmp_path):
    with launched(tmp_path) as player:
        player.app.go.resume(run_at(2))
        player.until(lambda: player.during("peeking"))
    with launched(tmp_path) as player:
        player.press("Continue")
        player.until(lambda: face_up(player) or player.during("picking"))
        assert (face_up(player), len(table(player).seen)) == (set(), 6)
        click(player, 3)
    with launched(tmp_path) as player:
        player.press("Continue")
        ready(player)
        assert face_up(player) == {3}


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("leave", [False, True])
def test_cards_lie_where_the_rules_say_after_a_swap_and_a_half_turn(player, said, calm, leave):
    player.change(reduced_motion=calm)
    begin(player, run_at(8))
    for turn in [miss] * 3 + [match] * 7:
        turn(player)
        last = player.record.played[-1].flips[-1]
        if leave and (last.swap or last.half_turn):
            player.app.go.resume(player.record)
    ready(player)
    assert tuple(piece.place for piece in player.pieces) == table(player).places
    assert sum(line.startswith(("These trade places", "A half turn")) for line in said) == 2
    clear(player)


def test_a_card_at_an_angle_is_hit_where_it_is_drawn(player):
    begin(player, run_at(6))
    slot = max(range(20), key=lambda n: abs(player.board.placements[n].degrees))
    rect, degrees = player.board.placements[slot]
    corner = Vector2(rect.size) / 2 - Vector2(2, 2)
    player.click(rect.center + corner)
    assert slot not in table(player).up
    begin(player, run_at(6))
    player.click(rect.center + corner.rotate(-degrees))
    assert table(player).up == (slot,)


@pytest.mark.parametrize("area", [(600, 360), (456, 540), (1500, 900)])
@pytest.mark.parametrize("shape", [CARD_SHAPE, 1 / CARD_SHAPE])
@pytest.mark.parametrize(("pattern", "cards"), [(Pattern.RING, 16), (Pattern.SCATTER, 20)])
def test_cards_in_a_ring_or_at_angles_are_apart_on_the_table_and_large(area, shape, pattern, cards):
    for seed in range(12):
        layout = Layout(best_grid(cards, *area, shape), pattern, seed)
        places = place_cards(layout, Rect((0, 0), area), shape)
        for place in places:
            assert min(place.rect.size) >= 44
            for x, y in (1, 1), (1, -1), (-1, 1), (-1, -1):
                way = Vector2(x * place.rect.w, y * place.rect.h).rotate(-place.degrees) / 2
                corner = place.rect.center + way
                assert Rect((0, 0), area).inflate(4, 4).collidepoint(corner)
                for rect, degrees in (other for other in places if other is not place):
                    assert not rect.collidepoint(
                        (corner - rect.center).rotate(degrees) + rect.center
                    )


@pytest.mark.parametrize("number", [3, 6, 8])
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_the_arrows_reach_every_card_as_the_table_empties(player, number, size):
    player.resize(size)
    begin(player, run_at(number))
    while len(table(player).left) > 2:
        controls = player.scene.controls
        player.key(pygame.K_TAB)
        reached, waiting = set(), [next(iter(controls.all))]
        while waiting:
            reached.add(start := waiting.pop())
            for arrow in ARROWS:
                controls.focus = start
                player.key(arrow)
                waiting += {controls.focus} - reached - {*waiting}
        assert reached >= {table(player).places[slot] for slot in table(player).left}
        for _ in range(min(3, len(table(player).left) // 2 - 1)):
            match(player)
        ready(player)


@pytest.mark.parametrize(("number", "keys", "place"), [(1, "b1", 1), (3, "12", 11), (3, "1\r", 0)])
def test_a_typed_place_turns_its_card_and_is_said(player, said, number, keys, place):
    begin(player, run_at(number, "animals"))
    for key in keys:
        player.key(ord(key))
    ready(player)
    assert table(player).up == (place,)
    assert any(line.replace(" ", "").endswith(f",{keys.strip().upper()}") for line in said)


def test_the_last_heart_can_be_tapped_away_when_a_miss_waits(player):
    player.change(hold=Hold.UNTIL_TAPPED)
    begin(player, run_at(1))
    for turn in range(6):
        miss(player, costly=turn > 0)
        player.wait(3000)
        assert player.during("missed")
        player.key(pygame.K_RETURN)
    player.until(lambda: player.at(RunResults))


def test_a_resize_keeps_the_order_and_a_pause_stops_the_clock(player):
    begin(player, run_at(3))
    slots = miss(player)
    director, before = player.director, player.record.elapsed
    player.key(pygame.K_ESCAPE)
    player.resize((480, 800))
    player.wait(20_000)
    assert director.phase.name == "MISSED"
    assert director.record.elapsed <= before + 200
    player.press("resume")
    ready(player)
    click(player, slots[0])
    assert table(player).up == (slots[0],)


def first_tries(player, who=GUEST):
    return player.app.storage.history.first_tries.of(who)


def test_only_the_first_try_of_a_day_counts_even_when_it_is_deleted(player):
    player.press("Arcade", "daily")
    clear(player, 3)
    run = player.record
    player.app.go.menu()
    player.press("Arcade")
    assert "Bronze medal" in player.find("daily").label
    player.press("daily")
    assert player.record.id == run.id
    player.app.go.menu()
    player.app.storage.history.delete(run)
    player.press("Arcade", "daily")
    clear(player, 4)
    lose(player)
    assert "Practice" in player.reads()
    assert [(one.score, one.tables) for one in first_tries(player).values()] == [(run.score, 3)]


def test_each_player_has_a_first_try_which_is_forgotten_with_them(player):
    people = [Player("Ann"), Player("Bo")]
    for person in people:
        player.app.storage.roster.save(person)
        player.app.go.menu()
        player.press("Arcade", ("player", person.id), "daily")
        match(player)
        assert player.record.ranked
    player.app.go.menu()
    player.app.storage.history.forget(people[0].id)
    assert [len(first_tries(player, person.id)) for person in people] == [0, 1]


def test_a_changed_clock_damages_nothing(player, monkeypatch):
    days = [date(2027, 5, 2), date(1970, 1, 1), date(9999, 12, 31), date(2027, 5, 2)]
    for day in days:
        monkeypatch.setattr(daily, "today", lambda day=day: day)
        player.app.go.menu()
        player.press("Arcade", ("board", "daily"), "daily")
        match(player)
    assert sorted(first_tries(player)) == sorted(set(days))
    assert len(table(player).left) == 4  # the first try of that day went on
    player.app.go.menu()
    player.press("Arcade", ("board", "daily"), ("month", "back"))
    assert "Jan 1970" in player.reads()


def test_time_breaks_a_tie_and_a_repeated_deal_stays_off_the_board(player):
    runs = [run_at(9, number=n, elapsed=ms) for n, ms in ((1, 90_000), (2, 60_000))]
    for run in (*runs, run_at(9, number=3, elapsed=1000, repeat=True)):
        player.app.storage.save(run)
    player.press("Arcade")
    assert "19,830 | 1:00 | 2 | 8 tables | 19,830 | 1:30 | 3 | 4" in player.reads()


@pytest.mark.parametrize("number", [2, 6, 8])
def test_the_monkey_cannot_part_the_view_from_the_run(player, tmp_path, number):
    monkey = Monkey(player, number, [tmp_path / "missing"])
    run = run_at(number)
    for _step in range(150):
        if not player.playing("arcade"):
            player.app.go.resume(run)
        monkey.step()
    player.app.storage.flush()
    assert player.app.storage.trouble is None


def test_the_multiplier_on_show_is_the_one_in_the_sum(player):
    begin(player, run_at(2))  # its flash shows one card of each pair
    first, second = sorted(table(player).unseen)[:2]
    click(player, first, second)
    ready(player)
    click(player, *table(player).alike(first))
    player.wait(800)
    assert (table(player).multiplier, gauges(player).multiplier) == (1, 2)
    player.wait(1500)
    assert gauges(player).multiplier == 1


def test_a_run_that_was_left_goes_on_from_the_lobby(player):
    begin(player, run := run_at(3))
    match(player)
    player.deal(game(PERSON, cards=8))
    player.turn(pair=True)
    player.app.go.menu()
    player.press("Arcade")
    assert "New run" in player.labels()
    player.press("Continue")
    assert player.record.id == run.id


def test_a_daily_run_with_no_medal_says_what_one_takes(player):
    player.press("Arcade", "daily")
    lose(player)
    assert "Daily run · 0 tables" in player.reads()
    assert "Three tables win a medal" in player.reads()
