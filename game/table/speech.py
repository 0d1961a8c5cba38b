"""Puts a table's cards into words: captions to read, and speech to play by without seeing."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby

from game.decks.deck import Deck
from game.engine.intents import Question
from game.engine.view import Facing
from game.language import _, in_language
from game.rules.cards import Face, PairCard
from game.screens.context import Context
from game.table import cues
from game.table.layout import Layout, Pattern
from game.table.view import Caption, TableView
from game.ui import words


class CardSpeech:
    """Names the cards that are shown and their places, and answers questions about them.

    It knows only what the view shows, so it cannot give a hidden card away. A mode's subclass adds
    what a turn has brought, and the score.
    """

    def __init__(self, view: TableView, context: Context) -> None:
        self.narrates = True  # False where several tables would talk at once
        self._view, self._context, self._voice = view, context, context.voice
        self._caption: Caption | None = None
        self._reading = False

    @property
    def is_heard(self) -> bool:
        return self.narrates and self._voice.on

    @property
    def caption(self) -> Caption | None:
        return self._caption if self._context.settings.captions else None

    def follow(self, cue: cues.Cue) -> None:
        """Say what a cue brings. The view has already followed it."""
        view, voice = self._view, self._voice
        match cue:
            case cues.Position() | cues.TurnedBack():
                self._caption = None
            case cues.Revealed(faces) if faces:
                voice.say(_("The cards are face up."))
                self._say_cards(faces)
            case cues.Revealed():
                voice.say(_("The cards are face down."), interrupt=True)
            case cues.Peeked(faces, is_answer=is_answer):
                if is_answer:
                    voice.announce(_("The right card was:"))
                self._say_cards(faces, news=True)
            case cues.Turned(flip):
                self._caption = partial(self._caption_of, dict(view.open))
                by_person = flip.seat in view.setup.people
                self._say_cards({flip.slot: flip.card.face}, news=True, interrupt=by_person)
            case cues.Paired(slots=slots) if title := self._title(slots):
                self._caption = lambda facing: title
            case cues.AwaitsTap():
                voice.say(_("Tap or press Enter to go on."))
            case cues.FactShown(slots):
                self._reading = True
                voice.say(words.fact(view.open[slots[0]], self._deck))
            case cues.Collected():
                if self._reading:
                    voice.hush()  # a tap has ended the fact early
                self._caption, self._reading = None, False
            case cues.Hinted(slot):
                voice.say(_("Try {place}").format(place=self.place(slot)))
            case cues.Moved(places):
                self._tell(self._describe_move(places))
            case cues.Spun():
                self._tell(
                    _("A half turn: top and bottom change places, and so do left and right.")
                )

    def answer(self, question: Question) -> None:
        """Answer a listener's question. The score is for a subclass to tell."""
        say = partial(self._voice.say, interrupt=True)
        match question:
            case Question.PAIRS_LEFT:
                say(self.pairs_left())
            case Question.OPEN_CARDS if faces := self._view.open or self._view.face_up:
                self._say_cards(faces, interrupt=True)
            case Question.OPEN_CARDS:
                say(_("No card is face up."))
            case Question.GRID:
                say(self.describe_layout())

    def say(self, text: str) -> None:
        self._voice.say(text)

    def reply(self, text: str) -> None:
        """Say at once what a key has done."""
        if self.narrates:
            self._voice.say(text, interrupt=True)

    def say_card(self, slot: int) -> None:
        """Say at once what is known of a card."""
        if self.narrates and (face := self._view.face_up.get(slot)):
            self._say_cards({slot: face}, interrupt=True)
        else:
            self.reply(self.label(slot))

    def label(self, slot: int) -> str:
        """A card's place, with its name if it is face up, or "seen" if it has a dog-ear."""
        if face := self._view.face_up.get(slot):
            return f"{self._marked_name(slot, face)}, {self.place(slot)}"
        if self._view.board.pieces[slot].dog_eared:
            return _("{place}, seen").format(place=self.place(slot))
        return self.place(slot)

    def name(self, face: Face) -> str:
        return words.card_name(face, self._view.setup, self._deck, self._view.faces)

    def place(self, slot: int) -> str:
        return self._layout.place_name(self._view.place_of(slot))

    def pairs_left(self) -> str:
        return words.pairs_left(len(self._view.left) // 2)

    def describe_layout(self) -> str:
        return self._layout.describe(map(self._view.place_of, self._view.left))

    @property
    def _layout(self) -> Layout:
        assert self._view.layout
        return self._view.layout

    @property
    def _deck(self) -> Deck | None:
        return self._context.decks.find(self._view.deck)

    def _marked_name(self, slot: int, face: Face) -> str:
        mark = self._view.board.pieces[slot].mark
        return f"{self.name(face)} ({mark.name})" if mark else self.name(face)

    def _title(self, slots: tuple[int, ...]) -> str:
        """The title of a pair that is face up, unless one of its cards already says it."""
        deck, faces = self._deck, [self._view.open[slot] for slot in slots]
        pair = deck.pairs.get(faces[0].pair) if deck and isinstance(faces[0], PairCard) else None
        title = in_language(pair.title) if pair else ""
        return "" if title in map(self.name, faces) else title

    def _tell(self, text: str) -> None:
        """Announce something, and show it as the caption."""
        self._caption = lambda facing: text
        self._voice.announce(text)

    def _describe_move(self, places: Mapping[int, int]) -> str:
        starts, ends = map(self.place, places), map(self._layout.place_name, places.values())
        moves = list(zip(starts, ends, strict=True))
        if len(moves) == 2 and moves[0] == moves[1][::-1]:
            one, other = moves[0]
            return _("These trade places: {one} and {other}.").format(one=one, other=other)
        text = _("{start} moves to {end}")
        return "; ".join(text.format(start=start, end=end) for start, end in moves)

    def _say_cards(
        self, faces: Mapping[int, Face], news: bool = False, interrupt: bool = False
    ) -> None:
        """Name cards in reading order: a deck's words in their language, places in the game's."""
        say = self._voice.announce if news else self._voice.say
        parts: list[tuple[str | None, str]] = []
        for slot in sorted(faces, key=self._view.place_of):
            language = words.card_language(faces[slot], self._deck)
            parts.append((language, f"{self._marked_name(slot, faces[slot])},"))
            parts.append((None, f"{self.place(slot)};"))
        for language, run in groupby(parts, key=lambda part: part[0]):
            # No full stop after a place: in German that would make its number "third".
            text = " ".join(text for _language, text in run).rstrip(",;")
            say(text, interrupt=interrupt, language=language)
            interrupt = False

    def _caption_of(self, faces: Mapping[int, Face], facing: Facing) -> str:
        layout = self._layout

        def where(slot: int) -> str:
            printed = self._context.settings.coordinates and layout.pattern is Pattern.GRID
            if printed or layout.pattern is Pattern.RING:
                return self.place(slot)
            return words.region(layout.grid, self._view.place_of(slot), facing)

        names = (f"{self._marked_name(slot, face)}, {where(slot)}" for slot, face in faces.items())
        return " · ".join(names)
