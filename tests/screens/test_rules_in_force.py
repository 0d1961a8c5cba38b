"""A rule that does not apply has no effect, and each fact has one value wherever it is told."""

import pytest

from game.rules.setup import HouseRules
from tests.kiosk.visitor import kiosk
from tests.player import PERSON, game
from tests.screens.home import drop, make_photos

SOLO = game(PERSON, cards=8)
ANIMALS = ("deck", "Animals")
A_CPU, NO_CPU = ("add", "CPU", "Pip"), (("seat", 1), "Remove")
IDLE_RULES = {
    "colour on pictures": ("House rules", "Match colour too", "done", *ANIMALS),
    "together alone": (*A_CPU, "House rules", "Play together", "done", *NO_CPU),
    "no extra turn alone": (*A_CPU, "House rules", "Go again after a pair", "done", *NO_CPU),
    "head start alone": (("seat", 0), "edit", ("tab", True), "Head start", "Done"),
}
idle_rules = pytest.mark.parametrize("steps", IDLE_RULES.values(), ids=IDLE_RULES)


def bests(player):
    return [best.turns for best in player.app.storage.history.statistics("classic").bests("")]


@idle_rules
def test_a_game_with_a_rule_that_does_not_apply_is_standard_and_sets_a_best(player, steps):
    player.remember(SOLO)
    player.press("New game", *steps)
    assert "Standard" in player.find("House rules").label
    player.press("start")
    player.finish()
    assert bests(player) == [4]
    player.press("Menu", "Records", "History")
    assert "With help" not in player.reads()


@idle_rules
def test_it_earns_a_place_in_a_kiosk(tmp_path, steps):
    with kiosk(tmp_path) as visitor:
        visitor.app.go.menu()
        visitor.press("New game", *steps, "start")
        visitor.finish()
        assert "Enter your initials" in visitor.reads()


def test_a_rule_that_would_have_no_effect_is_not_offered(player):
    player.remember(SOLO)
    player.press("New game", "House rules")
    assert "Match colour too" in player.reads()
    assert "Play together" not in player.reads()
    player.press("back", "deck", "Animal words", "House rules")
    assert "Match colour too" not in player.reads()


def test_the_rule_applies_again_with_a_deck_that_has_colours(player):
    player.remember(SOLO)
    player.press("New game", *IDLE_RULES["colour on pictures"], "deck", "Playing cards", "start")
    assert player.record.setup.rules.match_colour
    player.finish()
    assert bests(player) == []


def test_playing_together_the_spoken_score_is_the_shared_one(player, monkeypatch):
    said = []
    monkeypatch.setattr(player.context.voice, "announce", lambda text, **_how: said.append(text))
    player.deal(game(PERSON, PERSON, cards=12, house=HouseRules(together=True)))
    for pair in (True, True, False, True):
        player.turn(pair)
    player.my_turn()
    scores = [line.rpartition("found ")[2] for line in said if line.startswith("A pair!")]
    assert scores == ["1 pair.", "2 pairs.", "3 pairs."]


@pytest.mark.parametrize(("cards", "is_new"), [(8, False), (12, True)])
def test_a_deal_number_on_another_picture_deck_is_the_same_layout(player, tmp_path, cards, is_new):
    player.deal(game(PERSON, cards=cards, deck="animals"), 77)
    player.turn(pair=False)
    player.finish()
    player.press("Menu")
    player.remember(SOLO)
    drop(player, make_photos(tmp_path / "Holiday", 5))
    player.press("end", "House rules", "Deal number")
    player.type("77")
    player.press("done", "done", "start")
    player.finish()
    player.press("Review")
    assert ("played before" not in player.reads()) == (4 in bests(player)) == is_new
