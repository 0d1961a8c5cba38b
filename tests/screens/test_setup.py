from dataclasses import replace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.players.looks import looks
from game.rules.setup import HouseRules, Level, Setup
from game.settings import Pace
from game.text.cleaning import printable
from game.text.typefaces import Typeface
from game.ui import preview, words
from game.ui.text import Type, fit
from tests.modes.race import racing
from tests.player import NORMAL, PERSON, game, launched


def test_play_is_one_tap_to_36_cards_against_one_normal_cpu(player):
    player.press("Play")
    assert player.record.setup == Setup(36, seats=(PERSON, NORMAL), first=0)


GUEST = ("add", "guest")


def test_a_set_up_is_played_and_remembered(tmp_path):
    with launched(tmp_path) as player:
        player.press("New game", "52", "add", "new", "name", ("key", "z"), ("key", "o"), "more")
        player.press(("key", "ë"), "done", ("tab", True), "Hints", "Save")
        player.press("add", "CPU", "Magnus", ("seat", 1), "Remove", "House rules")
        player.press(("Who starts", 1), ("Who starts", 1), "Match colour too", "done", "start")
        played = player.record.setup
        assert [
            (words.seat_name(played, n), s.level, s.hints) for n, s in enumerate(played.seats)
        ] == [
            ("Guest", None, False),
            ("Zoë", None, True),
            ("Magnus", Level.MASTER, False),
        ]
        assert (played.cards, played.house) == (52, HouseRules(match_colour=True))
        assert player.record.first == 1
    with launched(tmp_path) as player:
        player.press("Play")
        assert player.record.setup == played


def test_there_are_one_to_eight_seats_and_the_starter_keeps_their_turn_as_others_leave(player):
    player.press("New game", *GUEST * 6, "House rules", *[("Who starts", 1)] * 8, "done")
    assert "add" not in player.scene.controls.all
    for _ in range(7):
        player.press(("seat", 0), "Remove")
        assert player.scene.setup.first == len(player.scene.setup.seats) - 1
    player.press(("seat", 0))
    assert "Remove" not in player.scene.controls.all


def test_seats_keep_their_looks_as_others_join_and_leave_a_tabletop(player):
    player.change(tabletop=True)
    player.press("New game")
    known = {}
    for steps in ([("place", 6)], [("place", 2)], [("place", 1)], [("seat", 0), "Remove"]):
        player.press(*steps)
        seats = player.scene.setup.seats
        for seat, look in zip(seats, looks(seats), strict=True):
            assert known.setdefault(seat.place, look) == look
    assert len(set(known.values())) == 5


def test_a_character_is_chosen_with_its_level_and_gives_way_when_the_level_changes(player):
    player.press("New game", ("seat", 1))
    assert "Lola | Plays as she knits" in player.reads()
    player.press("Lola", "Classic")
    assert "Lola | Normal" in player.reads()
    player.press("Relaxed")
    assert "Pip | Easy" in player.reads()
    assert player.scene.setup.seats[1].portrait != "lola"


@pytest.mark.parametrize(
    ("label", "rule"), [("Cards face up", "face_up"), ("First look", "first_look")]
)
def test_the_rules_for_small_children_are_chosen_and_named(player, label, rule):
    player.press("New game", "House rules", label, "done")
    assert player.scene.setup.house == HouseRules(**{rule: True})
    assert label in player.find("House rules").label


def test_a_kiosk_without_playing_cards_does_not_offer_to_match_colour(player):
    player.app.host.policy = replace(player.context.policy, only_decks=("animals",))
    player.press("New game", "House rules")
    player.key(pygame.K_END)
    assert "Hide the clock" in player.reads()
    assert "Match colour too" not in player.reads()


def test_presets_make_whole_games_and_classic_is_the_default_again(player):
    player.press("New game", "Young children")
    setup = player.scene.setup
    assert (setup.deck, setup.cards, setup.seats[0].head_start) == ("animals", 12, True)
    assert "52" not in player.scene.controls.all
    player.press("Classic")
    assert player.scene.setup == Setup()


def test_a_preset_keeps_the_people_who_have_sat_down(player):
    player.press("New game", *GUEST * 2, "Relaxed")
    assert [seat.level for seat in player.scene.setup.seats] == [None, Level.EASY, None, None]


def test_choosing_a_deck_with_too_few_pictures_makes_the_game_smaller(player):
    player.press("New game", "52", "deck", "Animals")
    assert (player.scene.setup.deck, player.scene.setup.cards) == ("animals", 36)


