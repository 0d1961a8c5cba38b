import re
from dataclasses import replace
from datetime import date

import pygame
import pytest
from pygame import Rect, Vector2

from game.engine.voice import Voice
from game.modes.arcade.keeping import Found, found, level_board
from game.modes.arcade.records.boards import top_scores
from game.modes.arcade.rules import daily
from game.modes.arcade.rules.daily import Medal
from game.modes.arcade.rules.progress import Ask
from game.modes.arcade.rules.route import Difficulty
from game.modes.arcade.screens.choosing import DecisionPage
from game.modes.arcade.screens.notes import Tone
from game.modes.arcade.screens.results import RunResults
from game.players.achievements import Prize, Reward
from game.players.player import GUEST, Player
from game.rules.grid import CARD_SHAPE, best_grid
from game.screens.rewards import rewards
from game.settings import Hold
from game.storage.storage import Storage
from game.table.layout import Layout, Pattern
from game.table.placement import place_cards
from tests.modes.arcade.runner import (
    a_match,
    asked,
    at_question,
    begin,
    clear,
    click,
    gauges,
    lose,
    match,
    miss,
    ready,
    run_at,
    run_holding,
    run_with,
    table,
    with_final_lost,
    with_table_played,
)
from tests.monkey import Monkey
from tests.player import EASY, PERSON, game, launched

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


def gauge_texts(player):
    player.look()  # a gauge is laid out as it is drawn
    return [" ".join(text.lines) for sheet in gauges(player).sheets for text in sheet.texts]


def face_up(player):
    return {slot for slot in table(player).left if player.pieces[slot].turn}


def test_a_whole_run_is_won_by_clicks_and_opens_the_next_level(player):
    player.press("Arcade")
    assert ("level", 2) not in player.scene.controls.all
    player.press("start")
    clear(player, 9)
    assert asked(player).ask is Ask.GO_ON
    player.press("decline")
    player.until(lambda: player.at(RunResults))
    player.wait(1500)
    assert "You won the run!" in player.reads()
    player.press("Menu", "Arcade", "collection")
    assert "Hosts 3 / 8" in player.labels()
    player.press("back", ("level", 2), "start")
    ready(player)
    assert (player.record.difficulty, player.record.beaten) == (2, ("pip", "ziggy", "hugo"))
    player.press(("pause", 0), "New run", "New run")
    ready(player)
    assert player.record.difficulty == 2


def test_a_hosts_table_is_earned_with_the_duel_and_shown_again_with_the_results(player):
    begin(player, run_at(3, beaten=()))
    assert not any(rewards(player.context, Prize.TABLE).values())
    clear(player)
    asked(player)
    assert "Unlocked: Pip’s table and two charms" in player.reads()
    assert rewards(player.context, Prize.TABLE)[Reward(Prize.TABLE, "pip")]
    lose(player)
    player.until(lambda: player.scene.awards.shown)
    player.press("award")
    assert player.scene.awards.shown.achievement.id == "beat-pip"


def test_a_lost_final_is_no_win(player):
    player.app.go.resume(with_final_lost())
    asked(player)
    player.press("Finish here")
    player.until(lambda: player.at(RunResults))
    assert "Hugo wins the duel" in player.reads()


def test_a_rematch_takes_the_lost_tables_points_off_the_gauge(player):
    player.app.go.resume(run := with_final_lost())
    asked(player)
    player.press("Rematch")
    ready(player)
    assert gauges(player).score == player.record.score < run.score


def test_gentle_brings_out_the_animals(player):
    player.press("Arcade", ("level", 0), "start")
    ready(player)
    assert player.record.setup.deck == "animals"


def test_a_winner_goes_on_with_their_score_and_is_already_on_the_board(player):
    player.app.go.resume(run := at_question(Ask.GO_ON))
    asked(player)
    player.press("Go on")
    ready(player)
    assert (table(player).stage.host, table(player).charms) == ("otto", run.progress.charms)
    assert [one.points for one in top_scores(player.context, level_board(1))] == [run.score]


