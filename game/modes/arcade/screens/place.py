"""A host's place: the scenery that fills the screen, and the pages that are shown in it."""

import tomllib
from functools import cache, partial
from math import log, sin, tau
from typing import Literal, NamedTuple

import msgspec
from pygame import BLEND_RGBA_MULT, Rect, Surface

from game.assets import place_folder
from game.engine.canvas import Canvas, clipped
from game.engine.view import Size
from game.screens.context import Context
from game.screens.page import Page
from game.themes import Theme, theme_named
from game.ui import shapes, vector
from game.ui.cards import CardStyle
from game.ui.containers import Adaptive, Column, Row
from game.ui.layout import Box
from game.ui.scales import GAP, PAD
from game.ui.sheet import Sheet
from game.ui.sprites import cached_art, if_ready, kept_while_shown
from game.ui.widgets import Widget

WIDTH = 780  # of a page's panes
_COMPOSITIONS = {"wide": (1920, 1080), "square": (1440, 1080), "tall": (1080, 1920)}
_TICK_MS = 100  # scenery moves so slowly that this looks smooth


class _Part(msgspec.Struct):
    """A small drawing that moves over the backdrop. Its places are by composition."""

    drawing: str
    size: tuple[float, float]
    motion: Literal["drift", "bob", "sway", "twinkle"]
    reach: float
    seconds: float
    phase: float
    wide: tuple[float, float]
    square: tuple[float, float]
    tall: tuple[float, float]


class _File(msgspec.Struct):
    ground: str  # the colour of the backdrop's middle
    parts: tuple[_Part, ...]


class _Fit(NamedTuple):
    """The composition that suits an area best, and how it is scaled and cropped to cover it."""

    composition: str
    scale: float
    left: float
    top: float


def _fit(size: Size) -> _Fit:
    def misfit(composition: str) -> float:
        width, height = _COMPOSITIONS[composition]
        return abs(log(width / height * size[1] / size[0]))

    width, height = _COMPOSITIONS[composition := min(_COMPOSITIONS, key=misfit)]
    scale = max(size[0] / width, size[1] / height)
    return _Fit(composition, scale, (size[0] - width * scale) / 2, (size[1] - height * scale) / 2)


class Place:
    """Draws a host's scenery, and gives its colours and card back.

    A theme that insists on its own look, as high contrast does, keeps it and has no scenery.
    """

    def __init__(self, context: Context, host: str) -> None:
        self._context, self.host = context, host
        self._backdrop: Surface | None = None
        self._area = Rect(0, 0, 1, 1)
        self._ms = 0

    @property
    def theme(self) -> Theme:
        return theme_named(self.host) if self._is_shown else self._context.theme

    def card_style(self, deck: str, two_way: bool = False) -> CardStyle:
        style = self._context.card_style(deck, two_way)
        if not self._is_shown or style.theme.own_back:
            return style
        return style._replace(theme=self.theme, back="")

    def arrange(self, area: Rect) -> None:
        if area != self._area:
            self._area, self._backdrop = area, None

    def advance(self, ms: int) -> bool:
        """Let time pass. Returns True if the scenery has moved."""
        if self._context.settings.reduced_motion or not self._backdrop:
            return False
        before, self._ms = self._ms, self._ms + ms
        return before // _TICK_MS != self._ms // _TICK_MS

    def draw(self, canvas: Canvas) -> None:
        if not self._is_shown:
            canvas.fill(self.theme.felt[1], self._area)
            return
        if not (backdrop := self._backdrop or if_ready(self._paint_backdrop, canvas)):
            canvas.fill(_read(self.host).ground, self._area)
            return
        canvas.draw(backdrop, self._area.topleft)
        parts, fit = Canvas(canvas.deferred), _fit(self._area.size)
        for part in _read(self.host).parts:
            self._draw_part(parts, fit, part)
        is_inset = self._area.topleft != (0, 0)
        canvas.items += clipped(parts.items, self._area) if is_inset else parts.items

    @property
    def _is_shown(self) -> bool:
        return not self._context.theme.insists_on_back

    def _paint_backdrop(self) -> Surface:
        """Paint it and hold on to it, since no cache does."""
        self._backdrop = _backdrop(self.host, self._area.size)
        return self._backdrop

    def _draw_part(self, canvas: Canvas, fit: _Fit, part: _Part) -> None:
        seconds = self._ms // _TICK_MS * _TICK_MS / 1000
        swing = part.reach * sin(tau * (seconds / part.seconds + part.phase))
        x, y = getattr(part, fit.composition)
        x, y = x + swing * (part.motion == "drift"), y + swing * (part.motion == "bob")
        if not (
            sprite := if_ready(
                partial(_part, self.host, part.drawing, part.size, fit.scale), canvas
            )
        ):
            return
        canvas.centre(
            sprite,
            (self._area.x + fit.left + x * fit.scale, self._area.y + fit.top + y * fit.scale),
            round(1 - (part.reach + swing) / 2, 1) if part.motion == "twinkle" else 1,
            degrees=round(swing) if part.motion == "sway" else 0,
            fleeting=not self._context.settings.reduced_motion,
        )


@cache
def _read(host: str) -> _File:
    text = (place_folder(host) / "place.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text), _File)


def _scenery(host: str, size: Size) -> str:
    """Return the markup of a place, fitted to this size in pixels."""
    fit = _fit(size)
    drawing = vector.drawing(place_folder(host) / f"{fit.composition}.svg")
    return f'<g transform="translate({fit.left} {fit.top}) scale({fit.scale})">{drawing}</g>'


@kept_while_shown
def _backdrop(host: str, size: Size) -> Surface:
    """Opaque, so that nothing under it is painted."""
    return vector.rasterise_backdrop(_scenery(host, size), size)


@cached_art
def _part(host: str, drawing: str, units: tuple[float, float], scale: float) -> Surface:
    size = max(1, round(units[0] * scale)), max(1, round(units[1] * scale))
    return vector.rasterise(vector.drawing(place_folder(host) / drawing), units, size)


class PlacePage(Page):
    """A page with a place's scenery behind it, and its colours."""

    music = "arcade"
    has_backdrop = True
    place: Place  # a subclass sets it

    def build(self, sheet: Sheet) -> None:
        sheet.theme = self.place.theme
        self.place.arrange(sheet.rect(sheet.box))
        super().build(sheet)

    def update(self, ms: int) -> None:
        super().update(ms)
        self.stale |= self.place.advance(ms)

    def draw(self, canvas: Canvas) -> None:
        self.place.draw(canvas)
        super().draw(canvas)


def lay_postcard(sheet: Sheet, box: Box, host: str) -> None:
    """Fill a box with a small picture of a host's place."""
    sheet.picture(box, partial(_postcard, host, sheet.size(box), sheet.px(GAP)))


@cached_art
def _postcard(host: str, size: Size, radius: int) -> Surface:
    sprite = vector.rasterise(_scenery(host, size), size, size)
    sprite.blit(shapes.plate(size, radius, "#ffffff"), special_flags=BLEND_RGBA_MULT)
    return sprite


def panes(*children: Widget | None, upright_height: float = 680) -> Widget:
    """Panes side by side, or upright one above another, that leave some scenery in sight."""
    wide = Row(*children, gap=PAD, grow=1, max_height=380)
    return Adaptive(wide, Column(*children, gap=PAD, grow=1, max_height=upright_height))
