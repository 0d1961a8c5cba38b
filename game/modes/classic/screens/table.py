"""Joins the director, which runs the game, to the table, which shows it."""

from collections.abc import Hashable
from functools import partial

from game.analysis.par import target
from game.engine.canvas import Canvas
from game.engine.intents import Intent, Key, Question
from game.engine.view import Facing
from game.language import _
from game.modes.classic.play.director import Director, Phase
from game.modes.classic.screens.results.scene import ResultsPage
from game.play import cues
from game.rules.record import Record
from game.scenes.pause import PausePage
from game.scenes.shared.capabilities import Part
from game.scenes.shared.context import Context
from game.scenes.shared.grid_page import GridPage
from game.ui import words
from game.ui.buttons import button, icon_button
from game.ui.cards import corner
from game.ui.controls import BACKGROUND, Control, Mood
from game.ui.scales import TOUCH
from game.ui.sheet import Sheet
from game.ui.table import coordinates
from game.ui.table.callouts import Callouts
from game.ui.table.coordinates import Place
from game.ui.table.plan import ROOM, Plan, plan_table
from game.ui.table.view import TableView


class TableScene(GridPage):
    room = ROOM
    whole = True
    focus_line = 4.5  # bold, so that it is not taken for the ring round an open card

    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        self.facing = Facing.BOTTOM
        setup, grid, faces = record.setup, record.grid, record.faces
        self.table = TableView(setup, grid, faces, self.tweens, context.audio)
        self.callouts = Callouts(setup, grid, faces, context.decks, context.voice)
        self.director = Director(
            record,
            lambda: context.settings,
            self._follow,
            lambda face: words.fact(face, context.decks.find(setup.deck)),
            lambda: context.voice.busy,
        )
        self.director.deal()
        self._second = 0
        self.controls.focus = min(self.director.match.state.left)

    @property
    def waiting(self) -> bool:
        unwatched = not self.table.setup.people  # nobody need be there for CPUs to play on
        return unwatched or self.director.phase is Phase.PICKING or self.director.wants_tap

    @property
    def may_doze(self) -> bool:
        return self.director.phase is Phase.PICKING

    @property
    def busy(self) -> bool:
        """A game of CPUs alone is never anybody's turn, and must still be left somehow."""
        acts = self.director.phase is Phase.PICKING or self.wants_tap
        return bool(self.table.setup.people) and not acts

    @property
    def wants_tap(self) -> bool:
        return self.director.awaits_tap

    def choices(self) -> list[Control]:
        """No card while others are being looked at, so that looking round chooses nothing."""
        picking = self.director.phase is Phase.PICKING
        return [
            control
            for key, control in self.controls.all.items()
            if not isinstance(key, int) or (picking and self.director.can_pick(key))
        ]

    def build(self, sheet: Sheet) -> None:
        context, setup, settings = self.context, self.table.setup, self.context.settings
        plan = plan_table(sheet.box, setup, settings)
        style = context.card_style(setup.deck, two_way=settings.tabletop)
        self.table.arrange(sheet, plan, style, settings.reduced_motion, context.capabilities.title)
        self.prepaints += self.table.prepaints()
        if self.director.phase is not Phase.DEALING:
            self.prepaints += self.table.play_prepaints()
        rects = self.table.board.rects
        for slot in sorted(self.director.match.state.left):
            rect, tap = rects[slot], partial(self._pick, slot)
            label = self.callouts.label(slot)
            sheet.pieces.append(Control(slot, rect, label, tap, radius=corner(rect.size)))
        self._build_tools(sheet, plan)
        self._write_notes()
        self._write_caption()

    def _pick(self, slot: int) -> None:
        """A listener is told why a card does not turn."""
        director, say = self.director, self.context.voice.say
        before = director.phase, len(director.match.seen)
        director.tap(slot)
        if before != (director.phase, len(director.match.seen)):
            return
        if director.phase is Phase.PICKING:
            say(f"{_('Already face up.')} {self.callouts.label(slot)}", interrupt=True)
        else:
            say(_("Not yet."), interrupt=True)

    def show(self) -> None:
        self.controls.let_go()
        voice, callouts, setup = self.context.voice, self.callouts, self.table.setup
        voice.say(f"{callouts.pairs_left()}. {callouts.shape()}", interrupt=True)
        if setup.people:
            example = coordinates.name(self.table.grid.cells[1])
            typing = _("Type a place, such as {place}, to turn its card.").format(place=example)
            keys = _("F4 tells the score, F5 the pairs left, F6 the open cards and F7 the grid.")
            voice.explain("table", f"{typing} {keys}")
        if self.director.phase is Phase.DEALING:
            voice.say(". ".join(words.house_rules(setup)))
        elif self.director.wants_tap:
            callouts.follow(cues.AwaitsTap())
        else:
            voice.say(callouts.whose_turn())

    def places(self) -> list[Place]:
        cards = {slot: slot for slot in self.controls.all if isinstance(slot, int)}
        return coordinates.places_of(self.table.grid, self.table.board.rects, cards)

    def say_card(self, key: Hashable) -> None:
        assert isinstance(key, int)
        self.callouts.say_card(key)

    def answer(self, question: Question) -> None:
        callouts, say = self.callouts, self.context.voice.say
        match question:
            case Question.SCORE:
                more = self.table.notes[0] if self.table.setup.solo else callouts.whose_turn()
                say(f"{callouts.score()} {more}", interrupt=True)
            case Question.PAIRS_LEFT:
                say(callouts.pairs_left(), interrupt=True)
            case Question.OPEN_CARDS:
                callouts.say_open_cards()
            case Question.GRID:
                say(callouts.shape(), interrupt=True)

    def _write_caption(self) -> None:
        self.callouts.by_coordinates = self.context.settings.coordinates
        self.table.caption = self.callouts.caption if self.context.settings.captions else None

    def _write_notes(self) -> None:
        setup, state = self.table.setup, self.director.match.state
        notes = words.house_rules(setup)
        if setup.solo:
            tally = _("{turns} so far. Three stars: {target} or fewer.")
            notes.insert(0, tally.format(turns=words.turns(state.turns), target=target(setup)))
        if setup.people and state.turns < len(setup.seats):
            notes.append(_("Turn over two cards to find a pair."))
        self.table.notes = tuple(notes)

    def _build_tools(self, sheet: Sheet, plan: Plan) -> None:
        has_book = self.context.capabilities.shows(Part.RULES)
        for index, spot in enumerate(plan.tools):
            part = sheet.turned(*spot)
            book, rest = part.box.right(TOUCH, 4 if plan.title is None else 8)
            pause, leave = (rest if has_book else part.box).right(TOUCH)
            if plan.title:
                button(part, leave, self.context.capabilities.way_out, self.context.go.leave)
            icon_button(part, pause, "pause", _("Pause"), self.back, ("pause", index))
            if has_book:
                icon_button(part, book, "book", _("Rules"), self._open_book, ("book", index))

    def back(self) -> None:
        self.context.go.open(PausePage(self.context, self.director.record))

    def _open_book(self) -> None:
        self.context.go.rules(self.table.setup, in_play=self.director.record.faces)

    def hide(self) -> None:
        self.context.save(self.director.record)

    def handle(self, intent: Intent) -> None:
        if self.director.match.state.finished and self.director.phase is not Phase.READING:
            return  # only the results are to come, and a stray tap must not lead away from them
        if intent is Key.PAUSE:
            self.back()
        elif intent is Key.HELP:
            self._open_book()
        else:
            super().handle(intent)

    def activate(self, control: Control) -> None:
        if control is BACKGROUND:
            self.director.tap(None)
        elif isinstance(control.key, int):
            control.action()
        else:
            super().activate(control)

    def update(self, ms: int) -> None:
        super().update(ms)
        self.music = "menu" if self.context.settings.music_in_games else None
        self.director.advance(ms)
        second = self.director.clock // 1000
        if second != self._second and not self.table.setup.rules.hide_clock:
            self._second, self.stale = second, True

    def prepare(self) -> bool:
        return super().prepare() or self.director.study()

    def draw(self, canvas: Canvas) -> None:
        moods = self.controls.moods()
        if self.context.input_mode.keys:
            moods[self.controls.focus] = Mood.HOVER
        live: dict[Hashable, Mood] = {
            n: mood for n, mood in moods.items() if isinstance(n, int) and self.director.can_pick(n)
        }
        self.table.draw(canvas, live, self.director.clock)
        super().draw(canvas)

    def _follow(self, cue: cues.Cue) -> None:
        self.stale = True
        self.table.follow(cue)
        self.callouts.follow(cue)
        self._write_caption()
        match cue:
            case cues.Laid():
                # Not sooner: a court card takes longer to paint than a frame of the deal has left.
                self.prepaints += self.table.play_prepaints()
            case cues.Turned():
                self._write_notes()
                self.context.save(self.director.record)
            case cues.TurnBegan(again=again):
                self._write_notes()
                if not (again or self.table.setup.solo):
                    # A press that began in one seat's turn must not flip a card in the next one's.
                    self.controls.let_go(lambda key: isinstance(key, int))
            case cues.Collected(slots=slots):
                with self.staying_put():
                    self._drop_cards(slots)
            case cues.Ended():
                self.context.go.only(ResultsPage(self.context, self.director.record))
        for slot, control in self.controls.all.items():
            if isinstance(slot, int):
                control.label = self.callouts.label(slot)

    def _drop_cards(self, slots: tuple[int, ...]) -> None:
        """The focus moves to the nearest card first, so that it never lands on a button."""
        kept = [control for control in self.controls.all.values() if control.key not in slots]
        if self.controls.focus in slots:
            self.controls.replace([control for control in kept if isinstance(control.key, int)])
        self.controls.replace(kept if self.director.match.state.left else [])
