"""The menu's pictures: the characters, who take turns to hop, and each mode's scene."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from math import ceil, pi, sin
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.assets import ASSETS
from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, Tweens
from game.engine.view import Size
from game.players.characters import CpuCharacter, Expression, cast
from game.players.looks import Look
from game.screens.context import Context
from game.themes import SEAT_COLOURS
from game.ui import shapes, vector
from game.ui.layout import Box
from game.ui.portraits import painted
from game.ui.scales import BIG_BUTTON, RADIUS, TIGHT
from game.ui.sheet import Sheet
from game.ui.sprites import cached_art, clear, if_ready

_EVERY_MS, _HOP_MS = 2600, 600
_HOP = 0.16  # of a face's height
_STRIDE = 3  # characters that hop one after another are this far apart
_OVERLAP = 0.8  # from one face to the next, at the least, in widths of a face
_ART_SIZE = 800, 600


class Cast:
    """The characters on offer. Now and then one hops, unless motion is reduced."""

    def __init__(self, context: Context, tweens: Tweens) -> None:
        self.characters = [one for one in cast() if one.level in context.policy.levels]
        self._context, self._tweens = context, tweens
        self._order = cycle([one for n in range(_STRIDE) for one in self.characters[n::_STRIDE]])
        self._hopper: CpuCharacter | None = None
        self.hop = 1.0
        tweens.after(_EVERY_MS, self._next)

    def draw_row(self, sheet: Sheet, box: Box, characters: Sequence[CpuCharacter]) -> None:
        """Draw faces side by side. If they are cramped, they stand high and low in turn."""
        gaps = len(characters) - 1
        side = min(box.h, box.w / (1 + gaps * _OVERLAP))
        if box.h > 1.5 * side:
            side = min(box.h / 1.7, box.w / (1 + gaps / 2))
        step = min(side, (box.w - side) / max(1, gaps))
        rise = min(box.h - side, side * 0.75 if step < side else 0)
        area = box.within(side + gaps * step, side + rise)
        for index, character in enumerate(characters):
            place = Box(area.x + index * step, area.y + index % 2 * rise, side, side)
            sheet.animation(partial(self._draw, character, sheet.rect(place)))

    def _draw(self, character: CpuCharacter, rect: Rect, canvas: Canvas) -> None:
        hops = character is self._hopper and self.hop < 1
        look = Look(cast().index(character) % len(SEAT_COLOURS), character=character)
        calm, pleased = (
            partial(painted, look, rect.w, e) for e in (Expression.CALM, Expression.PLEASED)
        )
        if sprite := (hops and if_ready(pleased, canvas)) or if_ready(calm, canvas):
            lift = sin(pi * self.hop) * _HOP * rect.h if hops else 0
            canvas.draw(sprite, (rect.x, rect.y - lift))

    def _next(self) -> None:
        self._tweens.after(_EVERY_MS, self._next)
        if not self._context.settings.reduced_motion:
            self._hopper, self.hop = next(self._order), 0
            self._tweens.to(self, _HOP_MS, ease=LINEAR, hop=1)


def draw_mode(sheet: Sheet, box: Box, name: str, icon: str) -> None:
    """Fill the box with a mode's picture. A mode that has none shows its icon."""
    if (path := ASSETS / "art" / "modes" / f"{name}.svg").exists():
        sheet.picture(box, partial(_cropped, path, sheet.size(box), sheet.px(RADIUS - TIGHT)))
    else:
        sheet.icon(icon, box.within(BIG_BUTTON, BIG_BUTTON), sheet.theme.accent)


@cached_art
def _cropped(path: Path, size: Size, radius: int) -> Surface:
    scale = max(size[0] / _ART_SIZE[0], size[1] / _ART_SIZE[1])
    covering = ceil(_ART_SIZE[0] * scale), ceil(_ART_SIZE[1] * scale)
    picture, sprite = vector.rasterise(vector.drawing(path), _ART_SIZE, covering), clear(size)
    sprite.blit(picture, picture.get_rect(center=sprite.get_rect().center))
    sprite.blit(shapes.plate(size, radius, "#ffffff"), special_flags=pygame.BLEND_RGBA_MIN)
    return sprite
