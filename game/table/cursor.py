"""The cursor on a table's cards, for a keyboard, a gamepad and a player who listens."""

from collections.abc import Callable, Hashable
from functools import partial

from game.engine.canvas import Canvas
from game.engine.intents import Arrow, Character, Intent, Key, Pointer, Question, Touch
from game.language import _
from game.table.layout import Cell
from game.table.placement import cell_rect
from game.table.speech import CardSpeech
from game.table.view import TableView
from game.ui import shapes
from game.ui.cards import corner
from game.ui.controls import Control, Controls, InputMode
from game.ui.sheet import Sheet

RING_WIDTH = 4.5  # bold, so that it is not taken for the ring round an open card

_FELT = "felt"  # the key of the control that takes Enter while there are no cards
# A gamepad has no function keys, and these buttons have no other use at a table.
_GAMEPAD_QUESTIONS: dict[Intent, Question] = {
    Key.PAGE_UP: Question.SCORE,
    Key.PAGE_DOWN: Question.PAIRS_LEFT,
    Key.ERASE: Question.OPEN_CARDS,
}


def question_in(intent: Intent) -> Question | None:
    """The question that a key or a gamepad's button asks, if any."""
    return intent if isinstance(intent, Question) else _GAMEPAD_QUESTIONS.get(intent)


class Cursor:
    """Keeps a control for each card, and handles typed places, questions and the spoken walk.

    A control's key is its card's place, so the focus stays put when cards move. On the spoken walk
    the arrows go one cell at a time, gaps included, and each cell is named.
    """

    def __init__(
        self,
        view: TableView,
        speech: CardSpeech,
        controls: Controls,
        mode: InputMode,
        tap: Callable[[int | None], object],
    ) -> None:
        self._view, self._speech, self._tap = view, speech, tap
        self._controls, self._mode = controls, mode
        self.slots: dict[int, int] = {}  # by place, the card that each control stands for
        # An empty cell that the player stands on, for as long as the focus stays where it was.
        self._gap: tuple[Cell, Hashable] | None = None
        self._typed = ""

    def owns(self, key: Hashable) -> bool:
        """Whether this is the key of a card or of the felt, and not of a button."""
        return isinstance(key, int) or key == _FELT

    @property
    def has_focus(self) -> bool:
        return self.owns(self._controls.focus) or self._gap_cell is not None

    def make_controls(self) -> list[Control]:
        """A control for each card that is left, in reading order. With none, one for the felt."""
        view = self._view
        self.slots = dict(sorted((view.place_of(slot), slot) for slot in view.left))
        controls = []
        for place, slot in self.slots.items():
            rect, degrees = view.board.placements[place]
            label, tap = self._speech.label(slot), partial(self._tap, slot)
            radius = corner(rect.size)
            controls.append(Control(place, rect, label, tap, radius=radius, degrees=degrees))
        return controls or [Control(_FELT, view.area, _("Tap to go on"), partial(self._tap, None))]

    def update_controls(self) -> None:
        """Follow the cards as they come and go.

        If its card is gone, the focus moves to the nearest card and never to a button. A listener
        stays on the empty cell instead, and would be lost otherwise.
        """
        controls = self._controls
        stood_on = self._cell if self._speech.is_heard else None
        cards = self.make_controls()
        buttons = [control for key, control in controls.all.items() if not self.owns(key)]
        if self.owns(controls.focus):
            controls.replace(cards)
        controls.replace([*cards, *buttons])
        self._gap = None
        if stood_on:
            self._stand_on(stood_on)

    def handle(self, intent: Intent) -> bool:
        """Act on an intent. Returns False if it is for the ordinary controls instead."""
        if isinstance(intent, Character):
            self._type(intent.text)
            return True
        if not isinstance(intent, Pointer):
            self._typed = ""
        if question := question_in(intent):
            self._speech.answer(question)
            if question is Question.GRID and (cell := self._cell):
                self._speech.say(_("You are on {place}").format(place=self._name(cell)))
            return True
        if isinstance(intent, Arrow) and self._speech.is_heard and (cell := self._cell):
            self._walk(cell, intent)
            return True
        if intent in (Key.CONFIRM, Key.SPACE) and (gap := self._gap_cell):
            self._say_cell(gap)
            self._tap(None)
            return True
        pressed = isinstance(intent, Pointer) and intent.touch is Touch.PRESS
        if pressed or intent in (Key.NEXT, Key.PREVIOUS):
            self._gap = None
        return False

    def draw(self, canvas: Canvas, sheet: Sheet) -> None:
        """Draw a ring round the card or the gap that it is on, if keys are in use."""
        view, cell = self._view, self._cell
        if not (self._mode.keys and view.layout and cell) or view.moving:
            return
        place = self._card_place(cell)
        if place is None:
            rect, degrees = cell_rect(view.layout, view.board.placements, cell), 0
        else:
            rect, degrees = view.board.placements[place]
            if view.board.pieces[self.slots[place]].turn:
                degrees = 0  # a card straightens as it is turned up
        ring = shapes.ring(rect.size, corner(rect.size), sheet.theme.accent, sheet.px(RING_WIDTH))
        canvas.centre(ring, rect.center, degrees=degrees)

    @property
    def _gap_cell(self) -> Cell | None:
        """The empty cell that a listener stands on, if any."""
        if self._gap and self._speech.is_heard and self._gap[1] == self._controls.focus:
            return self._gap[0]
        return None

    @property
    def _cell(self) -> Cell | None:
        """Where the player stands, unless that is on a button or there are no places."""
        layout, focus = self._view.layout, self._controls.focus
        if layout is None:
            return None
        return self._gap_cell or (layout.cells[focus] if isinstance(focus, int) else None)

    def _card_place(self, cell: Cell) -> int | None:
        """The place at this cell, if a card lies there."""
        cells = self._view.layout.cells if self._view.layout else ()
        return next((place for place in self.slots if cells[place] == cell), None)

    def _name(self, cell: Cell) -> str:
        assert self._view.layout
        return self._view.layout.cell_name(cell)

    def _stand_on(self, cell: Cell) -> None:
        if (place := self._card_place(cell)) is None:
            self._gap = cell, self._controls.focus
        else:
            self._controls.focus, self._gap = place, None

    def _walk(self, cell: Cell, arrow: Arrow) -> None:
        """Step to the next cell. Skipping gaps would leave some cards out of the arrows' reach."""
        assert self._view.layout
        self._mode.keys = True
        if beside := self._view.layout.step(cell, arrow.dx, arrow.dy):
            self._stand_on(beside)
            self._say_cell(beside)
        else:
            self._speech.reply(_("Edge. {place}").format(place=self._name(cell)))

    def _say_cell(self, cell: Cell) -> None:
        if (place := self._card_place(cell)) is None:
            self._speech.reply(_("{place}, empty").format(place=self._name(cell)))
        else:
            self._speech.say_card(self.slots[place])

    def _type(self, character: str) -> None:
        """Turn the card whose place has been typed.

        Where more could follow, as after the B 1 of B 12, the card waits for Enter.
        """
        all_cells = self._view.layout.all_cells if self._view.layout else ()
        cells = {self._name(cell).replace(" ", ""): cell for cell in all_cells}
        typed = self._typed + character if character.isdigit() else character
        more = any(name != typed and name.startswith(typed) for name in cells)
        self._typed = typed if more else ""
        if not (cell := cells.get(typed)):
            self._speech.reply(typed if more else _("No such place."))
            return
        self._mode.keys = True
        self._stand_on(cell)
        place = self._card_place(cell)
        if more or place is None:
            self._say_cell(cell)
        else:
            self._tap(self.slots[place])
