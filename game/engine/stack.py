"""The scene stack. Only the top scene hears input, lives in time and is drawn."""

from collections.abc import Sequence
from enum import IntEnum, auto

from pygame import Rect

from game.engine.canvas import Canvas, Item, clipped, faded, turned
from game.engine.intents import KEYBOARD, MOUSE, Arrow, Chosen, Intent, Key, Pointer, Touch
from game.engine.scene import Overlay, Scene
from game.engine.view import Point, Size, View

_FADE_OUT_MS, _FADE_IN_MS = 120, 120
_CHANGE_MS = _FADE_OUT_MS + _FADE_IN_MS
_MOST_WAIT_MS = 100  # between the two, for the next scene to be painted
_RISE = 0.02  # of the screen's height
_WAVE = 0.2  # the share of the screen's width that is fading at any moment
_CONFIRMING = (Key.CONFIRM, Key.SPACE)


class Layer(IntEnum):
    """Where an overlay lies. The first hears input first, and the last is drawn on top."""

    LOCK = auto()  # what a kiosk keeps from everything else, and the staff's way in
    STEADY_HAND = auto()  # it must hear the tap that ends a kiosk's countdown, to know its repeat
    HOST = auto()  # a home's keys for the window, or a kiosk's countdown and frame
    HANDS_FREE = auto()  # scanning and dwell, once a kiosk has seen that someone is there
    TOP = auto()  # speech keys, notices and music


