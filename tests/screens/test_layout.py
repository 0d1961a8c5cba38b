"""Nothing overlaps, leaves the screen, is too small to touch or loses its words."""

import itertools

import pytest
from pygame import Rect

from game.rules.grid import best_grid
from game.rules.setup import USUAL_SIZES, Setup
from game.settings import Settings
from game.ui.layout import Box, unit
from game.ui.table_plan import ROOM, card_rects, plan_table, table_space
from tests.marks import LANGUAGES, long
from tests.player import PERSON, launched
from tests.tour import tour

SCREENS = [
    (800, 480),
    (1024, 768),
    (1366, 768),
    (1920, 1080),
    (2560, 1080),
    (1080, 1080),
    (3840, 2160),
]


def overlapping(rects):
    return [pair for pair in itertools.combinations(rects, 2) if pair[0].colliderect(pair[1])]


@pytest.mark.parametrize("size", [*SCREENS, *(size[::-1] for size in SCREENS)])
@pytest.mark.parametrize(
    "settings",
    [
        Settings(),
        Settings(captions=True),
        Settings(tabletop=True),
        Settings(tabletop=True, reach=55),
    ],
)
def test_nothing_on_the_table_overlaps_for_any_deck_and_number_of_seats(size, settings):
    scale = unit(size, ROOM)
    for cards, seats in itertools.product(USUAL_SIZES, range(1, 9)):
        screen = Box(0, 0, size[0] / scale, size[1] / scale)
        plan = plan_table(screen, Setup(cards, seats=(PERSON,) * seats), settings)
        boxes = [spot.box for spot in (*plan.seats, *plan.status, *plan.tools)]
        rects = [box.pixels(scale) for box in (*boxes, plan.title, plan.caption) if box]
        rects += card_rects(best_grid(cards, plan.grid.w, plan.grid.h), plan.grid.pixels(scale))
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects), (cards, seats)
        assert Rect((0, 0), size).contains(rects[0].unionall(rects))


def texts(player):
    return [text for sheet in player.sheets() for text in sheet.texts]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("tabletop", [False, *long(True)])
def test_no_text_is_cut_on_the_smallest_screen_even_when_it_is_larger(
    tmp_path, language, size, tabletop
):
    with launched(tmp_path, size, language=language, large_text=True, tabletop=tabletop) as player:
        cut = {name: [t.lines for t in texts(player) if t.cut] for name in tour(player)}
    assert {name: lines for name, lines in cut.items() if lines} == {}


@pytest.mark.parametrize(
    ("size", "least"),
    [((800, 480), 44), ((480, 800), 44), pytest.param((1920, 1080), 72, marks=pytest.mark.long)],
)
def test_controls_are_large_enough_apart_and_on_the_screen(tmp_path, size, least):
    with launched(tmp_path, size) as player:
        for name in tour(player):
            controls = player.scene.controls.all.values()
            assert min(min(control.rect.size) for control in controls) >= least, name
            rects = [control.visible for control in controls if control.visible]
            assert not overlapping(rects), name
            assert player.screen.get_rect().contains(rects[0].unionall(rects)), name


def test_the_usual_decks_lie_in_their_usual_grids_on_a_wide_screen(tmp_path):
    with launched(tmp_path, (1920, 1080)) as player:
        grids = [
            best_grid(
                n, *table_space(player.context.screen.size, Setup(n), player.context.settings)
            )
            for n in (24, 26, 36, 52)
        ]
    assert [(grid.columns, grid.rows) for grid in grids] == [(8, 3), (7, 4), (9, 4), (13, 4)]
