"""Joins the director, which runs a race, to the tables, which show it."""

from functools import partial

from game.engine.canvas import Canvas
from game.engine.intents import (
    KEYBOARD,
    MOUSE,
    Arrow,
    Character,
    Chosen,
    Intent,
    Key,
    Pointer,
    Question,
)
from game.engine.view import Facing
from game.language import _
from game.modes.race import sentences
from game.modes.race.play import timing
from game.modes.race.play.claims import Claims
from game.modes.race.play.director import RaceDirector, RacePhase
from game.modes.race.play.race import Race
from game.modes.race.screens.announcer import Announcer
from game.modes.race.screens.mats import with_mats
from game.modes.race.screens.plan import plan_race
from game.modes.race.screens.results import RaceResults
from game.modes.race.screens.table import RaceTable
from game.modes.race.screens.track import Track
from game.players.looks import looks
from game.screens.context import Context
from game.table import cues
from game.table.cursor import question_in
from game.table.scene import TableScene
from game.ui import words
from game.ui.buttons import Button, Kind
from game.ui.controls import Control
from game.ui.scales import BIG_BUTTON, HEADING, LARGE, NEAR, PAD, TOUCH
from game.ui.sheet import Sheet
from game.ui.table_plan import Spot

_SAVE_EVERY_MS = 500  # eight tables can turn twenty cards in a second
_STEERING = (Key.CONFIRM, Key.SPACE, Key.NEXT, Key.PREVIOUS)
_ROUND_NAME, _READY = 110, 260  # the widths of the round's name and of a ready button