def test_a_charm_is_taken_in_place_of_another_and_a_stray_tap_takes_none(player):
    run = at_question(Ask.DROP)
    player.app.go.resume(replace(run, flips=run.flips[:-1]))
    player.until(lambda: player.at(DecisionPage))
    player.click(player.where(("option", 0)))
    offer = asked(player)
    assert offer.ask is not Ask.DROP
    player.press(("option", 2))
    held = asked(player).options
    player.press(("option", 1))
    ready(player)
    assert list(gauges(player).rack.held) == [held[0], *held[2:], offer.options[2]]


@pytest.mark.parametrize("ask", [Ask.CHARM, Ask.DROP])
def test_declining_a_charm_pays_what_its_button_says_on_the_next_table_alone(player, ask):
    player.app.go.resume(run := at_question(ask))
    asked(player)
    assert "+3 combo on the next table" in player.find("decline").label
    ready(player)
    offers = sum(one is not Ask.HOST for one in run.progress.asks)
    assert table(player).combo - sum(table(player).lifts.values()) == 1 + 3 * offers
    assert player.director.progress.declined == 0


def test_the_piggy_bank_shows_what_it_is_worth_by_now(player):
    begin(player, run_holding("piggy"))
    base = gauges(player).quote.base
    player.press("charms")
    assert f"Makes a pair worth {base}, not 40" in player.reads()


@pytest.mark.parametrize("calm", [False, True])
def test_gentles_offers_play_by_themselves_and_a_tap_on_one_takes_it(player, calm):
    player.change(reduced_motion=calm)
    player.app.go.resume(with_table_played(run_at(1, difficulty=Difficulty.GENTLE)))
    options, pictures = asked(player).options, set()
    for _look in range(20):
        player.wait(500)
        player.look()
        tile = player.screen.subsurface(player.find(("option", 1)).rect.inflate(-20, -20))
        pictures.add(pygame.image.tobytes(tile, "RGB"))
    assert len(pictures) > 3
    player.press(("option", 1))
    ready(player)
    assert list(gauges(player).rack.held) == [options[1]]


@pytest.mark.parametrize("size", [(800, 480), (480, 800), (540, 960)])
def test_the_results_have_room_for_an_award(player, size):
    player.resize(size)
    player.app.go.resume(at_question(Ask.GO_ON))
    asked(player)
    player.press("decline")
    player.until(lambda: player.at(RunResults) and player.scene.awards.shown)
    assert not player.scene.scroller.window


def test_a_charm_is_seen_to_fire_and_the_gauge_shows_what_is_paid(player):
    begin(player, run_holding("drum"))
    for pair in range(3):
        ready(player)
        player.wait(1200)
        shown, before = " ".join(gauge_texts(player)), player.record.score
        gold = table(player).mark(a_match(table(player))[0]) == "gold"
        match(player)
        player.wait(700)
        assert f"Next pair {(player.record.score - before) // (3 if gold else 1):,}" in shown
        assert (gauges(player).rack.held["drum"].fired < 1) == (pair == 2)
    player.wait(2000)
    assert gauges(player).score == player.record.score


def test_a_host_plays_after_a_miss_and_taps_in_that_turn_do_nothing(player):
    begin(player, run_at(6, hosts=["lola"]))
    miss(player)
    player.until(lambda: player.during("thinking"))
    flips = player.flips
    click(player, min(table(player).unseen))
    assert player.flips == flips
    ready(player)
    assert player.director.progress.flips[-1].by_host


def test_a_lost_heart_shows_the_right_card_and_comes_back_with_the_table(player):
    begin(player, run_at(1, hosts=["momo"]))
    miss(player)
    first, wrong = miss(player, costly=True)
    player.wait(1300)
    assert face_up(player) == {wrong, first, *table(player).partners(first)}
    assert gauges(player).hearts.count == 4
    clear(player)
    ready(player)
    assert (gauges(player).hearts.count, gauges(player).score) == (5, player.record.score)


@pytest.mark.parametrize("level", [Difficulty.GENTLE, Difficulty.FIRST])
def test_a_hand_shows_a_child_the_first_turn_and_marks_no_card(player, level):
    begin(player, run_at(1, difficulty=level))
    player.wait(600)
    assert bool(player.hint.plainness and player.hint.any_card) == (level is Difficulty.GENTLE)
    miss(player)
    ready(player)
    player.wait(600)
    assert not player.hint.plainness


