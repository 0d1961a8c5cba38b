"""The base class of every screen that has text and controls."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from math import dist

from game.engine.canvas import Canvas
from game.engine.intents import Arrow, Intent, Key, Pointer
from game.engine.scene import Scene
from game.engine.slow_steps import attempt
from game.engine.view import Size
from game.language import _
from game.screens.context import Context
from game.ui import shapes
from game.ui.buttons import IconButton
from game.ui.containers import Column, Container, Padded, Panel, Scroll, TitleBar
from game.ui.controls import BACKGROUND, Control, Controls
from game.ui.layout import zoomed
from game.ui.scales import CARD, GAP, MARGIN, PAD, PAGE, TITLE, WIDE
from game.ui.scrolling import Scroller
from game.ui.sheet import Prepaint, Sheet
from game.ui.widgets import CENTRE, Space, Text, Widget


class Page(Scene):
    """A scene of widgets. A subclass writes `content`, which is called after every change.

    A screen that is all geometry, as a table is, writes `build` instead and is `whole`.
    """

    room = 540  # units on a large screen's short side: less room makes everything bigger
    focus_line = 2.6
    whole = False  # all of it must be seen at once, however large the text
    beside_list: Hashable = None  # takes the focus that goes sideways out of a long list

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.facing = context.input_mode.facing
        self.controls = Controls(context.input_mode)
        self.scroller = Scroller()
        self.sheet = Sheet((1, 1), self.room, context.theme)  # until it is arranged
        self.spoken = ""  # read aloud when the page opens
        self.prepaints: list[Prepaint] = []
        self._urgent: list[Prepaint] = []  # painted before those

    @property
    def busy(self) -> bool:
        """Whether scanning must wait, because it is not a person's turn."""
        return False

    @property
    def is_painted(self) -> bool:
        return not self._urgent

    @property
    def awaits_tap(self) -> bool:
        """Whether it goes on at a tap anywhere."""
        return False

    def choices(self) -> Iterable[Control]:
        """What scanning and dwell may choose at this moment."""
        return self.controls.all.values()

    def arrows(self) -> dict[Arrow, Callable[[], object]]:
        """Return the actions that stand in for a drag, for those who cannot drag."""
        found: dict[Arrow, Callable[[], object]] = {}
        if self.scroller.window:
            found |= {Arrow(0, way): partial(self.scroll, way) for way in (1, -1)}
        for control in self.controls.all.values():
            if control.adjust and control.slide:
                found |= {Arrow(way, 0): partial(control.adjust, way) for way in (-1, 1)}
        return found

    def content(self) -> Widget:
        """Return the page's widgets, as its state is now."""
        raise NotImplementedError

    def build(self, sheet: Sheet) -> None:
        """Place the content on the screen. If it is too high, all of it scrolls."""
        page: Widget = Padded(Container(self.content(), max_width=PAGE))
        if page.height(sheet, sheet.box.w) > sheet.box.h:
            page = Scroll(page)
        page.place(sheet, sheet.box)

    def titled(
        self, title: str, *body: Widget | None, corner: Widget | None = None, width: float = PAGE
    ) -> Widget:
        """Return the usual page: a way back, a title and perhaps a button, over a column."""
        self.spoken = title
        back = IconButton("back", _("Back"), self.back, "back")
        bar = TitleBar(back, Text(title, TITLE, align=CENTRE, lines=2), corner or Space())
        return Column(bar, Column(*body, grow=1), max_width=width)

    def card(self, *body: Widget | None, width: float = CARD) -> Widget:
        """Return a page that is one panel, in the middle of the screen."""
        return Column(Panel(Column(*body, gap=PAD), (WIDE, MARGIN + GAP)), max_width=width)

    def back(self) -> None:
        self.context.go.back()

    def arrange(self, size: Size) -> None:
        self._size = size
        self.refresh()

    def refresh(self) -> None:
        """Lay the page out again, from its state."""
        context = self.context
        whole = self.whole or context.settings.tabletop
        room, scale = zoomed(self._size, self.room, context.settings.text_scale, whole)
        sheet = Sheet(self._size, room, context.theme, text_scale=scale)
        self.sheet, sheet.shown = sheet, self.sheet.shown
        self.prepaints = []
        self.build(sheet)
        self.scroller.attach(sheet)
        self._urgent = sheet.urgent_prepaints()
        self.prepaints[:0] = sheet.later_prepaints()
        self.controls.unit = sheet.unit
        self._decks_seen = context.decks.revision
        self.take_controls()

    def take_controls(self) -> None:
        """Make the sheet's controls the page's, after a change to it."""
        self.controls.replace(self.sheet.controls)
        self.stale = True

    def scroll(self, way: int) -> bool:
        """Scroll a step down (1) or up (-1). Return True if there was more to see."""
        moved = self.scroller.step(way)
        self.take_controls()
        return moved

    def show(self) -> None:
        self.controls.let_go()
        self.context.voice.say(self.spoken, interrupt=True)
        self.context.voice.say(self._focus_label())

    def release(self) -> None:
        super().release()
        self.sheet.clear()
        self.scroller, self.prepaints, self._urgent = Scroller(), [], []
        self.controls.replace([])

    def handle(self, intent: Intent) -> None:
        if intent is Key.BACK:
            self.back()
            return
        before = self.context.input_mode.keys, self._focus_label()
        focused = self.controls.focused if self.context.input_mode.keys else None
        if self.scroller.handle(intent, self.controls, self.tweens.now):
            self.take_controls()
            self._keep_focus_in_sight()
        elif control := self.controls.handle(intent, self.tweens.now):
            self.activate(control)
            return
        elif self.context.input_mode.keys and not isinstance(intent, Pointer):
            self._follow_focus(intent, focused)
        if self.context.input_mode.keys and before != (True, self._focus_label()):
            self.context.voice.say(self._focus_label(), interrupt=True)

    def _follow_focus(self, intent: Intent, was: Control | None) -> None:
        """Scroll to the focus. Up and Down first scroll through any text that lies between."""
        now = self.controls.focused
        if isinstance(intent, Arrow) and was and was.window and now:
            if intent.dx and self._is_stuck(was):
                self.controls.focus = self.beside_list
            elif intent.dy and (now is was or not self.scroller.is_near(now)):
                self.controls.focus = was.key
                if self.scroll(intent.dy):
                    return
                self.controls.focus = now.key
        if self.scroller.reveal(self.controls.focused):
            self.take_controls()

    def _is_stuck(self, was: Control) -> bool:
        return (
            not was.adjust
            and was is self.controls.focused
            and self.beside_list in self.controls.all
        )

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
        self.context.input_mode.facing = self.facing.plus(control.facing)
        control.action()
        if self.context.screen.is_top(self):
            self.refresh()
            if self._focus_label() != control.label:
                self.context.voice.say(self._focus_label(), interrupt=True)

    def update(self, ms: int) -> None:
        if self.controls.expire(self.tweens.now):
            self.stale = True
        if self.scroller.glide(ms):
            self.take_controls()
        if self._decks_seen != self.context.decks.revision:
            self.refresh()

    def prepare(self) -> bool:
        if queue := self._urgent or self.prepaints:
            paint = queue.pop(0)
            if not attempt(paint):
                queue.insert(0, paint)
        return bool(self._urgent or self.prepaints)

    def draw(self, canvas: Canvas) -> None:
        self.sheet.draw(canvas, self.controls.moods())
        self.draw_focus(canvas)

    def draw_focus(self, canvas: Canvas) -> None:
        control = self.controls.focused
        if self.context.input_mode.keys and control and control.visible:
            accent, line = self.context.theme.accent, self.sheet.px(self.focus_line)
            ring = shapes.ring(control.visible.size, control.radius, accent, line)
            canvas.centre(ring, control.visible.center)

    def _focus_label(self) -> str:
        return self.controls.focused.label if self.controls.focused else ""
