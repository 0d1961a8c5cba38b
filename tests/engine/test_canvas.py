import random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect, Surface

from game.engine.areas import covering
from game.engine.canvas import Canvas, clipped, transformed, turned
from game.engine.pose import posed
from game.engine.view import Facing, View
from tests.painting import offscreen_painter

BACKDROP = Surface((90, 70), depth=32)
BACKDROP.fill("darkgreen")


def sprite(chance):
    surface = Surface((chance.randint(1, 40), chance.randint(1, 40)), pygame.SRCALPHA)
    surface.fill([chance.randrange(256) for _ in range(4)])
    return surface


def painted(items, painter=None):
    painter = painter or offscreen_painter((90, 70))
    painter.paint(list(items), BACKDROP)
    return painter.screenshot()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def red_part(items):
    mask = pygame.mask.from_threshold(painted(items), "red", (80, 80, 80))
    (rect,) = mask.get_bounding_rects()
    return rect


def block(width, height):
    surface = Surface((width, height), pygame.SRCALPHA)
    surface.fill("red")
    return surface


@given(st.integers())
def test_sprites_that_move_fade_double_and_change_places_paint_as_a_full_redraw_does(seed):
    chance = random.Random(seed)
    sprites = [sprite(chance) for _ in range(5)]
    sprites += [
        posed(one, (30, 20), chance.random(), chance.choice((0, 90, 33))) for one in sprites
    ]
    sprites.append(Surface((120, 90)))
    painter, items = offscreen_painter((90, 70)), []
    for _ in range(25):
        at = chance.randint(-20, 90), chance.randint(-20, 70)
        new = (chance.choice(sprites), *at, chance.choice((255, 120)))
        items.insert(chance.randint(0, len(items)), chance.choice([new, new, *items[:1]]))
        if chance.random() < 0.4:
            items.pop(chance.randrange(len(items)))
        if chance.random() < 0.2:
            chance.shuffle(items)
        assert pixels(painted(items, painter)) == pixels(painted(items))


@given(st.integers())
def test_sprites_that_are_replaced_or_swapped_paint_as_a_full_redraw_does(seed):
    chance = random.Random(seed)
    sprites = [sprite(chance) for _ in range(4)]
    sprites += [posed(one, (30, 20), chance.random()) for one in sprites]

    def item():
        return chance.choice(sprites), chance.randint(-20, 90), chance.randint(-20, 70), 255

    painter, items = offscreen_painter((90, 70)), [item() for _ in range(12)]
    for _ in range(15):
        for _ in range(chance.randint(0, 4)):
            one, other = chance.sample(range(len(items)), 2)
            items[one], items[other] = items[other], chance.choice([items[one], item()])
        assert pixels(painted(items, painter)) == pixels(painted(items))


def test_an_unchanged_frame_paints_nothing():
    painter, dot, changed = offscreen_painter((90, 70)), sprite(random.Random(1)), []
    for x in (3, 3, 4):
        canvas = Canvas()
        canvas.centre(dot, (x, 3), scale=2, degrees=20)
        changed.append(painter.paint(canvas.items, BACKDROP))
    assert changed == [True, False, True]


@given(st.sampled_from(Facing), st.integers(0, 30), st.integers(0, 30))
def test_a_tap_on_a_turned_sprite_lands_where_it_looks(facing, x, y):
    view = View(Rect(7, 9, 80, 50), facing)
    flag = Surface((8, 4), pygame.SRCALPHA)
    flag.set_at((6, 1), "red")
    red = red_part(turned([(flag, x, y, 255)], view))
    assert view.inward((red.x + 0.5, red.y + 0.5)) == (x + 6.5, y + 1.5)


def test_a_sprite_is_scaled_and_rotated_round_its_centre():
    canvas = Canvas()
    canvas.centre(block(20, 10), (40, 30), scale=2, degrees=90)
    assert red_part(canvas.items) == Rect(30, 10, 20, 40)


