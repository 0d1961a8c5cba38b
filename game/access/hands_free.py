"""Joins scanning and dwell to whichever page is on top."""

from collections.abc import Hashable
from dataclasses import replace

from game.access import bar
from game.access.bar import Bar, Command, Content, Nudge
from game.access.dwell import Dwell
from game.access.scanning import Scanner
from game.access.switches import Press, Switches
from game.access.targets import ScanRow, Target, in_rows, targets_of
from game.engine.canvas import Canvas
from game.engine.intents import Chosen, Intent, Pointer, Touch
from game.engine.scene import Overlay, Scene
from game.engine.stack import Stack
from game.engine.view import Size
from game.language import _
from game.screens.context import Context
from game.screens.page import Page
from game.settings import Scan, Settings
from game.ui.controls import BACKGROUND, Controls

_LINE = 6
_SURVEY_MS = 50  # a page's controls are gone through at least this often


class HandsFree(Overlay):
    """The overlay that scans or dwells on the top page's controls, and shows the bar."""

    def __init__(self, context: Context, stack: Stack) -> None:
        super().__init__()
        self._context, self._stack = context, stack
        self.scanner, self.dwell, self._switches = Scanner(), Dwell(), Switches()
        self.bar: Bar | None = None
        self._bar_controls = Controls(context.input_mode)
        self._scene: Scene | None = None
        self._resting = False  # dwell chooses nothing but to go on choosing
        self._targets: list[Target] = []
        self._surveyed: object = None
        self._step_at = 0
        self._shown: object = None

    @property
    def _settings(self) -> Settings:
        return self._context.settings

    @property
    def _scans(self) -> bool:
        return self._settings.scan is not Scan.OFF

    @property
    def _helped(self) -> bool:
        return self._switches.helper.is_here(self.tweens.now)

    @property
    def _covered(self) -> bool:
        return any(overlay.covers for overlay in self._stack.overlays)

    def foot(self, size: Size) -> int:
        return bar.height(size) if self._scans or self._settings.dwell else 0

    def arrange(self, size: Size) -> None:
        self._size, self.bar = size, None
        self._resting &= self._settings.dwell
        if self.foot(size):
            self._show(Content())
        if not self._scans:
            self.scanner.begin(())
        if not self._settings.dwell:
            self.dwell.forget()

    def intercept(self, intent: Intent) -> bool:
        if not self.bar:
            return False
        if isinstance(intent, Chosen):
            return isinstance(intent.key, Command | Nudge) and self._act(intent.key)
        now, unit = self.tweens.now, self.bar.sheet.unit
        if self._scans:
            stopper = self._bar_controls.all.get(Command.STOP_SCANNING)
            place = stopper.rect if stopper else None
            if press := self._switches.read(intent, now, unit, self._settings, place):
                self._press(press)
                return True
        if not isinstance(intent, Pointer):
            return False
        if intent.touch is Touch.RELEASE:
            self.dwell.spend(intent.at, unit)
        self.stale, on_bar = True, self.bar.rect.collidepoint(intent.at)
        control = self._bar_controls.handle(intent, now)
        if control and control is not BACKGROUND:
            control.action()
        return on_bar and intent.touch is Touch.PRESS

    def update(self, ms: int) -> None:
        page = self._stack.top if self._stack.scenes else None
        if not (self.bar and isinstance(page, Page)):
            return
        self._show(self._content(page))
        self._survey(page)
        if self._scans:
            self._scan(page, self._targets)
        if self._settings.dwell:
            self._dwell(ms, self._targets)
        if (shown := (self.scanner.stop, self.dwell.progress, self._helped)) != self._shown:
            self._shown, self.stale = shown, True

    def _survey(self, page: Page) -> None:
        """Collect the page's targets again, if they may have changed."""
        held = self._stack.changing or self._covered
        state = held, page.sheet, page.scroller.offset, page.busy, self.tweens.now // _SURVEY_MS
        if state != self._surveyed:
            self._surveyed, self._targets = state, [] if held else targets_of(page, self._stack)

    def _content(self, page: Page) -> Content:
        awaits_tap = page.awaits_tap or self._covered
        buttons: list[Command | Nudge] = (
            [Command.GO_ON] if awaits_tap else [Nudge(arrow) for arrow in page.arrows()]
        )
        may_stop = self._scans and not self._context.go.is_locked
        buttons += [Command.REST] * self._settings.dwell + [Command.STOP_SCANNING] * may_stop
        return Content(self._advice(), tuple(buttons), self._resting)

    def _advice(self) -> str:
        if not self._scans:
            return (
                _("Just looking: nothing is chosen.")
                if self._resting
                else _("Hold the pointer still to choose.")
            )
        stop = self.scanner.stop
        if self._helped:
            return _("Scanning resumes in a moment.")
        if not stop:
            return _("Please wait.")
        if stop.way_out:
            return stop.label
        if self._settings.scan is Scan.TWO_SWITCHES:
            return _("One switch moves, the other chooses.")
        return _("Press the switch to choose.")

    def _show(self, content: Content) -> None:
        if not self.bar or content != self.bar.content:
            self.bar, self.stale = Bar(self._context, self._size, content, self._act), True
            self._bar_controls.unit = self.bar.sheet.unit
            self._bar_controls.replace(self.bar.sheet.controls)

    def _scan(self, page: Page, targets: list[Target]) -> None:
        assert self.bar
        extras = tuple(target for target in self.bar.targets if target.key is not Command.REST)
        rows: tuple[ScanRow, ...]
        if self._stack.changing or self._covered or page.busy:
            rows = ()
        elif page.awaits_tap:
            rows = (extras,)
        else:
            rows = (*in_rows(tuple(targets)), *[extras] * bool(extras))
        if rows and page is not self._scene:
            self._scene = page
            self.scanner.begin(rows, page.controls.focus)
            self._arrive(first=True, interrupt=False)
        elif rows != self.scanner.rows and not self.scanner.follow(rows):
            self._arrive(first=True, interrupt=False)
        elif self._helped or self._context.voice.busy:
            self._step_at = self.tweens.now + self._settings.scan_ms
        elif rows and self._settings.scan is Scan.ONE_SWITCH and self.tweens.now >= self._step_at:
            self._step(by_itself=True)

    def _step(self, by_itself: bool) -> None:
        before = self.scanner.stop
        self.scanner.step(by_itself)
        if self.scanner.stop != before:
            self._arrive(first=False, interrupt=True)

    def _arrive(self, first: bool, interrupt: bool) -> None:
        self._wait(first)
        if stop := self.scanner.stop:
            self._context.voice.say(stop.label, interrupt=interrupt)

    def _wait(self, first: bool) -> None:
        """Set the time of the next step.

        The first stop lasts longer, for there is a new place to find and a switch to let go.
        """
        settings = self._settings
        longer = max(settings.scan_ms // 2, self._switches.bounce_ms(settings))
        self._step_at = self.tweens.now + settings.scan_ms + longer * first

    def _press(self, press: Press) -> None:
        if press is Press.NOTHING or not self.scanner.stop:
            return
        self._context.input_mode.keys = False
        if press is Press.MOVE:
            self._step(by_itself=False)
        elif target := self.scanner.choose():
            self._wait(first=True)
            self._stack.handle(Chosen(target.key))
        else:
            self._context.audio.play("button")
            self._arrive(first=True, interrupt=True)

    def _dwell(self, ms: int, targets: list[Target]) -> None:
        assert self.bar
        targets = [*targets, *self.bar.targets]
        if self._resting:
            targets = [target for target in targets if target.key is Command.REST]
        pointer, unit = self._stack.pointer, self.bar.sheet.unit
        if target := self.dwell.advance(ms, pointer, targets, self._settings.dwell_ms, unit):
            self._stack.handle(Chosen(target.key))

    def _act(self, key: Hashable) -> bool:
        page = self._stack.top
        if key is Command.GO_ON:
            self._stack.handle(Chosen(BACKGROUND.key))
        elif key is Command.REST:
            self._resting = not self._resting
        elif key is Command.STOP_SCANNING:
            self._context.preferences.change(lambda settings: replace(settings, scan=Scan.OFF))
        elif isinstance(key, Nudge) and isinstance(page, Page) and key.value in page.arrows():
            page.arrows()[key.value]()
            page.refresh()
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.bar:
            self.bar.sheet.draw(canvas, self._bar_controls.moods())
            if not self._helped:
                self.scanner.draw(canvas, self.bar.sheet.px(_LINE))
            self.dwell.draw(canvas, self.bar.sheet.unit)
