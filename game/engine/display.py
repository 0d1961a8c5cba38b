"""The window, and the painter that draws in it."""

import logging
import os
import sys
import time
from pathlib import Path

import pygame

from game.engine import sdl
from game.engine.canvas import Item
from game.engine.painter import Painter, PainterError, has_gpu
from game.engine.quiet_stderr import quiet_stderr
from game.engine.software_painter import SoftwarePainter
from game.engine.view import Point, Size

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_MOUSE_AUTO_CAPTURE": "0",
    "SDL_RENDER_VSYNC": "1",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_IME_SHOW_UI": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "concentration",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_WINDOW_SHARE = 0.8
_SETTLING_SECONDS = 2
_ICON_SIDE, _DOCK_ICON_SIDE = 128, 512


class NoDisplayError(Exception):
    """Raised when no window can be opened."""


class Display:
    """`renderer` is "gpu", "software", or "auto" for the GPU if there is one."""

    def __init__(self, title: str, fullscreen: bool, size: Size | None, renderer: str) -> None:
        _start_video()
        is_seen = pygame.display.get_driver() not in _UNSEEN_DRIVERS
        with quiet_stderr():
            use_gpu = renderer == "gpu" or (renderer == "auto" and is_seen and has_gpu())
        desktop = pygame.display.get_desktop_sizes()[0]
        self._windowed = size or (int(desktop[0] * _WINDOW_SHARE), int(desktop[1] * _WINDOW_SHARE))
        self._fullscreen, self._locked = fullscreen, False
        self.minimised = self.resting = self._kept_awake = False
        self._settled_at = 0.0
        # Under X11, SDL sleeps for 100 ms on going fullscreen. So the first picture is shown in
        # a bare window of the screen's size, and `settle` does the rest.
        self._posing = fullscreen and pygame.display.get_driver() == "x11"
        self.window = pygame.Window(
            title,
            desktop if fullscreen else self._windowed,
            pygame.WINDOWPOS_CENTERED if self._posing else pygame.WINDOWPOS_UNDEFINED,
            fullscreen_desktop=fullscreen and not self._posing,
            borderless=self._posing,
            resizable=True,
            allow_high_dpi=True,
            hidden=use_gpu,  # SDL may make the window anew for a renderer, which would flicker
        )
        self.painter: Painter
        if use_gpu:
            self._start_texture_painter()
            self.window.show()
        else:
            self.painter = SoftwarePainter(self.window)
        self.refresh_rate = pygame.display.get_desktop_refresh_rates()[0]
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(400, 90)
        self._typing_at: pygame.Rect | None = None
        pygame.key.stop_text_input()

    @property
    def size(self) -> Size:
        """The window's size in pixels."""
        return self.painter.size

    def _start_texture_painter(self) -> None:
        from game.engine.texture_painter import TexturePainter

        try:
            self.painter = TexturePainter(self.window)
        except PainterError as error:
            self._fall_back(str(error))

    def _fall_back(self, reason: str) -> None:
        logging.warning("The GPU cannot draw (%s). Renderer: software", reason)
        self.painter = SoftwarePainter(self.window)

    def paint(self, items: list[Item], backdrop: pygame.Surface) -> bool:
        """Paint a frame, on the processor if the GPU fails. Returns whether anything changed."""
        try:
            return self.painter.paint(items, backdrop)
        except PainterError as error:
            reason = str(error)  # its traceback holds the renderer until this block ends
        self.painter.close()
        self._fall_back(reason)
        return self.painter.paint(items, backdrop)

    def settle(self) -> None:
        """Go properly fullscreen. Call it once the first picture is shown."""
        if self._posing and self._fullscreen:
            self.window.set_fullscreen(desktop=True)
            self.painter.invalidate()
        self._posing = False

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self._fullscreen:
            return
        self._fullscreen = fullscreen
        if fullscreen:
            self._windowed = self.window.size
            self.window.set_fullscreen(desktop=True)
        else:
            # Not WINDOWPOS_CENTERED, which is the middle of the first monitor.
            monitor = pygame.Rect(self.window.position, self.window.size)
            self.window.set_windowed()
            self.window.borderless = False
            self.window.size = self._windowed
            x, y = pygame.Rect((0, 0), self._windowed).move_to(center=monitor.center).topleft
            self.window.position = max(x, monitor.x), max(y, monitor.y)

    def set_icon(self, drawing: Path) -> None:
        # On macOS it takes the place of the Dock's, which is shown far larger than a title bar's.
        side = _DOCK_ICON_SIDE if pygame.display.get_driver() == "cocoa" else _ICON_SIDE
        self.window.set_icon(pygame.image.load_sized_svg(drawing, (side, side)))

    def lock(self) -> None:
        """Keep the keyboard and the screen for the game, and the desktop's clipboard from it."""
        self._locked = True
        self.window.grab_keyboard = True
        pygame.display.set_allow_screensaver(False)

    def rest(self, resting: bool) -> None:
        """Let a locked screen go to sleep, or wake it: SDL does that as it forbids sleep."""
        if resting == self.resting:
            return
        self.resting = resting
        self._allow_screen_saver(resting)

    def keep_awake(self, awake: bool) -> None:
        """Hold off the screen saver, or allow it. A locked screen obeys only `rest`."""
        if awake != self._kept_awake and not self._locked:
            self._kept_awake = awake
            self._allow_screen_saver(not awake)

    def _allow_screen_saver(self, allowed: bool) -> None:
        pygame.display.set_allow_screensaver(allowed)
        if allowed and pygame.display.get_driver() == "x11":
            sdl.resume_x11_screen_saver(self.window)

    def notice(self, event: pygame.Event) -> bool:
        """Follow the window's own events. True if its pixels must be painted again."""
        match event.type:
            case pygame.WINDOWMOVED if self._has_lost_the_screen((event.x, event.y)):
                self._take_the_screen()
                return True
            case pygame.WINDOWMINIMIZED if self._locked:
                self.window.restore()
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.minimised = False
                return True
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED | pygame.WINDOWDISPLAYCHANGED:
                return True
            case pygame.RENDER_TARGETS_RESET:
                return True
            case pygame.RENDER_DEVICE_RESET if self.painter.name == "gpu":
                logging.warning("The GPU was reset")
                self.painter.close()
                self._start_texture_painter()
                return True
        return False

    def _has_lost_the_screen(self, moved_to: Point) -> bool:
        """Whether a window manager that started after the kiosk has put it in a frame."""
        settled = time.monotonic() >= self._settled_at  # or the move was our own doing
        # For a fullscreen window, SDL gives the screen's corner as its position.
        return self._locked and self._fullscreen and settled and moved_to != self.window.position

    def _take_the_screen(self) -> None:
        # SDL takes it for fullscreen still, and would not ask again.
        self.window.set_windowed()
        self.window.set_fullscreen(desktop=True)
        self.window.focus()
        self._settled_at = time.monotonic() + _SETTLING_SECONDS

    def to_pixels(self, point: Point) -> Point:
        """Convert from the mouse's points, which on a dense screen are several pixels wide."""
        scale = self.size[0] / max(1, self.window.size[0])
        return point[0] * scale, point[1] * scale

    def type_at(self, place: pygame.Rect | None) -> None:
        """Say where an input method shows its choices. With None it is off, and takes no keys."""
        if place == self._typing_at:
            return
        if place is None:
            pygame.key.stop_text_input()
        else:
            scale = self.to_pixels((1, 1))[0]
            pygame.key.set_text_input_rect([round(value / scale) for value in place])
            if self._typing_at is None:
                pygame.key.start_text_input()
        self._typing_at = place

    def clipboard(self) -> str:
        try:
            return "" if self._locked else pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    def close(self) -> None:
        self.painter.close()
        self.window.destroy()


def start_video_early() -> None:
    """Do the slow part of starting the video, while another thread imports. It is optional."""
    if sys.platform != "darwin":  # the call has not been tried there
        _give_hints()
        with quiet_stderr():
            sdl.start_video()


def _give_hints() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)


def _start_video() -> None:
    chosen = os.environ.get("SDL_VIDEODRIVER")
    _give_hints()
    try:
        # Not pygame.init(): it also starts sound and joysticks, which can stall the first frame.
        with quiet_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"cannot open a window: {error}") from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not chosen:
        raise NoDisplayError("no display found; start the game from a desktop, or set DISPLAY")
    if driver == "x11":
        # Otherwise SDL presents through OpenGL, which with no GPU is four times slower.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
