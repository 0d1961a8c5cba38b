"""What a painter does, and which of the two suits this machine."""

import sys
from pathlib import Path
from typing import Protocol

from pygame import Surface

from game.engine.canvas import Item
from game.engine.sdl import opengl_device
from game.engine.view import Size

# Parts of the names of OpenGL devices that are really the processor.
_NOT_A_GPU = (
    "llvmpipe",
    "softpipe",
    "swrast",
    "software",
    "swiftshader",
    "generic",
    "basic render",
)
_GPU_FILES = ("dri/renderD*", "nvidia[0-9]*", "dxg")  # in /dev


class PainterError(Exception):
    """Raised when the texture painter cannot start, or can no longer draw."""


class Painter(Protocol):
    """Shows a canvas's items in a window."""

    name: str  # as `--renderer` has it
    waits_for_refresh: bool  # `present` returns only when the screen next refreshes

    @property
    def size(self) -> Size:
        """The window's size in pixels."""

    def invalidate(self) -> None:
        """Have the next frame painted in full, because the window has changed or been covered."""

    def paint(self, items: list[Item], backdrop: Surface) -> bool:
        """Paint a frame. Returns False, and does nothing, if it is the same as the last."""

    def present(self) -> bool:
        """Show what was painted. Returns False if the window changed size under the frame."""

    def screenshot(self) -> Surface:
        """Return the pixels of the last frame."""

    def close(self) -> None:
        """Release the window."""


def has_gpu() -> bool:
    """Whether textures would be drawn by real graphics hardware.

    OpenGL on the processor takes five times as long as the software painter.
    """
    if sys.platform == "darwin":
        return True
    # Loading OpenGL only to hear that it is software would cost 100 MB, and slow the launch.
    if sys.platform == "linux" and not any(any(Path("/dev").glob(name)) for name in _GPU_FILES):
        return False
    device = opengl_device()
    return device is not None and not any(part in device.lower() for part in _NOT_A_GPU)
