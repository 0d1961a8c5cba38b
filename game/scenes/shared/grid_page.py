"""What every mode's table shares: typed places, and with speech, a walk and questions."""

from collections.abc import Hashable

from game.engine.canvas import Canvas
from game.engine.intents import Arrow, Character, Intent, Key, Pointer, Question, Touch
from game.language import _
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import shapes
from game.ui.cards import corner
from game.ui.controls import BACKGROUND
from game.ui.table import coordinates
from game.ui.table.callouts import Callouts
from game.ui.table.coordinates import LETTERS, Cell
from game.ui.table.view import TableView

# A gamepad has no function keys, and these buttons have no other use at a table.
ASKED_BY_GAMEPAD: dict[Intent, Question] = {
    Key.PAGE_UP: Question.SCORE,
    Key.PAGE_DOWN: Question.PAIRS_LEFT,
    Key.ERASE: Question.OPEN_CARDS,
}


class GridPage(Page):
    """Each card is a control whose key is its slot. `callouts` must be given every cue."""

    table: TableView
    callouts: Callouts

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # An empty cell that the player stands on, for as long as the focus stays where it was.
        self._gap: tuple[Cell, Hashable] | None = None
        self._column: int | None = None  # typed, and waiting for its row
        self._digits = ""

    def score(self) -> str:
        """In words."""
        return self.callouts.score()

    def show(self) -> None:
        self.controls.let_go()
        voice, example = self.context.voice, coordinates.name(self.table.grid.cells[1])
        voice.say(f"{self.callouts.pairs_left()}. {self.callouts.shape()}", interrupt=True)
        if self.table.setup.people:
            typing = _("Type a place, such as {place}, to turn its card.").format(place=example)
            keys = _("F4 tells the score, F5 the pairs left, F6 the open cards and F7 the grid.")
            voice.explain("table", f"{typing} {keys}")

    def drop_cards(self, slots: tuple[int, ...]) -> None:
        """The focus moves to the nearest card. A listener stays put, so as not to get lost."""
        controls, cell = self.controls, self._cell
        kept = [control for control in controls.all.values() if control.key not in slots]
        cards = [control for control in kept if isinstance(control.key, int)]
        if controls.focus in slots:
            controls.replace(cards)
            self._gap = (cell, controls.focus) if cell else None
        controls.replace(kept if cards else [])

    def relabel(self) -> None:
        """After a cue that may have turned or moved cards."""
        for slot, control in self.controls.all.items():
            if isinstance(slot, int):
                control.label = self.callouts.label(slot)

    def handle(self, intent: Intent) -> None:
        listening, cell = self.context.voice.on, self._cell
        if isinstance(intent, Character):
            self._type(intent.text)
            return
        if not isinstance(intent, Pointer):
            self._column = None
        if isinstance(question := ASKED_BY_GAMEPAD.get(intent, intent), Question):
            self._answer(question)
        elif listening and cell and isinstance(intent, Arrow):
            self._walk(cell, intent)
        elif self._on_gap and intent in (Key.CONFIRM, Key.SPACE):
            self._say_here()
            self.activate(BACKGROUND)
        else:
            if not isinstance(intent, Pointer) or intent.touch is Touch.PRESS:
                self._gap = self._gap if intent is Key.BACK else None
            super().handle(intent)

    @property
    def _on_gap(self) -> Cell | None:
        gap = self._gap if self.context.voice.on else None
        return gap[0] if gap and gap[1] == self.controls.focus else None

    @property
    def _cell(self) -> Cell | None:
        """Where the player stands, unless that is on a button."""
        slot = self.controls.focus
        if self._on_gap or not isinstance(slot, int):
            return self._on_gap
        return self.table.grid.cells[self.table.board.pieces[slot].place]

    def _stand_on(self, cell: Cell) -> None:
        self.context.input_mode.keys = True
        slot = self.callouts.slot_at(cell)
        if slot is not None and slot in self.controls.all:
            self.controls.focus, self._gap = slot, None
        else:
            self._gap = cell, self.controls.focus

    def _walk(self, cell: Cell, arrow: Arrow) -> None:
        """A cell at a time, gaps too: skipping them would leave some cards out of reach."""
        grid, column, row = self.table.grid, cell[0] + arrow.dx, cell[1] + arrow.dy
        if 0 <= column < grid.columns and 0 <= row < grid.rows:
            self._stand_on((column, row))
            self._say_here()
        else:
            edge = _("Edge. {place}").format(place=coordinates.name(cell))
            self.context.voice.say(edge, interrupt=True)

    def _say_here(self) -> None:
        if gap := self._on_gap:
            empty = _("{place}, empty").format(place=coordinates.name(gap))
            self.context.voice.say(empty, interrupt=True)
        elif isinstance(self.controls.focus, int):
            self.callouts.say_card(self.controls.focus)

    def _type(self, character: str) -> None:
        grid, say = self.table.grid, self.context.voice.say
        if character in LETTERS[: grid.columns]:
            self._column, self._digits = LETTERS.index(character), ""
            say(character, interrupt=True)
            return
        column, self._column = self._column, None
        row = int(self._digits + character) if character.isdigit() else 0
        if column is None or not 1 <= row <= grid.rows:
            say(f"{_('No such place.')} {self.callouts.shape()}", interrupt=True)
            return
        self._stand_on((column, row - 1))
        card = self.controls.focused
        if row * 10 <= grid.rows:  # a 1 may begin a 10, so Enter or another digit settles it
            self._column, self._digits = column, str(row)
            self._say_here()
        elif card and card.key == self.callouts.slot_at((column, row - 1)):
            self.activate(card)
        else:
            self._say_here()

    def _answer(self, question: Question) -> None:
        callouts, say = self.callouts, self.context.voice.say
        match question:
            case Question.SCORE:
                say(self.score(), interrupt=True)
            case Question.PAIRS_LEFT:
                say(callouts.pairs_left(), interrupt=True)
            case Question.OPEN_CARDS:
                callouts.say_open_cards()
            case Question.GRID:
                say(callouts.shape(), interrupt=True)
                if cell := self._cell:
                    say(_("You are on {place}").format(place=coordinates.name(cell)))

    def draw_focus(self, canvas: Canvas) -> None:
        if not (gap := self._on_gap):
            super().draw_focus(canvas)
        elif self.context.input_mode.keys:
            rect = coordinates.cell_rect(self.table.grid, self.table.places, gap)
            accent, line = self.context.theme.accent, self.sheet.px(self.focus_line)
            canvas.centre(shapes.ring(rect.size, corner(rect.size), accent, line), rect.center)
