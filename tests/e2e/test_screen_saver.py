import ctypes
from contextlib import contextmanager
from ctypes.util import find_library

from tests.e2e.screen import eventually, lacking, xvfb


@contextmanager
def impatient_saver(screen):
    """It starts after one second. Yields a way to ask whether it is on."""
    if not find_library("Xss"):
        lacking("this needs libXss")
    x11, xss = ctypes.CDLL(find_library("X11")), ctypes.CDLL(find_library("Xss"))
    x11.XOpenDisplay.restype, x11.XDefaultRootWindow.restype = ctypes.c_void_p, ctypes.c_ulong
    display = ctypes.c_void_p(x11.XOpenDisplay(screen.display.encode()))
    root = ctypes.c_ulong(x11.XDefaultRootWindow(display))
    x11.XSetScreenSaver(display, 1, 0, 1, 1)

    def is_on():
        info = (ctypes.c_ulong * 8)()
        xss.XScreenSaverQueryInfo(display, root, info)
        return ctypes.c_int.from_buffer(info, ctypes.sizeof(ctypes.c_ulong)).value == 1

    try:
        yield is_on
    finally:
        x11.XCloseDisplay(display)


def test_a_closed_kiosk_lets_the_screen_saver_start(tmp_path):
    file = tmp_path / "kiosk.toml"
    file.write_text('closed_days = "Mon-Sun"')
    with xvfb(800, 480) as screen, screen.game(tmp_path / "data", "--kiosk", file):
        eventually(lambda: any(screen.shot().get_buffer().raw), "the sign")
        with impatient_saver(screen) as is_on:
            eventually(is_on, "the screen saver")
