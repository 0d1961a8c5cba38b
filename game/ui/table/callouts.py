"""Puts the game into words: captions to read, and enough speech to play without seeing."""

from collections.abc import Sequence
from functools import partial

from game.decks.catalogue import Catalogue
from game.engine.view import Facing
from game.engine.voice import Voice
from game.language import _, in_language
from game.play import cues
from game.rules.cards import Face, PairCard
from game.rules.events import Flip
from game.rules.grid import Grid
from game.rules.setup import Setup
from game.ui import words
from game.ui.table.status import Caption


class Callouts:
    def __init__(
        self, setup: Setup, grid: Grid, faces: Sequence[Face], decks: Catalogue, voice: Voice
    ) -> None:
        self.caption: Caption | None = None
        self._setup, self._grid, self._faces = setup, grid, faces
        self._decks, self._say = decks, voice.say
        self._up: tuple[Flip, ...] = ()

    def follow(self, cue: cues.Cue) -> None:
        setup = self._setup
        match cue:
            case cues.Revealed(faces):
                for slot in sorted(faces):
                    self._say_card(faces[slot], words.row_and_column(self._grid, slot))
            case cues.TurnBegan(seat, again=False):
                self._say(words.whose_turn(setup, seat))
            case cues.Aimed(explain=True):
                self._say(_("Tactics"))
            case cues.Turned(flip):
                self._up = (flip,) if flip.first is None else (*self._up, flip)
                self.caption = partial(self._cards_up, self._up)
                region = words.region(self._grid, flip.slot, Facing.BOTTOM)
                self._say_card(
                    flip.card.face, f"{region}, {words.row_and_column(self._grid, flip.slot)}"
                )
            case cues.Missed():
                self._say(_("No pair."))
            case cues.AwaitsTap():
                self._say(_("Tap to go on"))
            case cues.Paired(seat, score=score, settles_for=winner):
                self._announce_pair(f"{words.seat_name(setup, seat)}: {words.pairs(score)}")
                if winner is not None and not cue.last:
                    self._say(words.out_of_reach(setup, winner))
            case cues.FactShown():
                self._say(words.fact(self._up[0].card.face, self._decks.find(setup.deck)))
            case cues.TurnedBack() | cues.Collected():
                self.caption = None
            case cues.Hinted(slot):
                self._say(_("Try {place}").format(place=words.row_and_column(self._grid, slot)))

    def _announce_pair(self, score: str) -> None:
        """The title is news only where the cards did not already say it."""
        deck, face = self._decks.find(self._setup.deck), self._up[0].card.face
        pair = deck.pairs.get(face.pair) if deck and isinstance(face, PairCard) else None
        title = in_language(pair.title) if pair else ""
        if title and title not in (self._name(flip.card.face) for flip in self._up):
            self.caption = lambda facing: title
            score = f"{title}. {score}"
        self._say(f"{_('A pair!')} {score}")

    def _say_card(self, face: Face, place: str) -> None:
        deck = self._decks.find(self._setup.deck)
        language = None
        if deck and isinstance(face, PairCard) and (side := deck.side(face)) and side.text:
            language = deck.languages[face.is_partner]
        if language:
            self._say(self._name(face), language=language)
            self._say(place)
        else:
            self._say(f"{self._name(face)}, {place}")

    def _cards_up(self, flips: tuple[Flip, ...], facing: Facing) -> str:
        return " · ".join(
            f"{self._name(flip.card.face)}, {words.region(self._grid, flip.slot, facing)}"
            for flip in flips
        )

    def _name(self, face: Face) -> str:
        return words.card_name(face, self._setup, self._decks.find(self._setup.deck), self._faces)
