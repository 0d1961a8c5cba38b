"""Joins the director, which plays the run, to the view, which shows it."""

from collections.abc import Hashable
from functools import partial

from game.engine.canvas import Canvas
from game.engine.intents import Arrow, Intent, Key, Question
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play import cues
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.director import Director, Phase
from game.modes.arcade.play.run import Deal, Run
from game.modes.arcade.play.stages import Twist
from game.modes.arcade.screens.board import tilted
from game.modes.arcade.screens.commentary import Commentary
from game.modes.arcade.screens.plan import plan_run
from game.modes.arcade.screens.results import RunResults
from game.modes.arcade.screens.starting import decks_for, save
from game.modes.arcade.screens.view import RunView
from game.scenes.pause import PausePage
from game.scenes.shared.capabilities import Part
from game.scenes.shared.context import Context
from game.scenes.shared.grid_page import GridPage
from game.ui import shapes
from game.ui.buttons import icon_button
from game.ui.cards import corner
from game.ui.controls import BACKGROUND, Control, Mood
from game.ui.scales import PAD, TOUCH
from game.ui.sheet import Sheet
from game.ui.table.coordinates import Place, places_of
from game.ui.table.plan import ROOM

_FELT = "felt"  # the key of what takes a tap while there are no cards
_LONGEST_WRITE_MS = 500  # a disk that is stuck must not stop the game


