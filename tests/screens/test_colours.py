"""Text can be read in every theme, and in one that is made from any colours."""

from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.colours import READABLE, contrast, from_channels
from game.engine.canvas import Canvas
from game.engine.pose import Pose, render
from game.themes import Artwork, recoloured, theme_named, themes
from game.ui import cards, text
from game.ui.buttons import Button, Kind, ink
from game.ui.controls import Mood
from game.ui.felt import woven
from game.ui.sheet import Sheet
from tests.player import launched
from tests.tour import tour

COLOURS = st.tuples(*[st.integers(0, 255) | st.sampled_from([0, 118, 255])] * 3).map(from_channels)


def colours_of(surface):
    points = ((x, y) for x in range(surface.width) for y in range(surface.height))
    return {from_channels(surface.get_at(point)[:3]) for point in points}


def least_contrast(theme):
    """Of every ink on every ground, with the cloth and the buttons as they are really painted."""
    inks = theme.text, theme.quiet, theme.accent
    grounds = {theme.panel, theme.control, theme.raised, *colours_of(woven(theme, (9, 9)))}
    pairs = [(colour, ground) for colour in inks for ground in grounds]
    pairs += [(theme.on_accent, theme.accent), (theme.book.rubric, theme.book.paper)]
    for kind in (Kind.PLAIN, Kind.MAIN, Kind.CHOSEN):
        sheet = Sheet((800, 480), 540, theme)
        Button("", print, kind=kind).place(sheet, sheet.box.within(40, 40))
        for mood in Mood:
            for ground in colours_of(sheet.controls[0].look(mood).subsurface(20, 6, 1, 26)):
                written = inks if kind is Kind.PLAIN else [ink(theme, kind)]
                pairs += [(colour, ground) for colour in written]
    return min(contrast(*pair) for pair in pairs)


@pytest.mark.parametrize("theme", themes(), ids=lambda theme: theme.id)
def test_a_built_in_theme_is_readable(theme):
    assert least_contrast(theme) >= READABLE


@settings(max_examples=150, derandomize=True, deadline=None)
@given(COLOURS, st.none() | COLOURS)
def test_any_colours_make_a_readable_theme(main, accent):
    assert least_contrast(recoloured(theme_named("emerald"), main, accent)) >= READABLE


@settings(max_examples=25, derandomize=True, deadline=None)
@given(COLOURS, st.lists(COLOURS, min_size=4, max_size=4))
def test_text_is_readable_on_any_background(main, patches):
    pixels = b"".join(bytes.fromhex(patch[1:] + "ff") for patch in patches)
    theme = recoloured(theme_named("emerald"), main, None)
    assert least_contrast(replace(theme, background=Artwork(Path(), pixels, (2, 2)))) >= READABLE


def test_colours_that_are_readable_already_are_kept():
    theme = recoloured(theme_named("emerald"), "#0b3d5c", "#ffc845")
    assert (theme.felt[0], theme.accent) == ("#0b3d5c", "#ffc845")


def test_high_contrast_keeps_its_back_whatever_the_deck(player):
    def backs():
        return {cards.back((50, 70), player.context.card_style(d)) for d in ("cards", "animals")}

    assert len(backs()) == 2
    player.change(theme="contrast")
    assert len(backs()) == 1


def test_no_screen_has_faint_text_in_the_light_theme(tmp_path, monkeypatch):
    inks, sprite = {}, text.Lettering.sprite

    def noted(lettering, colour, *align):
        drawn = sprite(lettering, colour, *align)
        inks[drawn] = lettering.lines, colour
        return drawn

    monkeypatch.setattr(text.Lettering, "sprite", noted)
    with launched(tmp_path, theme="daylight") as player:
        faint, seen = [], 0
        for stop in tour(player):
            canvas, screen = Canvas(), woven(player.context.theme, (800, 480))
            player.scene.draw(canvas)
            for drawn, left, top, alpha in canvas.items:
                place = pygame.Rect((left, top), drawn.size).clip(screen.get_rect())
                if drawn in inks and alpha == 255 and place:
                    lines, colour = inks[drawn]
                    ground = from_channels(pygame.transform.average_color(screen, place)[:3])
                    seen += 1
                    if contrast(colour, ground) < READABLE and colour != player.context.theme.line:
                        faint.append((stop, lines, colour, ground))
                if alpha > 127:
                    screen.blit(render(drawn) if isinstance(drawn, Pose) else drawn, (left, top))
        assert seen > 100
        assert faint == []
