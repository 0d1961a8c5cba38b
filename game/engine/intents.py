"""What someone means, whichever device they used."""

from collections.abc import Hashable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.engine.view import Point

MOUSE = -1
KEYBOARD = -2  # as a device; each gamepad is one too, by its own number from 0


class Touch(Enum):
    HOVER = auto()
    PRESS = auto()
    DRAG = auto()
    RELEASE = auto()
    CANCEL = auto()  # it was a hand or a sleeve


class Pointer(NamedTuple):
    touch: Touch
    id: int  # MOUSE, or a finger
    at: Point


class Arrow(NamedTuple):
    dx: int
    dy: int


class Key(Enum):
    CONFIRM = auto()
    SPACE = auto()  # confirms too, except where text is typed
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_DOWN = auto()
    PAGE_UP = auto()
    FIRST = auto()
    LAST = auto()
    ERASE = auto()
    ERASE_AHEAD = auto()
    PAUSE = auto()
    HELP = auto()
    FULLSCREEN = auto()
    CLOSE = auto()
    STAFF = auto()
    UNDO = auto()
    REDO = auto()


class Speech(Enum):
    """For the voice, on any screen."""

    TOGGLE = auto()
    REPEAT = auto()
    HUSH = auto()
    SLOWER = auto()
    FASTER = auto()


class Question(Enum):
    """What a listener asks at a table."""

    SCORE = auto()
    PAIRS_LEFT = auto()
    OPEN_CARDS = auto()
    GRID = auto()


class Character(NamedTuple):
    """A key from A to Z or 0 to 9, whatever the layout and the input method. Text is Typed."""

    text: str


class Switch(Enum):
    """While scanning is on, a gamepad's buttons and the mouse's right button are these."""

    FIRST = auto()
    SECOND = auto()


class Pressed(NamedTuple):
    """Any key or button, by its name, for a scene that `wants_any_press`."""

    name: str


class Chosen(NamedTuple):
    """A control that was picked by scanning or by dwell."""

    key: Hashable


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """What an input method has so far. It is Typed once the person has chosen."""

    text: str


class Wheel(NamedTuple):
    notches: float  # downwards


class Dropped(NamedTuple):
    paths: tuple[Path, ...]


Intent = (
    Pointer
    | Arrow
    | Key
    | Switch
    | Pressed
    | Chosen
    | Speech
    | Question
    | Character
    | Typed
    | Composing
    | Wheel
    | Dropped
)
