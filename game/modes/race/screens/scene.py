"""Joins the director, which runs a race, to the tables, which show it."""

from collections.abc import Hashable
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
from game.modes.race.play.director import Director, Phase
from game.modes.race.play.race import Race
from game.modes.race.screens.announcer import Announcer
from game.modes.race.screens.plan import plan_race
from game.modes.race.screens.results import RaceResults
from game.modes.race.screens.table import RaceTable
from game.modes.race.screens.track import Track
from game.play import cues
from game.players.looks import looks
from game.scenes.pause import PausePage
from game.scenes.shared.capabilities import Part
from game.scenes.shared.context import Context
from game.scenes.shared.grid_page import ASKED_BY_GAMEPAD
from game.scenes.shared.page import Page
from game.ui import words
from game.ui.buttons import Kind, button, icon_button
from game.ui.controls import BACKGROUND, Control, Mood
from game.ui.scales import BIG_BUTTON, HEADING, LARGE, NEAR, PAD, TOUCH
from game.ui.sheet import Sheet
from game.ui.table import coordinates
from game.ui.table.plan import ROOM, Spot

_SAVE_EVERY_MS = 500  # eight tables can turn twenty cards in a second
_STEERING = (Key.CONFIRM, Key.SPACE, Key.NEXT, Key.PREVIOUS)
_ROUND_NAME, _READY = 110, 260


def _card(key: Hashable) -> tuple[int, int] | None:
    """The seat and the slot, if this is the key of a card."""
    match key:
        case (int(seat), int(slot)):
            return seat, slot
    return None


