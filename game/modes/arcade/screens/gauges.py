"""How a run stands: its table, hearts, score and multiplier."""

from functools import partial
from math import pi, sin

import pygame
from pygame import Color, Rect, Surface

from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE, SPRING, Tweens
from game.engine.view import Facing
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.table import HEARTS
from game.modes.arcade.screens.plan import RunPlan
from game.players.looks import looks
from game.themes import INK, PAPER, Colour
from game.ui import shapes, vector
from game.ui.portraits import portrait
from game.ui.scales import GAP, GIANT, HAIR, HEADING, LINE, NEAR, NOTE, PAD, SCORE, TIGHT
from game.ui.sheet import Sheet
from game.ui.sprites import cached
from game.ui.text import Align

HURT = "#ff5d5d"
_HEAT = ("#f2c14e", "#ff9a3c", "#ff6240")
_HOTTEST = 8
_CRACK = "12 0L10 7L14 11L10.5 15L12 24"


class Gauges:
    def __init__(self, run: Run, tweens: Tweens) -> None:
        self._tweens, self._look = tweens, looks(run.setup.seats)[0]
        self._tables = run.course.tables
        self.stage, self.hearts, self.multiplier = run.stage, run.hearts, 0
        self.score: float = run.score
        self.broken = self.mended = 1.0  # how far the last heart is through breaking or returning
        self.pop = 0.0
        self._drawn: dict[str, tuple[object, Sheet]] = {}

    @property
    def sheets(self) -> list[Sheet]:
        return [sheet for _, sheet in self._drawn.values()]

    def arrange(self, sheet: Sheet, plan: RunPlan, calm: bool) -> None:
        self._parent, self._plan, self._calm, self._drawn = sheet, plan, calm, {}
        self._hearts = [*map(sheet.rect, plan.hearts.inset(GAP, TIGHT).columns(HEARTS, HAIR))]

    def roll_to(self, score: int) -> None:
        self._tweens.to(self, 0 if self._calm else 650, ease=SETTLE, score=score)

    def heat_to(self, multiplier: int) -> None:
        if multiplier > self.multiplier and not self._calm:
            self._tweens.to(self, 110, ease=SETTLE, pop=1).then(320, pop=0)
        self.multiplier = multiplier

    def lose_heart(self) -> None:
        self.hearts, self.broken = self.hearts - 1, 0
        self._tweens.to(self, 1100, ease=LINEAR, broken=1)

    def regain_heart(self) -> None:
        self.hearts, self.mended = self.hearts + 1, 0
        self._tweens.to(self, 700, ease=LINEAR if self._calm else SPRING, mended=1)

    def draw(self, canvas: Canvas) -> None:
        plan = self._plan
        if self.multiplier > 1:
            rect, heat = self._parent.rect(plan.multiplier), min(self.multiplier, _HOTTEST)
            glow = shapes.glow(rect.size, self._parent.px(6 + 2 * heat), _heat(self.multiplier))
            canvas.centre(glow, rect.center, 0.3 + 0.07 * heat + self.pop)
        parts = (
            (plan.player, self.stage, self._build_player),
            (plan.hearts, None, _build_panel),
            (plan.score, round(self.score), self._build_score),
            (plan.multiplier, (self.multiplier, round(self.pop * 6)), self._build_multiplier),
        )
        for box, state, build in parts:
            name = build.__name__
            if name not in self._drawn or self._drawn[name][0] != state:
                self._drawn[name] = state, self._parent.blank(box, Facing.BOTTOM)
                build(self._drawn[name][1])
            self._drawn[name][1].draw(canvas, {})
        self._draw_hearts(canvas)

    def _build_player(self, sheet: Sheet) -> None:
        sheet.panel(sheet.box)
        inside, theme = sheet.box.inset(GAP, TIGHT), sheet.theme
        if inside.h > 80:
            rest, face = inside.bottom(LINE + 2 * GAP + TIGHT, 0)
        else:
            face, rest = inside.left(inside.h, NEAR)
        portrait(sheet, face, self._look)
        if self._tables:
            pips, rest = rest.bottom(PAD + HAIR, 0)
            row = pips.within(self._tables * 17, NEAR).columns(self._tables, TIGHT)
            for number, pip in enumerate(row, 1):
                now = number == self.stage.number
                fill = theme.accent if number < self.stage.number else theme.line
                fill = theme.chosen if now else fill
                sheet.panel(pip.inset(0, -HAIR * now), fill, fill, HAIR)
        sheet.text(words.table_name(self.stage), rest, HEADING, align=Align.CENTRE)

    def _build_score(self, sheet: Sheet) -> None:
        sheet.panel(sheet.box)
        figure, label = sheet.box.inset(GAP, HAIR).within(h=76).rows((2, 1), 0)
        sheet.text(words.number(round(self.score)), figure, SCORE, align=Align.CENTRE)
        sheet.text(_("Score"), label, NOTE, sheet.theme.quiet, Align.CENTRE)

    def _build_multiplier(self, sheet: Sheet) -> None:
        times, theme = self.multiplier, sheet.theme
        colour = _heat(times) if times else theme.line
        sheet.panel(sheet.box, theme.panel, colour, line=1 + min(times, 2))
        label, body = sheet.box.inset(GAP, TIGHT).bottom(LINE - TIGHT, 0)
        sheet.text(_("Multiplier"), label, NOTE, theme.quiet, Align.CENTRE)
        grown = 0.5 + 0.4 * min(times, _HOTTEST) / _HOTTEST + 0.2 * round(self.pop * 6) / 6
        flame, figure = (
            body.within(w=3 * body.h).columns(2, 0) if body.h < 80 else body.rows((3, 2), 0)
        )
        side = min(flame.w, flame.h) * (grown if body.h >= 80 else 0.3 + 0.7 * grown)
        sheet.picture(flame, partial(_flame, sheet.px(side), colour, times > 0))
        style = GIANT if body.h >= 80 else SCORE
        sheet.text(
            f"×{times}" if times else "–",  # "×0" would say that the next pair scores nothing
            figure,
            style,
            theme.visible(colour) if times else theme.quiet,
            Align.CENTRE,
        )

    def _draw_hearts(self, canvas: Canvas) -> None:
        for index, rect in enumerate(self._hearts):
            side = min(rect.size)
            canvas.centre(heart(side, full=False), rect.center)
            if index == self.hearts - 1 and self.mended != 1:
                scale = 1 if self._calm else 1 + 1.2 * (1 - self.mended)
                canvas.centre(shapes.scaled(heart(side), scale), rect.center, 3 * self.mended)
            elif index < self.hearts:
                canvas.centre(heart(side), rect.center)
            elif index == self.hearts and self.broken < 1:
                self.draw_breaking(canvas, rect, side * 3 // 2)

    def draw_breaking(self, canvas: Canvas, over: Rect, side: int) -> None:
        """The lost heart splits and falls. A calm one shows its crack, and fades."""
        part = 0.25 if self._calm else self.broken
        for way in -1, 1:
            x = over.centerx + way * side * 0.35 * sin(part * pi / 2)
            y = over.centery + side * 1.2 * part**3
            canvas.centre(_half_heart(side, way, round(part * 8)), (x, y), 3 * (1 - self.broken))


def _build_panel(sheet: Sheet) -> None:
    sheet.panel(sheet.box)


def _heat(multiplier: int) -> Colour:
    along = (min(multiplier, _HOTTEST) - 1) / (_HOTTEST - 1) * (len(_HEAT) - 1)
    step = min(int(along), len(_HEAT) - 2)
    return Color(_HEAT[step]).lerp(_HEAT[step + 1], along - step).hex[:7]


@cached
def _flame(pixels: int, colour: Colour, lit: bool) -> Surface:
    sprite = shapes.icon("flame", pixels, colour).copy()
    if lit:
        core = shapes.icon("flame", pixels // 2, "#fff0c2")
        sprite.blit(core, core.get_rect(midbottom=(pixels / 2, pixels * 0.93)))
    return sprite


@cached
def heart(pixels: int, full: bool = True) -> Surface:
    """An empty one is an outline, so that it is known without its colour."""
    paint = f'fill="{HURT}" stroke="{PAPER}"' if full else f'fill="{INK}" stroke="#8a9a9c"'
    drawing = vector.shapes("icons/heart").replace('fill="#000000"', f'{paint} stroke-width="1"')
    return vector.rasterise(drawing, (24, 24), (max(1, pixels),) * 2)


@cached
def _half_heart(pixels: int, way: int, step: int) -> Surface:
    sprite = heart(pixels).copy()
    half = f'<path d="M{_CRACK}H{12 + 12 * way}V0Z" fill="#ffffff"/>'
    sprite.blit(vector.rasterise(half, (24, 24), sprite.size), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.rotozoom(sprite, -way * 4 * step, 1)
