"""Lets the staff in and out. While they are in, the screen is in their language."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.scene import Scene
from game.engine.stack import Stack
from game.kiosk.pin import Pin, PinPad
from game.kiosk.staff.kiosk import Kiosk
from game.kiosk.staff.page import StaffPage
from game.scenes.shared.context import Context


class Door:
    """`welcome` is called when the staff leave and there is no screen to go back to."""

    def __init__(
        self, context: Context, stack: Stack, kiosk: Kiosk, welcome: Callable[[], None]
    ) -> None:
        self._context, self._stack, self._kiosk, self._welcome = context, stack, kiosk, welcome
        self._visitors_language: str | None = None

    @property
    def staff_scenes(self) -> list[Scene]:
        """The PIN pad or the panel, and all that lies over it."""
        scenes = self._stack.scenes
        own = (at for at, scene in enumerate(scenes) if isinstance(scene, PinPad | StaffPage))
        return scenes[next(own, len(scenes)) :]

    def ask(self, pin: Pin, language: str | None) -> None:
        if not self.staff_scenes:
            self._visitors_language = self._context.settings.language
            self.speak(language)
            self._stack.push(PinPad(self._context, pin, self._admit, self._leave))

    def speak(self, language: str | None) -> None:
        self._context.settings = replace(self._context.settings, language=language)
        self._context.applied()

    def _admit(self) -> None:
        self._stack.push(StaffPage(self._context, self._kiosk, self._leave))

    def _leave(self) -> None:
        if len(self._stack.scenes) == 1:
            self._welcome()
        else:
            self.speak(self._visitors_language)
            self._stack.pop()
