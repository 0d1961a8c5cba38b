"""Paints on the processor, and only the areas that differ from the last frame."""

from collections import OrderedDict
from collections.abc import Iterator
from itertools import compress, count, filterfalse, islice
from operator import is_not

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, SRCALPHA, Color, Rect, Surface, Window, error

from game.engine.areas import covering
from game.engine.canvas import OPAQUE, Item
from game.engine.pose import Pose, posed, render
from game.engine.sdl import show_areas
from game.engine.view import Size

_FLIP_STEPS = 16  # about one to a frame. Backs share them, and a card turns back through its own
_FEW = 6  # items that differ. More may be the same ones, shifted along the list
_SMOOTH_SHARE = 0.25  # of the screen's pixels: a larger sprite takes too long to scale smoothly
_FINE_SCREEN = 2560 * 1440  # with more pixels than this, rough edges on a moving sprite go unseen
_RECENT_SHARE = 0.25  # of the screen's pixels, for poses that may be shown again

Blit = tuple[Surface | Color, Rect, int]  # what is shown, its place, alpha


class SoftwarePainter:
    """A `Painter` that blits to the window's surface."""

    name = "software"
    waits_for_refresh = False

    def __init__(self, window: Window) -> None:
        self._window = window
        self._target = window.get_surface()
        self._unseen: list[Rect] | None = None  # painted, and not yet presented. None is all of it
        self._items: list[Item] = []
        self._blits: list[Blit] = []  # one for each item
        self._rects: list[Rect] = []  # likewise
        self._backdrop: Surface | None = None
        self._ground = self._target  # the backdrop in the window's format, for fast blits
        self._recent: OrderedDict[Pose, Surface] = OrderedDict()
        self._recent_pixels = 0

    @property
    def size(self) -> Size:
        return self._target.size

    def invalidate(self) -> None:
        self._target, self._backdrop = self._window.get_surface(), None

    def paint(self, items: list[Item], backdrop: Surface) -> bool:
        self._unseen = areas = covering(self._changes(items), self._target.get_rect())
        if backdrop is not self._backdrop:
            self._backdrop, self._ground = backdrop, _in_format_of(self._target, backdrop)
            self._unseen, areas = None, [self._target.get_rect()]
        for area in areas:
            self._repaint(area)
        self._target.set_clip(None)
        return bool(areas)

    def present(self) -> bool:
        if self._unseen:
            return show_areas(self._window, self._unseen)
        try:
            self._window.flip()
        except error:
            return False
        return True

    def screenshot(self) -> Surface:
        return self._target

    def close(self) -> None:
        """The window owns the surface, so there is nothing to release."""

    def _repaint(self, area: Rect) -> None:
        target = self._target
        target.set_clip(area)
        blits = [self._blits[index] for index in area.collidelistall(self._rects)]
        hiding = [n for n, blit in enumerate(blits) if blit[1].contains(area) and _is_opaque(blit)]
        if hiding:
            del blits[: hiding[-1]]
        else:
            target.blit(self._ground, area, area)
        for sprite, place, alpha in blits:
            if isinstance(sprite, Color):
                _fill(target, sprite, place.clip(area), alpha)
            elif alpha == OPAQUE:
                target.blit(sprite, place)
            else:
                usual = OPAQUE if sprite.get_flags() & SRCALPHA else None
                sprite.set_alpha(alpha)
                target.blit(sprite, place)
                sprite.set_alpha(usual)

    def _changes(self, items: list[Item]) -> list[Rect]:
        """Take on a new list of items, and return the places of those that differ."""
        before, self._items = self._items, items
        if len(before) == len(items):
            unlike = [*islice(_unlike(before, items), _FEW + 1)]
            if len(unlike) <= _FEW:
                return self._replace_items(unlike, before)
        return self._replace_stretch(before)

    def _replace_items(self, indexes: list[int], before: list[Item]) -> list[Rect]:
        """The quick way, for the many frames in which a few sprites move and none comes or goes."""
        places = [self._rects[index] for index in indexes]
        rendered = {before[index][0]: self._blits[index][0] for index in indexes}
        for index in indexes:
            blit = self._blit(self._items[index], rendered)
            self._blits[index], self._rects[index] = blit, blit[1]
            places.append(blit[1])
        return places

    def _replace_stretch(self, before: list[Item]) -> list[Rect]:
        """The way for any frame: compare all that lies between the first change and the last."""
        items = self._items
        head = _alike(before, items)
        tail = _alike(before[head:][::-1], items[head:][::-1])
        was = slice(head, len(before) - tail)
        old, new = before[was], items[head : len(items) - tail]
        blits = dict(zip(old, self._blits[was], strict=True))
        gone, come = blits.keys() - new, set(new).difference(blits)
        # A pose that has only moved or faded keeps its pixels.
        rendered = {item[0]: blits[item][0] for item in gone}
        for item in come:
            blits[item] = self._blit(item, rendered)
        self._blits[was] = placed = [blits[item] for item in new]
        self._rects[was] = [blit[1] for blit in placed]
        stayed = [*filterfalse(gone.__contains__, old)], [*filterfalse(come.__contains__, new)]
        return [blits[item][1] for item in (*gone, *come, *_reordered(*stayed))]

    def _blit(self, item: Item, rendered: dict[Surface | Pose, Surface | Color]) -> Blit:
        shown, left, top, alpha = item
        if isinstance(shown, Surface):
            return shown, Rect(left, top, shown.width, shown.height), alpha
        if shown.sprite.size == (1, 1) and not (shown.flip or shown.degrees % 90):
            colour = shown.sprite.get_at((0, 0))
            return colour, Rect((left, top), shown.size), colour.a * alpha // OPAQUE
        if not isinstance(sprite := rendered.get(shown), Surface):
            sprite = rendered[shown] = self._render(shown)
        centre = left + shown.width // 2, top + shown.height // 2
        return sprite, sprite.get_rect(center=centre), alpha

    def _render(self, pose: Pose) -> Surface:
        """Return a pose's pixels. Small ones are kept a while, because flips and spins repeat."""
        if pose.flip:
            step = round(pose.flip * _FLIP_STEPS) / _FLIP_STEPS
            nearest = posed(pose.sprite, pose.stretched, step, pose.degrees)
            if isinstance(nearest, Surface):
                return nearest
            pose = nearest
        if pose in self._recent:
            self._recent.move_to_end(pose)
            return self._recent[pose]
        screen = self._target.width * self._target.height
        is_huge = pose.sprite.width * pose.sprite.height > screen * _SMOOTH_SHARE
        sprite = render(pose, smooth=not (is_huge or (pose.fleeting and screen > _FINE_SCREEN)))
        budget = screen * _RECENT_SHARE
        if _pixels(pose) < budget / 4:
            self._recent[pose] = sprite
            self._recent_pixels += _pixels(pose)
            while self._recent_pixels > budget:
                self._recent_pixels -= _pixels(self._recent.popitem(last=False)[0])
        return sprite


