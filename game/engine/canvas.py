"""The list of sprites that make up a frame. Scenes add to it, and a painter shows it.

Painters recognise a sprite by identity, so it must not be changed once it has been drawn.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache

from pygame import SRCALPHA, Rect, Surface, Vector2

from game.engine.pose import Pose, posed, render
from game.engine.view import Facing, Point, View

OPAQUE = 255
Item = tuple[Surface | Pose, int, int, int]  # what is shown, left, top, alpha


class Canvas:
    """Collects the items of one frame, from back to front."""

    def __init__(self, deferred: list[Callable[[], object]] | None = None) -> None:
        self.items: list[Item] = []
        # Slow painting that this frame went without. With None, a frame waits for all of it.
        self.deferred = deferred

    def draw(self, sprite: Surface | Pose, topleft: Point, opacity: float = 1) -> None:
        if opacity > 0:
            alpha = OPAQUE if opacity >= 1 else round(opacity * OPAQUE)
            self.items.append((sprite, round(topleft[0]), round(topleft[1]), alpha))

    def centre(
        self,
        sprite: Surface,
        centre: Point,
        opacity: float = 1,
        *,
        scale: float = 1,
        degrees: float = 0,
        flip: float = 0,
        fleeting: bool = False,
    ) -> None:
        """Draw a sprite round a point, rotated anticlockwise by `degrees`.

        `flip` turns it over in perspective, from 0 to 1. Past 0.5, give the card's other side.
        A `fleeting` sprite never rests in this pose, so a painter may draw it roughly.
        """
        shown: Surface | Pose = sprite
        if scale != 1 or degrees or flip:
            size = sprite.width * scale, sprite.height * scale
            shown = posed(sprite, size, flip, degrees, fleeting)
        self.draw(shown, (centre[0] - shown.width // 2, centre[1] - shown.height // 2), opacity)

    def stretch(
        self, sprite: Surface, rect: Rect, opacity: float = 1, *, fleeting: bool = False
    ) -> None:
        """Draw a sprite so that it fills a rectangle."""
        self.draw(posed(sprite, rect.size, fleeting=fleeting), rect.topleft, opacity)

    def fill(self, colour: str, rect: Rect, opacity: float = 1) -> None:
        """Draw a rectangle of one colour, which may carry alpha."""
        self.stretch(_pixel(colour), rect, opacity)


@lru_cache(maxsize=16)
def _pixel(colour: str) -> Surface:
    sprite = Surface((1, 1), SRCALPHA)
    sprite.fill(colour)
    return sprite


def faded(items: Iterable[Item], opacity: float) -> list[Item]:
    return [(shown, x, y, round(alpha * opacity)) for shown, x, y, alpha in items]


def moved(items: Iterable[Item], right: int, down: int) -> list[Item]:
    return [(shown, x + right, y + down, alpha) for shown, x, y, alpha in items]


def transformed(
    items: Iterable[Item],
    pivot: Point,
    *,
    scale: float = 1,
    degrees: float = 0,
    fleeting: bool = False,
) -> list[Item]:
    """Zoom and rotate items as one picture, anticlockwise about a point."""
    if scale == 1 and not degrees:
        return list(items)
    result = []
    for shown, left, top, alpha in items:
        offset = Vector2(left + shown.width / 2, top + shown.height / 2) - pivot
        x, y = offset.rotate(-degrees) * scale + pivot
        new = _changed(shown, scale, degrees, fleeting)
        result.append((new, round(x - new.width / 2), round(y - new.height / 2), alpha))
    return result


def turned(items: Iterable[Item], view: View) -> list[Item]:
    """Convert items from a reader's coordinates to the screen's."""
    area, facing = view
    if not facing:
        return moved(items, area.x, area.y)
    result, poses = [], {}
    for shown, x, y, alpha in items:
        if shown not in poses:
            poses[shown] = _changed(shown, 1, facing.degrees)
        if facing is Facing.LEFT:
            x, y = area.right - y - shown.height, area.top + x
        elif facing is Facing.TOP:
            x, y = area.right - x - shown.width, area.bottom - y - shown.height
        else:
            x, y = area.left + y, area.bottom - x - shown.width
        result.append((poses[shown], x, y, alpha))
    return result


def _changed(
    shown: Surface | Pose, scale: float, degrees: float, fleeting: bool = False
) -> Surface | Pose:
    if isinstance(shown, Surface):
        return posed(shown, (shown.width * scale, shown.height * scale), 0, degrees, fleeting)
    width, height = shown.stretched
    size = width * scale, height * scale
    return posed(
        shown.sprite, size, shown.flip, shown.degrees + degrees, fleeting or shown.fleeting
    )


def clipped(items: Iterable[Item], area: Rect) -> list[Item]:
    """Return the parts of items that lie inside an area."""
    result = []
    for item in items:
        shown, left, top, alpha = item
        place = Rect(left, top, shown.width, shown.height)
        if area.contains(place):
            result.append(item)
        elif seen := place.clip(area):
            part = _part(shown, seen.x - left, seen.y - top, seen.w, seen.h)
            result.append((part, seen.x, seen.y, alpha))
    return result


@lru_cache(maxsize=32)
def _part(shown: Surface | Pose, left: int, top: int, width: int, height: int) -> Surface:
    """Cached, so that a painter sees that the part has not changed."""
    if isinstance(shown, Surface):
        return shown.subsurface(left, top, width, height)
    whole, part = render(shown), Surface((width, height), SRCALPHA)
    part.blit(whole, whole.get_rect(center=(shown.width // 2 - left, shown.height // 2 - top)))
    return part
