"""Each seat's panel: who it is, how they feel, whether it is their turn, and their pairs."""

from collections.abc import Callable
from functools import partial
from math import pi, sin

import pygame
from pygame import Rect, Surface

from game.engine.canvas import Canvas, Item
from game.engine.tweens import SMOOTH, SPRING
from game.engine.view import Point, Size
from game.language import _
from game.players.characters import Expression
from game.players.looks import Look
from game.rules.cards import Face
from game.text.typefaces import Typeface
from game.themes import INK, PAPER, SEAT_COLOURS, Colour
from game.ui import cards, portraits, shapes, vector
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import (
    COUNT,
    GAP,
    HAIR,
    LABEL,
    LARGE,
    LINE,
    NEAR,
    NOTE,
    RADIUS,
    SCORE,
    TAG,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Prepaint, Sheet
from game.ui.sprites import cached, cached_art, if_ready
from game.ui.table_plan import Spot
from game.ui.text import Align, word

# From these heights a panel has a row for its pairs, and then its portrait above its name.
_TALL, _GRAND = 92, 180
_TWO_ABREAST = 220  # from this width, the level and the status share a line
_AT_REST = 0.88  # of its size when it has stepped forward


class SeatPanel:
    """One seat's panel: its portrait, name, score and pairs."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.score = self.streak = 0
        self.won: tuple[Face, ...] = ()
        self.status: Callable[[], str] = str  # asked when it is drawn, in the language in use
        self.expression = Expression.CALM
        self.playing = False
        self.gone = False  # its player has left, so it shows no face
        self.wordless = False  # where there is room only for its portrait and its count
        self.forward = self.pop = self.hop = self.shrug = self.crowned = 0.0

    @property
    def colour(self) -> Colour:
        return SEAT_COLOURS[self.look.colour]

    def arrange(self, sheet: Sheet, spot: Spot, name: str, level: str, style: CardStyle) -> None:
        self._parent, self._spot, self._style = sheet, spot, style
        self._name, self._level = name, level
        self._written: object = None
        self._drawn: tuple[object, list[Item]] | None = None
        self._portraits: dict[Expression, Surface] = {}

    @property
    def home(self) -> Point:
        """Where its pairs land."""
        self._write()
        return self._pile_at

    @property
    def portrait_at(self) -> Point:
        self._write()
        return self._portrait_at

    @property
    def sheet(self) -> Sheet:
        self._write()
        return self._sheet

    def prepaints(self) -> list[Prepaint]:
        self._write()
        return [partial(self._portrait, one) for one in Expression if self.look.character]

    def _write(self) -> None:
        state = self.status, self.won, self.playing
        if self._written == state:
            return
        self._written = state
        self._sheet = sheet = self._parent.blank(*self._spot)
        box, theme = sheet.box, sheet.theme
        fill, edge = (
            (self.colour, INK if theme.light else "#ffffff")
            if self.playing
            else (theme.panel, None)
        )
        sheet.panel(box, fill, edge, RADIUS)
        if box.h >= _TALL:
            foot, head = box.inset(GAP, NEAR).bottom(min(TOUCH, box.h * 0.26), HAIR)
            count, pile = foot.right(TOUCH, TIGHT)
        else:
            count, head = box.inset(TIGHT, HAIR).right(LINE + NEAR, HAIR)
            pile, head = head.right(LINE * (box.w > 190), HAIR)
            pile = pile.within(h=LINE + GAP)
        if box.h >= _GRAND:
            words, face = head.bottom(TOUCH + TIGHT, 0)
        else:
            share = 0.52 if box.h >= _TALL or self.wordless else 0.3
            face, words = head.left(min(head.h, box.w * share), NEAR)
        if not self.wordless:
            self._write_words(sheet, words, Align.CENTRE if box.h >= _GRAND else Align.START)
        self._lay_pairs(sheet, pile)
        self._portrait_at, self._portrait_pixels = sheet.rect(face).center, min(sheet.size(face))
        self._count_at = sheet.rect(count).center
        self._count_pixels = sheet.px((SCORE if box.h >= _TALL else COUNT).size)

    def _write_words(self, sheet: Sheet, box: Box, align: Align) -> None:
        """Lay out the seat's name, level and status, as far as there is room."""
        status, grand = _("Has left") if self.gone else self.status(), align is Align.CENTRE
        if grand or box.w >= _TWO_ABREAST:
            below = [" · ".join(filter(None, (self._level, status)))]
        elif box.h >= 3 * TAG.size + LINE / 2:
            below = [self._level, status]
        else:
            below = [self._level or status]
        lines = [self._name, *filter(None, below)]
        name, *rows = box.within(h=LINE * len(lines)).rows((6, *[5] * (len(lines) - 1)), 0)
        theme = sheet.theme
        sheet.text(
            self._name, name, LARGE if grand else LABEL, INK if self.playing else theme.text, align
        )
        for line, row in zip(lines[1:], rows, strict=True):
            style, colour = (TAG, INK) if self.playing else (NOTE, theme.quiet)
            sheet.text(line, row, style, colour, align)

    def _lay_pairs(self, sheet: Sheet, space: Box) -> None:
        """Lay out the seat's pairs, the latest on top. Mere slivers are left out."""
        size = self._style.size(*sheet.size(space))
        width = size[0] / sheet.unit
        self._pile_at = sheet.rect(space.left(min(space.w, width * 3))[0]).center
        won = self.won[-max(1, int((space.w - width) / NEAR)) :] if space.w else ()
        pitch = min(width + HAIR, (space.w - width) / max(1, len(won) - 1))
        for index, face in enumerate(won):
            place = space._replace(x=space.x + index * pitch, w=width)
            sheet.picture(place, partial(_won, face, size, self._style))

    def draw(self, canvas: Canvas) -> None:
        self._write()
        self._sheet.draw(canvas, {})
        motion = self.forward, self.pop, self.hop, self.shrug, self.crowned
        state = self._written, self.score, self.streak, self.expression, motion
        if self._drawn is None or self._drawn[0] != state:
            moving = Canvas()
            if not self.gone:
                self._draw_portrait(moving)
            colour = INK if self.playing else self._sheet.theme.text
            count = word(str(self.score), Typeface.NUMBER, self._count_pixels, colour)
            moving.centre(count, self._count_at, scale=1 + 0.6 * self.pop, degrees=self._degrees)
            self._drawn = state, moving.items
        canvas.items += self._drawn[1]

    def _portrait(self, expression: Expression) -> Surface:
        if expression not in self._portraits:
            face = portraits.painted(self.look, self._portrait_pixels, expression)
            self._portraits[expression] = _rimmed(face)
        return self._portraits[expression]

    def _draw_portrait(self, canvas: Canvas) -> None:
        sprite = self._portrait(self.expression if self.look.character else Expression.CALM)
        scale = _AT_REST + (1 - _AT_REST) * self.forward
        up = pygame.Vector2(0, -self._portrait_pixels).rotate(90 * self._spot.facing)
        at = self._portrait_at + up * 0.14 * abs(sin(2 * pi * self.hop))
        shrug = round(9 * sin(2 * pi * self.shrug))
        canvas.centre(sprite, (at.x, at.y), scale=scale, degrees=self._degrees + shrug)
        if self.crowned == 1:
            canvas.centre(_crown(self._crown_pixels), self._crown_at, degrees=self._degrees)
        if self.streak:
            at += (up.rotate(-90) - up) * 0.3
            pixels = round(self._portrait_pixels * min(0.5, 0.26 + 0.04 * self.streak))
            medal, scale = _medal(self.streak, pixels), 1 + 0.35 * sin(pi * self.hop)
            canvas.centre(medal, (at.x, at.y), scale=scale, degrees=self._degrees)

    @property
    def _degrees(self) -> int:
        return self._spot.facing.degrees

    @property
    def _crown_pixels(self) -> int:
        return round(self._portrait_pixels * 0.5)

    @property
    def _crown_at(self) -> Point:
        brow = pygame.Vector2(-0.24, -0.38).rotate(90 * self._spot.facing) * self._portrait_pixels
        return self._portrait_at[0] + brow.x, self._portrait_at[1] + brow.y

    def draw_crowning(self, canvas: Canvas, table: Rect) -> None:
        """Draw the crown as it rises over the table and flies to the winner."""
        if not 0 < self.crowned < 1:
            return
        large = min(table.size) // 2
        rise, flight = SPRING(min(1, self.crowned * 4)), SMOOTH(max(0, self.crowned - 0.6) / 0.4)
        scale = rise * (1 - flight) + flight * self._crown_pixels / large
        at = pygame.Vector2(table.center).lerp(self._crown_at, flight)
        if crown := if_ready(partial(_crown, large), canvas):
            canvas.centre(crown, (at.x, at.y), scale=scale, degrees=self._degrees)


@cached
def _medal(streak: int, pixels: int) -> Surface:
    sprite = shapes.plate((pixels, pixels), pixels // 2, INK, PAPER, max(1, pixels // 14))
    count = word(f"×{streak}", Typeface.NUMBER, pixels // 2, PAPER)
    sprite.blit(count, count.get_rect(center=sprite.get_rect().center))
    return sprite


@cached
def _rimmed(portrait: Surface) -> Surface:
    """A portrait with a white rim, which parts it from a lit panel of the same colour."""
    rim = '<circle cx="100" cy="104" r="96" fill="#ffffff"/>'
    sprite = vector.rasterise(rim, (200, 200), portrait.size)
    sprite.blit(portrait)
    return sprite


@cached_art
def _crown(pixels: int) -> Surface:
    """A crown this wide, worn at an angle."""
    crown = vector.shapes("crown")
    tilted = f'<g transform="translate(60 53) rotate(-24) translate(-50 -35)">{crown}</g>'
    return vector.rasterise(tilted, (120, 106), (pixels * 120 // 100, pixels * 106 // 100))


@cached
def _won(face: Face, size: Size, style: CardStyle) -> Surface:
    """A won card's face, outlined so that it shows against the one below."""
    sprite = cards.face(face, size, style._replace(large_index=True, two_way=False)).copy()
    sprite.blit(shapes.panel(size, cards.corner(size), None, "#00000080", 1))
    return sprite
