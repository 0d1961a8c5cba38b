"""Paints shaped glyphs."""

from io import BytesIO
from math import ceil, floor

import pygame
import uharfbuzz as hb
from pygame import Rect, Surface
from pygame.typing import ColorLike

from game.text.fallback import in_colour
from game.text.shaping import Glyph, Shaped

_OVERSAMPLING = 4


def paint(
    sprite: Surface, line: Shaped, pixels: int, colour: ColorLike, origin: tuple[int, int]
) -> None:
    """Paint a line on a sprite. `origin` is the left end of its box, on the baseline."""
    x, y = origin[0] - line.box.left * pixels, origin[1]
    outlines = []
    for glyph in line.glyphs:
        ink = glyph.ink
        left, top = floor(x + ink.left * pixels), floor(y - ink.top * pixels)
        right, bottom = ceil(x + ink.right * pixels), ceil(y - ink.bottom * pixels)
        area = Rect(left, top, max(1, right - left), max(1, bottom - top))
        if glyph.font is None:
            sprite.blit(_empty_box(area, colour), area)
        elif in_colour(glyph.font):
            sprite.blit(_picture(glyph, glyph.font, area), area)
        else:
            outlines.append((glyph, area))
    if not outlines:
        return
    inked = outlines[0][1].unionall([area for _, area in outlines]).clip(sprite.get_rect())
    # Filled together, or a seam would show where letters join.
    raster = hb.RasterDraw()
    raster.extents = hb.RasterExtents(*inked, 0)
    for glyph, _ in outlines:
        scale = glyph.scale * pixels
        raster.transform = (scale, 0, 0, -scale, x + glyph.x * pixels, y - glyph.y * pixels)
        raster.draw_glyph(glyph.font, glyph.number)
    if inked and (image := raster.render()):
        sprite.blit(_tinted(image, colour), inked)


def _tinted(coverage: hb.RasterImage, colour: ColorLike) -> Surface:
    size = coverage.extents.stride, coverage.extents.height
    solid = pygame.Color(colour)
    rgba = bytearray((solid.r, solid.g, solid.b, 0)) * (size[0] * size[1])
    rgba[3::4] = coverage.buffer
    return pygame.image.frombuffer(rgba, size, "RGBA")


def _picture(glyph: Glyph, font: hb.Font, area: Rect) -> Surface:
    """Draw an emoji, which a font holds either as a PNG or as coloured shapes."""
    if png := font.get_glyph_color_png(glyph.number).data:
        loaded = pygame.image.load(BytesIO(png))
        picture = Surface(loaded.size, pygame.SRCALPHA)
        picture.blit(loaded)
        return pygame.transform.smoothscale(picture, area.size)
    extents = font.get_glyph_extents(glyph.number)
    wide, high = area.w / extents.width, area.h / min(-1, extents.height)
    raster = hb.RasterPaint()
    raster.transform = (wide, 0, 0, high, -extents.x_bearing * wide, -extents.y_bearing * high)
    raster.extents = hb.RasterExtents(0, 0, *area.size, 0)
    raster.paint_glyph(font, glyph.number)
    if not (image := raster.render()):
        return Surface(area.size, pygame.SRCALPHA)
    # Imported late, as only this kind of emoji needs it: to undo the premultiplied alpha.
    from PIL import Image

    straight = Image.frombytes("RGBA", area.size, image.buffer, "raw", "BGRa")
    return pygame.image.frombytes(straight.tobytes(), area.size, "RGBA")


def _empty_box(area: Rect, colour: ColorLike) -> Surface:
    """Draw the box that stands for a character that no font has."""
    large = Surface((area.w * _OVERSAMPLING, area.h * _OVERSAMPLING), pygame.SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))
    line = max(_OVERSAMPLING, large.height // 12)
    pygame.draw.rect(large, colour, large.get_rect(), line, border_radius=large.height // 4)
    return pygame.transform.smoothscale(large, area.size)
