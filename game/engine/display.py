"""The window."""

import os
import time
from pathlib import Path

import pygame

from game.engine.quiet_stderr import quiet_stderr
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
    pass


class Display:
    def __init__(self, title: str, fullscreen: bool, size: Size | None) -> None:
        _start_video()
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
        )
        self.surface = self.window.get_surface()
        self.refresh_rate = pygame.display.get_desktop_refresh_rates()[0]
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(400, 90)
        self._typing_at: pygame.Rect | None = None
        pygame.key.stop_text_input()

    def settle(self) -> None:
        """Call it once the first picture is shown."""
        if self._posing and self._fullscreen:
            self.window.set_fullscreen(desktop=True)
            self.surface = self.window.get_surface()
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
        """A locked screen goes by `rest` alone."""
        if awake != self._kept_awake and not self._locked:
            self._kept_awake = awake
            self._allow_screen_saver(not awake)

    def _allow_screen_saver(self, allowed: bool) -> None:
        pygame.display.set_allow_screensaver(allowed)
        if allowed and pygame.display.get_driver() == "x11":
            from game.engine.x11 import resume_screen_saver  # the launch need not wait for ctypes

            resume_screen_saver(self.window)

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
                self.surface = self.window.get_surface()
                return True
        return False

    def _has_lost_the_screen(self, moved_to: Point) -> bool:
        """A window manager that starts after the kiosk puts it in a frame, which moves it."""
        settled = time.monotonic() >= self._settled_at  # or the move was our own doing
        # For a fullscreen window, SDL gives the screen's corner as its position.
        return self._locked and self._fullscreen and settled and moved_to != self.window.position

    def _take_the_screen(self) -> None:
        # SDL takes it for fullscreen still, and would not ask again.
        self.window.set_windowed()
        self.window.set_fullscreen(desktop=True)
        self.window.focus()
        self.surface = self.window.get_surface()
        self._settled_at = time.monotonic() + _SETTLING_SECONDS

    def to_pixels(self, point: Point) -> Point:
        """The mouse reports in points, which a dense screen draws with several pixels."""
        scale = self.surface.width / max(1, self.window.size[0])
        return point[0] * scale, point[1] * scale

    def type_at(self, place: pygame.Rect | None) -> None:
        """Where an input method shows its choices. With no place it is off, and takes no keys."""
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

    def present(self) -> bool:
        """False if the window changed size under the frame, which must then be painted again."""
        try:
            self.window.flip()
        except pygame.error:
            self.surface = self.window.get_surface()
            return False
        return True

    def close(self) -> None:
        self.window.destroy()


def _start_video() -> None:
    chosen = os.environ.get("SDL_VIDEODRIVER")
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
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
