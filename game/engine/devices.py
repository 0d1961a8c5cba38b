"""Turns the events of mouse, fingers, keyboard, gamepads and drops into intents."""

import sys
from collections.abc import Sequence
from pathlib import Path

import pygame

from game.engine.contacts import Contacts
from game.engine.display import Display
from game.engine.gamepads import Gamepads
from game.engine.intents import (
    KEYBOARD,
    MOUSE,
    Arrow,
    Character,
    Composing,
    Dropped,
    Intent,
    Key,
    Pointer,
    Pressed,
    Question,
    Speech,
    Switch,
    Touch,
    Typed,
    Wheel,
)

_KEYS: dict[int, Intent] = {
    pygame.K_UP: Arrow(0, -1),
    pygame.K_DOWN: Arrow(0, 1),
    pygame.K_LEFT: Arrow(-1, 0),
    pygame.K_RIGHT: Arrow(1, 0),
    pygame.K_RETURN: Key.CONFIRM,
    pygame.K_KP_ENTER: Key.CONFIRM,
    pygame.K_SPACE: Key.SPACE,
    pygame.K_ESCAPE: Key.BACK,
    pygame.K_TAB: Key.NEXT,
    pygame.K_PAGEDOWN: Key.PAGE_DOWN,
    pygame.K_PAGEUP: Key.PAGE_UP,
    pygame.K_BACKSPACE: Key.ERASE,
    pygame.K_DELETE: Key.ERASE_AHEAD,
    pygame.K_HOME: Key.FIRST,
    pygame.K_END: Key.LAST,
    pygame.K_PAUSE: Key.PAUSE,
    pygame.K_p: Key.PAUSE,
    pygame.K_F1: Key.HELP,
    pygame.K_F2: Speech.TOGGLE,
    pygame.K_F3: Speech.REPEAT,
    pygame.K_F4: Question.SCORE,
    pygame.K_F5: Question.PAIRS_LEFT,
    pygame.K_F6: Question.OPEN_CARDS,
    pygame.K_F7: Question.GRID,
    pygame.K_F8: Speech.SLOWER,
    pygame.K_F9: Speech.FASTER,
    pygame.K_LCTRL: Speech.HUSH,
    pygame.K_RCTRL: Speech.HUSH,
    pygame.K_F11: Key.FULLSCREEN,
}
# By where the key lies: a French keyboard has its digits under Shift, a Russian one has no B.
_DIGITS = {
    first + index: ord(digit)
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for index, digit in enumerate("1234567890")
}
_LETTERS = dict(enumerate(range(pygame.K_a, pygame.K_z + 1), pygame.KSCAN_A))
_MOUSE = {
    pygame.MOUSEBUTTONDOWN: Touch.PRESS,
    pygame.MOUSEMOTION: Touch.DRAG,
    pygame.MOUSEBUTTONUP: Touch.RELEASE,
}
_FINGER = {
    pygame.FINGERDOWN: Touch.PRESS,
    pygame.FINGERMOTION: Touch.DRAG,
    pygame.FINGERUP: Touch.RELEASE,
}
_REPEATING = (Key.ERASE, Key.ERASE_AHEAD, Key.PAGE_UP, Key.PAGE_DOWN)
_OUTSIDE = (-1e6, -1e6)


def fullscreen_keys() -> str:
    """The name of this system's usual keys for fullscreen. macOS keeps F11 for itself."""
    return "Control+Command+F" if sys.platform == "darwin" else "F11"


def device_of(event: pygame.Event) -> int:
    """The id of the gamepad that sent an event, or KEYBOARD. A pointer carries its own id."""
    return getattr(event, "instance_id", KEYBOARD)


def _latin_key(event: pygame.Event) -> int:
    """The key's code, or for a digit or a letter of another script, that of its position."""
    key: int = event.key
    place = getattr(event, "scancode", 0)
    is_foreign = not 0 < key < 128
    return _DIGITS.get(place) or (_LETTERS.get(place, key) if is_foreign else key)


def _is_fullscreen_chord(key: int, held: int) -> bool:
    """Whether this is Control+Command+F, as on macOS, or Alt+Enter, as in games elsewhere."""
    if key == pygame.K_f:
        return bool(held & pygame.KMOD_CTRL and held & pygame.KMOD_GUI)
    return key in (pygame.K_RETURN, pygame.K_KP_ENTER) and bool(held & pygame.KMOD_ALT)


def _is_staff_chord(key: int, held: int) -> bool:
    control = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return key == pygame.K_q and bool(control and held & pygame.KMOD_SHIFT)


def _switch(event: pygame.Event) -> Switch | None:
    """The switch that a gamepad button or a right click stands for during scanning."""
    if event.type == pygame.CONTROLLERBUTTONDOWN:
        return Switch.SECOND if event.button == pygame.CONTROLLER_BUTTON_A else Switch.FIRST
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
        return Switch.SECOND
    return None


