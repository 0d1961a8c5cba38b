"""The player's own gauges, each of which moves by itself: hearts, combo and charms."""

from dataclasses import dataclass
from functools import partial
from math import pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE, SPRING, Tweens
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.progress import MOST_CHARMS
from game.modes.arcade.rules.route import HEARTS
from game.modes.arcade.rules.table import Table
from game.modes.arcade.screens import art
from game.table.board import HURT
from game.table.effects import GOLD, outlined
from game.themes import PAPER, Colour
from game.ui import shapes, vector
from game.ui.layout import Box
from game.ui.scales import HAIR, TIGHT
from game.ui.sheet import Sheet
from game.ui.sprites import cached

_CRACK = "100 0L84 58L116 92L88 125L100 200"
# By the combo at which each begins.
_HEATS = {
    1: PAPER,
    2: "#ffe9a0",
    4: GOLD,
    7: "#ffa53c",
    10: "#ff7247",
    15: "#ff7ad9",
    20: "#7fe7ff",
}
HOTTEST = 12  # the combo grows no larger on the screen beyond this


def heat(combo: int) -> Colour:
    return _HEATS[max(start for start in _HEATS if start <= combo)]


class Hearts:
    """A row of hearts. A lost one breaks and falls, a new one pops in, and the last one beats."""

    def __init__(self, tweens: Tweens, count: int, most: int) -> None:
        self._tweens, self.count, self.most = tweens, count, most
        self.broken = self.mended = 1.0  # how far the latest is through breaking or returning
        self.beat = 0.0
        self._before = count

    def arrange(self, area: Rect, calm: bool) -> None:
        self._area, self._calm = area, calm

    def set(self, count: int, most: int) -> None:
        if count != self.count:
            self._before = self.count
        if count < self.count and most == self.most:
            self.broken = 0
            self._tweens.to(self, 1100, ease=LINEAR, broken=1)
        elif count > self.count:
            self.mended = 0
            self._tweens.to(self, 700, ease=LINEAR if self._calm else SPRING, mended=1)
        self.count, self.most = count, most

    def thump(self) -> None:
        if not self._calm:
            self._tweens.to(self, 90, beat=1).then(130, beat=0.3).then(90, beat=0.8).then(
                250, beat=0
            )

    def draw(self, canvas: Canvas) -> None:
        area = self._area
        side = min(area.h, area.w // HEARTS)
        step = min(side, (area.w - side) / max(1, self.most - 1))
        heart = art.sprite("marks", "heart", side)
        for index in range(self.most):
            at = area.centerx + (index - (self.most - 1) / 2) * step, area.centery
            canvas.centre(art.silhouette(heart, "#8a90a8"), at, 0.45, scale=0.7)
            if self._before <= index < self.count and self.mended != 1:
                scale = 1 if self._calm else 1 + 1.6 * (1 - self.mended)
                canvas.centre(heart, at, 3 * self.mended, scale=scale)
            elif index < self.count:
                canvas.centre(heart, at, scale=1 + 0.6 * self.beat)
            elif index == self.count and self.broken < 1:
                self._draw_breaking(canvas, Vector2(at), side * 5 // 2)

    def _draw_breaking(self, canvas: Canvas, at: Vector2, side: int) -> None:
        """The lost heart splits and falls. A calm one shows its crack, and fades."""
        at = Vector2(max(at.x, 0.8 * side), max(at.y, side / 2))  # all of it on the screen
        part = 0.25 if self._calm else self.broken
        for way in -1, 1:
            x, y = at + Vector2(way * 0.3 * sin(part * pi / 2), 1.4 * part**3) * side
            degrees = -way * 5 * round(part * 6)
            canvas.centre(_half_heart(side, way), (x, y), 3 * (1 - self.broken), degrees=degrees)


@cached
def _half_heart(pixels: int, way: int) -> Surface:
    sprite = art.sprite("marks", "heart", pixels).copy()
    half = f'<path d="M{_CRACK}H{100 + 100 * way}V0Z" fill="#ffffff"/>'
    mask = vector.rasterise(half, (200, 200), sprite.size)
    sprite.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


class Combo:
    """The combo as one large figure, which grows hotter as it climbs and jumps as it changes."""

    def __init__(self, tweens: Tweens) -> None:
        self._tweens = tweens
        self.value = 1
        self.pop = self.shake = self.halved = 0.0

    def arrange(self, area: Rect, calm: bool) -> None:
        self._area, self._calm = area, calm

    def set(self, value: int) -> None:
        if value == (self.value + 1) // 2 < self.value:
            self.halved = 1
            self._tweens.to(self, 1600, ease=LINEAR, halved=0)
        if value > self.value and not self._calm:
            self._tweens.to(self, 110, ease=SETTLE, pop=1).then(320, pop=0)
        elif value < self.value and not self._calm:
            self.shake = 1
            self._tweens.to(self, 600, ease=LINEAR, shake=0)
        self.value = value

    def draw(self, canvas: Canvas) -> None:
        area, colour = self._area, heat(self.value)
        warmth = min(self.value, HOTTEST) / HOTTEST
        if self.value > 3:
            glow = shapes.glow((area.w // 2, area.h // 2), area.h // 2, colour)
            canvas.centre(glow, area.center, 0.45 * warmth)
        figure = outlined(f"×{self.value}", round(area.h * (0.62 + 0.3 * warmth)), colour)
        x = area.centerx + sin(self.shake * 5 * pi) * self.shake * area.h / 6
        scale = min(1, area.w / figure.width) * (1 + 0.35 * self.pop)
        canvas.centre(figure, (x, area.centery), scale=scale)
        if self.halved:
            sign = outlined("÷2", area.h // 2, HURT)
            canvas.centre(sign, (area.right - sign.width / 2, area.y + area.h / 5), 3 * self.halved)


@dataclass(eq=False)
class _Held:
    """A charm in the rack. `fired` runs from 0 to 1 each time that it fires."""

    fired: float = 1
    label: str = ""
    counter: str = ""


class Rack:
    """The charms that are held. One that fires jumps, glows and shows what it did."""

    def __init__(self, tweens: Tweens, names: list[str]) -> None:
        self._tweens = tweens
        self.held = {name: _Held() for name in names}

    def arrange(self, sheet: Sheet, box: Box, calm: bool) -> None:
        """They lie in one row, or in a row of three over a row of two."""
        if box.w > 3 * box.h:
            cells = box.columns(MOST_CHARMS, HAIR)
        else:
            upper, lower = box.rows(2, 0)
            cells = [*upper.columns(3, HAIR), *lower.inset(box.w / 6, 0).columns(2, HAIR)]
        self._cells, self._calm = [*map(sheet.rect, cells)], calm
        self._blur = sheet.px(TIGHT * 3)

    def set(self, names: list[str]) -> None:
        self.held = {name: self.held.get(name) or _Held() for name in names}

    def count(self, table: Table | None) -> None:
        """Show each charm's counter. Between tables there are none."""
        for name, held in self.held.items():
            held.counter = CHARMS[name].counter(table) if table else ""

    def fire(self, name: str, label: str = "", delay: int = 0) -> None:
        def start(held: _Held) -> None:
            held.fired, held.label = 0, label
            self._tweens.to(held, 1100, ease=LINEAR, fired=1)

        if held := self.held.get(name):
            self._tweens.after(delay, partial(start, held))

    def draw(self, canvas: Canvas) -> None:
        side = min(self._cells[0].size)
        empty = shapes.panel((side * 2 // 3,) * 2, side // 3, "#00000050", "#ffffff38", 1)
        for cell in self._cells[len(self.held) :] if self.held else ():
            canvas.centre(empty, cell.center)
        lying = sorted(zip(self.held.items(), self._cells, strict=False), key=_firing_last)
        for (name, held), cell in lying:
            jump = 0 if self._calm else sin(pi * min(1, held.fired * 2.2))
            if held.fired < 1:
                glow = shapes.glow((side, side), self._blur, GOLD)
                canvas.centre(glow, cell.center, 3 * (1 - held.fired))
            scale = 1 + 0.5 * round(jump, 2)
            canvas.centre(art.charm_badge(name, side), cell.center, scale=scale)
            if held.fired < 1 and held.label:
                label = outlined(held.label, side * 3 // 5, GOLD)
                canvas.centre(label, (cell.centerx, cell.bottom), 4 * (1 - held.fired))
            elif held.counter:
                counter = outlined(held.counter, side * 2 // 5, PAPER)
                canvas.centre(counter, (cell.centerx, cell.centery + side * 2 // 5))


def _firing_last(entry: tuple[tuple[str, _Held], Rect]) -> float:
    return -entry[0][1].fired