def test_the_host_says_why_it_plays_as_soon_as_a_lead_passes_the_turn(player):
    begin(player, run_at(3, hosts=["momo"]))
    match(player)
    match(player)
    player.until(lambda: player.paw.shown)
    assert gauges(player).news.note.text == "You lead, so Momo plays"


def test_each_lesson_is_shown_once(player):
    def lessons():
        begin(player, run_at(2, hosts=["momo"]))
        shown = []
        for turn in miss, miss, match, match:
            ready(player)
            player.wait(5500)
            shown += [gauges(player).news.note.text] * (
                gauges(player).news.note.tone is Tone.LESSON
            )
            turn(player)
        return set(shown)

    first = lessons()
    ready(player)
    assert len(first) == 3
    assert not first & lessons()


def test_in_a_duel_no_lesson_hides_whose_turn_it_is(player):
    begin(player, run_at(3))
    for _turn in range(2):  # the first is followed by the lesson on slips, which cannot wait
        miss(player)
        ready(player)
        player.wait(5500)
    assert gauges(player).news.note.text == "Your turn"


def test_a_card_that_lay_face_up_grows_when_it_is_picked(player):
    begin(player, run_holding("window"))
    while not table(player).face_up:
        miss(player)
        ready(player)
    slot, board = min(table(player).face_up), player.scene.view.board
    assert board.scale(slot) == 1
    click(player, slot)
    player.wait(400)
    assert board.scale(slot) > 1.1


def test_a_lesson_outlasts_a_quick_player_until_it_can_have_been_read(player):
    begin(player, run_at(2))
    match(player)
    player.wait(600)
    assert "dog-eared" in gauges(player).news.note.text


def test_a_cpu_plays_a_run_to_its_end_and_collects_nothing(player):
    player.frame_ms = 200
    player.app.go.play(game(EASY), 1, "arcade")
    player.until(lambda: player.at(RunResults), 1_000_000)
    (run,) = player.app.storage.history.latest(0, 2)
    assert run.progress.taken
    assert not found(player.context, GUEST, Found.CHARM)


def test_each_host_has_a_tune_that_plays_by_default(player):
    begin(player, run_at(4, hosts=["lola"]))
    assert player.scene.music == "lola"


@pytest.mark.parametrize("number", [2, 4, 5, 7])
def test_a_storm_of_taps_queues_nothing_and_keeps_the_view_true(player, number):
    player.app.go.resume(run_at(number))
    player.frame_ms = 20
    for step in range(500):
        if not player.playing("arcade") or player.record.finished:
            break
        cards = [key for key in player.scene.controls.all if isinstance(key, int)] or ["felt"]
        player.click(player.where(cards[step * 7 % len(cards)]))
    flips = player.record.flips if player.playing("arcade") else ()
    if ready(player):
        player.wait(1000)
        assert player.record.flips[: len(flips)] == flips
        assert face_up(player) == {*table(player).up, *table(player).face_up}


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
        assert (face_up(player), len(table(player).seen)) == (set(), table(player).stage.pairs)
        click(player, 3)
    with launched(tmp_path) as player:
        player.press("Continue")
        ready(player)
        assert face_up(player) == {3}


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("leave", [False, True])
def test_cards_lie_where_the_rules_say_after_a_swap_and_a_half_turn(player, said, calm, leave):
    player.change(reduced_motion=calm)
    begin(player, run_with("swap", "turntable"))
    for turn in [miss] * 3 + [match] * 7:
        turn(player)
        if leave and player.director.progress.flips[-1].movements:
            player.app.go.resume(player.record)
    ready(player)
    assert tuple(piece.place for piece in player.pieces) == table(player).places
    assert sum(line.startswith(("These trade places", "A half turn")) for line in said) == 2
    clear(player)


