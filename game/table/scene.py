"""The scene in which any mode is played. It joins a director to the tables that show its game."""

from collections.abc import Callable, Hashable, Sequence

from game.engine.canvas import Canvas
from game.engine.intents import KEYBOARD, Intent, Key
from game.language import _
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.page import Page
from game.screens.pause import PausePage
from game.screens.policy import Part
from game.table import cues
from game.table.cursor import RING_WIDTH, Cursor
from game.table.director import Director
from game.table.speech import CardSpeech
from game.table.view import TableView
from game.ui.buttons import IconButton
from game.ui.controls import BACKGROUND, Control, Controls, InputMode, Mood
from game.ui.layout import Box
from game.ui.sheet import Sheet
from game.ui.table_plan import ROOM


class PlayerTable:
    """One set of cards as a player meets it: its view, its speech and its cursor."""

    def __init__(
        self,
        view: TableView,
        speech: CardSpeech,
        controls: Controls,
        mode: InputMode,
        tap: Callable[[int | None], object],
    ) -> None:
        self.view, self.speech = view, speech
        self.cursor = Cursor(view, speech, controls, mode, tap)

    def follow(self, cue: cues.Cue) -> None:
        self.view.follow(cue)
        if self.speech.narrates:
            self.speech.follow(cue)
        if self.view.is_arranged:
            self.move_cursor_with_cards()

    def move_cursor_with_cards(self) -> None:
        self.cursor.update_controls()