class RaceScene(TableScene):
    """A race being run. Each table has its own cursor, and each device keeps to one table."""

    director: RaceDirector
    tables: list[RaceTable]

    def __init__(self, context: Context, race: Race) -> None:
        super().__init__(context, race.setup)
        self.facing = Facing.BOTTOM
        self.director = RaceDirector(race, lambda: context.settings, self.follow, self._changed)
        self.tables = [
            RaceTable(context, race, seat, self.tweens, partial(self.director.tap, table=seat))
            for seat in range(len(race.setup.seats))
        ]
        self._track = Track(looks(race.setup.seats), self.tweens)
        self._announcer = Announcer(context, self.director, self.tables, self.tweens)
        self._people = race.present
        self._claims = Claims(race.present)
        # The latest pointer input, or None if scanning or dwell has chosen since.
        self._pointer: Pointer | None = None
        self._save_at: int | None = None
        self._hidden = True
        self._laid_for: object = None
        self._floor_for: object = None

    def build(self, sheet: Sheet) -> None:
        shape = self.context.card_style(self.setup.deck).shape
        self._plan = plan_race(sheet.box, self.setup, self.context.settings, shape)
        for table, spot in zip(self.tables, self._plan.tables, strict=True):
            table.arrange(sheet, spot)
            self.prepaints += table.view.prepaints()
        for table in self.tables:
            self.prepaints += table.view.play_prepaints()
        self._lay_floor()
        self.own_areas = [table.area for table in self.tables]
        self._build_round(sheet)

    def _build_round(self, sheet: Sheet) -> None:
        """Lay out what changes as seats get ready and rounds go by. The tables stay as they are."""
        self._laid_for, placings = self._layout_state(), self.director.record.placings
        for seat, table in enumerate(self.tables):
            table.show_wins(placings[seat].wins)
            table.show_device(self._device_icon(seat))
            if seat in self._people:
                self._build_controls(sheet, seat, self._plan.tables[seat])
        self._build_track(sheet.turned(*self._plan.track))

    def _lay_floor(self) -> None:
        mats = [table.mat for table in self.tables]
        if self._floor_for != (self.context.theme, mats):
            self._floor_for = self.context.theme, mats
            self._floor = with_mats(self.context.screen.behind(self), mats, self.context.theme)

    def _layout_state(self) -> object:
        director = self.director
        ready = len(director.ready) if director.phase is RacePhase.GETTING_READY else None
        return ready, director.round

    def _device_icon(self, seat: int) -> str:
        device = self._claims.devices.get(seat)
        return {None: "", MOUSE: "mouse", KEYBOARD: "keyboard"}.get(device, "gamepad")

    def _build_controls(self, sheet: Sheet, seat: int, spot: Spot) -> None:
        table, director = self.tables[seat], self.director
        name = words.seat_name(self.setup, seat)
        if director.phase is not RacePhase.GETTING_READY:
            for slot in range(table.grid.cards):
                label = f"{name}: {table.speech.place(slot)}"
                tap = partial(self._tap, seat, slot)
                sheet.pieces.append(Control((seat, slot), table.rect(slot), label, tap))
        elif seat not in director.ready:
            box = table.parts.cards.within(_READY, BIG_BUTTON + PAD)
            Button(
                _("I’m ready"),
                partial(self._point_at_ready, seat),
                kind=Kind.MAIN,
                note=_("Tap, Enter or gamepad"),
                key=("ready", seat),
                spoken=f"{name}: {_('I’m ready')}",
                style=LARGE,
            ).place(sheet.turned(*spot), box)

    def _build_track(self, sheet: Sheet) -> None:
        settings = self.context.settings
        pause, lane = sheet.box.right(TOUCH, NEAR)
        self.build_pause(sheet, pause)
        if not settings.tabletop:
            name, lane = lane.left(_ROUND_NAME, NEAR)
            sheet.text(sentences.round_name(self.director.round), name.inset(NEAR, 0), HEADING)
        elif len(self._people) > 1:
            pause, lane = lane.left(TOUCH, NEAR)
            far = sheet.turned(pause, Facing.TOP)
            self.build_pause(far, far.box, 1)
        pairs, facings = self.setup.cards // 2, [spot.facing for spot in self._plan.tables]
        self._track.arrange(sheet, lane, pairs, facings, settings.reduced_motion)

    def show(self) -> None:
        """Start the count. It is also called when speech is turned on, which must not do that."""
        if self._hidden:
            self._hidden = False
            super().show()
            self.director.start()
        else:
            self._announcer.say_score()

    def hide(self) -> None:
        self._hidden = True
        super().hide()

    def back(self) -> None:
        if len(people := self._people) == 1:
            self.context.input_mode.facing = self._plan.tables[people[0]].facing
        super().back()

    def save(self) -> None:
        self._save_at = None
        super().save()

    def steer(self, device: int, intent: Intent) -> None:
        seat = self._claims.seat_of(device)
        if isinstance(intent, Pointer | Chosen):
            self._pointer = intent if isinstance(intent, Pointer) else None
            super().steer(device, intent)
        elif question := question_in(intent):
            if question is Question.SCORE or seat is None:
                self._announcer.say_score()
            else:
                self.tables[seat].steer(question)
        elif isinstance(intent, Arrow | Character) or intent in _STEERING:
            self.context.input_mode.keys = True
            if self.director.phase is RacePhase.GETTING_READY:
                self._claim_table(device, intent)
            elif seat is not None:
                self.tables[seat].steer(intent)

    def _claim_table(self, device: int, intent: Intent) -> None:
        if intent in (Key.CONFIRM, Key.SPACE):
            seat = self._claims.claim(device, self.director.ready)
            if seat is not None and seat not in self.director.ready:
                self.tables[seat].show_cursor(True)
                self._say_ready(seat)

    @property
    def _by_mouse(self) -> bool:
        return self._pointer is not None and self._pointer.id == MOUSE

    def _point_at_ready(self, seat: int) -> None:
        self.tables[seat].show_cursor(False)
        self._claims.point(seat, MOUSE if self._by_mouse else None)
        self._say_ready(seat)

    def _say_ready(self, seat: int) -> None:
        self._announcer.ready(seat, self._device_icon(seat))
        self.director.say_ready(seat)

    def _tap(self, seat: int, slot: int | None) -> None:
        """Tap a seat's card or felt. The mouse keeps off a table that another device has."""
        keyed = self._claims.devices.get(seat, MOUSE) != MOUSE
        if not (keyed and self._by_mouse):
            self.tables[seat].show_cursor(keyed)
            self.director.tap(slot, seat)

    def activate(self, control: Control) -> None:
        match control.key:
            case None:
                for seat in self._people:
                    if not self._pointer or self.tables[seat].area.collidepoint(self._pointer.at):
                        self._tap(seat, None)
            case ("ready", _seat):
                control.action()  # it has a sound of its own, and turns no page towards its seat
            case _:
                super().activate(control)

    def advance(self, ms: int) -> None:
        if self._save_at is not None and self.tweens.now >= self._save_at:
            self.save()
        super().advance(ms)
        self.stale |= self._announcer.update()

    def draw(self, canvas: Canvas) -> None:
        director, moods = self.director, self.controls.moods()
        left = director.time_left if director.phase is RacePhase.RACING else None
        share = (left or 0) / timing.last_seconds(self.context.settings)
        canvas.draw(self._floor, (0, 0))
        for seat, table in enumerate(self.tables):
            finished = director.racers[seat].table.state.finished
            table.draw(canvas, self.card_moods(moods, seat), 0 if finished else share)
        self.sheet.draw(canvas, moods)
        self._track.draw(canvas)
        self._announcer.confetti.draw(canvas, self.sheet.size(self.sheet.box))

    def follow(self, cue: cues.Cue, table: int = 0) -> None:
        super().follow(cue, table)
        self._announcer.follow(table, cue)
        if isinstance(cue, cues.Paired | cues.Position):
            states = (racer.table.state for racer in self.director.racers)
            self._track.show([2 * state.pairs[0] / len(state.deal) for state in states])
        if isinstance(cue, cues.Turned) and self._save_at is None:
            self._save_at = self.tweens.now + _SAVE_EVERY_MS

    def _changed(self) -> None:
        if self.director.phase is RacePhase.OVER:
            self.context.go.only(RaceResults(self.context, self.director.record))
            return
        if self.director.phase is RacePhase.ROUND_OVER:
            self.save()
        self._announcer.changed()
        if self._laid_for != self._layout_state():
            self.sheet = self.sheet.empty()
            self._build_round(self.sheet)
            self.take_controls()
