"""What can be activated on a screen, and how pointers and focus reach it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from math import dist

from pygame import Rect, Surface, Vector2

from game.engine.intents import MOUSE, Arrow, Chosen, Intent, Key, Pointer, Touch
from game.engine.view import Facing, Point

_RESTING_MS = 3000  # people who are new to a touch screen press it as they would a doorbell
REPEAT_MS = 900  # with a steady hand, a tap this soon after another may be the same tap
# In units, as far as a press may slide before it is a swipe, and off its control.
_SWIPE, _SLACK = 60, 14


class Mood(Enum):
    """What a pointer is doing to a control."""

    REST = auto()
    HOVER = auto()
    PRESSED = auto()


@dataclass(eq=False)
class Control:
    """A part of the screen that can be focused and chosen."""

    key: Hashable  # keeps its focus and its press when the screen is laid out again
    rect: Rect  # for drawing and for hit-testing
    label: str
    action: Callable[[], object]
    look: Callable[[Mood], Surface] | None = None
    radius: int = 0
    facing: Facing = Facing.BOTTOM
    slide: Callable[[float], object] | None = None  # a slider, told how far along the pointer is
    adjust: Callable[[int], object] | None = None  # takes left and right from the focus
    window: Rect | None = None  # of the list that it scrolls in
    passive: bool = False  # it only takes the focus: choosing it does nothing
    degrees: float = 0  # it lies turned anticlockwise about the middle of its rect

    @property
    def visible(self) -> Rect:
        return self.rect if self.window is None else self.rect.clip(self.window)

    def straighten(self, point: Point) -> Point:
        """Where the point would be if the control lay straight, and took it along."""
        if not self.degrees:
            return point
        x, y = (Vector2(point) - self.rect.center).rotate(self.degrees) + self.rect.center
        return x, y


@dataclass
class InputMode:
    """How the people at the screen use it. One is shared by all scenes."""

    keys: bool = False  # the last input was not a pointer, so the focus shows
    steady: bool = False
    on_glass: bool = False  # the mouse may really be a hand on a table
    facing: Facing = Facing.BOTTOM  # towards whoever last used a control
    wrong_codes: int = 0  # given on a CodePage since the last right one


@dataclass
class _Press:
    key: Hashable
    at: Point
    since: int


class Controls:
    """A screen's controls, with the focus and the presses under way."""

    def __init__(self, mode: InputMode) -> None:
        self.all: dict[Hashable, Control] = {}
        self.focus: Hashable = None
        self.unit = 1.0
        self._mode = mode
        self._hover: Hashable = None
        self._presses: dict[int, _Press] = {}
        self._confirmed_at: int | None = None  # by a key, since the focus was last steered

    @property
    def focused(self) -> Control | None:
        return self.all.get(self.focus)

    @property
    def steady(self) -> bool:
        return self._mode.steady

    def replace(self, controls: list[Control]) -> None:
        """Take new controls. If the focused one is gone, focus the nearest to where it was."""
        was = self.focused
        self.all = {control.key: control for control in controls}
        if self.focus not in self.all and controls:
            near = was.rect.center if was else controls[0].rect.center
            self.focus = min(controls, key=lambda control: dist(control.rect.center, near)).key

    def moods(self) -> dict[Hashable, Mood]:
        """The controls that are not at rest."""
        moods = {} if self._hover is None else {self._hover: Mood.HOVER}
        return moods | {press.key: Mood.PRESSED for press in self._presses.values()}

    def let_go(self, which: Callable[[Hashable], bool] = lambda key: True) -> None:
        """Forget presses under way, so that their release does nothing."""
        self._presses = {n: press for n, press in self._presses.items() if not which(press.key)}
        self._hover = self._confirmed_at = None

    def expire(self, now: int) -> bool:
        """Drop the presses that have turned out to be something resting. True if there were any."""
        if not self._presses:
            return False
        resting = [
            pointer
            for pointer, press in self._presses.items()
            if now - press.since > _RESTING_MS
            and (pointer != MOUSE or self._mode.on_glass)
            and not self._mode.steady
            and not (press.key in self.all and self.all[press.key].slide)
        ]
        for pointer in resting:
            del self._presses[pointer]
        return bool(resting)

    def handle(self, intent: Intent, now: int) -> Control | None:
        """The control that this intent activates, if any."""
        if isinstance(intent, Pointer):
            return self._point(intent, now)
        if isinstance(intent, Chosen):
            self.focus = intent.key if intent.key in self.all else self.focus
            return BACKGROUND if intent.key is None else self.all.get(intent.key)
        focused = self.focused
        if focused is None:
            return None
        if intent in (Key.CONFIRM, Key.SPACE):
            self._mode.keys = True
            return None if self._repeats(now) else focused
        if isinstance(intent, Arrow) or intent in (Key.NEXT, Key.PREVIOUS):
            if self._mode.keys:
                self._steer(focused, intent)
            self._mode.keys, self._hover, self._confirmed_at = True, None, None
        return None

    def _steer(self, focused: Control, intent: Intent) -> None:
        if not isinstance(intent, Arrow):
            keys = list(self.all)
            step = 1 if intent is Key.NEXT else -1
            self.focus = keys[(keys.index(self.focus) + step) % len(keys)]
        elif focused.adjust and intent.dx:
            focused.adjust(intent.dx)
        else:
            self.focus = self._nearest(focused, intent)

    def _nearest(self, focused: Control, arrow: Arrow) -> Hashable:
        """Return where an arrow leads. A list is left at its end, and entered where it shows."""
        ahead = {
            control: cost
            for control in self.all.values()
            if (cost := _distance(focused.rect, control.rect, arrow)) is not None
        }
        in_list = [c for c in ahead if focused.window and c.window == focused.window]
        candidates = in_list or [control for control in ahead if control.visible]
        return min(candidates, key=ahead.__getitem__, default=focused).key

    def _point(self, pointer: Pointer, now: int) -> Control | None:
        hits = (c for c in self.all.values() if c.visible.collidepoint(c.straighten(pointer.at)))
        under = next(hits, None)
        if pointer.touch is Touch.HOVER:
            self._hover = under.key if under and not self._mode.on_glass else None
            return None
        if pointer.touch is Touch.PRESS:
            self._mode.keys, self._hover = False, None
            self._presses[pointer.id] = _Press(under and under.key, pointer.at, now)
        press = self._presses.get(pointer.id)
        if press is None:
            return None
        control = self.all.get(press.key)
        if pointer.touch is Touch.CANCEL or self._strayed(pointer, press, control):
            del self._presses[pointer.id]
            return None
        if control and control.slide:
            control.slide(min(1, max(0, (pointer.at[0] - control.rect.x) / control.rect.w)))
        if pointer.touch is not Touch.RELEASE:
            return None
        del self._presses[pointer.id]
        if press.key is None:
            return BACKGROUND
        if control is None or control.slide:
            return None
        self.focus = control.key
        return control

    def _strayed(self, pointer: Pointer, press: _Press, control: Control | None) -> bool:
        if control and control.slide:
            return False
        forgiven = 4 if self._mode.steady else 1
        by_hand = pointer.id != MOUSE or self._mode.on_glass or control is None
        if by_hand and dist(pointer.at, press.at) > _SWIPE * self.unit * forgiven:
            return True
        slack = 2 * _SLACK * self.unit * forgiven
        return control is not None and not control.rect.inflate(slack, slack).collidepoint(
            control.straighten(pointer.at)
        )

    def _repeats(self, now: int) -> bool:
        last = self._confirmed_at
        if self._mode.steady and last is not None and now - last < REPEAT_MS:
            return True
        self._confirmed_at = now
        return False


# Stands for a tap that landed on no control.
BACKGROUND = Control(None, Rect(), "", lambda: None)


def _distance(start: Rect, end: Rect, move: Arrow) -> float | None:
    """How far `end` lies in this direction, if it does. Staying in line counts for much."""
    if move.dy:
        start, end = Rect(start.y, start.x, start.h, start.w), Rect(end.y, end.x, end.h, end.w)
    ahead = end.left - start.right if move.dx + move.dy > 0 else start.left - end.right
    if end == start or ahead < -min(start.w, end.w) / 4:
        return None
    aside = max(end.top - start.bottom, start.top - end.bottom)
    off_line = 0 if aside < 0 else 100_000 if move.dx else 0
    return ahead + off_line + 3 * max(0, aside) + abs(end.centery - start.centery) / 10
