"""Puts the game into words: captions to read, and enough speech to play without seeing."""

from collections.abc import Callable
from functools import partial

from game.decks.catalogue import Catalogue
from game.engine.view import Facing
from game.language import _
from game.play import cues
from game.play.match import Match
from game.rules.events import Flip
from game.ui import words
from game.ui.table.status import Caption


class Callouts:
    def __init__(self, match: Match, decks: Catalogue, say: Callable[[str], None]) -> None:
        self.caption: Caption | None = None
        self._up: tuple[Flip, ...] = ()
        self._match, self._decks, self._say = match, decks, say
        self._setup, self._grid = match.record.setup, match.record.grid

    def follow(self, cue: cues.Cue) -> None:
        match cue:
            case cues.TurnBegan(seat, again=False):
                self._say(words.whose_turn(self._setup, seat))
            case cues.Aimed(choice=choice) if choice.tactic:
                self._say(_("Tactics"))
            case cues.Turned(flip):
                self._up = (flip,) if flip.first is None else (*self._up, flip)
                self.caption = partial(self._both, self._up)
                place = words.row_and_column(self._grid, flip.slot)
                self._say(f"{self._named(flip, Facing.BOTTOM)}, {place}")
            case cues.Missed():
                self._say(_("No pair."))
            case cues.AwaitsTap():
                self._say(_("Tap to go on"))
            case cues.Paired(seat):
                score = words.pairs(self._match.state.scores[seat])
                self._say(f"{_('A pair!')} {words.seat_name(self._setup, seat)}: {score}")
            case cues.TurnedBack() | cues.Collected():
                self.caption = None
            case cues.Hinted(slot):
                self._say(_("Try {place}").format(place=words.row_and_column(self._grid, slot)))

    def _both(self, flips: tuple[Flip, ...], facing: Facing) -> str:
        return " · ".join(self._named(flip, facing) for flip in flips)

    def _named(self, flip: Flip, facing: Facing) -> str:
        deck = self._decks.find(self._setup.deck)
        name = words.card_name(flip.card.face, self._setup, deck, self._match.record.faces)
        return f"{name}, {words.region(self._grid, flip.slot, facing)}"