class Stack:
    """The open scenes, and the overlays above them."""

    def __init__(self, size: Size) -> None:
        self.scenes: tuple[Scene, ...] = ()  # from the bottom up
        self._layers: dict[Layer, tuple[Overlay, ...]] = {}
        self.overlays: tuple[Overlay, ...] = ()
        self.size = size
        self.calm = False  # scenes fade, and do not slide
        self.waits_for_painting = False  # if not, a scene's first frame paints all that it lacks
        self.pointer: Point | None = None  # the mouse, while it is over the window
        self._closed: list[Scene] = []
        self._shown: list[Item] = []
        self._leaving: list[Item] = []
        self._keeps_backdrop = False  # through the change that is under way
        self._changed_ms, self._waited_ms = _CHANGE_MS, 0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def changing(self) -> bool:
        return self._changed_ms < _CHANGE_MS

    @property
    def leaving(self) -> bool:
        return self._changed_ms < _FADE_OUT_MS or self._is_waiting

    @property
    def _is_waiting(self) -> bool:
        may_wait = self._changed_ms == _FADE_OUT_MS and self._waited_ms < _MOST_WAIT_MS
        return may_wait and self.waits_for_painting and not self.top.is_painted

    @property
    def typing_at(self) -> Rect | None:
        caret = self.top.typing_at
        return None if caret is None else self.outward(caret)

    def outward(self, rect: Rect) -> Rect:
        """Where a part of the top scene lies on the screen."""
        return self.view(self.top).outward(rect)

    @property
    def own_areas(self) -> list[Rect]:
        if not (self.scenes and self.top.own_areas):
            return []
        corner = self.view(self.top).area.topleft
        return [rect.move(corner) for rect in self.top.own_areas]

    def push(self, scene: Scene) -> None:
        self._become([*self.scenes, scene])

    def pop(self) -> None:
        self._become(self.scenes[:-1])

    def reset(self, scene: Scene) -> None:
        self._become([scene])

    def _become(self, scenes: Sequence[Scene]) -> None:
        if self.scenes:
            self.top.hide()
            self._leaving, self._changed_ms, self._waited_ms = self._shown, 0, 0
            self._keeps_backdrop = self.top.has_backdrop and any(
                s.has_backdrop for s in scenes[-1:]
            )
        self.keep_only(scenes)
        self._arrange(self.top)
        self.top.show()

    def keep_only(self, scenes: Sequence[Scene]) -> None:
        """Drop all other scenes at once, and tell none of them. With none, a blank one is left."""
        self._closed += [scene for scene in self.scenes if scene not in scenes]
        self.scenes = tuple(scenes) or (Scene(),)

    def add_overlays(self, layer: Layer, *overlays: Overlay) -> None:
        self._set_layer(layer, (*self._layers.get(layer, ()), *overlays))
        for overlay in overlays:
            self._arrange(overlay)

    def clear_layer(self, layer: Layer) -> None:
        self._set_layer(layer, ())

    def _set_layer(self, layer: Layer, overlays: tuple[Overlay, ...]) -> None:
        self._layers[layer] = overlays
        self.overlays = tuple(one for each in Layer for one in self._layers.get(each, ()))

    def arrange(self, size: Size) -> None:
        self.size, self._leaving = size, []
        for scene in self._active():
            self._arrange(scene)

    def _arrange(self, scene: Scene) -> None:
        scene.arrange(self.view(scene).size)
        scene.stale = True

    def _active(self) -> list[Scene]:
        return [*self.scenes[-1:], *self.overlays]

    def view(self, scene: Scene) -> View:
        foot = sum(other.foot(self.size) for other in self.overlays if other is not scene)
        screen = Rect(0, 0, self.size[0], self.size[1] - foot)
        if not isinstance(scene, Overlay):
            for overlay in self.overlays:
                screen = overlay.area(scene, screen)
        return View(screen, scene.facing)

    def handle(self, intent: Intent, device: int = KEYBOARD) -> None:
        if isinstance(intent, Pointer) and intent.id == MOUSE:
            self.pointer = None if intent.touch is Touch.CANCEL else intent.at
        if any(overlay.intercept(intent) for overlay in self.overlays):
            return
        # The second of a double tap must not land on a scene that nobody has seen yet.
        if self.changing and (isinstance(intent, Pointer | Chosen) or intent in _CONFIRMING):
            return
        if isinstance(intent, Pointer):
            intent = intent._replace(at=self.view(self.top).inward(intent.at))
        elif isinstance(intent, Arrow):
            for _ in range(self.top.facing):
                intent = Arrow(intent.dy, -intent.dx)
        self.top.stale = True
        self.top.handle_from(device, intent)

    def update(self, ms: int) -> None:
        while self._closed:
            if (scene := self._closed.pop()) not in self.scenes:
                scene.release()
        if self._is_waiting:
            self._waited_ms += ms
        elif self.changing:
            self._changed_ms += ms
            self.top.stale = True
        covered = any(overlay.covers for overlay in self.overlays)
        for scene in self.overlays if covered else self._active():
            if scene.tweens.advance(ms):
                scene.stale = True
            scene.update(ms)

    def draw(self, canvas: Canvas, ahead: float) -> bool:
        """Draw the moment that lies `ahead` of the last step. False if it is as it was."""
        scenes = self._active()
        stale = [scene.tweens.show(ahead) or scene.stale for scene in scenes]
        if not (any(stale) or self.changing):
            return False
        if canvas.deferred:
            canvas.deferred.clear()  # what is still wanted is asked for again
        since = self._changed_ms + ahead
        if self.leaving:
            # It starts gently, because its first frame also has the next scene to lay out.
            part = (since / _FADE_OUT_MS) ** 1.5
            canvas.items = self._sweep(self._leaving, part, arriving=False)
        else:
            self._leaving = []
            self._draw(self.top, canvas)
            if since < _CHANGE_MS:
                part = (since - _FADE_OUT_MS) / _FADE_IN_MS
                canvas.items = self._sweep(canvas.items, part, arriving=True)
        self._shown = canvas.items.copy()
        for overlay in self.overlays:
            self._draw(overlay, canvas)
        return True

    def _sweep(self, items: list[Item], part: float, arriving: bool) -> list[Item]:
        """Fade items in a wave from right to left, so that only a strip needs repainting."""
        swept, items = (items[:1], items[1:]) if self._keeps_backdrop else ([], items)
        if self.calm:
            return [*swept, *faded(items, part if arriving else 1 - part)]
        width, height = self.size
        # From the first item on, so that a tap is answered in the very next frame.
        right = max((x + sprite.width / 2 for sprite, x, _, _ in items), default=0)
        for sprite, x, y, alpha in items:
            passed = (part * (1 + _WAVE) - (right - x - sprite.width / 2) / width) / _WAVE
            shown = min(1, passed if arriving else 1 - passed)
            if shown > 0:
                is_backdrop = sprite.width >= width and sprite.height >= height
                drop = 0 if is_backdrop else round((1 - shown) ** 2 * _RISE * height)
                swept.append((sprite, x, y + drop, round(alpha * shown)))
        return swept

    def _draw(self, scene: Scene, canvas: Canvas) -> None:
        scene.stale, start = False, len(canvas.items)
        scene.draw(canvas)
        if len(canvas.items) == start:
            return  # as most overlays, most of the time
        view = self.view(scene)
        if view.area.h < self.size[1] and not isinstance(scene, Overlay):
            canvas.items[start:] = clipped(canvas.items[start:], Rect((0, 0), view.size))
        if scene.facing or any(view.area.topleft):
            canvas.items[start:] = turned(canvas.items[start:], view)
