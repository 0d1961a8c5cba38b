"""Strangers at a tabletop, of whom one gets up and goes."""

import pygame
import pytest

from game.kiosk.simple.sitting import SitDown
from game.modes.classic.play.line import from_line, to_line
from game.modes.classic.play.record import new_record
from game.rules.setup import Level
from game.storage.lines import BadRecordError
from tests.kiosk.visitor import kiosk
from tests.modes.race import racing
from tests.player import PERSON, game

THREE = PERSON, PERSON, PERSON


@pytest.fixture
def table(tmp_path):
    file = {"visit": "simple", "modes": ("classic", "race"), "idle_seconds": 600}
    with kiosk(tmp_path, (1280, 720), tabletop=True, **file) as visitor:
        visitor.wake()
        yield visitor


def leave(table, who):
    table.key(pygame.K_ESCAPE)
    table.press("Leave the game", who)


@pytest.mark.parametrize("leaver", range(3))
def test_the_others_play_on_with_their_pairs_and_pass_the_empty_seat_by(table, leaver):
    table.deal(game(*THREE, cards=12))
    for pair in (True, False):
        table.turn(pair)
    table.my_turn()
    leave(table, ("who", leaver))
    assert table.state.pairs == (1, 0, 0)
    for _ in range(4):
        table.turn(pair=False)
    assert {flip.seat for flip in table.seen[4:]} == {0, 1, 2} - {leaver}
    assert "Has left" in [text.lines[0] for text in table.seats[leaver].sheet.texts]

    record = table.record
    assert from_line(to_line(record)).state == record.state
    table.finish()
    table.press("Play again")
    assert len(table.record.setup.seats) == 2


def test_a_card_left_open_goes_to_the_next_player(table):
    table.deal(game(*THREE, cards=12))
    first, partner = table.two(pair=True)
    table.click(table.card(first))
    leave(table, ("who", 0))
    table.my_turn()
    table.click(table.card(partner))
    assert table.state.pairs == (0, 1, 0)


def test_the_last_to_leave_ends_the_visit_and_so_can_everyone_at_once(table):
    table.deal(game(*THREE, cards=12))
    leave(table, "Everyone")
    assert table.at(SitDown)
    table.deal(game(PERSON, PERSON, cards=12))
    leave(table, ("who", 0))
    table.key(pygame.K_ESCAPE)
    table.press("Leave the game")
    assert table.at(SitDown)


def test_a_race_does_not_wait_for_someone_who_has_left(table):
    racing.start(table, PERSON, PERSON)
    racing.turn(table, 0)
    leave(table, ("who", 1))
    table.until(lambda: table.during("racing"))
    assert racing.state(table, 0).pairs == (1,)
    racing.win(table, 0)
    table.press("Race again")
    assert [seat.level for seat in table.record.setup.seats] == [None, Level.EASY]


def test_a_stored_game_that_everyone_has_left_is_refused():
    record = new_record(game(PERSON, PERSON), 1).left_by(0)
    line = to_line(record).replace('"departures":[[0,0]]', '"departures":[[0,0],[1,0]]')
    with pytest.raises(BadRecordError, match="one of them must stay"):
        from_line(line)
