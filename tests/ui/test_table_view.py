"""The table view, fed cues directly, and what it shows in a real game."""

import pygame
import pytest
from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.tweens import Tweens
from game.engine.view import Facing
from game.modes.classic.play.record import new_record
from game.players.characters import Expression
from game.rules.state import flip
from game.table import cues
from game.table.layout import Layout
from game.table.scoreboard import Scoreboard
from game.table.view import TableView
from game.ui.sheet import Sheet
from game.ui.table_plan import Plan, Spot
from tests.player import NORMAL, PERSON, game


def view_in(player, half, tweens, facing=Facing.BOTTOM):
    record = new_record(game(PERSON, cards=8), 1)
    screen = Sheet((800, 480), 480, player.context.theme)
    sheet = screen.turned(screen.box.columns(2)[half], facing)
    seat, grid = sheet.box.top(60)
    scoreboard, style = Scoreboard(record.setup, tweens, None), player.context.card_style("cards")
    view = TableView(record.setup, Layout(record.grid), record.faces, scoreboard, tweens, None)
    scoreboard.arrange(sheet, Plan(grid, [Spot(seat)], [], []), style, calm=False)
    view.arrange(sheet, grid, style, calm=False)
    view.follow(cues.position(record.state, []))
    return view, record.state


def drawn(view):
    canvas = Canvas()
    view.draw(canvas, {})
    return canvas.items


def test_two_views_share_a_screen_and_each_follows_its_own_cues(player):
    tweens = Tweens()
    (left, state), (right, _) = view_in(player, 0, tweens), view_in(player, 1, tweens)
    before = drawn(left), drawn(right)
    left.follow(cues.Turned(flip(state, 2)[1]))
    tweens.advance(300)
    assert (drawn(left) != before[0], drawn(right) == before[1]) == (True, True)
    assert max(rect.right for rect in left.board.rects) <= min(r.left for r in right.board.rects)
    assert [slot for slot, piece in enumerate(left.board.pieces) if piece.face] == [2]


def test_cards_trade_places_in_full_view_and_keep_their_slots(player):
    tweens = Tweens()
    view, _ = view_in(player, 0, tweens)
    first, last = view.board.rects[0], view.board.rects[7]
    view.board.move({0: 7, 7: 0}, ms=1000)
    for _step in range(60):
        tweens.advance(10)
    tweens.show(0)
    assert not first.collidepoint(view.board.centre(0))
    assert view.board.centre(0).distance_to(view.board.centre(7)) > first.w / 2
    tweens.advance(500)
    assert (view.board.centre(0), view.board.centre(7)) == (last.center, first.center)


@pytest.mark.parametrize("tabletop", [False, True])
def test_the_edge_of_the_table_has_the_colour_of_the_seat_to_play(player, tabletop):
    player.change(tabletop=tabletop)
    player.deal(game(PERSON, PERSON))
    for panel in player.seats:
        player.my_turn()
        player.wait(400)
        for edge in (1, 240), (798, 240), (200, 1), (200, 478):
            assert player.screen.get_at(edge) == pygame.Color(panel.colour)
        player.turn(pair=False)


@pytest.mark.parametrize("tabletop", [False, True])
def test_a_streak_builds_and_never_hides_the_count_or_the_clock(player, tabletop):
    player.change(tabletop=tabletop)
    player.deal(game(PERSON, NORMAL, cards=36))
    table, strengths = player.view, []
    for streak in range(1, 6):
        player.turn(pair=True)
        player.wait(400)
        strengths.append(table.sparks[-1].strength)
        shown = " ".join(" ".join(text.lines) for s in player.status_sheets for text in s.texts)
        assert "pairs left" in shown
        assert "0:0" in shown
        assert (f"{streak} in a row!" in shown) == (streak > 1)
    assert strengths == sorted(set(strengths))


def test_a_cpus_paw_goes_from_its_first_card_to_its_second(player):
    player.deal(game(NORMAL, PERSON, cards=36))
    table = player.view
    player.until(lambda: table.paw.shown)
    assert table.paw.start is None
    player.until(lambda: len(player.flips) == 1 and table.paw.shown)
    assert table.paw.start == player.flips[0]


def test_a_cpu_shows_nothing_of_what_it_knows_before_its_own_turn(player):
    player.deal(game(PERSON, NORMAL, PERSON))
    cpu, faces = player.seats[1], []
    for slot in player.two(pair=False):
        player.click(player.card(slot))
        player.wait(400)
        assert cpu.expression is Expression.CALM
    while player.mover != 2:
        player.wait(20)
        faces.append(cpu.expression)
    assert {Expression.THINKING, Expression.SORRY} <= set(faces)


def test_won_pairs_lie_face_up_at_their_seat_also_after_resuming(player):
    player.deal(game(PERSON, PERSON))
    slots = [player.turn(pair=True) for _ in range(2)]
    keys = [player.record.deal[first].key for first, _ in slots]
    player.wait(1500)
    for _ in range(2):
        assert [face.rank for face in player.seats[0].won] == keys
        player.press("Save and exit", "Continue")


@pytest.mark.parametrize("tabletop", [False, True])
def test_a_found_pair_is_shown_with_its_fact_to_every_side(player, tabletop):
    player.change(tabletop=tabletop)
    player.deal(game(PERSON, cards=8, deck="garden"))
    key = player.record.deal[player.turn(pair=True)[0]].key
    player.wait(1400)
    sheets = player.fact.sheets
    assert len(sheets) == 1 + tabletop
    for sheet in sheets:
        shown = " ".join(line for text in sheet.texts for line in text.lines)
        assert player.context.decks.find("garden").pairs[key].fact[""] in shown
        assert Rect(0, 0, 800, 480).contains(sheet.rect(sheet.box))
    player.click(player.card(7))
    assert (player.fact.sheets, len(player.flips)) == ([], 2)


def test_a_new_table_may_seat_a_cpu_and_take_new_cards_into_its_gaps(player):
    tweens = Tweens()
    view, state = view_in(player, 0, tweens)
    sheet = Sheet((800, 480), 480, player.context.theme)
    view.follow(cues.NewTable(view.layout, "cards", seats=(PERSON, NORMAL)))
    view.arrange(sheet, sheet.box, player.context.card_style("cards"), calm=False)
    view.follow(cues.Position(state.left - {2, 3}, scores=(0,), won=((),)))
    view.follow(cues.Dealing(frozenset({3})))
    tweens.advance(2000)
    assert [piece.flown for piece in view.board.pieces[2:4]] == [1, 0]
    assert view.setup.seats == (PERSON, NORMAL)
