"""Set-up is a draft: trying something loses nothing, and Back cancels."""

import pytest

from game.players.player import Player
from tests.player import EASY, game

NAMES = ["Ana", "Ben", "Cy"]
CHANGES = {
    "size": ("52",),
    "preset": ("Young children", ("who", 1)),
    "deck": ("deck", "Animals"),
    "seat": (("seat", 3), "Remove"),
    "starter": ("House rules", ("Who starts", 1), "done"),
    "rule": ("House rules", "Play together", "done"),
}


@pytest.fixture
def table(player):
    people = [Player(name) for name in NAMES]
    for person in people:
        player.app.storage.roster.save(person)
    player.remember(setup := game(*(person.seat() for person in people), EASY))
    player.press("New game")
    return setup


@pytest.mark.usefixtures("table")
@pytest.mark.parametrize("preset", ["Classic", "Relaxed"])
def test_those_who_make_way_for_solo_come_back(player, preset):
    player.press("Solo", "Solo")
    assert player.scene.setup.solo
    player.press(preset, "start")
    assert [seat.name for seat in player.record.setup.seats] == [*NAMES, ""]


@pytest.mark.parametrize("steps", CHANGES.values(), ids=CHANGES)
def test_back_cancels_a_change_to_the_game(player, table, steps):
    player.press(*steps)
    assert player.scene.setup != table
    player.press("back", "Play")
    assert player.record.setup == table


def test_back_from_an_inner_page_cancels_that_page_alone(player, table):
    player.press("12")
    before = player.scene.setup
    player.press("House rules", "Play together", "back")
    assert player.scene.setup == before != table


@pytest.mark.usefixtures("table")
def test_trying_a_small_deck_does_not_lose_the_size(player):
    player.press("52", "deck", "Animals", "deck", "Playing cards")
    assert player.scene.setup.cards == 52