class RaceScene(Page):
    room = ROOM
    whole = True

    def __init__(self, context: Context, race: Race) -> None:
        super().__init__(context)
        self.facing, self._setup, self._faces = Facing.BOTTOM, race.setup, race.faces
        seats = range(len(race.setup.seats))
        self.tables = [RaceTable(context, race, seat, self.tweens) for seat in seats]
        self._track = Track(looks(race.setup.seats), self.tweens)
        self.director = Director(race, lambda: context.settings, self._follow, self._changed)
        self._announcer = Announcer(context, self.director, self.tables, self.tweens)
        self._claims = Claims(race.setup.people)
        # The latest, unless scanning or dwell has chosen since.
        self._pointer: Pointer | None = None
        self._save_at: int | None = None
        self._hidden = True
        self._laid_for: object = None

    @property
    def waiting(self) -> bool:
        unwatched = not self._setup.people  # nobody need be there for CPUs to race on
        return unwatched or self.director.phase in (Phase.GATHERING, Phase.RACING)

    @property
    def busy(self) -> bool:
        director = self.director
        if director.phase is Phase.GATHERING or not self._setup.people:
            return False
        return not (self.wants_tap or any(self._can_pick(key) for key in self.controls.all))

    @property
    def wants_tap(self) -> bool:
        """With several people a tap is for one table, and not for the whole screen."""
        people = self._setup.people
        return len(people) == 1 and self.director.racers[people[0]].wants_tap

    def choices(self) -> list[Control]:
        return [
            control
            for key, control in self.controls.all.items()
            if _card(key) is None or self._can_pick(key)
        ]

    def _can_pick(self, key: Hashable) -> bool:
        card = _card(key)
        return card is not None and self.director.can_pick(*card)

    def build(self, sheet: Sheet) -> None:
        settings, director = self.context.settings, self.director
        plan = plan_race(
            sheet.box, self._setup, settings, self.context.card_style(self._setup.deck).shape
        )
        self._laid_for, placings = self._layout_state(), director.race.placings
        for seat, (table, spot) in enumerate(zip(self.tables, plan.tables, strict=True)):
            table.arrange(sheet, spot, placings[seat].wins, self._device_icon(seat))
            self.prepaints += table.view.prepaints()
            if seat in self._setup.people:
                self._build_controls(sheet, seat, spot)
        for table in self.tables:
            self.prepaints += table.view.play_prepaints()
        self.own_areas = [table.area for table in self.tables]
        self._facings = [spot.facing for spot in plan.tables]
        self._build_track(sheet.turned(*plan.track))

    def _layout_state(self) -> object:
        director = self.director
        ready = len(director.ready) if director.phase is Phase.GATHERING else None
        return ready, director.round

    def _device_icon(self, seat: int) -> str:
        device = self._claims.devices.get(seat)
        return {None: "", MOUSE: "mouse", KEYBOARD: "keyboard"}.get(device, "gamepad")

    def _build_controls(self, sheet: Sheet, seat: int, spot: Spot) -> None:
        table, director = self.tables[seat], self.director
        name = words.seat_name(self._setup, seat)
        if director.phase is not Phase.GATHERING:
            for slot in range(table.view.grid.cards):
                label = f"{name}: {coordinates.name(table.view.grid.cells[slot])}"
                tap = partial(self._tap, seat, slot)
                sheet.pieces.append(Control((seat, slot), table.rect(slot), label, tap))
        elif seat not in director.ready:
            box = table.parts.cards.within(_READY, BIG_BUTTON + PAD)
            button(
                sheet.turned(*spot),
                box,
                _("I’m ready"),
                partial(self._point_at_ready, seat),
                kind=Kind.MAIN,
                note=_("Tap, Enter or A"),
                key=("ready", seat),
                spoken=f"{name}: {_('I’m ready')}",
                style=LARGE,
            )

    def _build_track(self, sheet: Sheet) -> None:
        settings = self.context.settings
        pause, lane = sheet.box.right(TOUCH, NEAR)
        icon_button(sheet, pause, "pause", _("Pause"), self.back, ("pause", 0))
        if not settings.tabletop:
            name, lane = lane.left(_ROUND_NAME, NEAR)
            sheet.text(sentences.round_name(self.director.round), name.inset(NEAR, 0), HEADING)
        elif len(self._setup.people) > 1:
            pause, lane = lane.left(TOUCH, NEAR)
            far = sheet.turned(pause, Facing.TOP)
            icon_button(far, far.box, "pause", _("Pause"), self.back, ("pause", 1))
        pairs = self._setup.cards // 2
        self._track.arrange(sheet, lane, pairs, self._facings, settings.reduced_motion)

    def show(self) -> None:
        """It is also asked when speech is turned on, which must not stop the race."""
        if self._hidden:
            self._hidden = False
            self.controls.let_go()
            self.director.start()
        else:
            self._announcer.say_score()

    def hide(self) -> None:
        self._hidden = True
        self._save()

    def back(self) -> None:
        if len(people := self._setup.people) == 1:
            self.context.facing = self._facings[people[0]]
        self.context.go.open(PausePage(self.context, self.director.race))

    def _save(self) -> None:
        self._save_at = None
        self.context.save(self.director.race)

    def handle(self, intent: Intent) -> None:
        self.handle_from(KEYBOARD, intent)

    def handle_from(self, device: int, intent: Intent) -> None:
        if self._announcer.is_last_word:
            return  # only the results are to come, and a stray tap must not lead away from them
        if intent in (Key.PAUSE, Key.BACK):
            self.back()
        elif intent is Key.HELP and self.context.capabilities.shows(Part.RULES):
            self.context.go.rules(self._setup, Race.mode, self._faces)
        elif isinstance(intent, Pointer | Chosen):
            self._pointer = intent if isinstance(intent, Pointer) else None
            super().handle(intent)
        elif isinstance(question := ASKED_BY_GAMEPAD.get(intent, intent), Question):
            seat = self._claims.seat_of(device)
            if question is Question.SCORE or seat is None:
                self._announcer.say_score()
            else:
                self.tables[seat].cursor.answer(question)
        elif isinstance(intent, Arrow | Character) or intent in _STEERING:
            self.context.input_mode.keys = True
            self._press(device, intent)

    def _press(self, device: int, intent: Intent) -> None:
        if self.director.phase is not Phase.GATHERING:
            seat = self._claims.seat_of(device)
            if seat is not None and (slot := self.tables[seat].cursor.handle(intent)) is not None:
                self.director.tap(seat, slot)
        elif intent in (Key.CONFIRM, Key.SPACE):
            seat = self._claims.claim(device, self.director.ready)
            if seat is not None and seat not in self.director.ready:
                self.tables[seat].cursor.show(True)
                self._say_ready(seat)

    @property
    def _by_mouse(self) -> bool:
        return self._pointer is not None and self._pointer.id == MOUSE

    def _point_at_ready(self, seat: int) -> None:
        self.tables[seat].cursor.show(False)
        self._claims.point(seat, MOUSE if self._by_mouse else None)
        self._say_ready(seat)

    def _say_ready(self, seat: int) -> None:
        self._announcer.ready(seat, self._device_icon(seat))
        self.director.say_ready(seat)

    def _tap(self, seat: int, slot: int | None) -> None:
        """The mouse keeps off a table that the keyboard or a gamepad has."""
        keyed = self._claims.devices.get(seat, MOUSE) != MOUSE
        if not (keyed and self._by_mouse):
            self.tables[seat].cursor.show(keyed)
            self.director.tap(seat, slot)

    def activate(self, control: Control) -> None:
        if control is BACKGROUND:
            for seat in self._setup.people:
                if not self._pointer or self.tables[seat].area.collidepoint(self._pointer.at):
                    self._tap(seat, None)
        elif control.key in (("pause", 0), ("pause", 1)):
            super().activate(control)
        else:
            control.action()

    def update(self, ms: int) -> None:
        super().update(ms)
        self.music = "menu" if self.context.settings.music_in_games else None
        if self._save_at is not None and self.tweens.now >= self._save_at:
            self._save()
        self.director.advance(ms)
        self.stale |= self._announcer.update()

    def draw(self, canvas: Canvas) -> None:
        director, moods = self.director, self.controls.moods()
        left = director.time_left if director.phase is Phase.RACING else None
        share = (left or 0) / timing.last_seconds(self.context.settings)
        for seat, table in enumerate(self.tables):
            state = director.racers[seat].table.state
            live: dict[Hashable, Mood] = {
                slot: moods[seat, slot]
                for slot in state.left
                if (seat, slot) in moods and director.can_pick(seat, slot)
            }
            table.draw(canvas, live, 0 if state.finished else share)
        self.sheet.draw(canvas, moods)
        self._track.draw(canvas)

    def _follow(self, seat: int, cue: cues.Cue) -> None:
        self.stale = True
        self.tables[seat].follow(cue)
        self._announcer.follow(seat, cue)
        if isinstance(cue, cues.Paired | cues.Position):
            finishes = (racer.table.finish for racer in self.director.racers)
            self._track.show([one.pairs / one.out_of for one in finishes])
        if isinstance(cue, cues.Turned) and self._save_at is None:
            self._save_at = self.tweens.now + _SAVE_EVERY_MS

    def _changed(self) -> None:
        if self.director.phase is Phase.OVER:
            self.context.go.only(RaceResults(self.context, self.director.race))
            return
        if self.director.phase is Phase.ROUND_OVER:
            self._save()
        self._announcer.changed()
        if self._laid_for != self._layout_state():
            self.refresh()
