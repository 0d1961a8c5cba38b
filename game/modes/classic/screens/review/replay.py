"""A finished game played again on the real table."""

from collections.abc import Sequence
from functools import partial

from game.engine.canvas import Canvas
from game.engine.intents import Arrow, Intent, Key
from game.engine.view import Facing
from game.language import _
from game.modes.classic.analysis.moments import Moment
from game.modes.classic.play.record import ClassicGame
from game.modes.classic.screens.review import sentences
from game.modes.classic.screens.review.memory_overlay import MemoryOverlay, eye
from game.modes.classic.screens.review.replay_player import ReplayPlayer
from game.modes.classic.screens.review.scrubber import Scrubber
from game.modes.classic.screens.review.steps import PER_TURN, span
from game.screens.context import Context
from game.screens.page import Page
from game.table.layout import Layout
from game.ui import words
from game.ui.buttons import Button, IconButton, Kind, chosen_if
from game.ui.chart import around
from game.ui.containers import Panel, Row
from game.ui.layout import Box
from game.ui.scales import (
    BIG_BUTTON,
    BODY,
    GAP,
    HEADING,
    LABEL,
    NEAR,
    PAD,
    RADIUS,
    READING,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.table_plan import ROOM, Plan, desk
from game.ui.text import Align
from game.ui.widgets import Drawing, Space, Text

_READING_MS = 3000  # play lingers where a moment begins


class ReplayPage(Page):
    """The replay. It opens paused at `start`, or with no start it plays from the deal."""

    room = ROOM
    whole = True

    def __init__(
        self, context: Context, record: ClassicGame, moments: Sequence[Moment], start: Moment | None
    ) -> None:
        super().__init__(context)
        self._record, self._moments = record, moments
        self._cpus = [n for n, seat in enumerate(record.setup.seats) if not seat.is_person]
        self.replay = ReplayPlayer(record, self.tweens, context.audio)
        self.replay.jump(span(start).start if start else 0)
        self.overlay = MemoryOverlay(record)
        self._playing, self._held = start is None, 0
        self.controls.focus = "play"

    @property
    def waiting(self) -> bool:
        return not self._playing

    @property
    def _moment(self) -> Moment | None:
        return next((m for m in self._moments if self.replay.position in span(m)), None)

    def build(self, sheet: Sheet) -> None:
        setup, view = self._record.setup, self.replay.view
        plan = desk(sheet.box, len(setup.seats), captions=False)
        transport, rest = plan.grid.bottom(TOUCH, NEAR)
        self._caption_box, grid = rest.bottom(50 if sheet.box.wide else 68, GAP)
        calm = self.context.settings.reduced_motion
        style, plan = self.context.card_style(setup.deck), plan._replace(grid=grid, banner=None)
        self.replay.scoreboard.arrange(sheet, plan, style, calm)
        view.arrange(sheet, grid, style, calm)
        self.prepaints += view.prepaints() + view.play_prepaints()
        self._build_tools(sheet, plan)
        self._build_transport(sheet, transport)
        self._write()
        self.spoken = f"{_('Replay')}. {self._caption()}"

    def _build_tools(self, sheet: Sheet, plan: Plan) -> None:
        assert plan.title
        back = IconButton("back", _("Back"), self.back, "back")
        Row(back, Text(_("Replay"), HEADING)).place(sheet, plan.title)
        tools, overlay, setup = plan.tools[0].box, self.overlay, self._record.setup
        kind = chosen_if(overlay.all_cards)
        show_all = Button(_("Show all cards"), self._toggle_cards, kind=kind, key="all")
        kind = chosen_if(overlay.cpu is not None)
        memory = Button(_("CPU memory"), self._next_cpu, kind=kind, key="memory")
        buttons = (show_all, memory) if self._cpus else (Space(), show_all)
        Row(*buttons, gap=NEAR, exact=True).place(sheet, tools)
        for seat in self._cpus:
            label = _("Show what {name} remembers").format(name=words.seat_name(setup, seat))
            box, choose = plan.seats[seat].box, partial(self._show_memory, seat)
            sheet.control(("seat", seat), box, label, choose)
            if seat == overlay.cpu:
                sheet.picture(around((box.x + 5, box.y + 6), 22, 22), partial(eye, sheet.px(22)))

    def _build_transport(self, sheet: Sheet, box: Box) -> None:
        icon, label = ("pause", _("Pause")) if self._playing else ("play", _("Play the replay"))
        Row(
            IconButton("first", _("Step back"), self._step_back, "before"),
            IconButton(icon, label, self._toggle, "play", Kind.MAIN),
            IconButton("last", _("Step forward"), self._step, "after"),
            Panel(Drawing(self._draw_track), (TIGHT, 0), sheet.theme.panel, radius=RADIUS),
            gap=NEAR,
        ).place(sheet, box)

    def _draw_track(self, sheet: Sheet, box: Box) -> None:
        self._count_box, track = box.right(BIG_BUTTON + PAD, 0)
        marks = (span(moment).start for moment in self._moments)
        self._scrubber = Scrubber(sheet, track, self.replay.last, marks)
        self._slider = self._scrubber.control(self._toggle, self._seek)
        self._slider.adjust = self._skip

    def _caption(self) -> str:
        replay, setup = self.replay, self._record.setup
        if self._moment:
            text = sentences.story(setup, self._moment)
        else:
            text = sentences.narration(
                self._record, self.context.decks.find(setup.deck), replay.step
            )
        if self.overlay.cpu is None or replay.step.state.finished:
            return text
        return f"{text} {sentences.memory(setup, replay.step, self.overlay.cpu)}"

    def _told(self) -> str:
        """The caption, and for a listener where the open cards lie."""
        layout = Layout(self._record.grid)
        places = ", ".join(layout.place_name(flip.slot) for flip in self.replay.step.up)
        return f"{self._caption()} {places}".strip()

    def _write(self) -> None:
        """Lay out the words that change with each step."""
        theme, text = self.sheet.theme, self._caption()
        caption = self.sheet.blank(self._caption_box, Facing.BOTTOM)
        count = self.sheet.blank(self._count_box, Facing.BOTTOM)
        fill, ink = (theme.chosen, theme.on_chosen) if self._moment else (theme.panel, theme.text)
        caption.panel(caption.box, fill, radius=RADIUS)
        style = READING if caption.box.w > 700 else BODY
        caption.text(text, caption.box.inset(PAD, 0), style, ink, Align.CENTRE)
        turns = self.replay.last // PER_TURN
        turn = min(turns, self.replay.position // PER_TURN + 1)
        count.text(f"{turn} / {turns}", count.box, LABEL, align=Align.CENTRE)
        where = _("Turn {number} of {count}").format(number=turn, count=turns)
        self._slider.label = f"{where}. {self._told()}"
        self.captions, self.stale = (caption, count), True

    def _toggle_cards(self) -> None:
        self.overlay.all_cards = not self.overlay.all_cards

    def _next_cpu(self) -> None:
        order = [None, *self._cpus, None]
        self._show_memory(order[order.index(self.overlay.cpu) + 1])

    def _show_memory(self, seat: int | None) -> None:
        self.overlay.cpu = None if seat == self.overlay.cpu else seat

    def _toggle(self) -> None:
        self._playing, self._held = not self._playing, 0
        if self._playing and self.replay.position == self.replay.last:
            self.replay.jump(0)
        elif self._playing:
            self._advance()
        else:
            self.replay.view.stop_card_sound()

    def _seek(self, position: int) -> None:
        self.replay.jump(position)
        if self._playing:
            self._playing = False
            self.refresh()
        self._write()

    def _skip(self, turns: int) -> None:
        self._seek(self.replay.position + turns * PER_TURN)

    def _step_back(self) -> None:
        self._seek(self.replay.position - 1)

    def _step(self) -> None:
        self._seek(self.replay.position)  # ends any motion, so that quick steps cannot tangle
        if self.replay.position < self.replay.last:
            self._advance()

    def _advance(self) -> None:
        self._held = 0
        self.replay.advance()
        self._write()
        if self.replay.position == self.replay.last:
            self._playing = False
            self.refresh()

    def hide(self) -> None:
        self.replay.view.stop_card_sound()

    def handle(self, intent: Intent) -> None:
        told = self._slider.label
        if intent is Key.PAUSE:
            self._toggle()
            self.refresh()
        elif intent in (Key.PAGE_UP, Key.PAGE_DOWN):
            self._skip(1 if intent is Key.PAGE_DOWN else -1)
        elif intent == Arrow(0, 1) and self.controls.focused is self._slider:
            # Left belongs to the scrubber, so arrows need another way to the buttons beside it.
            self.controls.focus = "play"
            self.context.voice.say(self.controls.all["play"].label, interrupt=True)
        else:
            super().handle(intent)
        if self._slider.label != told:
            self.context.voice.say(self._slider.label, interrupt=True)

    def update(self, ms: int) -> None:
        super().update(ms)
        if self._playing:
            self._held += ms
            if self.context.voice.busy:
                return
            begins = self._moment and span(self._moment).start == self.replay.position
            if self._held >= (_READING_MS if begins else self.replay.hold(self.context.settings)):
                self._advance()
                self.context.voice.say(self._told())

    def draw(self, canvas: Canvas) -> None:
        view, step = self.replay.view, self.replay.step
        self.replay.scoreboard.clock = step.clock
        view.draw(canvas, {})
        marked = self._moment.slots if self._moment else ()
        self.overlay.draw(canvas, view.board, step, marked, self.sheet.theme)
        super().draw(canvas)
        for sheet in self.captions:
            sheet.draw(canvas, {})
        self._scrubber.draw(canvas, self.replay.position)