def test_a_card_at_an_angle_is_hit_where_it_is_drawn(player):
    begin(player, run_at(10))
    slot = max(range(20), key=lambda n: abs(player.board.placements[n].degrees))
    rect, degrees = player.board.placements[slot]
    corner = Vector2(rect.size) / 2 - Vector2(2, 2)
    player.click(rect.center + corner)
    assert slot not in table(player).up
    begin(player, run_at(10))
    player.click(rect.center + corner.rotate(-degrees))
    assert table(player).up == (slot,)


@pytest.mark.parametrize("area", [(600, 360), (456, 540), (1500, 900)])
@pytest.mark.parametrize("shape", [CARD_SHAPE, 1 / CARD_SHAPE])
@pytest.mark.parametrize(("pattern", "cards"), [(Pattern.RING, 14), (Pattern.SCATTER, 22)])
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


@pytest.mark.parametrize("number", [2, 10, 8])
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_the_arrows_reach_every_card_as_the_table_empties(player, number, size):
    player.resize(size)
    begin(player, run_at(number, hosts=["momo", "samba"]))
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


@pytest.mark.parametrize(("number", "keys", "place"), [(4, "b1", 1), (3, "12", 11), (3, "1\r", 0)])
def test_a_typed_place_turns_its_card_and_is_said(player, said, number, keys, place):
    begin(player, run_at(number, "animals", hosts=["momo"]))
    for key in keys:
        player.key(ord(key))
    ready(player)
    assert table(player).up == (place,)
    assert any(line.replace(" ", "").endswith(f",{keys.strip().upper()}") for line in said)


def test_the_last_heart_can_be_tapped_away_when_a_miss_waits(player):
    player.change(hold=Hold.UNTIL_TAPPED)
    player.app.go.resume(run_at(1, hosts=["momo"]))
    player.wait(5000)
    player.key(pygame.K_RETURN)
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
    player.press("Arcade", "daily", "start")
    ready(player)
    while player.record.score < Medal.BRONZE.points:
        clear(player)
    run = player.record
    player.app.go.menu()
    player.press("Arcade", "daily")
    assert "Bronze medal" in player.find("start").label
    player.press("start")
    ready(player)
    assert player.record.id == run.id
    player.app.go.menu()
    player.app.storage.history.delete(run)
    player.press("Arcade", "daily", "start")
    clear(player, 3)
    lose(player)
    assert "Practice" in player.reads()
    assert [(one.score, one.tables) for one in first_tries(player).values()] == [
        (run.score, run.progress.cleared)
    ]


def test_each_player_has_a_first_try_which_is_forgotten_with_them(player):
    people = [Player("Ann"), Player("Bo")]
    for person in people:
        player.app.storage.roster.save(person)
        player.app.go.menu()
        player.press("Arcade", ("player", person.id), "daily", "start")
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
        player.press("Arcade", "daily", "start")
        match(player)
    assert sorted(first_tries(player)) == sorted(set(days))
    assert table(player).pairs == 2  # the first try of that day went on
    player.app.go.menu()
    player.press("Arcade", "daily", ("month", "back"))
    assert "Jan 1970" in player.reads()


def test_the_household_shares_a_board_and_a_run_shows_the_score_to_beat(player):
    player.app.storage.roster.save(ann := Player("Ann"))
    begin(player, replace(run := run_at(2), setup=replace(run.setup, seats=(ann.seat(),))))
    lose(player)
    assert "The first score on the board!" in player.reads()
    begin(player, run_at(2, number=2, repeat=True))
    lose(player)
    begin(player, run_at(2, number=3))
    assert "Beat Ann: 270" in gauge_texts(player)
    match(player)
    player.until(lambda: "A new best!" in gauge_texts(player))
    lose(player)
    assert "A new best!" in player.reads()
    player.press("Menu", "Arcade")
    assert re.search(r"1 \| Guest \| \d+ \| 2 \| Ann \| 270$", player.reads())


@pytest.mark.parametrize("number", [2, 6, 8])
@pytest.mark.long
def test_the_monkey_cannot_part_the_view_from_the_run(player, tmp_path, number):
    monkey = Monkey(player, number, [tmp_path / "missing"])
    run = run_at(number)
    for _step in range(150):
        if not player.playing("arcade"):
            player.app.go.resume(run)
        monkey.step()
    player.app.storage.flush()
    assert player.app.storage.trouble is None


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
