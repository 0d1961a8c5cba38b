"""Teams that share a seat, and found pairs that stay on the table."""

import json

import pygame
import pytest

from game.cli import export
from game.modes.classic.screens.review.replay import ReplayPage
from game.players.access import Access
from game.players.player import GUEST, Player
from game.players.portraits import portrait_names
from game.rules.setup import HouseRules, Level, Member, Seat
from game.screens.setup.seat import Sitter
from tests.confirming import confirm
from tests.player import NORMAL, PERSON, game, launched

FIRST, SECOND, THIRD, FOURTH, *_ = portrait_names()
ANN = Player("Ann", FIRST, hints=True)
BOB = Player("Bob", SECOND, access=Access(captions=True))
CY = Player("Cy", THIRD)
TEAM = Seat(members=(ANN.member(), BOB.member(), Member(portrait=FOURTH)))


@pytest.fixture
def home(tmp_path):
    with launched(tmp_path) as player:
        for one in (ANN, BOB, CY):
            player.app.storage.roster.save(one)
        yield player


def test_a_team_is_gathered_and_brings_its_members_help_and_access(home):
    home.remember(game(PERSON, NORMAL, cards=8))
    home.press("New game", ("seat", 0), ("kind", Sitter.TEAM), ("member", ANN.id))
    assert "done" not in home.scene.controls.all
    home.press(("member", BOB.id), ("member", FOURTH), "done")
    assert "Team Ann | 3 players" in home.reads()
    home.press(("seat", 1), ("kind", Sitter.PERSON))
    assert ("player", BOB.id) not in home.scene.controls.all
    home.press("back", "Start")
    seat = home.record.setup.seats[0]
    assert (seat.members, seat.hints) == (TEAM.members, True)
    assert home.context.settings.captions
    assert home.context.setup.seats[0].members == TEAM.members


def test_a_player_who_was_changed_meanwhile_is_in_a_team_only_once(home):
    home.remember(game(ANN.seat(), NORMAL))
    home.press("New game", ("seat", 0), ("edit", ANN.id), ("portrait", FOURTH), "Save")
    home.press(("kind", Sitter.TEAM))
    assert home.reads().count("Ann") == 1
    home.press(("member", BOB.id), "done", "Start")
    assert home.record.setup.seats[0].players == [ANN.id, BOB.id]


def test_a_player_who_was_deleted_meanwhile_is_not_offered_for_a_team(home):
    home.remember(game(ANN.seat(), NORMAL))
    home.press("New game", ("seat", 0), ("edit", ANN.id), "delete")
    confirm(home)
    home.press(("kind", Sitter.TEAM))
    assert "Ann" not in home.reads()


@pytest.mark.parametrize("leave", [("Start",), ("back", "Play")])
@pytest.mark.parametrize(("changed", "hints"), [(ANN, False), (BOB, True)])
def test_a_team_s_help_follows_its_members(home, changed, hints, leave):
    home.remember(game(PERSON, NORMAL))
    home.press("New game", ("seat", 0), ("kind", Sitter.TEAM), ("member", changed.id))
    home.press(("member", CY.id), "done", "Start")
    home.app.go.menu()
    home.press("New game", ("seat", 1), ("kind", Sitter.PERSON), ("edit", changed.id))
    home.press(("tab", True), "Hints", "Save", "back", *leave)
    assert home.record.setup.seats[0].hints is hints


def test_a_preset_keeps_a_team_s_help_and_knows_it_for_the_child(home):
    home.remember(game(CY.seat(), TEAM))
    home.press("New game", "Classic")
    assert "Classic, chosen" in home.labels()
    assert [seat.hints for seat in home.scene.setup.seats] == [False, True]
    home.press("Young children", "Start")
    assert [seat.head_start for seat in home.record.setup.seats] == [False, True]


def test_a_team_s_game_is_in_each_member_s_history_and_in_nobody_s_figures(home):
    home.deal(game(TEAM, CY.seat(), cards=4))
    home.finish()
    assert "Team Ann wins" in home.reads()
    history = home.app.storage.history
    figures = history.statistics("classic")
    assert [history.count(one) for one in (ANN.id, BOB.id, CY.id, GUEST)] == [1, 1, 1, 0]
    assert history.latest(0, 1, BOB.id)[0].setup.seats[0].members == TEAM.members
    assert figures.tally(ANN.id) == figures.tally(GUEST) == figures.head_to_head(CY.id) == []
    assert [tally.losses for tally in figures.tally(CY.id)] == [1]
    home.app.go.play(home.context.default_mode.own_game(home.context, BOB))
    assert home.record.setup.seats[0].player == BOB.id


def test_a_forgotten_member_leaves_no_name_and_the_export_names_the_rest(tmp_path, capsys):
    with launched(tmp_path) as player:
        for one in (ANN, BOB):
            player.app.storage.roster.save(one)
        player.remember(game(TEAM, cards=4))
        player.press("Play")
        player.finish()
        player.app.storage.history.forget(ANN.id)
    export.run(tmp_path)
    (seat,) = json.loads(capsys.readouterr().out)["setup"]["seats"]
    assert (seat["name"], seat["player"], seat["level"]) == ("", None, None)
    assert [one["name"] for one in seat["members"]] == ["", "Bob", ""]
    assert not any(b"Ann" in file.read_bytes() for file in tmp_path.glob("*.sqlite*"))


@pytest.mark.parametrize(("count", "level"), [(1, None), (7, None), (2, Level.EASY)])
def test_an_impossible_team_is_refused(count, level):
    with pytest.raises(ValueError, match="team"):
        Seat(level, members=(Member(),) * count)


@pytest.mark.parametrize("stay", [False, True])
def test_a_found_pair_stays_faded_also_in_a_resumed_game_and_in_the_replay(player, stay):
    def check(slot, screen):
        rect = screen.board.rects[slot]
        red = pygame.transform.average_color(player.screen, rect)[0]
        assert (70 < red < 170) is stay

    player.deal(game(PERSON, cards=8, house=HouseRules(leave_pairs=stay)))
    slot, _ = player.turn(pair=True)
    player.wait(2500)
    check(slot, player.view)
    player.click(player.card(slot))
    assert len(player.flips) == 2
    player.app.go.menu()
    player.press("continue")
    player.wait(1500)
    check(slot, player.view)
    player.finish()
    player.app.go.open(
        ReplayPage(player.context, player.app.storage.history.latest(0, 1)[0], [], None)
    )
    player.settle()
    player.key(pygame.K_PAGEDOWN)
    player.key(pygame.K_PAGEDOWN)
    check(slot, player.view)
