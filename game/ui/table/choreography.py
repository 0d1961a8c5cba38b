"""Turns the director's cues into motion and sound. Nothing here changes the game."""

from collections.abc import Callable
from functools import partial

from game.cpu.opponent import Tactic
from game.engine.tweens import LINEAR, SETTLE, Tween, Tweens
from game.language import _
from game.play import cues, pacing
from game.rules.events import Flip
from game.ui.table.table import Table

_DEAL_FLIGHT = 250
_SHOUT = 1300
_HIGHEST_STREAK = 6


class Choreography:
    def __init__(self, table: Table, tweens: Tweens, sound: Callable[[str], None]) -> None:
        self._table, self._tweens, self._sound = table, tweens, sound
        self._pieces = table.board.pieces
        self._shouting: Tween | None = None

    def deal(self) -> None:
        pieces = [piece for piece in self._pieces if not piece.flown]
        for index, piece in enumerate(pieces):
            piece.dealt = 0
            delay = (pacing.DEAL - _DEAL_FLIGHT) * index // len(pieces)
            self._tweens.to(piece, _DEAL_FLIGHT, ease=SETTLE, delay=delay, dealt=1)
        self._sound("deal")

    def follow(self, cue: cues.Cue) -> None:
        table, tweens = self._table, self._tweens
        match cue:
            case cues.Laid():
                for piece in self._pieces:
                    tweens.stop(piece)
                    piece.dealt = 1
            case cues.TurnBegan(seat, again):
                self._begin_turn(seat, again)
            case cues.Aimed():
                self._aim(cue)
            case cues.Turned(flip):
                self._turn(flip)
            case cues.HeldUp(slot, ms):
                table.held_up.card, table.held_up.slot = self._pieces[slot].card, slot
                for target, name in ((table.held_up, "shown"), (table.board, "dimmed")):
                    shown = tweens.to(target, 160, ease=SETTLE, delay=pacing.FLIP, **{name: 1})
                    shown.then(160, ease=SETTLE, delay=ms - pacing.FLIP - 320, **{name: 0})
            case cues.Missed():
                tweens.after(pacing.FLIP, partial(self._regret, cue))
            case cues.AwaitsTap():
                self.light(table.turn, _("Tap to go on"))
            case cues.TurnedBack(slots):
                self._sound("flip")
                for slot in slots:
                    tweens.to(self._pieces[slot], pacing.FLIP, turn=0)
            case cues.Paired():
                tweens.after(pacing.FLIP, partial(self._celebrate, cue))
            case cues.Collected(seat, slots):
                for slot, partner in (slots, slots[::-1]):
                    self._pieces[slot].partner = partner
                    flight = tweens.to(self._pieces[slot], pacing.FLIGHT, ease=LINEAR, flown=1)
                flight.call(partial(self._land, seat))
            case cues.Hinted(slot):
                table.hint.slot = slot
                tweens.to(table.hint, 900, shown=1)

    def light(self, seat: int, status: str) -> None:
        self._table.turn = seat
        for panel in self._table.seats:
            panel.status = status if panel.index == seat else ""
            if panel.lit != (panel.index == seat):
                self._tweens.to(panel, 180, ease=SETTLE, lit=panel.index == seat)

    def _begin_turn(self, seat: int, again: bool) -> None:
        if not self._table.setup.seats[seat].is_person:
            self.light(seat, _("Thinking…"))
            return
        self.light(seat, _("Go again") if again else _("Your turn"))
        if not again and not self._table.setup.solo:
            self._sound("turn")

    def _aim(self, cue: cues.Aimed) -> None:
        marker = self._table.marker
        showing = (n for n, piece in enumerate(self._pieces) if piece.turn and not piece.flown)
        second = marker.seat == cue.seat and marker.slot in showing
        marker.start = marker.slot if second else None
        marker.seat, marker.slot, marker.glide = cue.seat, cue.choice.slot, self._table.calm
        wait = cue.ms * 2 // 5
        self._tweens.to(marker, 140, delay=wait, shown=1)
        self._tweens.to(marker, (cue.ms - wait) * 4 // 5, delay=wait, glide=1)
        self.light(cue.seat, _("Tactics") if cue.choice.tactic else _("Thinking…"))
        if cue.choice.tactic is Tactic.OLD_CARD:
            self._shout(_("An old card, on purpose"), cue.ms + _SHOUT)
        elif cue.choice.tactic is Tactic.PASS_PAIR:
            self._shout(_("Saving a pair for later"), cue.ms + _SHOUT)

    def _turn(self, flip: Flip) -> None:
        table, piece = self._table, self._pieces[flip.slot]
        piece.seat = flip.seat
        self._sound("flip")
        self._tweens.to(piece, pacing.FLIP, ease=LINEAR, turn=1)
        table.marker.shown = 0
        self._tweens.stop(table.marker)
        if table.hint.shown:
            self._tweens.to(table.hint, 200, shown=0)

    def _regret(self, cue: cues.Missed) -> None:
        self._sound("miss")
        self.light(self._pieces[cue.slots[0]].seat, _("No pair"))

    def _celebrate(self, cue: cues.Paired) -> None:
        streak = min(cue.streak, _HIGHEST_STREAK)
        self._sound("pair" if streak == 1 else f"streak{streak}")
        if self._table.turn == cue.seat:
            self.light(cue.seat, _("A pair!"))
        for slot in cue.slots:
            self._tweens.to(self._pieces[slot], 160, ease=SETTLE, glow=1)
        if not self._table.calm:
            sparks = self._table.sparks
            sparks.slots, sparks.burst = cue.slots, 0
            self._tweens.to(sparks, 620, ease=SETTLE, burst=1)
        if cue.streak > 1:
            self._shout(_("{count} in a row!").format(count=cue.streak), _SHOUT)

    def _land(self, seat: int) -> None:
        self._sound("count")
        for panel in self._table.score(seat):
            if not self._table.calm:
                self._tweens.to(panel, 90, ease=SETTLE, pop=1).then(260, pop=0)

    def _shout(self, text: str, ms: int) -> None:
        if self._shouting:
            self._shouting.cancel()
        self._table.shout = text
        self._shouting = self._tweens.after(ms, partial(setattr, self._table, "shout", ""))