def _is_an_argument(drop: pygame.Event) -> bool:
    """Whether a drop is a word of the command line, which macOS sends as a file on no window."""
    return pygame.display.get_driver() == "cocoa" and not getattr(drop, "window", None)


class Devices:
    """Reads all input events, and remembers which keys and fingers are down."""

    def __init__(self, display: Display) -> None:
        self.gamepads = Gamepads()
        self.scanning = False
        self.listening = False  # for any key or button at all
        self.switches: dict[str, Switch] = {}  # the keys and buttons that were made one, by name
        self._switch_key: int | None = None  # while one is held, it neither repeats nor types
        self._display = display
        self._contacts = Contacts()
        self._keys_down: set[int] = set()
        self._dropped: list[Path] = []

    def read(
        self, event: pygame.Event, now: float, own_areas: Sequence[pygame.Rect]
    ) -> Sequence[Intent]:
        """Return the intents that one event stands for."""
        if self._is_echo(event):
            return []
        if pressed := self._own_switch(event):
            self._switch_key = getattr(event, "key", None)
            return [pressed]
        if self.scanning and (switch := _switch(event)):
            return [switch]
        if pointer := self._pointer(event):
            return self._contacts.sift(pointer, now, min(self._display.size), own_areas)
        intent = self._other(event, now)
        return [] if intent is None else [intent]

    def _is_echo(self, event: pygame.Event) -> bool:
        """Whether this is the text or a repeat of a key that is held as a switch."""
        is_that_key = getattr(event, "key", -1) == self._switch_key
        if event.type == pygame.KEYUP and is_that_key:
            self._switch_key = None
        return self._switch_key is not None and (is_that_key or event.type == pygame.TEXTINPUT)

    def _own_switch(self, event: pygame.Event) -> Pressed | Switch | None:
        """What a key or a button means if it was made a switch, or is being made one."""
        on_box = self.gamepads.is_box_press(event)
        if on_box or event.type == pygame.CONTROLLERBUTTONDOWN:
            name = f"Button {event.button + 1}"
        elif event.type == pygame.KEYDOWN and not _is_staff_chord(_latin_key(event), event.mod):
            name = (
                pygame.key.name(event.key, use_compat=False) or f"Key {event.dict.get('scancode')}"
            )
        else:
            return None
        if self.listening:
            return Pressed(name)
        return self.switches.get(name, Switch.FIRST if on_box else None) if self.scanning else None

    def _pointer(self, event: pygame.Event) -> Pointer | None:
        if event.type in _FINGER:
            width, height = self._display.size
            finger = hash((event.touch_id, event.finger_id))  # a hash is never -1, the mouse
            return Pointer(_FINGER[event.type], finger, (event.x * width, event.y * height))
        if event.type in _MOUSE and not getattr(event, "touch", False):
            if getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT:
                return None
            return Pointer(_MOUSE[event.type], MOUSE, self._display.to_pixels(event.pos))
        if event.type == pygame.WINDOWLEAVE:
            return Pointer(Touch.CANCEL, MOUSE, _OUTSIDE)
        return None

    def _other(self, event: pygame.Event, now: float) -> Intent | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._key(_latin_key(event), event.mod)
            case pygame.KEYUP:
                self._keys_down.discard(_latin_key(event))
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.TEXTEDITING:
                return Composing(event.text)
            case pygame.MOUSEWHEEL:
                # Not precise_y: pygame drops a touchpad's events until they add up to a whole
                # notch, and precise_y then holds only the last one's fraction.
                return Wheel(-event.y)
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Key.CLOSE
            case pygame.DROPFILE if not _is_an_argument(event):
                self._dropped.append(Path(event.file))
            case pygame.DROPCOMPLETE if self._dropped:
                paths, self._dropped = tuple(self._dropped), []
                return Dropped(paths)
        return self.gamepads.read(event, now)

    def _key(self, key: int, held: int) -> Intent | None:
        intent = _KEYS.get(key)
        repeated = key in self._keys_down
        self._keys_down.add(key)
        if repeated and not isinstance(intent, Arrow) and intent not in _REPEATING:
            return None
        shift, control = held & pygame.KMOD_SHIFT, held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if _is_staff_chord(key, held):
            return Key.STAFF
        if key in (pygame.K_z, pygame.K_y) and control:
            return Key.REDO if shift or key == pygame.K_y else Key.UNDO
        if key == pygame.K_v and control:
            return Typed(self._display.clipboard())
        if _is_fullscreen_chord(key, held):
            return Key.FULLSCREEN
        if held & pygame.KMOD_ALT:  # Alt+Tab and the like are meant for the desktop
            return None
        if intent is None and not control and 0 < key < 128 and chr(key).isalnum():
            return Character(chr(key).upper())
        return Key.PREVIOUS if intent is Key.NEXT and shift else intent
