"""Paints with the GPU, through SDL's renderer. Each sprite is uploaded once, as a texture.

pygame calls its renderer experimental, so no other file uses it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Surface, Vector2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from game.engine.canvas import OPAQUE, Item
from game.engine.painter import PainterError
from game.engine.pose import Pose, outline
from game.engine.view import Size

# A quad is drawn as two flat triangles, so a wide trapezium would show a kink between them.
_FLIP_STRIPS = 6


@contextmanager
def _failing_as_painter() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:  # the base of pygame's error, and of its renderer's own
        raise PainterError(str(error)) from None


class TexturePainter:
    """A `Painter` that draws every changed frame in full, with vsync."""

    name = "gpu"
    waits_for_refresh = True

    def __init__(self, window: pygame.Window) -> None:
        with _failing_as_painter():
            self._renderer = Renderer(window, accelerated=1, vsync=True)
        self._items: list[Item] = []
        self._backdrop: Surface | None = None
        self._is_valid = False
        # Not a weak dictionary: the collector may run on any thread, and a texture must not.
        self._textures: dict[Surface, Texture] = {}
        self._new_pixels = 0  # uploaded since unused textures were last dropped

    @property
    def size(self) -> Size:
        return self._renderer.get_viewport().size

    def invalidate(self) -> None:
        self._is_valid = False

    def paint(self, items: list[Item], backdrop: Surface) -> bool:
        if self._is_valid and backdrop is self._backdrop and items == self._items:
            return False
        self._items, self._backdrop, self._is_valid = items, backdrop, True
        with _failing_as_painter():
            self._draw_frame()
        if self._new_pixels > backdrop.width * backdrop.height:
            self._drop_unused_textures()
        return True

    def present(self) -> bool:
        self._renderer.present()
        return True

    def screenshot(self) -> Surface:
        self._draw_frame()  # presenting leaves the pixels undefined
        return self._renderer.to_surface()

    def close(self) -> None:
        """Destroy the renderer, after which the window can have a surface or another renderer."""
        self._textures.clear()
        del self._renderer

    def _draw_frame(self) -> None:
        self._renderer.clear()
        if self._backdrop:
            self._texture(self._backdrop).draw(None, self._backdrop.get_rect())
        known = self._textures.get
        for shown, left, top, alpha in self._items:
            if not isinstance(shown, Surface):
                self._draw_pose(shown, left, top, alpha)
            elif alpha == OPAQUE and (texture := known(shown)):
                texture.draw(None, (left, top, *shown.size))
            else:
                # A part that is cut out of a sprite, as in a scrolling list, needs no upload.
                texture = self._texture(shown.get_abs_parent())
                texture.alpha = alpha
                texture.draw((shown.get_abs_offset(), shown.size), (left, top, *shown.size))
                texture.alpha = OPAQUE

    def _draw_pose(self, pose: Pose, left: int, top: int, alpha: int) -> None:
        texture = self._texture(pose.sprite)
        if not (pose.flip or pose.degrees):
            texture.alpha = alpha
            texture.draw(None, (left, top, *pose.size))
            texture.alpha = OPAQUE
            return
        width, left_height, right_height, light = outline(pose.stretched, pose.flip)
        centre = Vector2(left + pose.width / 2, top + pose.height / 2)
        across, down = Vector2(width, 0).rotate(-pose.degrees), Vector2(0, 1).rotate(-pose.degrees)

        def edge(part: float) -> tuple[Vector2, Vector2]:
            """The top and bottom of the upright line that lies this far from the left."""
            middle = centre + across * (part - 0.5)
            half = down * (left_height + (right_height - left_height) * part) / 2
            return middle - half, middle + half

        tints = [(light, light, light, alpha)] * 4
        strips = _FLIP_STRIPS if pose.flip else 1
        for index in range(strips):
            start, end = index / strips, (index + 1) / strips
            (top_left, bottom_left), (top_right, bottom_right) = edge(start), edge(end)
            corners = top_left, top_right, bottom_right, bottom_left
            texture.draw_quad(*corners, (start, 0), (end, 0), (end, 1), (start, 1), *tints)

    def _texture(self, sprite: Surface) -> Texture:
        if sprite not in self._textures:
            texture = Texture(self._renderer, sprite.size, scale_quality=SCALEQUALITY_LINEAR)
            texture.update(sprite)
            texture.blend_mode = pygame.BLENDMODE_BLEND
            self._textures[sprite] = texture
            self._new_pixels += sprite.width * sprite.height
        return self._textures[sprite]

    def _drop_unused_textures(self) -> None:
        used = {
            shown.get_abs_parent() if isinstance(shown, Surface) else shown.sprite
            for shown, *_ in self._items
        }
        self._textures = {
            sprite: texture
            for sprite, texture in self._textures.items()
            if sprite in used or sprite is self._backdrop
        }
        self._new_pixels = 0
