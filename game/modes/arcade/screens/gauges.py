"""What Arcade shows beside the cards: its table, hearts, score, multiplier and a line of news."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from math import pi, sin
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from game.engine.audio import Audio
from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE, SPRING, Tweens
from game.engine.view import Facing, Point
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play.cues import Announced, Awaited, Cleared, Dealt, Scored
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.stages import Stage
from game.modes.arcade.play.table import HEARTS, Flip, Outcome, Table
from game.modes.arcade.screens.examples import Announcement
from game.players.looks import looks
from game.rules.cards import Face
from game.table import cues, pacing
from game.table.board import HURT
from game.table.view import Gauges
from game.themes import INK, PAPER, Colour
from game.ui import shapes, vector
from game.ui.cards import CardStyle
from game.ui.confetti import Confetti
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BUTTON,
    GAP,
    GIANT,
    HAIR,
    HEADING,
    LARGE,
    LINE,
    NEAR,
    NOTE,
    PAD,
    SCORE,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.sprites import cached
from game.ui.text import Align
from game.ui.words import write_number

_TOOLS = 2 * TOUCH + GAP
_NEWS_MS = 1500  # that a match stays in the line above the cards
_RISES = 3  # sounds for the multiplier, each higher than the last
_HEAT = ("#f2c14e", "#ff9a3c", "#ff6240")
_HOTTEST = 8
_CRACK = "12 0L10 7L14 11L10.5 15L12 24"


class RunPlan(NamedTuple):
    cards: Box
    player: Box
    hearts: Box
    score: Box
    multiplier: Box
    note: Box
    tools: Box | None
    caption: Box | None


def plan_run(box: Box, wide: bool, tools: bool, captions: bool) -> RunPlan:
    if wide:
        column, rest = box.left(min(max(164, box.w * 0.17), 200), PAD)
        player, hearts, score, multiplier = column.within(h=560).rows((5, 2.4, 4, 7))
        note, cards = rest.top(TOUCH + NEAR, PAD)
        corner, note = note.right(_TOOLS) if tools else (None, note)
    else:
        top, rest = box.top(BUTTON)
        corner, player = top.right(_TOOLS) if tools else (None, top)
        player, hearts = player.columns((11, 10))
        gauges, rest = rest.top(BIG_BUTTON)
        score, multiplier = gauges.columns(2)
        note, cards = rest.top(TOUCH + NEAR, PAD)
    caption, cards = cards.bottom(BADGE, NEAR) if captions else (None, cards)
    return RunPlan(cards, player, hearts, score, multiplier, note, corner, caption)


class _Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class RunGauges(Gauges):
    """Shows how a run stands, and announces each table's twists."""

    def __init__(self, run: Run, tweens: Tweens, audio: Audio | None) -> None:
        super().__init__(tweens, audio)
        self._look, self._tables = looks(run.setup.seats)[0], run.course.tables
        self.stage, self.hearts = run.stage, run.hearts
        self.score: float = run.score
        self.multiplier = self._true_multiplier = 0  # the first is shown, and may lag
        self.broken = self.mended = 1.0  # how far the last heart is through breaking or returning
        self.pop = 0.0
        self._announcement: Announcement | None = None
        self._confetti = Confetti()
        self._news, self._news_until = ("", _Tone.PLAIN), 0
        self._advice = ""  # takes the place of the news when there is none
        self._drawn: dict[Box, tuple[object, Sheet]] = {}

    def arrange(self, sheet: Sheet, plan: RunPlan, style: CardStyle, calm: bool) -> None:
        self._parent, self._plan, self._style, self._calm = sheet, plan, style, calm
        self._drawn = {}
        self._hearts = [*map(sheet.rect, plan.hearts.inset(GAP, TIGHT).columns(HEARTS, HAIR))]
        if self._announcement:
            self._announcement.arrange(sheet, plan.cards, style, calm)

    @property
    def sheets(self) -> list[Sheet]:
        announced = [self._announcement.sheet] if self._announcement else []
        return [*(sheet for _state, sheet in self._drawn.values()), *announced]

    @property
    def space(self) -> tuple[float, float]:
        """The width and height that are left for the cards."""
        return self._plan.cards.w, self._plan.cards.h

    def home(self, seat: int) -> Point:
        return self._parent.rect(self._plan.score).center

    def follow(self, cue: cues.Cue) -> None:
        match cue:
            case cues.NewTable() if self._announcement:
                self._announcement.close()
                self._announcement = None
            case Announced(stage):
                self._announcement = Announcement(stage.twists, self._tweens)
                self._announcement.arrange(self._parent, self._plan.cards, self._style, self._calm)
                self._begin_stage(stage, multiplier=0)
                self._sound("hint")
            case Dealt(table):
                self._begin_stage(table.stage, table.multiplier)
            case cues.Peeked(is_answer=False):
                self._tell(_("Look, and remember!"), _Tone.GOOD)
            case Scored(flip, table):
                self._after(pacing.FLIP, partial(self._show_outcome, flip, table))
            case cues.AwaitsTap():
                self._tell(_("Tap to go on"))
            case cues.Moved():
                self._tell(_("Two cards trade places!"), _Tone.GOOD)
            case cues.Spun():
                self._tell(_("The table turns!"), _Tone.GOOD)
            case Awaited(table):
                self._advice = words.advice(table)
                self._end_news()
            case Cleared():
                self._celebrate_table(cue)

    def land(self, cue: cues.Collected, face: Face) -> None:
        self._tweens.to(self, 0 if self._calm else 650, ease=SETTLE, score=cue.scores[0])

    def _begin_stage(self, stage: Stage, multiplier: int) -> None:
        self.stage, self._true_multiplier = stage, multiplier
        self._heat_to(multiplier)
        self._tell(words.size(stage))

    def _show_outcome(self, flip: Flip, table: Table) -> None:
        if flip.outcome is Outcome.MATCH:
            worked = f"{flip.points // flip.times} × {flip.times} = {write_number(flip.points)}"
            self._tell(f"{_('Lucky!')} {worked}" if flip.lucky else worked, _Tone.GOOD, _NEWS_MS)
            if not flip.lucky:
                # It drops once the pair has scored, so that it agrees with the sum that is shown.
                self._after(_NEWS_MS, lambda: self._heat_to(self._true_multiplier))
        elif flip.cost_heart:
            self.hearts, self.broken = self.hearts - 1, 0
            self._tweens.to(self, 1100, ease=LINEAR, broken=1)
            self._tell(_("You had seen that card. It costs a heart."), _Tone.BAD)
            self._sound("heartlost")
        elif table.multiplier > self._true_multiplier:
            self._sound(f"multiplier{min(_RISES, (table.multiplier + 2) // 3)}")
        elif flip.outcome is Outcome.MISS:
            self._sound("miss")
        self._true_multiplier = table.multiplier
        self._heat_to(max(table.multiplier, flip.times))

    def _heat_to(self, multiplier: int) -> None:
        if multiplier > self.multiplier and not self._calm:
            self._tweens.to(self, 110, ease=SETTLE, pop=1).then(320, pop=0)
        self.multiplier = multiplier

    def _celebrate_table(self, cue: Cleared) -> None:
        perfect = cue.table.score == cue.table.stage.best_score
        text = _("A perfect table!") if perfect else _("Table cleared!")
        if cue.heart_back:
            text = f"{text} {_('You get a heart back.')}"
            self.hearts, self.mended = self.hearts + 1, 0
            self._tweens.to(self, 700, ease=LINEAR if self._calm else SPRING, mended=1)
        self._tell(text, _Tone.GOOD)
        self._sound("heartback" if cue.heart_back else "star")
        if not self._calm:
            self._confetti.age = 0
            self._tweens.to(self._confetti, 2200, ease=LINEAR, age=1)

    def _tell(self, text: str, tone: _Tone = _Tone.PLAIN, ms: int = 0) -> None:
        """Show news in the line above the cards. With no `ms`, it stays until the next turn."""
        self._news, self._news_until = (text, tone), self._tweens.now + ms
        if ms:
            self._after(ms, partial(self._end_news, self._news_until))

    def _end_news(self, only_if_until: int | None = None) -> None:
        if self._news_until <= self._tweens.now and only_if_until in (None, self._news_until):
            self._news = self._advice, _Tone.PLAIN

    def draw_behind(self, canvas: Canvas) -> None:
        """Redden the screen's edge for a lost heart. Four strips cost far less than a frame."""
        if self.broken == 1:
            return
        screen, line = self._parent.rect(self._parent.box), self._parent.px(NEAR)
        across, down = (screen.w, line), (line, screen.h)
        corners = (0, 0), (0, screen.h - line), (0, 0), (screen.w - line, 0)
        for size, corner in zip((across, across, down, down), corners, strict=True):
            canvas.draw(shapes.panel(size, 0, HURT), corner, 2 * (1 - self.broken))

    def draw(self, canvas: Canvas) -> None:
        plan = self._plan
        if self.multiplier > 1:
            rect, heat = self._parent.rect(plan.multiplier), min(self.multiplier, _HOTTEST)
            glow = shapes.glow(rect.size, self._parent.px(6 + 2 * heat), _heat(self.multiplier))
            canvas.centre(glow, rect.center, 0.3 + 0.07 * heat + self.pop)
        multiplier = self.multiplier, round(self.pop * 6)
        self._draw_part(canvas, plan.player, self.stage, self._build_player)
        self._draw_part(canvas, plan.hearts, None, _build_panel)
        self._draw_part(canvas, plan.score, round(self.score), self._build_score)
        self._draw_part(canvas, plan.multiplier, multiplier, self._build_multiplier)
        self._draw_hearts(canvas)
        self._draw_part(canvas, plan.note, self._news, partial(_build_line, *self._news))
        if plan.caption and self.caption:
            text = self.caption(Facing.BOTTOM)
            self._draw_part(canvas, plan.caption, text, partial(_build_line, text, _Tone.PLAIN))

    def draw_in_front(self, canvas: Canvas) -> None:
        if self._announcement:
            self._announcement.draw(canvas)
        self._confetti.draw(canvas, self._parent.size(self._parent.box))

    def _draw_part(
        self, canvas: Canvas, box: Box, state: object, build: Callable[[Sheet], None]
    ) -> None:
        """Draw one gauge, laying it out again only if its state has changed."""
        if box not in self._drawn or self._drawn[box][0] != state:
            self._drawn[box] = state, self._parent.blank(box, Facing.BOTTOM)
            build(self._drawn[box][1])
        self._drawn[box][1].draw(canvas, {})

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
        sheet.text(write_number(round(self.score)), figure, SCORE, align=Align.CENTRE)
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
                self._draw_breaking(canvas, rect, side * 3 // 2)

    def _draw_breaking(self, canvas: Canvas, over: Rect, side: int) -> None:
        """The lost heart splits and falls. A calm one shows its crack, and fades."""
        part = 0.25 if self._calm else self.broken
        for way in -1, 1:
            x = over.centerx + way * side * 0.35 * sin(part * pi / 2)
            y = over.centery + side * 1.2 * part**3
            canvas.centre(_half_heart(side, way, round(part * 8)), (x, y), 3 * (1 - self.broken))


def _build_line(text: str, tone: _Tone, sheet: Sheet) -> None:
    theme, inside = sheet.theme, sheet.box.inset(PAD, HAIR)
    if tone is not _Tone.PLAIN:
        fill, ink = (theme.accent, theme.on_accent) if tone is _Tone.GOOD else (HURT, INK)
        sheet.panel(sheet.box, fill, theme.gleam)
        sheet.text(text, inside, HEADING, ink, Align.CENTRE)
    elif text:
        sheet.panel(sheet.box)
        sheet.text(text, inside, LARGE, align=Align.CENTRE)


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