class TableScene(Page):
    """Passes input to a director and its cues to the tables, and handles pause, rules and saving.

    A mode's subclass sets `director` and `tables`, and lays them out in `build`. One with several
    tables also says whose table an input is for, in `steer`, and draws them.
    """

    room = ROOM
    whole = True
    focus_line = RING_WIDTH

    director: Director
    tables: Sequence[PlayerTable]

    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context)
        self.setup = setup

    def set_table(self, view: TableView, speech: CardSpeech) -> None:
        """Play at one table, whose cursor is the page's own focus."""
        self.tables = [PlayerTable(view, speech, self.controls, self.context.input_mode, self.tap)]

    @property
    def tune(self) -> str | None:
        """The music that plays now, if any."""
        return "menu" if self.context.settings.music_in_games else None

    def release(self) -> None:
        """Drop everything: a game goes on from its record, and never in a closed scene."""
        super().release()
        vars(self).clear()

    # What the kiosk, the loop, scanning and dwell ask of a page.

    @property
    def waiting(self) -> bool:
        """Whether a kiosk counts this as idle time. In a game of CPUs alone, it always does."""
        return self.director.waiting or not self.setup.people

    @property
    def may_doze(self) -> bool:
        return self.director.may_doze

    @property
    def busy(self) -> bool:
        """Whether scanning must wait. Never with CPUs alone, so that a switch user can leave."""
        return bool(self.setup.people) and not (self.director.picking or self.awaits_tap)

    @property
    def awaits_tap(self) -> bool:
        return self.director.awaits_tap

    def choices(self) -> list[Control]:
        """Return the buttons, and the cards only in a person's turn."""
        picking = self.director.picking
        return [
            control
            for key, control in self.controls.all.items()
            if self._is_button(key) or (picking and self._pickable(key))
        ]

    # Layout.

    def build_cards(self, sheet: Sheet) -> None:
        """Add the controls of a single table, once its view is arranged."""
        view = self.tables[0].view
        sheet.pieces[:0] = self.tables[0].cursor.make_controls()
        self.prepaints += view.prepaints()

    def build_pause(self, sheet: Sheet, box: Box, index: int = 0) -> None:
        IconButton("pause", _("Pause"), self.back, ("pause", index)).place(sheet, box)

    def build_rules(self, sheet: Sheet, box: Box, index: int = 0) -> None:
        if self.has_rules:
            IconButton("book", _("Rules"), self._open_rules, ("book", index)).place(sheet, box)

    @property
    def has_rules(self) -> bool:
        return self.context.policy.shows(Part.RULES)

    # Input.

    def handle(self, intent: Intent) -> None:
        self.handle_from(KEYBOARD, intent)

    def handle_from(self, device: int, intent: Intent) -> None:
        if self.director.ignores_input:
            return
        if intent in (Key.PAUSE, Key.BACK):
            self.back()
        elif intent is Key.HELP:
            self._open_rules()
        else:
            self.steer(device, intent)

    def steer(self, device: int, intent: Intent) -> None:
        """Give an input to the cursor, or else to the page's controls."""
        if not self.tables[0].cursor.handle(intent):
            super().handle(intent)

    def activate(self, control: Control) -> None:
        if control is BACKGROUND:
            self.tap(None)
        elif self._is_button(control.key):
            super().activate(control)
        else:
            control.action()

    def tap(self, slot: int | None) -> None:
        """Tap a card, or with None the felt. A listener is told why a card does not turn."""
        if self.director.tap(slot) or slot is None:
            return
        speech = self.tables[0].speech
        if self.director.picking:
            speech.reply(f"{_('Already face up.')} {speech.label(slot)}")
        else:
            speech.reply(_("Not yet."))

    def back(self) -> None:
        """Pause, unless the game is over: that could lead away from its results."""
        if not self.director.finished:
            self.context.go.open(PausePage(self.context, self.director.record))

    def _open_rules(self) -> None:
        if self.has_rules and not self.director.finished:
            game = self.director.record
            self.context.go.rules(game.setup, game.mode, game.faces)

    def _is_button(self, key: Hashable) -> bool:
        return self._card(key) is None and not self.tables[0].cursor.owns(key)

    def _card(self, key: Hashable) -> tuple[int, int] | None:
        """The table and the slot of a card's control. With several tables, those are its key."""
        match key:
            case int(place) if place in self.tables[0].cursor.slots:
                return 0, self.tables[0].cursor.slots[place]
            case (int(table), int(slot)):
                return table, slot
        return None

    def _pickable(self, key: Hashable) -> tuple[int, int] | None:
        """The same, if a tap would turn that card now."""
        card = self._card(key)
        return card if card and self.director.can_pick(card[1], card[0]) else None

    # Time, cues and drawing.

    def show(self) -> None:
        self.controls.let_go()

    def hide(self) -> None:
        for table in self.tables:
            table.view.stop_card_sound()
        self.save()

    def save(self) -> None:
        """Store the game. An untouched deal must not take a real game's place under Continue."""
        game, store = self.director.record, self.context.stores.games
        if game.flips or store.unfinished() is None:
            store.save(game)

    def update(self, ms: int) -> None:
        super().update(ms)
        self.music = self.tune
        self.advance(ms)

    def advance(self, ms: int) -> None:
        """Let the game's time pass."""
        self.director.advance(ms)

    def prepare(self) -> bool:
        return super().prepare() or self.director.study()

    def follow(self, cue: cues.Cue, table: int = 0) -> None:
        """Show and say a cue at one table."""
        self.stale = True
        self.tables[table].follow(cue)
        match cue:
            case cues.NewTable():
                self.controls.let_go()
                self.refresh()
            case cues.Laid():
                # Not sooner: a court card takes longer to paint than a frame of the deal has left.
                self.prepaints += self.tables[table].view.play_prepaints()
            case cues.Moved() | cues.Spun():
                self.controls.let_go()
            case cues.TurnBegan(again=False) if not self.tables[table].view.setup.solo:
                # A press that began in one seat's turn must not flip a card in the next one's.
                self.controls.let_go(lambda key: self._card(key) is not None)

    def card_moods(self, moods: dict[Hashable, Mood], table: int = 0) -> dict[int, Mood]:
        """By slot, the moods of those cards of a table that a tap would turn."""
        cards = ((self._pickable(key), mood) for key, mood in moods.items())
        return {card[1]: mood for card, mood in cards if card and card[0] == table}

    def draw(self, canvas: Canvas) -> None:
        table, moods = self.tables[0], self.controls.moods()
        if self.context.input_mode.keys:
            moods[self.controls.focus] = Mood.HOVER
        table.view.gauges.caption = table.speech.caption
        table.view.draw(canvas, self.card_moods(moods))
        super().draw(canvas)

    def draw_focus(self, canvas: Canvas) -> None:
        cursor = self.tables[0].cursor
        if cursor.has_focus:
            cursor.draw(canvas, self.sheet)
        else:
            super().draw_focus(canvas)
