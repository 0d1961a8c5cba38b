"""The one thing that SDL leaves undone under X11."""

import ctypes
from contextlib import suppress

import pygame


class _WindowInfo(ctypes.Structure):
    """The start of SDL_SysWMinfo, and room for the rest."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("subsystem", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 128),
    )


def resume_screen_saver(window: pygame.Window) -> None:
    """With no desktop to ask over D-Bus, SDL 2 suspends X's own saver, and never resumes it."""
    with suppress(OSError, AttributeError):  # with no such library, SDL suspended nothing
        sdl, saver = ctypes.CDLL(pygame.base.__file__), ctypes.CDLL("libXss.so.1")
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
        info = _WindowInfo(pygame.get_sdl_version())
        if sdl.SDL_GetWindowWMInfo(handle, ctypes.byref(info)):
            saver.XScreenSaverSuspend(ctypes.c_void_p(info.display), False)
