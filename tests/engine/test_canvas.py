import random

import pygame
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect, Surface

from game.engine.canvas import Canvas, turned
from game.engine.view import Facing, View


def sprite(chance):
    surface = Surface((chance.randint(1, 40), chance.randint(1, 40)), pygame.SRCALPHA)
    surface.fill([chance.randrange(256) for _ in range(4)])
    return surface


def painted(canvas, target, backdrop, items):
    canvas.items = list(items)
    canvas.paint(target, backdrop)
    return pygame.image.tobytes(target, "RGB")


@given(st.integers())
def test_sprites_that_move_fade_double_and_change_places_paint_as_a_full_redraw_does(seed):
    chance = random.Random(seed)
    sprites = [sprite(chance) for _ in range(5)]
    backdrop, screen, canvas, items = (
        Surface((90, 70), depth=32),
        Surface((90, 70), depth=32),
        Canvas(),
        [],
    )
    backdrop.fill("darkgreen")
    for _ in range(25):
        at = chance.randint(-20, 90), chance.randint(-20, 70)
        new = (chance.choice(sprites), *at, chance.choice((255, 120)))
        items.insert(chance.randint(0, len(items)), chance.choice([new, new, *items[:1]]))
        if chance.random() < 0.4:
            items.pop(chance.randrange(len(items)))
        if chance.random() < 0.2:
            chance.shuffle(items)
        whole = painted(Canvas(), screen.copy(), backdrop, items)
        assert painted(canvas, screen, backdrop, items) == whole


def test_an_unchanged_frame_paints_nothing():
    canvas, screen, backdrop = Canvas(), Surface((50, 50)), Surface((50, 50))
    dot = sprite(random.Random(1))
    changed = []
    for x in (3, 3, 4):
        canvas.draw(dot, (x, 3))
        changed.append(canvas.paint(screen, backdrop))
    assert changed == [True, False, True]


@given(st.sampled_from(Facing), st.integers(0, 30), st.integers(0, 30))
def test_a_tap_on_a_turned_sprite_lands_where_it_looks(facing, x, y):
    view = View(Rect(7, 9, 80, 50), facing)
    flag = Surface((8, 4), pygame.SRCALPHA)
    flag.set_at((6, 1), "red")
    shown, left, top, _ = turned((flag, x, y, 255), view)
    red = shown.get_bounding_rect()
    assert view.inward((left + red.x + 0.5, top + red.y + 0.5)) == (x + 6.5, y + 1.5)