@pytest.mark.parametrize("screen", [(1920, 1080), (3840, 2160)])
@pytest.mark.parametrize("fleeting", [False, True])
def test_only_a_fleeting_sprite_on_a_fine_screen_is_scaled_roughly(screen, fleeting):
    stripes = block(40, 40)
    for x in range(0, 40, 2):
        stripes.fill("blue", (x, 0, 1, 40))
    canvas = Canvas()
    canvas.centre(stripes, (20, 20), scale=0.7, fleeting=fleeting)
    picture = painted(canvas.items, offscreen_painter(screen))
    colours = {tuple(picture.get_at((x, 20))) for x in range(10, 30)}
    assert (len(colours) == 2) == (fleeting and screen[1] > 1080)


def test_a_flipping_card_is_narrower_and_taller():
    canvas = Canvas()
    canvas.centre(block(40, 40), (40, 30), flip=5 / 16)
    red = red_part(canvas.items)
    assert (red.center, red.size) == ((40, 30), (24, 44))


def test_a_group_zooms_and_turns_about_a_pivot():
    canvas = Canvas()
    canvas.fill("red", Rect(50, 48, 10, 4))
    assert red_part(transformed(canvas.items, (40, 50), scale=2, degrees=90)) == Rect(36, 10, 8, 20)


@given(st.sampled_from((0, 90, 25)), st.sampled_from((1, 1.5)))
def test_clipping_keeps_just_the_pixels_inside_the_area(degrees, scale):
    canvas, area = Canvas(), Rect(35, 28, 40, 9)
    canvas.centre(block(31, 20), (40, 30), scale=scale, degrees=degrees)
    expected = painted([])
    expected.blit(painted(canvas.items), area, area)
    assert pixels(painted(clipped(canvas.items, area))) == pixels(expected)


@given(st.integers())
def test_areas_to_repaint_cover_every_change_and_no_pixel_twice(seed):
    chance, screen = random.Random(seed), Rect(0, 0, 320, 200)
    changes = [
        Rect(*(chance.randint(*span) for span in ((-30, 330), (-30, 210), (1, 60), (1, 60))))
        for _ in range(chance.randint(0, 40))
    ]
    areas, covered = covering(changes, screen), pygame.Mask(screen.size)
    for area in areas:
        assert screen.contains(area)
        covered.draw(pygame.Mask(area.size, fill=True), area.topleft)
    assert covered.count() == sum(area.w * area.h for area in areas)
    for seen in (change.clip(screen) for change in changes):
        assert covered.overlap_area(pygame.Mask(seen.size, fill=True), seen.topleft) == (
            seen.w * seen.h
        )


@pytest.mark.parametrize("size", [(20, 30), (40, 50)])
def test_two_far_changes_are_repainted_apart(size):
    changes = [Rect((5, 5), size), Rect((280, 150), size)]
    assert covering(changes, Rect(0, 0, 320, 200)) == changes


def test_small_changes_that_a_third_joins_are_repainted_as_one():
    changes = [Rect(0, 0, 10, 10), Rect(20, 0, 10, 10), Rect(5, 5, 20, 10)]
    assert covering(changes, Rect(0, 0, 320, 200)) == [Rect(0, 0, 30, 15)]


@pytest.mark.parametrize("changes", [[], [Rect(5, 5, 20, 30)], [Rect(5, 5, 300, 190)]])
def test_one_change_or_none_is_repainted_as_it_is(changes):
    assert covering(changes, Rect(0, 0, 320, 200)) == changes


@pytest.mark.parametrize("colour", ["#ff8020", "#000000a0", "#40c0ff60"])
@pytest.mark.parametrize("opacity", [1, 0.5])
def test_a_fill_looks_like_a_sprite_of_its_colour(colour, opacity):
    filled, drawn, plain = Canvas(), Canvas(), Surface((30, 20), pygame.SRCALPHA)
    plain.fill(colour)
    filled.fill(colour, Rect(-5, 10, 30, 20), opacity)
    drawn.draw(plain, (-5, 10), opacity)
    both = zip(pixels(painted(filled.items)), pixels(painted(drawn.items)), strict=True)
    assert max(abs(one - other) for one, other in both) <= 2
