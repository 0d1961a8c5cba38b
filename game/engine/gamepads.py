"""Turns the events of gamepads into intents, and opens each pad as it is plugged in."""

import logging
from collections import defaultdict
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.engine.intents import Arrow, Intent, Key, Question, Speech

_BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_A: Key.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Key.BACK,
    pygame.CONTROLLER_BUTTON_X: Key.ERASE,
    pygame.CONTROLLER_BUTTON_Y: Key.HELP,
    pygame.CONTROLLER_BUTTON_START: Key.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Speech.TOGGLE,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Speech.REPEAT,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Question.GRID,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key.PAGE_UP,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key.PAGE_DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Arrow(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Arrow(0, 1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Arrow(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Arrow(1, 0),
}
_AXES = {pygame.CONTROLLER_AXIS_LEFTX: Arrow(1, 0), pygame.CONTROLLER_AXIS_LEFTY: Arrow(0, 1)}
# Two thresholds, so that a stick trembling at the edge of one moves once.
_PUSHED, _LET_GO = 20_000, 10_000
_FIRST_REPEAT_MS, _REPEAT_MS = 450, 160


class Gamepads:
    """All the gamepads that are plugged in."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._boxes: dict[int, pygame.joystick.JoystickType] = {}  # those with no mapping
        self._pads: dict[int, _Pad] = defaultdict(_Pad)

    def start(self) -> None:
        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error as error:
            logging.info("No gamepads: %s", error)

    def read(self, event: pygame.Event, now: float) -> Intent | None:
        """Return the intent of a gamepad's event, if it has one."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may be gone again already
                    self._open.append(controller.Controller(event.device_index))
            case pygame.JOYDEVICEADDED:
                with suppress(pygame.error):
                    if not controller.is_controller(event.device_index):
                        box = pygame.joystick.Joystick(event.device_index)
                        self._boxes[box.get_instance_id()] = box
            case pygame.JOYDEVICEREMOVED:
                self._boxes.pop(event.instance_id, None)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._pads.pop(event.instance_id, None)
            case (
                pygame.CONTROLLERBUTTONDOWN
                | pygame.CONTROLLERBUTTONUP
                | pygame.CONTROLLERAXISMOTION
            ):
                return self._pads[event.instance_id].read(event, now)
        return None

    def is_box_press(self, event: pygame.Event) -> bool:
        """Whether this is a press on a device that SDL has no mapping for, such as a switch box."""
        return event.type == pygame.JOYBUTTONDOWN and event.instance_id in self._boxes

    def repeats(self, now: float) -> list[tuple[int, Arrow]]:
        """The directions that are being held and are due again, each with its gamepad."""
        return [(n, move) for n, pad in self._pads.items() if (move := pad.repeat(now))]


class _Pad:
    """One gamepad's state: which way it is held, and when that direction repeats."""

    def __init__(self) -> None:
        self._pushed: set[int] = set()
        self._held: Arrow | None = None
        self._repeat_at = 0.0

    def read(self, event: pygame.Event, now: float) -> Intent | None:
        intent = None
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                intent = _BUTTONS.get(event.button)
            case pygame.CONTROLLERBUTTONUP:
                self._held = None
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                intent = self._move_stick(event.axis, event.value)
        if isinstance(intent, Arrow):
            self._held, self._repeat_at = intent, now + _FIRST_REPEAT_MS
        return intent

    def repeat(self, now: float) -> Arrow | None:
        if self._held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + _REPEAT_MS
        return self._held

    def _move_stick(self, axis: int, value: int) -> Arrow | None:
        """Return an arrow at the moment when the stick is pushed far enough."""
        if axis in self._pushed:
            if abs(value) < _LET_GO:
                self._pushed.remove(axis)
                self._held = None
        elif abs(value) > _PUSHED:
            self._pushed.add(axis)
            sign = 1 if value > 0 else -1
            return Arrow(_AXES[axis].dx * sign, _AXES[axis].dy * sign)
        return None