class RunScene(GridPage):
    """A card's control is keyed by its place, so the focus stays put when the cards move."""

    room = ROOM
    whole = True
    focus_line = 4.5

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context)
        self.view = RunView(run, context.card_style, self.tweens, context.audio)
        self._commentary = Commentary(run, context.decks, context.voice)
        # A card is shown only once its flip is on the disk, so that no kill can take it back.
        self._unshown: list[cues.Cue] = []
        self._held_ms = 0
        self._left: set[int] = set()
        self.director = Director(
            run,
            lambda: context.settings,
            self._deal,
            self._unshown.append,
            partial(save, context),
            lambda: context.voice.busy,
        )
        self.controls.focus = _FELT

    @property
    def waiting(self) -> bool:
        return self.director.phase is Phase.PICKING or self.director.wants_tap

    @property
    def may_doze(self) -> bool:
        return self.director.phase is Phase.PICKING

    @property
    def busy(self) -> bool:
        """A CPU's run is never anybody's turn, and must still be left somehow."""
        return self.director.by_person and not (
            self.director.phase is Phase.PICKING or self.wants_tap
        )

    @property
    def wants_tap(self) -> bool:
        return self.director.awaits_tap

    def choices(self) -> list[Control]:
        """No card while others are being looked at, so that looking round chooses nothing."""
        director, pieces = self.director, self.view.board.pieces
        slots = filter(director.can_pick, self._left) if director.phase is Phase.PICKING else ()
        places = {pieces[slot].place for slot in slots}
        return [c for c in self.controls.all.values() if c.key in places or c in self._tools]

    @property
    def caught_up(self) -> bool:
        """All that has happened is being shown."""
        return not self._unshown

    def build(self, sheet: Sheet) -> None:
        settings = self.context.settings
        plan = plan_run(sheet.box.inset(PAD), sheet.box.wide, True, settings.captions)
        self.view.with_coordinates = settings.coordinates
        self.view.arrange(sheet, plan, settings.reduced_motion)
        self.prepaints += self.view.prepaints()
        assert plan.tools
        pause, book = plan.tools.within(h=TOUCH).columns(2)
        icon_button(sheet, pause, "pause", _("Pause"), self.back, "pause")
        if self.context.capabilities.shows(Part.RULES):
            icon_button(sheet, book, "book", _("Rules"), self._open_book, "book")
        self._tools = sheet.controls
        sheet.pieces[:0] = self._card_controls()

    def _card_controls(self) -> list[Control]:
        view, controls = self.view, []
        if not (view.dealt and self._left):
            felt = self.sheet.rect(view.plan.cards)
            return [Control(_FELT, felt, _("Tap to go on"), partial(self.director.tap, None))]
        for place, slot in sorted((view.board.pieces[slot].place, slot) for slot in self._left):
            rect, degrees = view.board.places[place]
            label = words.place_name(view.dealt.table.stage, view.dealt.deal, place)
            if view.board.is_dog_eared(slot):
                label = _("{place}, seen").format(place=label)
            tap = partial(self._pick, slot)
            controls.append(
                Control(place, rect, label, tap, None, corner(rect.size), degrees=degrees)
            )
        return controls

    def _renew_cards(self) -> None:
        """The focus moves to the nearest card first, so that it never lands on a button."""
        cards = self._card_controls()
        if self.controls.focused not in self._tools:
            self.controls.replace(cards)
        self.controls.replace([*cards, *self._tools])

    def _deal(self, run: Run) -> Deal:
        return deal_next(run, decks_for(self.context, run), self.view.space)

    def back(self) -> None:
        # Once the run is over only its results are to come, and no tap may lead away from them.
        if not (run := self.director.record).finished:
            self.context.go.open(PausePage(self.context, run))

    def _open_book(self) -> None:
        if not (run := self.director.record).finished:
            self.context.go.rules(run.setup, run.mode)

    def show(self) -> None:
        self.controls.let_go()
        run = self.director.record
        self.context.voice.say(f"{words.run_name(run)}. {words.points(run.score)}", interrupt=True)
        keys = _(
            "Type a place to turn its card. F4 tells the score, F6 the open cards and F7 the "
            "unseen ones."
        )
        self.context.voice.explain("run", keys)

    def hide(self) -> None:
        save(self.context, self.director.record)

    def handle(self, intent: Intent) -> None:
        if intent is Key.PAUSE:
            self.back()
        elif intent is Key.HELP:
            self._open_book()
        else:
            super().handle(intent)

    @property
    def _in_a_ring(self) -> bool:
        return bool(self.view.dealt and Twist.RING in self.view.dealt.table.stage.twists)

    def places(self) -> list[Place]:
        if not (dealt := self.view.dealt):
            return []
        rects = [rect for rect, _degrees in self.view.board.places]
        keys = {place: place for place in range(len(rects)) if place in self.controls.all}
        if not self._in_a_ring:
            return places_of(dealt.deal.grid, rects, keys)
        name = partial(words.place_name, dealt.table.stage, dealt.deal)
        return [Place(name(n), (n, 0), rect, keys.get(n)) for n, rect in enumerate(rects)]

    def next_place(self, place: Place, arrow: Arrow) -> Place | None:
        """In a ring, right and down go clockwise, and there is no edge."""
        if not self._in_a_ring:
            return super().next_place(place, arrow)
        places = self.places()
        return places[(place.cell[0] + arrow.dx + arrow.dy) % len(places)]

    def answer(self, question: Question) -> None:
        self._commentary.answer(question, self.director.record)

    def _pick(self, slot: int) -> None:
        """A listener is told why a card does not turn."""
        phase, turns = self.director.phase, self.director.can_pick(slot)
        self.director.tap(slot)
        if not turns and self.director.phase is phase:
            why = _("Already face up.") if phase is Phase.PICKING else _("Not yet.")
            self.context.voice.say(why, interrupt=True)

    def activate(self, control: Control) -> None:
        if control is BACKGROUND:
            self.director.tap(None)
        elif control in self._tools:
            super().activate(control)
        else:
            control.action()

    def update(self, ms: int) -> None:
        super().update(ms)
        self.music = "arcade" if self.context.settings.music_in_games else None
        if self.caught_up:
            self.director.advance(ms)
        if self.caught_up:
            return
        self._held_ms += ms
        if self.context.capabilities.store.written or self._held_ms > _LONGEST_WRITE_MS:
            self._held_ms = 0
            while self._unshown:
                self._follow(self._unshown.pop(0))

    def _follow(self, cue: cues.Cue) -> None:
        self.stale = True
        self.view.follow(cue)
        self._commentary.follow(cue)
        self.view.notes.caption = self._commentary.caption
        match cue:
            case cues.Dealt(table=table):
                self._left = set(table.left)
                self.controls.let_go()
            case cues.Laid():
                self.prepaints += self.view.prepaints()
            case cues.Collected(slots):
                self._left.difference_update(slots)
            case cues.Swapped() | cues.Spun():
                self.controls.let_go()
            case cues.Ended():
                self.context.go.only(RunResults(self.context, self.director.record))
        with self.staying_put():
            self._renew_cards()

    def draw(self, canvas: Canvas) -> None:
        touched = self.controls.moods()
        if self.context.input_mode.keys:
            touched[self.controls.focus] = Mood.HOVER
        moods: dict[Hashable, Mood] = {
            slot: touched[place]
            for slot in self._left
            if (place := self.view.board.pieces[slot].place) in touched
            and self.director.can_pick(slot)
        }
        self.view.draw(canvas, moods)
        super().draw(canvas)

    def draw_card_focus(self, canvas: Canvas) -> None:
        control = self.controls.focused
        if not (control and self.context.input_mode.keys) or control in self._tools:
            super().draw_card_focus(canvas)
        elif control.key != _FELT and self.director.phase is not Phase.MOVING:
            accent, line = self.context.theme.accent, self.sheet.px(self.focus_line)
            ring = shapes.ring(control.rect.size, control.radius, accent, line)
            board = self.view.board
            up = any(piece.turn for piece in board.pieces if piece.place == control.key)
            lying = ring if up or not control.degrees else tilted(ring, control.degrees)
            canvas.centre(lying, control.rect.center)
