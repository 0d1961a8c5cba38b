"""Puts the game into words: captions to read, and enough speech to play without seeing.

Like the view it knows only the cues, so it cannot give a hidden card away.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from game.decks.catalogue import Catalogue
from game.decks.deck import Deck
from game.engine.view import Facing
from game.engine.voice import Voice
from game.language import _, in_language
from game.play import cues
from game.rules.cards import Face, PairCard
from game.rules.events import Flip
from game.rules.grid import Grid
from game.rules.setup import Setup
from game.ui import words
from game.ui.table import coordinates
from game.ui.table.status import Caption

Say = Callable[..., None]  # the voice's `say` or `announce`


class Callouts:
    def __init__(
        self, setup: Setup, grid: Grid, faces: Sequence[Face], decks: Catalogue, voice: Voice
    ) -> None:
        self.caption: Caption | None = None
        self.by_coordinates = False  # in captions, as they are printed along the grid
        self._setup, self._grid, self._faces = setup, grid, faces
        self._decks, self._voice = decks, voice
        self._up: tuple[Flip, ...] = ()
        self._revealed: dict[int, Face] = {}
        self._left = set(range(grid.cards))
        self._scores, self._turn = [0] * len(setup.seats), 0
        self._reading = False

    def follow(self, cue: cues.Cue) -> None:
        self.note(cue)
        setup, voice = self._setup, self._voice
        match cue:
            case cues.Revealed(faces) if faces:
                voice.say(_("The cards are face up."))
                self._say_cards(voice.say, self._revealed)
            case cues.Revealed():
                voice.say(_("The cards are face down."), interrupt=True)
            case cues.TurnBegan(seat, again=False) if not (setup.solo and self._up):
                voice.say(words.whose_turn(setup, seat))
            case cues.TurnBegan(seat, again=True) if seat in setup.people:
                voice.say(_("Go again"))
            case cues.Aimed(explain=True):
                voice.say(_("Tactics"))
            case cues.Turned(flip):
                by_person = flip.seat in setup.people
                self._say_cards(voice.announce, {flip.slot: flip.card.face}, by_person)
            case cues.Missed():
                voice.announce(_("No pair."))
            case cues.AwaitsTap():
                voice.say(_("Tap or press Enter to go on."))
            case cues.Paired():
                self._announce_pair(cue)
            case cues.FactShown():
                self._reading = True
                voice.say(words.fact(self._up[0].card.face, self._deck))
            case cues.Collected() if self._reading:
                self._reading = False
                voice.hush()  # a tap has ended the fact early
            case cues.Hinted(slot):
                voice.say(_("Try {place}").format(place=self.place(slot)))

    def note(self, cue: cues.Cue) -> None:
        """Keep up with the table in silence."""
        match cue:
            case cues.Position():
                self._left = set(cue.left)
                self._scores, self._turn = list(cue.scores), cue.turn
                self._up, self.caption = (), None
            case cues.Revealed(faces):
                self._revealed = dict(faces)
            case cues.TurnBegan(seat):
                self._turn = seat
            case cues.Turned(flip):
                self._up = (flip,) if flip.first is None else (*self._up[-1:], flip)
                shown = [(each.card.face, each.slot) for each in self._up]
                self.caption = partial(self._cards_up, shown)
            case cues.Paired(seat, score=score):
                self._scores[seat] = score
                if title := self._title():
                    self.caption = lambda facing: title
            case cues.TurnedBack():
                self.caption = None
            case cues.Collected(slots=slots, scores=scores):
                self.caption, self._scores = None, list(scores)
                self._left.difference_update(slots)

    # Answers to a player who asks.

    def place(self, slot: int) -> str:
        return coordinates.name(self._grid.cells[slot])

    def label(self, slot: int) -> str:
        face = self._face_up().get(slot)
        return f"{self._name(face)}, {self.place(slot)}" if face else self.place(slot)

    def shape(self) -> str:
        cells = self._grid.cells
        return coordinates.shape(self._grid, {cells[slot] for slot in self._left})

    def whose_turn(self) -> str:
        return words.whose_turn(self._setup, self._turn)

    def score(self) -> str:
        setup = self._setup
        if setup.rules.together:
            pairs = words.pairs(max(self._scores))
            return _("Together you found {pairs}.").format(pairs=pairs)
        seats = sorted(enumerate(self._scores), key=lambda seat: -seat[1])
        return " ".join(f"{words.seat_name(setup, n)}: {words.pairs(score)}." for n, score in seats)

    def pairs_left(self) -> str:
        return words.pairs_left(len(self._left) // 2)

    def say_open_cards(self) -> None:
        if faces := self._open() or self._face_up():
            self._say_cards(self._voice.say, faces, interrupt=True)
        else:
            self._voice.say(_("No card is face up."), interrupt=True)

    def say_card(self, slot: int) -> None:
        if face := self._face_up().get(slot):
            self._say_cards(self._voice.say, {slot: face}, interrupt=True)
        else:
            self._voice.say(self.place(slot), interrupt=True)

    @property
    def _deck(self) -> Deck | None:
        return self._decks.find(self._setup.deck)

    def _open(self) -> dict[int, Face]:
        return {flip.slot: flip.card.face for flip in self._up} if self.caption else {}

    def _face_up(self) -> dict[int, Face]:
        return self._revealed | self._open()

    def _title(self) -> str:
        """Of the open pair. It is news only where the cards did not already say it."""
        deck, face = self._deck, self._up[0].card.face
        pair = deck.pairs.get(face.pair) if deck and isinstance(face, PairCard) else None
        title = in_language(pair.title) if pair else ""
        return "" if title in (self._name(flip.card.face) for flip in self._up) else title

    def _announce_pair(self, cue: cues.Paired) -> None:
        setup, title = self._setup, self._title()
        score = f"{words.seat_name(setup, cue.seat)}: {words.pairs(cue.score)}"
        if setup.rules.together:
            score = _("Together you found {pairs}.").format(pairs=words.pairs(cue.score))
        self._voice.announce(" ".join(filter(None, (_("A pair!"), title and f"{title}.", score))))
        if cue.settles_for is not None and not cue.last:
            self._voice.say(words.out_of_reach(setup, cue.settles_for))

    def _say_cards(self, say: Say, faces: dict[int, Face], interrupt: bool = False) -> None:
        """In reading order, a deck's words in their own language and the places in the game's."""
        parts: list[tuple[str | None, str]] = []
        for slot in sorted(faces.keys() & self._left):
            language = words.card_language(faces[slot], self._deck)
            parts += [(language, f"{self._name(faces[slot])},"), (None, f"{self.place(slot)};")]
        for language, run in groupby(parts, key=lambda part: part[0]):
            # No full stop after a place: in German that would make its number "third".
            text = " ".join(text for _language, text in run).rstrip(",;")
            say(text, interrupt=interrupt, language=language)
            interrupt = False

    def _cards_up(self, shown: Sequence[tuple[Face, int]], facing: Facing) -> str:
        def where(slot: int) -> str:
            if self.by_coordinates:
                return coordinates.name(self._grid.cells[slot])
            return words.region(self._grid, slot, facing)

        return " · ".join(f"{self._name(face)}, {where(slot)}" for face, slot in shown)

    def _name(self, face: Face) -> str:
        return words.card_name(face, self._setup, self._deck, self._faces)
