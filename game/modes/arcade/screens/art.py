"""Arcade's small drawings, as sprites and as widgets: charms, marks, medals and twists."""

from functools import partial

import pygame
from pygame import Surface

from game.modes.arcade.play.marks import drawing
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.daily import Medal
from game.modes.arcade.rules.table import Charm, Rule
from game.players.characters import Expression, character
from game.themes import INK, PAPER, Colour
from game.ui import vector
from game.ui.containers import Aligned, Column, Panel, Row
from game.ui.layout import Box
from game.ui.scales import BODY, BUTTON, HAIR, LABEL, PAD, TITLE, WIDE
from game.ui.sheet import Sheet
from game.ui.sprites import cached, cached_art
from game.ui.widgets import ACCENT, CENTRE, Drawing, Text, Widget

_UNITS = (200, 200)  # of every drawing
_DISC = f'<circle cx="100" cy="100" r="94" fill="{PAPER}" stroke="{INK}" stroke-width="7"/>'
_STAR = "M100 38L118 78L161 83L129 112L138 155L100 133L62 155L71 112L39 83L82 78Z"
_RARE_DISC = (
    f'<circle cx="100" cy="100" r="95" fill="#f5b32a" stroke="{INK}" stroke-width="6"/>'
    '<circle cx="100" cy="100" r="77" fill="#fff0b8" stroke="#b9770e" stroke-width="4"/>'
)


@cached
def sprite(kind: str, name: str, pixels: int) -> Surface:
    return vector.rasterise(vector.drawing(drawing(kind, name)), _UNITS, (max(1, pixels),) * 2)


@cached
def charm_badge(name: str, pixels: int) -> Surface:
    """A charm on its disc, which has a gold rim if the charm is rare."""
    disc = _RARE_DISC if CHARMS[name].rare else _DISC
    charm = vector.drawing(drawing("charms", name))
    markup = f'{disc}<g transform="translate(22 22) scale(0.78)">{charm}</g>'
    return vector.rasterise(markup, _UNITS, (max(1, pixels),) * 2)


@cached
def rare_disc(pixels: int) -> Surface:
    """Stands for any rare charm."""
    star = f'<path d="{_STAR}" fill="#f5b32a" stroke="{INK}" stroke-width="7"/>'
    return vector.rasterise(_RARE_DISC + star, _UNITS, (max(1, pixels),) * 2)


@cached_art
def host_face(host: str, pixels: int, expression: Expression) -> Surface:
    markup = vector.drawing(character(host).drawing(expression))
    disc = f'<circle cx="100" cy="104" r="90" fill="{PAPER}" stroke="{INK}" stroke-width="4"/>'
    return vector.rasterise(disc + markup, _UNITS, (max(1, pixels),) * 2)


@cached
def silhouette(shape: Surface, colour: Colour) -> Surface:
    """A drawing's outline alone, filled with one colour."""
    flat = shape.copy()
    flat.fill("#000000", special_flags=pygame.BLEND_RGB_MULT)
    flat.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return flat


def lay_picture(sheet: Sheet, box: Box, kind: str, name: str) -> None:
    sheet.picture(box, partial(sprite, kind, name, min(sheet.size(box))))


def lay_charm(sheet: Sheet, box: Box, name: str) -> None:
    sheet.picture(box, partial(charm_badge, name, min(sheet.size(box))))


def lay_host(sheet: Sheet, box: Box, host: str, expression: Expression = Expression.CALM) -> None:
    sheet.picture(box, partial(host_face, host, min(sheet.size(box)), expression))


def picture(kind: str, name: str, size: float) -> Widget:
    return Drawing(lay_picture, kind, name, width=size, height=size)


def charm(name: str, size: float) -> Widget:
    return Drawing(lay_charm, name, width=size, height=size)


def medal(which: Medal, size: float) -> Widget:
    return picture("medals", which.name.lower(), size)


def explained(rule: Rule, size: float = BUTTON) -> Widget:
    """A charm's or a twist's drawing, beside its name and what it does."""
    shown = charm(rule.id, size) if isinstance(rule, Charm) else picture(*rule.drawing, size)
    name, text = rule.words()
    return Row(shown, Column(Text(name, LABEL, ACCENT), Text(text, BODY), gap=0), gap=PAD)


def unknown_charm(name: str, size: float) -> Widget:
    """The outline of a charm that has not been found."""
    return Drawing(_lay_unknown, name, width=size, height=size)


def heading(text: str) -> Widget:
    """A title on a plate, so that it can be read over any scenery."""
    return Aligned(Panel(Text(text, TITLE, align=CENTRE), (WIDE, HAIR)))


def _lay_unknown(sheet: Sheet, box: Box, name: str) -> None:
    side = min(sheet.size(box))
    sheet.picture(box, lambda: silhouette(sprite("charms", name, side), sheet.theme.line))


def lay_unknown_host(sheet: Sheet, box: Box, host: str) -> None:
    sheet.picture(box, partial(_host_outline, host, min(sheet.size(box)), sheet.theme.line))


@cached_art
def _host_outline(host: str, pixels: int, colour: Colour) -> Surface:
    markup = vector.drawing(character(host).drawing(Expression.CALM))
    return silhouette(vector.rasterise(markup, _UNITS, (max(1, pixels),) * 2), colour)