def _pixels(pose: Pose) -> int:
    return pose.width * pose.height


def _in_format_of(target: Surface, sprite: Surface) -> Surface:
    if (sprite.get_bitsize(), sprite.get_masks()) != (target.get_bitsize(), target.get_masks()):
        sprite = sprite.convert(target)
        sprite.set_alpha(None)  # or one with an alpha channel would be blended
    return sprite


def _is_opaque(blit: Blit) -> bool:
    shown, _, alpha = blit
    return alpha == OPAQUE and (isinstance(shown, Color) or not shown.get_flags() & SRCALPHA)


def _fill(target: Surface, colour: Color, rect: Rect, alpha: int) -> None:
    """Blend a colour over a rectangle. With no sprite to read, that takes half the time."""
    if alpha == OPAQUE:
        target.fill(colour, rect)
        return
    target.fill([OPAQUE - alpha] * 3, rect, BLEND_RGB_MULT)
    if any(added := [channel * alpha // OPAQUE for channel in colour[:3]]):
        target.fill(added, rect, BLEND_RGB_ADD)


def _unlike(one: list[Item], other: list[Item]) -> Iterator[int]:
    """Yield the indexes at which two lists differ."""
    # Most items are the very objects of the last frame, and those need not be looked into.
    for index in compress(count(), map(is_not, one, other)):
        if one[index] != other[index]:
            yield index


def _alike(one: list[Item], other: list[Item]) -> int:
    """Count the items that both lists start with."""
    return next(_unlike(one, other), min(len(one), len(other)))


def _reordered(before: list[Item], after: list[Item]) -> Iterator[Item]:
    """Yield the items to take out of both lists, for the rest to lie in the same order."""
    while before != after:
        index = _alike(before, after)
        went_later = index == len(after) or before[index + 1 : index + 2] == [after[index]]
        moved = (before if went_later else after)[index]
        yield moved
        before, after = ([item for item in side if item != moved] for side in (before, after))
