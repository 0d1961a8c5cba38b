"""The strips round a kiosk's scenes: the venue's logo, and the button that lowers the game."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.intents import Intent, Pointer, Touch
from game.engine.scene import Overlay, Scene
from game.engine.stack import Stack
from game.engine.view import Facing, Size
from game.kiosk.attract import Attract
from game.kiosk.notices import ClosedScreen
from game.language import _
from game.screens import brand
from game.screens.context import Context
from game.screens.page import Page
from game.screens.policy import Part
from game.ui import artwork
from game.ui.buttons import Button
from game.ui.controls import BACKGROUND, Controls
from game.ui.layout import Box, unit
from game.ui.scales import GAP, NEAR, TOUCH, WIDE
from game.ui.sheet import Sheet

LOW_SHARE = 0.5  # of the screen's height
_LOGO_STRIP = 40
_LARGEST_TEXT = 1.25  # the button has a strip of fixed height
# With less, in pixels, a scene's controls would be too small for a finger.
_LEAST_SHORT, _LEAST_LONG = 480, 800
_NARROWEST_TO_LOWER = 720


class KioskFrame(Overlay):
    """Draws the strips, and tells the stack what area is left for each scene.

    On a tall screen the button moves the scenes into the lower half, for children and wheelchairs.
    """

    def __init__(self, context: Context, stack: Stack) -> None:
        super().__init__()
        self._context, self._stack = context, stack
        self.controls = Controls(context.input_mode)

    @property
    def _is_upright(self) -> bool:
        width, height = self._stack.size
        return height > width and not self._context.settings.tabletop

    @property
    def lowers(self) -> bool:
        return self._is_upright and self._context.settings.low_reach

    def _pixels(self, units: float) -> int:
        return round(units * unit(self._stack.size, Page.room))

    @property
    def _footer_height(self) -> int:
        """The height in pixels of the strip with the button, or 0 if there is none."""
        offered = self._context.policy.shows(Part.LOW_REACH)
        fits = self._is_upright and self._stack.size[0] >= _NARROWEST_TO_LOWER
        return self._pixels(TOUCH + 2 * NEAR) if offered and fits else 0

    @property
    def _logo_strip_depth(self) -> int:
        """The depth in pixels of the logo's strip, at the top or at a tabletop's ends, or 0."""
        strip, (width, height) = self._pixels(_LOGO_STRIP), self._stack.size
        if self._context.settings.tabletop:
            short, long = min(width, height), max(width, height) - 2 * strip
        else:
            short, long = sorted((width, height - strip - self._footer_height))
        fits = short >= _LEAST_SHORT and long >= _LEAST_LONG
        return strip if self._context.policy.logo and fits else 0

    def area(self, scene: Scene, screen: Rect) -> Rect:
        """Return the part of the screen that is left for a scene."""
        if isinstance(scene, ClosedScreen):
            return screen
        strip = 0 if scene.shows_title else self._logo_strip_depth
        if self._context.settings.tabletop:
            return screen.inflate((-2 * strip, 0) if screen.w >= screen.h else (0, -2 * strip))
        # Attract mode has nothing to reach for: a touch anywhere ends it.
        lowered = self.lowers and not isinstance(scene, Attract)
        top = round(self._stack.size[1] * (1 - LOW_SHARE)) if lowered else strip
        return Rect(0, top, screen.w, screen.h - top - self._footer_height)

    def arrange(self, size: Size) -> None:
        context = self._context
        scale = min(context.settings.text_scale, _LARGEST_TEXT)
        self.sheet = sheet = Sheet(size, Page.room, context.theme, text_scale=scale)
        if self._footer_height:
            place = sheet.box.inset(NEAR).bottom(TOUCH)[0].within(w=260)
            label = _("Use the whole screen") if self.lowers else _("Lower the game")
            Button(label, self._toggle_low_reach, icon="wheelchair", key="reach").place(
                sheet, place
            )
        self.controls.unit = sheet.unit
        self.controls.replace(sheet.controls)
        self.banner = sheet.blank(sheet.box, Facing.BOTTOM)
        if self.lowers:
            above = sheet.box.top(sheet.box.h * (1 - LOW_SHARE))[0]
            brand.masthead(self.banner, above.inset(WIDE).within(h=340), context.policy)
        elif self._logo_strip_depth:
            self._build_logo_strip(self.banner, self._logo_strip_depth / sheet.unit)

    def _build_logo_strip(self, sheet: Sheet, depth: float) -> None:
        logo, screen = self._context.policy.logo, sheet.box
        assert logo
        ends: list[tuple[Box, Facing]] = [(screen.top(depth)[0], Facing.BOTTOM)]
        if self._context.settings.tabletop and screen.wide:
            ends = [(screen.left(depth)[0], Facing.RIGHT), (screen.right(depth)[0], Facing.LEFT)]
        elif self._context.settings.tabletop:
            ends.append((screen.bottom(depth)[0], Facing.TOP))
        for box, facing in ends:
            part = sheet.turned(box, facing)
            place = part.box.inset(WIDE, 0).bottom(depth - GAP)[0]
            part.picture(place, partial(artwork.logo, logo, part.size(place), part.theme))

    def _toggle_low_reach(self) -> None:
        context, lower = self._context, not self.lowers
        context.audio.play("button")
        context.preferences.change(lambda settings: replace(settings, low_reach=lower))

    def intercept(self, intent: Intent) -> bool:
        top = self._stack.top
        if not isinstance(intent, Pointer) or isinstance(top, ClosedScreen):
            return False
        if isinstance(top, Attract):  # which ends at the press, and hears no release
            on_button = any(each.rect.collidepoint(intent.at) for each in self.sheet.controls)
            if on_button and intent.touch is Touch.PRESS:
                self._toggle_low_reach()
            return False
        before = self.controls.moods()
        control = self.controls.handle(intent, self.tweens.now)
        self.stale |= before != self.controls.moods()
        if control and control is not BACKGROUND:
            control.action()
        if intent.touch is not Touch.PRESS:
            return False
        # Out here may lie the unseen part of a page that has scrolled.
        own, scenes = (self._stack.view(each).area for each in (self, top))
        return own.collidepoint(intent.at) and not scenes.collidepoint(intent.at)

    def update(self, ms: int) -> None:
        self.stale |= self.controls.expire(self.tweens.now)

    def draw(self, canvas: Canvas) -> None:
        top = self._stack.top
        if isinstance(top, ClosedScreen):
            return
        if not isinstance(top, Attract) and (self.lowers or not top.shows_title):
            self.banner.draw(canvas, {})
        self.sheet.draw(canvas, self.controls.moods())
