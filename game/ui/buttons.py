"""Buttons."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, Unpack

import pygame
from pygame import Color, Surface

from game.colours import mixed
from game.engine.view import Size
from game.language import _
from game.themes import Colour, Theme
from game.ui import shapes
from game.ui.containers import Container, Padded, Padding
from game.ui.controls import Mood
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, HAIR, LABEL, LARGE, NEAR, NOTE, RADIUS, TOUCH, Style
from game.ui.sheet import Sheet
from game.ui.sprites import cached, clear
from game.ui.text import Lettering
from game.ui.widgets import Sizing, Text, Widget

_DIP = 0.96
_ICON = 22

Action = Callable[[], object]


class Kind(Enum):
    """How a button looks."""

    PLAIN = auto()
    MAIN = auto()
    CHOSEN = auto()
    OFF = auto()


class _Face(NamedTuple):
    size: Size
    unit: float
    theme: Theme
    kind: Kind
    icon: str | None = None
    label: Lettering | None = None
    note: Lettering | None = None


class Button(Widget):
    """A button with a label, an icon or both. With no action it is dimmed, and takes no input.

    `key` keeps its focus when the page is rebuilt, and `spoken` is read aloud for it. Both are
    the label by default.
    """

    def __init__(
        self,
        label: str,
        action: Action | None,
        *,
        kind: Kind = Kind.PLAIN,
        icon: str | None = None,
        note: str = "",
        key: Hashable = None,
        style: Style = LABEL,
        spoken: str = "",
        **sizing: Unpack[Sizing],
    ) -> None:
        sizing.setdefault("height", BUTTON)
        super().__init__(**sizing)
        self._texts = [Text(text, how) for text, how in ((label, style), (note, NOTE)) if text]
        self._action, self._kind, self._icon = action, kind if action else Kind.OFF, icon
        self._key = label if key is None else key
        self._spoken = spoken or ". ".join(filter(None, (label, note)))
        if kind is Kind.CHOSEN:
            self._spoken = _("{option}, chosen").format(option=self._spoken)

    def measure_width(self, sheet: Sheet) -> float:
        words = max((text.width(sheet) for text in self._texts), default=0)
        return max(TOUCH, words + self._margin)

    def measure_height(self, sheet: Sheet, width: float) -> float:
        return sum(text.height(sheet, width - self._margin) for text in self._texts) + 2 * HAIR

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        inside = Box(0, 0, box.w - self._margin, box.h - 2 * HAIR)
        places = inside.rows([text.height(sheet, inside.w) for text in self._texts], 0)
        lines = [text.lettering(sheet, at) for text, at in zip(self._texts, places, strict=True)]
        face = _Face(sheet.size(box), sheet.unit, sheet.theme, self._kind, self._icon, *lines)
        if self._action:
            sheet.control(self._key, box, self._spoken, self._action, partial(_paint, face))
        else:
            sheet.picture(box, partial(_paint, face, Mood.REST))

    @property
    def _margin(self) -> float:
        """The width that the words cannot use."""
        return 2 * GAP + (_ICON + GAP if self._icon else 0)


class MainButton(Button):
    """The large, bright button that a page leads to."""

    def __init__(
        self,
        label: str,
        action: Action | None,
        icon: str | None = None,
        key: Hashable = None,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(label, action, kind=Kind.MAIN, icon=icon, key=key, style=LARGE, **sizing)


class IconButton(Button):
    """A small button with only an icon. Its key is `spoken` by default."""

    def __init__(
        self,
        icon: str,
        spoken: str,
        action: Action | None,
        key: Hashable = None,
        kind: Kind = Kind.PLAIN,
    ) -> None:
        key, width = spoken if key is None else key, TOUCH + GAP
        super().__init__(
            "", action, kind=kind, icon=icon, key=key, spoken=spoken, width=width, height=TOUCH
        )


class Tile(Padded):
    """A button with any widget on it."""

    def __init__(
        self,
        child: Widget,
        spoken: str,
        action: Action | None,
        key: Hashable,
        kind: Kind = Kind.PLAIN,
        pad: Padding = (GAP, NEAR),
        **sizing: Unpack[Sizing],
    ) -> None:
        sizing.setdefault("height", TOUCH)
        super().__init__(child, pad, **sizing)
        self._plate = Button("", action, kind=kind, key=key, spoken=spoken)
        self._kind = kind if action else Kind.OFF

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        self._plate.place(sheet, box)
        inks = {Kind.PLAIN: None, Kind.OFF: sheet.theme.quiet}
        super().lay_out(sheet.inked(inks.get(self._kind, ink(sheet.theme, self._kind))), box)


class BareTile(Container):
    """A widget that is a button by itself: a plate shows behind it only under a pointer."""

    def __init__(
        self, child: Widget, spoken: str, action: Action, key: Hashable, **sizing: Unpack[Sizing]
    ) -> None:
        sizing.setdefault("height", TOUCH)
        super().__init__(child, **sizing)
        self._spoken, self._action, self._key = spoken, action, key

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        veil = partial(_veil, sheet.size(box), sheet.px(RADIUS))
        sheet.control(self._key, box, self._spoken, self._action, veil)
        super().lay_out(sheet, box)


class Readable(Container):
    """A widget that takes the focus only so that a listener hears it. Choosing it does nothing."""

    def __init__(self, child: Widget, spoken: str, key: Hashable) -> None:
        super().__init__(child)
        self._spoken, self._key = spoken, key

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        super().lay_out(sheet, box)
        sheet.control(self._key, box, self._spoken, lambda: None).passive = True


def chosen_if(chosen: bool) -> Kind:
    return Kind.CHOSEN if chosen else Kind.PLAIN


def ink(theme: Theme, kind: Kind) -> Colour:
    """The colour of what is written on a button."""
    return {
        Kind.PLAIN: theme.text,
        Kind.MAIN: theme.on_accent,
        Kind.CHOSEN: theme.on_chosen,
        Kind.OFF: theme.quiet + "60",
    }[kind]


@cached
def _paint(face: _Face, mood: Mood) -> Surface:
    sprite = _plate(face.size, face.unit, face.theme, face.kind, mood).copy()
    colour = ink(face.theme, face.kind)
    lines = [face.label.sprite(colour[:7])] if face.label else []
    if face.note:
        lines.append(face.note.sprite(face.theme.quiet if face.kind is Kind.PLAIN else colour[:7]))
    width = max((line.width for line in lines), default=0)
    side = round(_ICON * face.unit) if face.icon else 0
    lead = side + round(8 * face.unit) if face.icon and lines else side
    left = (face.size[0] - width - lead) // 2
    content = clear((width + lead, face.size[1]))
    if face.icon:
        content.blit(shapes.icon(face.icon, side, colour[:7]), (0, (face.size[1] - side) // 2))
    top = (face.size[1] - sum(line.height for line in lines)) // 2
    for line in lines:
        content.blit(line, (lead + (width - line.width) // 2, top))
        top += line.height
    content.set_alpha(Color(colour).a)
    sprite.blit(content, (left, 0))
    return shapes.scaled(sprite, _DIP) if mood is Mood.PRESSED else sprite


@cached
def _veil(size: Size, radius: int, mood: Mood) -> Surface:
    if mood is Mood.REST:
        return clear((1, 1))
    return shapes.plate(size, radius, "#00000050" if mood is Mood.PRESSED else "#ffffff20")


@cached
def _plate(size: Size, unit: float, theme: Theme, kind: Kind, mood: Mood) -> Surface:
    lit = mood is Mood.HOVER
    away = "#000000" if theme.light else "#ffffff"  # from the colour of a main button's text
    fill, edge = {
        Kind.PLAIN: (theme.raised if lit else theme.control, theme.quiet if lit else theme.line),
        Kind.MAIN: (mixed(theme.accent, away, 0.4 if lit else 0.14), theme.gleam),
        Kind.CHOSEN: (theme.chosen, away),
        Kind.OFF: (theme.control + "70", theme.line + "50"),
    }[kind]
    narrow = min(size[0], round(3 * RADIUS * unit)), size[1]  # its middle is the same all along
    sprite = shapes.plate(narrow, round(RADIUS * unit), fill, edge, max(1, round(unit)))
    # Lit from above, and in shadow once pressed.
    shade = clear((1, 2))
    pressed, foot = ("#e0e0e0", "#f1f1f1") if theme.light else ("#c8c8c8", "#dedede")
    shade.fill(pressed if mood is Mood.PRESSED else "#ffffff")
    shade.set_at((0, 1), "#e6dcc8" if kind is Kind.MAIN else foot)
    column = pygame.transform.smoothscale(shade, (1, sprite.height))
    sprite.blit(pygame.transform.scale(column, sprite.size), special_flags=pygame.BLEND_RGB_MULT)
    return shapes.stretched(sprite, size)
