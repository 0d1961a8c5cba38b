from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.modes.classic.play.line import from_line, to_line
from game.modes.classic.play.record import new_record
from game.rules.grid import Grid, best_grid, table_grid
from game.rules.setup import SIZES, USUAL_SIZES, Seat, Setup
from game.settings import Settings
from game.ui.table_plan import card_rects, table_space

lengths = st.integers(1, 4000)
grids = st.builds(best_grid, st.sampled_from(SIZES), lengths, lengths)


@given(grids)
def test_each_slot_has_its_own_cell_in_reading_order(grid):
    assert len(set(grid.cells)) == len(grid.cells) == grid.cards
    assert all(0 <= x < grid.columns and 0 <= y < grid.rows for x, y in grid.cells)
    assert list(grid.cells) == sorted(grid.cells, key=lambda cell: cell[::-1])


@given(grids)
def test_gaps_lie_in_mirror_image(grid):
    assert {(grid.columns - 1 - x, y) for x, y in grid.cells} == set(grid.cells)


@given(grids)
def test_neighbours_are_mutual(grid):
    links = {(slot, other) for slot in range(grid.cards) for other in grid.neighbours(slot)}
    assert links == {(other, slot) for slot, other in links}


def test_neighbours_do_not_wrap_round_or_cross_a_gap():
    assert Grid(12, 4).neighbours(3) == [2, 7]
    assert Grid(12, 4).neighbours(5) == [1, 4, 6, 9]
    assert Grid(8, 3).neighbours(3) == [0, 5]


@given(grids)
def test_a_new_grid_lacks_only_corners(grid):
    inner = {
        (x, y)
        for x in range(grid.columns)
        for y in range(grid.rows)
        if 0 < x < grid.columns - 1 or 0 < y < grid.rows - 1
    }
    assert inner <= set(grid.cells)


@pytest.mark.parametrize(
    "screen", [(800, 480), (1280, 720), (1920, 1080), (480, 800), (1080, 1920)]
)
@pytest.mark.parametrize("seats", [1, 2, 4, 8])
def test_the_usual_sizes_lie_in_full_rectangles(screen, seats):
    space = table_space(screen, Setup(seats=(Seat(),) * seats), Settings())
    gapped = {cards for cards in USUAL_SIZES if best_grid(cards, *space).gaps}
    assert gapped <= ({26} if screen[0] > screen[1] else {10, 26, 52})


@pytest.mark.parametrize("screen", [(800, 480), (480, 800)])
@pytest.mark.parametrize("seats", [1, 8])
@pytest.mark.parametrize("captions", [False, True])
def test_a_table_takes_gaps_rather_than_cards_too_small_to_touch(screen, seats, captions):
    space = table_space(screen, Setup(seats=(Seat(),) * seats), Settings(captions=captions))
    for cards in USUAL_SIZES:
        grid = table_grid(cards, *space)
        assert card_rects(grid, Rect((0, 0), space))[0].width >= 44
        assert cards == 52 or grid == best_grid(cards, *space)


def test_a_saved_game_keeps_a_grid_that_is_no_longer_dealt():
    saved = to_line(replace(new_record(Setup(26), 1), columns=9))
    assert (4, 1) not in from_line(saved).grid.cells
    assert from_line(saved).grid.cells[-1] == (8, 2)


@pytest.mark.parametrize(("cards", "columns"), [(24, 8), (26, 7), (36, 9), (52, 13)])
def test_a_wide_table_gets_the_traditional_grid(cards, columns):
    assert best_grid(cards, 5, 3).columns == columns


@pytest.mark.parametrize("columns", [-1, 0, 7, 35, 37])
def test_a_ragged_grid_is_refused(columns):
    with pytest.raises(ValueError, match="do not lie in"):
        Grid(36, columns)
