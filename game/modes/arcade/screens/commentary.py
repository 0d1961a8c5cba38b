"""Puts a run into words: captions to read, and enough speech to play without seeing."""

from collections.abc import Iterable

from game.decks.catalogue import Catalogue
from game.engine.intents import Question
from game.engine.view import Facing
from game.engine.voice import Voice
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play import cues
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.stages import Twist
from game.modes.arcade.play.table import Flip, Outcome, Table
from game.ui.table import coordinates
from game.ui.words import card_language, card_name, cards, region


class Commentary:
    def __init__(self, run: Run, decks: Catalogue, voice: Voice) -> None:
        self.caption = ""
        self._setup, self._decks, self._voice = run.setup, decks, voice
        self._dealt: cues.Dealt | None = None
        self._face_up: tuple[int, ...] = ()
        self._advice = ""

    def follow(self, cue: cues.Cue) -> None:
        say = self._voice.say
        match cue:
            case cues.Announced(stage):
                say(words.size(stage))
                for twist in stage.twists:
                    say(f"{words.twist_name(twist)}. {words.twist_rule(twist)}")
            case cues.Dealt(table=table):
                self._dealt, self._table, self._places = cue, table, table.places
                say(f"{words.table_name(table.stage)}. {words.hearts(table.hearts)}")
                say(self._shape())
                self._show(table.up)
            case cues.Flashed(slots):
                self._show(slots)
            case cues.Turned(flip, table):
                self._turn(flip, table)
            case cues.AwaitsTap():
                say(_("Tap or press Enter to go on."))
            case cues.TurnedBack() | cues.Collected():
                self.caption, self._face_up = "", ()
            case cues.Swapped((one, other)):
                text = _("These trade places: {one} and {other}.")
                self._tell(text.format(one=self._place(one), other=self._place(other)))
            case cues.Spun():
                self._tell(
                    _("A half turn: top and bottom change places, and so do left and right.")
                )
            case cues.Awaited(table):
                self._table, self._places = table, table.places
                if table.stage.number == 1 and (advice := words.advice(table)) != self._advice:
                    self._advice = advice
                    say(advice)
            case cues.Cleared(heart_back=heart_back):
                say(_("Table cleared!"))
                if heart_back:
                    say(_("You get a heart back."))

    def answer(self, question: Question, run: Run) -> None:
        if not self._dealt:
            return
        table, say = self._table, self._voice.say
        match question:
            case Question.SCORE:
                told = words.points(run.score), words.hearts(run.hearts), _multiplier(table)
                say(". ".join(told), interrupt=True)
            case Question.PAIRS_LEFT:
                say(f"{cards(len(table.left))}. {words.advice(table)}", interrupt=True)
            case Question.OPEN_CARDS if self._face_up:
                self._say_cards(self._face_up, interrupt=True)
            case Question.OPEN_CARDS:
                say(_("No card is face up."), interrupt=True)
            case Question.GRID:
                unseen = ", ".join(map(self._place, self._in_order(table.unseen)))
                say(self._shape(), interrupt=True)
                say(_("Not yet seen: {places}").format(places=unseen) if unseen else "")

    def _turn(self, flip: Flip, table: Table) -> None:
        announce = self._voice.announce
        self._face_up = (*flip.slots, *flip.right)
        self.caption = " · ".join(map(self._caption, flip.slots))
        self._say_cards([flip.slot], interrupt=True)
        if flip.outcome is Outcome.MATCH:
            announce(f"{_('A match!')} {words.points(flip.points)}")
        elif flip.cost_heart:
            announce(
                f"{_('You had seen that card. It costs a heart.')} {words.hearts(table.hearts)}"
            )
            announce(_("The right card was:"))
            self._say_cards(flip.right)
        elif flip.outcome is Outcome.MISS:
            announce(_("No match."))
        if table.multiplier != self._table.multiplier:
            announce(_multiplier(table))
        self._table = table  # but its places wait until any move has been shown

    def _show(self, slots: tuple[int, ...]) -> None:
        self._face_up = slots
        self._say_cards(slots)

    def _tell(self, text: str) -> None:
        self.caption = text
        self._voice.announce(text)

    def _shape(self) -> str:
        assert self._dealt
        table, grid = self._table, self._dealt.deal.grid
        if Twist.RING in table.stage.twists:
            return _("The places are numbered clockwise from the top.")
        return coordinates.shape(grid, {grid.cells[self._places[slot]] for slot in table.left})

    def _in_order(self, slots: Iterable[int]) -> list[int]:
        return sorted(slots, key=self._places.__getitem__)

    def _say_cards(self, slots: Iterable[int], interrupt: bool = False) -> None:
        assert self._dealt
        deck = self._decks.find(self._dealt.deal.deck)
        for slot in self._in_order(slots):
            if language := card_language(self._table.cards[slot].face, deck):
                self._voice.announce(self._name(slot), interrupt, language)
                self._voice.announce(self._place(slot))
            else:
                self._voice.announce(f"{self._name(slot)}, {self._place(slot)}", interrupt)
            interrupt = False

    def _caption(self, slot: int) -> str:
        assert self._dealt
        if Twist.RING in self._table.stage.twists:
            return f"{self._name(slot)}, {self._place(slot)}"
        where = region(self._dealt.deal.grid, self._places[slot], Facing.BOTTOM)
        return f"{self._name(slot)}, {where}"

    def _name(self, slot: int) -> str:
        assert self._dealt
        faces = [card.face for card in self._table.cards]
        return card_name(faces[slot], self._setup, self._decks.find(self._dealt.deal.deck), faces)

    def _place(self, slot: int) -> str:
        assert self._dealt
        return words.place_name(self._table.stage, self._dealt.deal, self._places[slot])


def _multiplier(table: Table) -> str:
    return f"{_('Multiplier')} {table.multiplier}"
