"""A scene made of a sheet of text and controls."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from math import dist

from game.engine.canvas import Canvas
from game.engine.intents import Arrow, Intent, Key, Pointer, Wheel
from game.engine.scene import Scene
from game.engine.view import Size
from game.language import _
from game.scenes.shared.context import Context
from game.scenes.shared.panning import Panner, zoomed
from game.ui import shapes
from game.ui.buttons import icon_button
from game.ui.controls import BACKGROUND, Control, Controls
from game.ui.layout import Box
from game.ui.scales import GAP, PAD, TITLE, TOUCH
from game.ui.scrolling import NOTCH, Scroller
from game.ui.sheet import Prepaint, Sheet
from game.ui.text import Align

_PAGES: dict[Intent, int] = {Key.PAGE_UP: -1, Key.PAGE_DOWN: 1}


class Page(Scene):
    room = 540  # units on a large screen's short side: less room makes everything bigger
    focus_line = 2.6
    whole = False  # all of it must be seen at once, however large the text
    opens_at_focus = False  # and not at its top, when it is taller than the screen
    beside_list: Hashable = None  # takes the focus that goes sideways out of a long list

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.facing = context.facing
        self.controls = Controls(context.input_mode)
        self.scroller = Scroller()
        self.panner = Panner(self.scroller)
        self.sheet = Sheet((1, 1), self.room, context.theme)  # until it is arranged
        self.spoken = ""  # read aloud when the page opens
        self.prepaints: list[Prepaint] = []

    @property
    def pan(self) -> int:
        return self.panner.top

    @property
    def busy(self) -> bool:
        """It is not a person's turn, so scanning waits."""
        return False

    @property
    def wants_tap(self) -> bool:
        """It goes on at a tap anywhere."""
        return False

    def choices(self) -> Iterable[Control]:
        """What scanning and dwell may choose at this moment."""
        return self.controls.all.values()

    def arrows(self) -> dict[Arrow, Callable[[], object]]:
        """What a drag would move, for those who cannot drag."""
        found: dict[Arrow, Callable[[], object]] = {}
        if self.panner.moves or self.scroller.window:
            found |= {Arrow(0, way): partial(self.panner.step, way) for way in (1, -1)}
        for control in self.controls.all.values():
            if control.adjust and control.slide:
                found |= {Arrow(way, 0): partial(control.adjust, way) for way in (-1, 1)}
        return found

    def build(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.context.go.back()

    def header(self, sheet: Sheet, title: str, width: float = 900, height: float = 560) -> Box:
        """Lay out the way back and a title, and return the space under them."""
        page = sheet.box.inset(PAD, PAD)
        page = page.within(width, height) if page.wide else page.within(height, width)
        bar, rest = page.top(TOUCH, GAP)
        icon_button(sheet, bar.left(TOUCH + 8)[0], "back", _("Back"), self.back, "back")
        sheet.text(title, bar.inset(TOUCH + 16, 0), TITLE, align=Align.CENTRE)
        self.spoken = title
        return rest

    def arrange(self, size: Size) -> None:
        self._size = size
        self.refresh()
        if self.opens_at_focus and self.controls.focused:
            self.panner.start_at(self.controls.focused.rect)

    def refresh(self) -> None:
        """Lay the page out again. This follows every action, so `build` alone shows the state."""
        context = self.context
        whole = self.whole or context.settings.tabletop
        size, room, scale = zoomed(self._size, self.room, context.settings.text_scale, whole)
        sheet = Sheet(size, room, context.theme, text_scale=scale)
        self.sheet, sheet.shown = sheet, self.sheet.shown
        self.prepaints = []
        self.scroller.forget_layout()
        self.build(self.sheet)
        self.prepaints[:0] = self.sheet.prepaints()
        self.panner.lay(self._size, size, sheet.used, sheet.unit)
        self.controls.unit = self.sheet.unit
        self.controls.replace(self.sheet.controls)
        self._decks_seen = context.decks.revision
        self.stale = True

    def show(self) -> None:
        self.controls.let_go()
        self.context.voice.say(self.spoken, interrupt=True)
        self.context.voice.say(self._focus_label())

    def handle(self, intent: Intent) -> None:
        if intent is Key.BACK:
            self.back()
            return
        before = self.context.input_mode.keys, self._focus_label()
        focused = self.controls.focused if self.context.input_mode.keys else None
        if self.panner.moves and self._pan(intent):
            self.refresh()
        elif not (self.panner.moves and isinstance(intent, Pointer)) and self.scroller.handle(
            intent, self.controls, self.tweens.now
        ):
            self.refresh()
            self._keep_focus_in_sight()
        elif control := self.controls.handle(intent, self.tweens.now):
            self.activate(control)
            return
        elif isinstance(intent, Arrow) and intent.dx and self._is_stuck(focused):
            self.controls.focus = self.beside_list
        elif self.context.input_mode.keys and self.scroller.reveal(self.controls.focused):
            self.refresh()
        if self.panner.moves and intent not in _PAGES and not isinstance(intent, Pointer | Wheel):
            self._follow_focus(intent, focused)
        if self.context.input_mode.keys and before != (True, self._focus_label()):
            self.context.voice.say(self._focus_label(), interrupt=True)

    def _pan(self, intent: Intent) -> bool:
        if isinstance(intent, Pointer):
            return self.panner.drag(intent, self.controls)
        if isinstance(intent, Wheel):
            return self.panner.scroll(intent.notches * NOTCH * self.sheet.unit)
        return intent in _PAGES and self.panner.step(_PAGES[intent])

    def _follow_focus(self, intent: Intent, was: Control | None) -> None:
        """Up and down go through what there is to read, and do not leap over it."""
        focused = self.controls.focused
        if not (focused and self.context.input_mode.keys):
            return
        stays = was and focused.key == was.key
        leaps = not self.panner.is_near(focused.visible)
        if isinstance(intent, Arrow) and intent.dy and was and (stays or leaps):
            self.controls.focus = was.key
            self.panner.step(intent.dy)
            self.refresh()
        else:
            self.panner.reveal(focused.visible)

    def _is_stuck(self, was: Control | None) -> bool:
        in_list = was is not None and was.window is not None
        return in_list and was is self.controls.focused and self.beside_list in self.controls.all

    def _keep_focus_in_sight(self) -> None:
        focused = self.controls.focused
        if focused and focused.window and focused.visible != focused.rect:
            rows = (c for c in self.controls.all.values() if c.window and c.visible == c.rect)
            near = focused.rect.center
            self.controls.focus = min(
                rows, key=lambda c: dist(c.rect.center, near), default=focused
            ).key

    def activate(self, control: Control) -> None:
        if control is BACKGROUND:
            return
        self.context.audio.play("button")
        self.context.facing = self.facing.plus(control.facing)
        control.action()
        if self.context.go.is_top(self):
            self.refresh()
            if self._focus_label() != control.label:
                self.context.voice.say(self._focus_label(), interrupt=True)

    def update(self, ms: int) -> None:
        if self.controls.expire(self.tweens.now):
            self.stale = True
        if self.scroller.glide(ms) or self._decks_seen != self.context.decks.revision:
            self.refresh()

    def prepare(self) -> bool:
        if self.prepaints:
            self.prepaints.pop(0)()
        return bool(self.prepaints)

    def draw(self, canvas: Canvas) -> None:
        self.sheet.draw(canvas, self.controls.moods())
        self.draw_focus(canvas)

    def draw_focus(self, canvas: Canvas) -> None:
        self.panner.draw(canvas, self.context.theme)
        control = self.controls.focused
        if self.context.input_mode.keys and control and control.visible:
            accent, line = self.context.theme.accent, self.sheet.px(self.focus_line)
            ring = shapes.ring(control.visible.size, control.radius, accent, line)
            canvas.centre(ring, control.visible.center)

    def _focus_label(self) -> str:
        return self.controls.focused.label if self.controls.focused else ""
