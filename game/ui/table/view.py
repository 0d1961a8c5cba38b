"""A table as it is seen and heard. It is fed cues, and nothing here changes the game.

A game, its replay, attract mode and the rules book all use it, and several can share a screen.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from game.cpu.opponent import Tactic
from game.engine.audio import Audio
from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE, SPRING, Tweens
from game.engine.view import Facing
from game.language import _
from game.play import cues, pacing
from game.players.characters import Expression
from game.players.looks import looks
from game.rules.cards import Face, PairCard
from game.rules.events import Outcome
from game.rules.grid import Grid
from game.rules.setup import Setup
from game.ui import words
from game.ui.cards import CardStyle
from game.ui.controls import Mood
from game.ui.scales import GAP
from game.ui.sheet import Prepaint, Sheet
from game.ui.table.board import Board
from game.ui.table.coordinates import print_along
from game.ui.table.fact import Fact
from game.ui.table.plan import Plan, Printed, card_rects
from game.ui.table.pointing import Hint, Paw
from game.ui.table.seats import SeatPanel
from game.ui.table.sparks import STRONGEST, Sparks
from game.ui.table.status import Caption, News, Status
from game.ui.table.turn_light import TurnLight

_SHOUT = 1400
_INTO_THE_GAP = 0.2  # of a card's full growth


class TableView:
    """`faces` are the cards in play, to be painted ahead. With no `audio` it is mute.

    To face another edge, arrange it on `Sheet.apart`. It shows only the parts that its plan has.
    """

    def __init__(
        self, setup: Setup, grid: Grid, faces: Sequence[Face], tweens: Tweens, audio: Audio | None
    ) -> None:
        self.setup, self.grid = setup, grid
        self._faces, self._tweens, self._audio = faces, tweens, audio
        self.board = Board(grid.cards, tweens)
        self.board.leaves_pairs = setup.rules.leave_pairs
        self.seats = [SeatPanel(look) for look in looks(setup.seats)]
        self.status, self.fact, self.hint, self.paw = Status(), Fact(tweens), Hint(tweens), Paw()
        self._light = TurnLight(tweens)
        self.sparks: list[Sparks] = []
        self.turn = self.pairs_left = 0
        self.card_sounds = True
        self.shout = ""
        self.caption: Caption | None = None
        self.notes: tuple[str, ...] = ()
        self._winner: int | None = None
        self._shout_ends = 0
        self._calm = False

    def arrange(
        self, sheet: Sheet, plan: Plan, style: CardStyle, calm: bool, title: str = ""
    ) -> None:
        self._style, self._calm = style, calm
        self._has_rim = plan.rim is not None and not self.setup.solo
        for index, (panel, spot) in enumerate(zip(self.seats, plan.seats, strict=True)):
            level = self.setup.seats[index].level
            name = words.seat_name(self.setup, index)
            panel.arrange(sheet, spot, name, words.level_name(level) if level else "", style)
        self._whose_turn = [words.whose_turn(self.setup, n) for n in range(len(self.seats))]
        self._middle = sheet.rect(plan.grid)
        self.status.arrange(sheet, plan, title)
        self.fact.arrange(sheet, plan.grid.inset(-GAP), style)
        self._light.arrange(sheet.rect(plan.rim or sheet.box))
        places = card_rects(self.grid, sheet.rect(plan.grid), style.shape)
        self.coordinates = sheet.blank(sheet.box, Facing.BOTTOM)
        if plan.coordinates is not Printed.NOWHERE:
            print_along(self.coordinates, self.grid, places, plan.coordinates is Printed.ALL_ROUND)
        room = sheet.rect(plan.grid.inset(-GAP))
        self.board.arrange(places, room, lambda seat: self.seats[seat].home, style, calm)

    def prepaints(self) -> list[Prepaint]:
        """What its first frame needs."""
        status = partial(self._draw_status, Canvas(), 0)
        return [self.board.paint_still, status, *(panel.items for panel in self.seats)]

    def play_prepaints(self) -> list[Prepaint]:
        """What its first turns need."""
        faces = [paint for panel in self.seats for paint in panel.prepaints()]
        return [*self.board.flip_prepaints(self._faces), *faces]

    def draw(self, canvas: Canvas, moods: Mapping[Hashable, Mood], clock: int) -> None:
        accent = self._style.theme.accent
        if self._has_rim:
            self._light.draw(canvas)
        self.coordinates.draw(canvas, {})
        hinted = self.board.rect(self.hint.slot) if self.hint.plainness else None
        if hinted:
            self.hint.draw_under(canvas, hinted, accent)
        # Sparks pass under the open cards, the count and the clock, and so hide none of them.
        between = Canvas()
        for sparks in self.sparks:
            sparks.draw(between, self.board)
        self._draw_status(between, clock)
        for panel in self.seats:
            between.items += panel.items()
        for panel in self.seats:
            panel.draw_crowning(between, self._middle)
        if self.fact.shown == 1:
            canvas.items += between.items
        else:
            self.board.draw(canvas, moods, between.items)
        if hinted:
            self.hint.draw_over(canvas, self.board.rects, accent)
        if self.paw.shown:
            self.paw.draw(canvas, self.board.rects, self.seats[self.paw.seat].portrait_at)
        self.fact.draw(canvas)

    def _draw_status(self, canvas: Canvas, clock: int) -> None:
        time = "" if self.setup.rules.hide_clock else words.clock(clock)
        look, turn = self.seats[self.turn].look, self._whose_turn[self.turn]
        news = News(self.pairs_left, time, look, turn, self.shout, self.caption, self.notes)
        self.status.draw(canvas, news)

    def follow(self, cue: cues.Cue) -> None:
        board = self.board
        match cue:
            case cues.Position():
                self._jump(cue)
            case cues.Dealing():
                board.deal()
                self._sound("deal")
            case cues.Laid():
                board.end_deal()
            case cues.Revealed(faces):
                board.reveal(faces)
                self._sound("peek")
            case cues.TurnBegan(seat, again):
                self._begin_turn(seat, again)
            case cues.Aimed():
                self._aim(cue)
            case cues.Turned():
                self._turn(cue)
            case cues.Missed(seat):
                self._after(pacing.FLIP, partial(self._regret, seat))
            case cues.AwaitsTap():
                self._say(_("Tap to go on"))
            case cues.TooSoon():
                self._play(self.seats[self.turn], "hop", 360)
            case cues.TurnedBack(slots):
                board.turn_back(slots)
                self._end_shout()
                self._sound("flip")
            case cues.Paired():
                self._after(pacing.FLIP, partial(self._celebrate, cue))
            case cues.FactShown(slots, ms):
                self.fact.show([face for n in slots if (face := board.pieces[n].face)], ms)
            case cues.Collected(seat, slots, delay=delay):
                self._end_shout()
                self.fact.hide()
                board.collect(slots, seat, delay).call(partial(self._land, cue))
            case cues.Hinted():
                self.hint.show(cue, self._calm)
                self._sound("hint")

    def _jump(self, position: cues.Position) -> None:
        for moving in (self, self.paw, *self.seats, *self.sparks):
            self._tweens.stop(moving)
        self.hint.hide()
        self.fact.hide()
        self.sparks, self.shout, self.caption, self.paw = [], "", None, Paw()
        self.turn = position.turn
        self.pairs_left = position.pairs_left
        self._winner = position.winner
        self.board.lay(position.left)
        for flip in position.found:
            piece = self.board.pieces[flip.slot]
            piece.face, piece.colour = flip.card.face, self.seats[flip.seat].colour
        for flip in position.up:
            piece = self.board.pieces[flip.slot]
            piece.face, piece.colour = flip.card.face, self.seats[flip.seat].colour
            piece.turn = piece.picked = 1
            piece.glow = position.up[-1].outcome is Outcome.PAIR
        for index, panel in enumerate(self.seats):
            panel.streak = 0
            panel.score, panel.won = position.scores[index], position.won[index]
            panel.status, panel.expression = str, self._resting_face(index)
            panel.forward = panel.playing = index == position.turn
            panel.crowned, panel.pop, panel.hop, panel.shrug = index == position.winner, 0, 0, 0
        self._light.show(self.seats[position.turn].colour, at_once=True)

    def _resting_face(self, seat: int) -> Expression:
        if self._winner is None:
            return Expression.CALM
        return Expression.WINNING if seat == self._winner else Expression.LOSING

    def _begin_turn(self, seat: int, again: bool) -> None:
        self.turn, mover = seat, self.seats[seat]
        self._light.show(mover.colour, at_once=self._calm)
        for index, panel in enumerate(self.seats):
            panel.playing = panel is mover
            panel.status = str
            panel.expression = self._resting_face(index)
            self._tweens.to(panel, 0 if self._calm else 260, ease=SPRING, forward=panel.playing)
        if mover.look.character:
            mover.status = lambda: _("Thinking…")
            mover.expression = Expression.PLEASED if again else Expression.THINKING
            return
        mover.status = (lambda: _("Go again")) if again else (lambda: _("Your turn"))
        if not again and not self.setup.solo:
            self._sound("turn")

    def _aim(self, cue: cues.Aimed) -> None:
        paw, panel, choice = self.paw, self.seats[cue.seat], cue.choice
        paw.character, paw.seat, paw.slot = panel.look.character, cue.seat, choice.slot
        paw.sure, paw.glide = choice.remembered, self._calm
        wait = cue.ms * 3 // 10
        self._tweens.stop(paw)
        self._tweens.to(paw, min(120, cue.ms // 3), delay=wait * (paw.start is None), shown=1)
        self._tweens.to(paw, (cue.ms - wait) * 9 // 10, delay=wait, glide=1)
        face = Expression.SURE if choice.remembered or choice.tactic else Expression.UNSURE
        self._tweens.to(paw, 0, delay=wait).call(partial(setattr, panel, "expression", face))
        panel.status = (lambda: _("Tactics")) if choice.tactic else (lambda: _("Thinking…"))
        if cue.explain and choice.tactic is Tactic.OLD_CARD:
            self._say(_("An old card, on purpose"), cue.ms + _SHOUT)
        elif cue.explain:
            self._say(_("Saving a pair for later"), cue.ms + _SHOUT)

    def _turn(self, cue: cues.Turned) -> None:
        flip, paw = cue.flip, self.paw
        self.board.turn_up(
            flip.slot, flip.card.face, self.seats[flip.seat].colour, self._growth(cue)
        )
        self.hint.hide()
        self._tweens.stop(paw)
        paw.shown, paw.start = 0, flip.slot if flip.first is None else None
        self._sound("flip")
        deck, face = self._style.deck, flip.card.face
        side = deck.side(face) if deck and isinstance(face, PairCard) else None
        if self._audio and self.card_sounds and side and side.sound:
            self._audio.play_file(side.sound)

    def _growth(self, cue: cues.Turned) -> float:
        """Two cards that lie side by side grow only as far as the gap between them."""
        first, rects = cue.flip.first, self.board.rects
        if cue.large and first is not None:
            rect = rects[cue.flip.slot]
            if rect.inflate(rect.size).colliderect(rects[first]):
                self._tweens.stop(piece := self.board.pieces[first])
                self._tweens.to(piece, pacing.FLIP, turn=1, picked=1, grown=_INTO_THE_GAP)
                return _INTO_THE_GAP
        return cue.large

    def _regret(self, seat: int) -> None:
        panel = self.seats[seat]
        panel.status, panel.expression = lambda: _("No pair"), Expression.SORRY
        panel.streak = 0
        self._play(panel, "shrug", 700)
        if not panel.look.character:  # a CPU may be explaining this very miss
            self.shout = ""
        self._sound("miss")

    def _celebrate(self, cue: cues.Paired) -> None:
        """A person's pair is made more of than a CPU's."""
        panel, person = self.seats[cue.seat], self.setup.seats[cue.seat].is_person
        streak = min(cue.streak, STRONGEST)
        strength = streak if person else streak // 2
        sound = f"streak{strength}" if strength > 1 else "pair" if person else "cpupair"
        if panel.playing and not self.board.pieces[cue.slots[0]].flown:
            panel.status, panel.expression = lambda: _("A pair!"), Expression.PLEASED
        self.shout = ""
        if cue.streak > 1 and person:
            panel.streak = cue.streak
            self._say(_("{count} in a row!").format(count=cue.streak), _SHOUT)
        if cue.last:
            sound, strength = "lastpair", STRONGEST if person else 3
            self._say(_("The last pair!"), _SHOUT)
            self.board.join(cue.slots)
        elif cue.settles_for is not None:
            sound, strength = "clinch", max(strength, 4 if person else 2)
            self._say(words.out_of_reach(self.setup, cue.settles_for), 2 * _SHOUT)
        if cue.settles_for is not None:
            self._crown(cue.settles_for)
        self._sound(sound)
        self.board.light(cue.slots, 1 + strength / 3)
        self._play(panel, "hop", 560)
        if not self._calm:
            self.sparks.append(sparks := Sparks(cue.slots, strength, panel.colour))
            flight = self._tweens.to(sparks, 560 + 70 * strength, ease=SETTLE, flown=1)
            flight.call(partial(self.sparks.remove, sparks))

    def _crown(self, winner: int) -> None:
        self._winner = winner
        for index, panel in enumerate(self.seats):
            panel.expression = self._resting_face(index)
        self._tweens.to(self.seats[winner], 0 if self._calm else 1300, ease=LINEAR, crowned=1)

    def _land(self, cue: cues.Collected) -> None:
        self._sound("count")
        self.pairs_left = cue.pairs_left
        if face := self.board.pieces[cue.slots[0]].face:
            self.seats[cue.seat].won += (face,)
        for panel, score in zip(self.seats, cue.scores, strict=True):
            if panel.score != score and not self._calm:
                self._tweens.to(panel, 90, ease=SETTLE, pop=1).then(260, pop=0)
            panel.score = score

    def _play(self, panel: SeatPanel, gesture: str, ms: int) -> None:
        if not self._calm and getattr(panel, gesture) in (0, 1):
            setattr(panel, gesture, 0)
            self._tweens.to(panel, ms, ease=LINEAR, delay=0, **{gesture: 1})

    def _say(self, text: str, ms: int = 0) -> None:
        """With no `ms`, it stays until the cards are cleared."""
        self.shout, self._shout_ends = text, self._tweens.now + ms
        if ms:
            self._after(ms, self._end_shout)

    def _end_shout(self) -> None:
        if self._shout_ends <= self._tweens.now:
            self.shout = ""

    def _after(self, ms: int, then: Callable[[], object]) -> None:
        """Unless the view has jumped by then."""
        self._tweens.to(self, 0, delay=ms).call(then)

    def _sound(self, name: str) -> None:
        if self._audio:
            self._audio.play(name)
