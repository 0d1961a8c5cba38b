"""A table for someone at the keyboard or a gamepad, and for someone who listens."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.intents import Character, Intent, Question
from game.engine.tweens import Tweens
from game.language import _
from game.modes.race.play.race import Race
from game.play import cues
from game.rules.cards import Face
from game.scenes.shared.context import Context
from game.ui import shapes, words
from game.ui.cards import corner
from game.ui.controls import Control, Controls, InputMode
from game.ui.sheet import Sheet
from game.ui.table.callouts import Callouts

_LINE = 4


class Cursor:
    """Cards are spoken only for a person who races CPUs: one voice cannot serve several."""

    def __init__(self, context: Context, race: Race, seat: int, tweens: Tweens) -> None:
        self._context, self._setup, self._faces = context, race.setup, race.faces
        self._tweens, self._is_heard = tweens, race.setup.people == (seat,)
        grid = race.grids[seat]
        self._callouts = Callouts(race.setup, grid, race.faces, context.decks, context.voice)
        self._mode = InputMode()
        self._controls = Controls(self._mode)
        self._left = set(range(grid.cards))
        self._typed = ""  # a column's letter, if it is followed by a row

    def arrange(self, rects: Sequence[Rect]) -> None:
        self._rects, self._mode.steady = rects, self._context.settings.steady_hand
        cards = [Control(slot, rects[slot], "", lambda: None) for slot in sorted(self._left)]
        self._controls.replace(cards)

    def show(self, shown: bool) -> None:
        self._mode.keys = shown

    def name(self, face: Face) -> str:
        deck = self._context.decks.find(self._setup.deck)
        return words.card_name(face, self._setup, deck, self._faces)

    def handle(self, intent: Intent) -> int | None:
        """The slot that it picks, if it does."""
        if isinstance(intent, Character):
            return self._type(intent.text)
        before = self._mode.keys, self._controls.focus
        picked = self._controls.handle(intent, self._tweens.now)
        slot = self._controls.focus
        if not (self._left and isinstance(slot, int)):
            return None
        if self._is_heard and before != (self._mode.keys, slot):
            self._callouts.say_card(slot)
        return slot if picked else None

    def _type(self, character: str) -> int | None:
        typed, self._typed = f"{self._typed} {character}", character
        slot = next((slot for slot in self._left if self._callouts.place(slot) == typed), None)
        if slot is not None:
            self._controls.focus, self._mode.keys = slot, True
        return slot

    def answer(self, question: Question) -> None:
        if question is Question.OPEN_CARDS:
            self._callouts.say_open_cards()
        elif question is Question.GRID:
            self._context.voice.say(self._callouts.shape(), interrupt=True)
        else:
            self._context.voice.say(self._callouts.pairs_left(), interrupt=True)

    def follow(self, cue: cues.Cue) -> None:
        self._callouts.note(cue)
        match cue:
            case cues.Position(left=left):
                self._left = set(left)
                self.arrange(self._rects)
            case cues.Collected(slots=slots):
                self._left -= set(slots)
                self.arrange(self._rects)
        if self._is_heard:
            self._speak(cue)

    def _speak(self, cue: cues.Cue) -> None:
        """Briefly, and at once: speech must keep up with a race."""
        say = self._context.voice.say
        match cue:
            case cues.Turned(flip):
                face, deck = flip.card.face, self._context.decks.find(self._setup.deck)
                say(self.name(face), interrupt=True, language=words.card_language(face, deck))
            case cues.Missed():
                say(_("No pair."))
            case cues.Paired():
                say(_("A pair!"))
            case cues.AwaitsTap():
                say(_("Tap or press Enter to go on."))
            case cues.Hinted(slot):
                say(_("Try {place}").format(place=self._callouts.place(slot)))

    def draw(self, canvas: Canvas, sheet: Sheet) -> None:
        if self._mode.keys and (card := self._controls.focused):
            size = card.rect.size
            ring = shapes.ring(size, corner(size), sheet.theme.accent, sheet.px(_LINE))
            canvas.centre(ring, card.rect.center)