def test_a_deal_number_gives_that_deal_once_more_and_it_sets_no_best(player):
    player.remember(game(PERSON, cards=8))
    player.press("Play")
    first = player.record
    player.turn(pair=False)
    player.finish()
    assert "Your fewest turns" in player.reads()
    player.press("Review")
    assert str(first.number) in player.reads()
    player.press("back", "Menu", "New game", "House rules", "Deal number")
    player.type(str(first.number))
    player.press("done", "done", "start")
    assert player.record.deal == first.deal
    player.finish()
    player.press("Review")
    assert "played before" in player.reads()
    assert [best.turns for best in player.app.storage.history.statistics("classic").bests("")] == [
        5
    ]


def test_three_wins_in_a_row_suggest_the_next_level(player):
    for number in range(3):
        player.deal(game(PERSON, NORMAL, cards=8), number)
        player.finish()
        assert ("Try Hard" in player.reads()) == (number == 2)
    player.press("Try Hard")
    assert player.record.setup.seats[1].level is Level.HARD


def test_solo_results_give_stars_against_one_target(player):
    player.deal(game(PERSON, cards=8))
    player.finish()
    assert "For three stars, finish in 7 turns or fewer." in player.reads()


def test_a_name_is_typed_erased_and_limited_on_a_real_keyboard(player):
    player.press("New game", ("seat", 0), "new", "name")
    player.type("Ana")
    player.key(pygame.K_SPACE)
    player.type(" María de la Cruz")
    assert "At most 16 characters" in player.reads()
    for _ in range(7):
        player.key(pygame.K_BACKSPACE)
    player.key(pygame.K_RETURN)
    assert player.scene.player.name == "Ana María"


@pytest.mark.parametrize(
    "name", ["\0\u200b", "\u0301", "a\ud800b", "{name}%s", "'; DROP TABLE", "李🙂\n\u202eا"]
)
def test_any_name_is_safe_to_play_store_and_draw(tmp_path, name):
    with launched(tmp_path) as player:
        player.press("New game", "8", ("seat", 0), "new", "name")
        player.type(name)
        player.press("done", "Save")
        player.deal(game(player.scene.setup.seats[0], PERSON, cards=8))
        player.finish()
    with launched(tmp_path) as player:
        (record,) = player.app.storage.history.latest(0, 5)
        assert record.setup.seats[0].name == (printable(name).strip() or "Fox")


@given(st.text(st.characters()), st.integers(1, 300))
def test_any_text_is_set_within_its_space_or_marked_as_cut(text, width):
    pygame.font.init()
    lettering = fit(text, Type(Typeface.TEXT, 20, 12), (width, 50))
    assert lettering.cut or lettering.sprite("#ffffff").width <= width


def test_settings_are_kept_but_what_the_command_line_asked_is_not(tmp_path):
    with launched(tmp_path, muted=True) as player:
        player.press("Settings", "Pace: Fast")
    with launched(tmp_path) as player:
        assert (player.context.settings.pace, player.context.settings.muted) == (Pace.FAST, False)


@pytest.mark.parametrize("deck", ["cards", "animals", "sums"])
def test_no_preset_replaces_a_deck_that_was_just_chosen(player, deck):
    player.app.go.use_deck(deck)
    for preset in ("Solo", "Young children", "Relaxed", "Classic"):
        player.press(preset)
        assert player.scene.setup.deck == deck


@pytest.mark.parametrize(
    ("last", "preset", "deck"),
    [
        ("sums", "Solo", "sums"),
        ("vehicles", "Young children", "vehicles"),
        ("sums", "Young children", "animals"),
        ("animals", "Classic", "cards"),
    ],
)
def test_the_last_games_deck_stays_if_it_was_chosen_and_suits(player, last, preset, deck):
    player.remember(game(PERSON, deck=last))
    player.press("New game", preset)
    assert player.scene.setup.deck == deck


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("mode", ["New game", "Race"])
def test_a_size_button_shows_the_grid_that_is_dealt(player, monkeypatch, size, mode):
    drawn, amount = {}, preview.amount

    def watched(grid, shape, room, colour):
        drawn[grid.cards], sprite = grid, amount(grid, shape, room, colour)
        assert sprite.width <= room[0]
        assert sprite.height <= room[1]
        return sprite

    monkeypatch.setattr(preview, "amount", watched)
    player.resize(size)
    player.press(mode, "16", "start")
    dealt = racing.tables(player)[0].grid if mode == "Race" else player.record.grid
    assert drawn[16] == dealt
