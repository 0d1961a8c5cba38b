"""Calls into SDL for which pygame has no function."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import pygame

_GL_RENDERER, _INIT_AUDIO, _INIT_VIDEO = 0x1F01, 0x10, 0x20


class _WindowInfo(ctypes.Structure):
    """The start of SDL_SysWMinfo, and room for the rest."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("subsystem", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 128),
    )


@cache
def _sdl() -> ctypes.CDLL:
    """Return the copy of SDL that pygame has loaded."""
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p
    return sdl


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl().SDL_GetWindowFromID(window.id))


def start_video() -> None:
    """Start SDL's video while other threads run, which pygame would stop. It may fail unseen."""
    _sdl().SDL_InitSubSystem(_INIT_VIDEO)


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    """Like `Window.flip`, for parts of the window's surface. Returns whether it succeeded."""
    numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    return not _sdl().SDL_UpdateWindowSurfaceRects(_handle(window), numbers, len(areas))


def opengl_device() -> str | None:
    """Return the name of what OpenGL draws with, or None if OpenGL does not start."""
    try:
        probe = pygame.Window(size=(1, 1), hidden=True, opengl=True)
    except pygame.error:
        return None
    address = _sdl().SDL_GL_GetProcAddress(b"glGetString")
    name = address and ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)(address)(_GL_RENDERER)
    probe.destroy()
    return name.decode(errors="replace") if name else None


def sound_outputs() -> int:
    """Count the devices that could play sound, without opening one. Negative if it is unknown."""
    if _sdl().SDL_InitSubSystem(_INIT_AUDIO):
        return -1
    count: int = _sdl().SDL_GetNumAudioDevices(False)
    _sdl().SDL_QuitSubSystem(_INIT_AUDIO)
    return count


def resume_x11_screen_saver(window: pygame.Window) -> None:
    """With no desktop to ask over D-Bus, SDL 2 suspends X's own saver, and never resumes it."""
    with suppress(OSError):  # with no such library, SDL suspended nothing
        saver, info = ctypes.CDLL("libXss.so.1"), _WindowInfo(pygame.get_sdl_version())
        if _sdl().SDL_GetWindowWMInfo(_handle(window), ctypes.byref(info)):
            saver.XScreenSaverSuspend(ctypes.c_void_p(info.display), False)
