"""What the tables of the modes share: typed places, and with speech, a walk and questions."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from game.engine.canvas import Canvas
from game.engine.intents import Arrow, Character, Intent, Key, Pointer, Question, Touch
from game.language import _
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import shapes
from game.ui.cards import corner
from game.ui.controls import BACKGROUND
from game.ui.table.coordinates import Cell, Place

# A gamepad has no function keys, and these buttons have no other use at a table.
ASKED_BY_GAMEPAD: dict[Intent, Question] = {
    Key.PAGE_UP: Question.SCORE,
    Key.PAGE_DOWN: Question.PAIRS_LEFT,
    Key.ERASE: Question.OPEN_CARDS,
}


class GridPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # An empty cell that the player stands on, for as long as the focus stays where it was.
        self._gap: tuple[Cell, Hashable] | None = None
        self._typed = ""

    def places(self) -> list[Place]:
        """In reading order, with the empty ones."""
        raise NotImplementedError

    def answer(self, question: Question) -> None:
        raise NotImplementedError

    def say_card(self, key: Hashable) -> None:
        """What is known of the card with this control."""
        self.context.voice.say(self.controls.all[key].label, interrupt=True)

    def next_place(self, place: Place, arrow: Arrow) -> Place | None:
        """Gaps count too: skipping them would leave some cards out of the arrows' reach."""
        return self._place_at((place.cell[0] + arrow.dx, place.cell[1] + arrow.dy))

    @contextmanager
    def staying_put(self) -> Iterator[None]:
        """While cards come and go. A listener would be lost if the focus moved by itself."""
        was = self._here if self.context.voice.on else None
        yield
        self._gap = None
        if was and (place := self._place_at(was.cell)):
            self._stand_on(place)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Character):
            self._type(intent.text)
            return
        if not isinstance(intent, Pointer):
            self._typed = ""
        if isinstance(question := ASKED_BY_GAMEPAD.get(intent, intent), Question):
            self.answer(question)
            if question is Question.GRID and (here := self._here):
                self.context.voice.say(_("You are on {place}").format(place=here.name))
        elif isinstance(intent, Arrow) and self.context.voice.on and (here := self._here):
            self._walk(here, intent)
        elif intent in (Key.CONFIRM, Key.SPACE) and (gap := self._on_gap):
            self._say(gap)
            self.activate(BACKGROUND)
        else:
            pressed = isinstance(intent, Pointer) and intent.touch is Touch.PRESS
            if pressed or intent in (Key.NEXT, Key.PREVIOUS):
                self._gap = None
            super().handle(intent)

    def _place_at(self, cell: Cell) -> Place | None:
        return next((place for place in self.places() if place.cell == cell), None)

    @property
    def _on_gap(self) -> Place | None:
        gap = self._gap if self.context.voice.on else None
        return self._place_at(gap[0]) if gap and gap[1] == self.controls.focus else None

    @property
    def _here(self) -> Place | None:
        """Where the player stands, unless that is on a button."""
        cards = (place for place in self.places() if place.key == self.controls.focus)
        return self._on_gap or next(cards, None)

    def _stand_on(self, place: Place) -> None:
        if place.key in self.controls.all:
            self.controls.focus, self._gap = place.key, None
        else:
            self._gap = place.cell, self.controls.focus

    def _walk(self, here: Place, arrow: Arrow) -> None:
        self.context.input_mode.keys = True
        if place := self.next_place(here, arrow):
            self._stand_on(place)
            self._say(place)
        else:
            self.context.voice.say(_("Edge. {place}").format(place=here.name), interrupt=True)

    def _say(self, place: Place) -> None:
        if place.key in self.controls.all:
            self.say_card(place.key)
        else:
            self.context.voice.say(_("{place}, empty").format(place=place.name), interrupt=True)

    def _type(self, character: str) -> None:
        """Where more could follow, as after the B 1 of B 12, the card waits for Enter."""
        places = {place.name.replace(" ", ""): place for place in self.places()}
        typed = self._typed + character if character.isdigit() else character
        more = any(name != typed and name.startswith(typed) for name in places)
        self._typed = typed if more else ""
        if not (place := places.get(typed)):
            self.context.voice.say(typed if more else _("No such place."), interrupt=True)
            return
        self.context.input_mode.keys = True
        self._stand_on(place)
        if not more and (card := self.controls.all.get(place.key)):
            self.activate(card)
        else:
            self._say(place)

    def draw_focus(self, canvas: Canvas) -> None:
        if not (gap := self._on_gap):
            self.draw_card_focus(canvas)
        elif self.context.input_mode.keys:
            size, accent = gap.rect.size, self.context.theme.accent
            ring = shapes.ring(size, corner(size), accent, self.sheet.px(self.focus_line))
            canvas.centre(ring, gap.rect.center)

    def draw_card_focus(self, canvas: Canvas) -> None:
        super().draw_focus(canvas)
