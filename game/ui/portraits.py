"""A seat's face, on a disc of its colour."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Unpack

import pygame
from pygame import Surface, Vector2

from game.assets import ASSETS
from game.players.characters import Expression
from game.players.looks import Look, looks
from game.players.portraits import GUEST_PORTRAIT, drawn_portraits, photo_in
from game.rules.setup import Setup
from game.themes import INK, PAPER, SEAT_COLOURS, Colour
from game.ui import vector
from game.ui.layout import Box
from game.ui.scales import LINE
from game.ui.sheet import Sheet
from game.ui.sprites import cached_art, clear
from game.ui.widgets import Sizing, Widget

_MEMBER_SIDES = {2: 0.58, 3: 0.52, 4: 0.47, 5: 0.43, 6: 0.39}  # by the size of the team


def seat_colour(setup: Setup, seat: int) -> Colour:
    return SEAT_COLOURS[looks(setup.seats)[seat].colour]


class Portrait(Widget):
    """A face that is as large as its space allows, perhaps with an icon as a badge."""

    def __init__(
        self,
        look: Look,
        badge: str | None = None,
        expression: Expression = Expression.CALM,
        **sizing: Unpack[Sizing],
    ) -> None:
        if "width" in sizing:
            sizing.setdefault("height", sizing["width"])
        super().__init__(**sizing)
        self._look, self._badge, self._expression = look, badge, expression

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        square = box.within(w=box.h).within(h=box.w)
        portrait(sheet, square, self._look, self._expression)
        if self._badge:
            corner_badge(sheet, square, self._badge)


def portrait(sheet: Sheet, box: Box, look: Look, expression: Expression = Expression.CALM) -> None:
    """Draw a face as large as the box allows. Only a character has expressions."""
    sheet.picture(box, partial(painted, look, min(sheet.size(box)), expression))


def seat_portrait(sheet: Sheet, box: Box, setup: Setup, seat: int) -> None:
    portrait(sheet, box, looks(setup.seats)[seat])


def corner_badge(sheet: Sheet, face: Box, icon: str) -> None:
    """A small sign on a portrait, at its lower right."""
    side = max(LINE, face.h * 0.32)
    disc = face.right(side)[0].bottom(side)[0]
    sheet.panel(disc, PAPER, INK, side / 2 - 1)
    sheet.icon(icon, disc.inset(side / 6), INK)


def huddle(sheet: Sheet, box: Box, faces: Sequence[Look]) -> None:
    """Draw faces side by side, overlapping as far as they must, with the first in front."""
    side = min(box.h, box.w / (0.4 + 0.6 * len(faces)))
    step = min(side, (box.w - side) / max(1, len(faces) - 1))
    row = box.within(side + step * (len(faces) - 1), side)
    for index, look in reversed(list(enumerate(faces))):
        portrait(sheet, row._replace(x=row.x + index * step, w=side), look)


@cached_art
def painted(look: Look, pixels: int, expression: Expression) -> Surface:
    if look.team:
        return _team(look, pixels)
    if jpeg := photo_in(look.portrait):
        with suppress(pygame.error):  # a garbled photo gives way to the guest's portrait
            return _framed(pygame.image.load(BytesIO(jpeg)), look.colour, pixels)
    if look.character:
        path = look.character.drawing(expression)
    else:
        name = look.portrait if look.portrait in drawn_portraits() else GUEST_PORTRAIT
        path = ASSETS / "portraits" / f"{name}.svg"
    return _disc(SEAT_COLOURS[look.colour], pixels, on_it=vector.drawing(path))


def _team(look: Look, pixels: int) -> Surface:
    """The members in a circle, on one disc, with the first in front."""
    count, sprite = len(look.team), _disc(SEAT_COLOURS[look.colour], pixels)
    side = max(1, round(pixels * _MEMBER_SIDES[count]))
    for index, name in reversed(list(enumerate(look.team))):
        face = _disc(INK, side, 97)
        face.blit(painted(Look(look.colour, name), side, Expression.CALM))
        away = Vector2(-(pixels - side) / 2, 0).rotate(30 + 360 * index / count)
        sprite.blit(face, face.get_rect(center=away + Vector2(pixels / 2)))
    return sprite


def _disc(colour: Colour, pixels: int, radius: float = 91.5, on_it: str = "") -> Surface:
    disc = f'<circle cx="100" cy="104" r="{radius}" fill="{colour}"/>'
    return vector.rasterise(disc + on_it, (200, 200), (pixels, pixels))


def _framed(photo: Surface, colour: int, pixels: int) -> Surface:
    square = clear(photo.size)
    square.blit(photo)
    cut, side = clear((pixels, pixels)), max(1, round(pixels * 0.84))
    small = pygame.transform.smoothscale(square, (side, side))
    cut.blit(small, small.get_rect(center=(pixels / 2, pixels * 0.52)))
    cut.blit(_disc("#ffffff", pixels, 81), special_flags=pygame.BLEND_RGBA_MULT)
    sprite = _disc(SEAT_COLOURS[colour], pixels)
    sprite.blit(cut)
    return sprite
