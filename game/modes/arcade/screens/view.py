"""A run as it is seen and heard. It is fed cues, and nothing here changes the run."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial

from pygame import Vector2

from game.engine.audio import Audio
from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE, Tweens
from game.engine.view import Facing
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play import cues
from game.modes.arcade.play.director import RIGHT_CARD
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.stages import Twist
from game.modes.arcade.play.table import Flip, Outcome, Table
from game.modes.arcade.screens.announcement import Announcement
from game.modes.arcade.screens.board import RunBoard
from game.modes.arcade.screens.gauges import HURT, Gauges
from game.modes.arcade.screens.notes import Notes, Tone
from game.modes.arcade.screens.places import lay_out
from game.modes.arcade.screens.plan import RunPlan
from game.play import pacing
from game.rules.cards import PairCard
from game.themes import PAPER
from game.ui import shapes
from game.ui.cards import CardStyle
from game.ui.confetti import Confetti
from game.ui.controls import Mood
from game.ui.scales import GAP, NEAR
from game.ui.sheet import Prepaint, Sheet
from game.ui.table.coordinates import BAND, print_along
from game.ui.table.sparks import STRONGEST, Sparks

_NEWS = 1500  # that a match stays in the line above the cards
_RISES = 3  # sounds for the multiplier, each higher than the last


class RunView:
    """`style` gives the look of a deck's cards. With no `audio` it is mute."""

    def __init__(
        self, run: Run, style: Callable[[str], CardStyle], tweens: Tweens, audio: Audio | None
    ) -> None:
        self._style, self._tweens, self._audio = style, tweens, audio
        self._deck, self._score, self._multiplier = run.setup.deck, run.score, 0
        self.gauges, self.notes = Gauges(run, tweens), Notes(tweens)
        self.announcement: Announcement | None = None
        self.dealt: cues.Dealt | None = None
        self.board = RunBoard((), tweens)
        self._sparks: list[Sparks] = []
        self._confetti = Confetti()
        self.with_coordinates = False
        self._advice, self._news_until = "", 0

    @property
    def sheets(self) -> list[Sheet]:
        announced = [self.announcement.sheet] if self.announcement else []
        return [*self.gauges.sheets, *self.notes.sheets, *announced]

    @property
    def space(self) -> tuple[float, float]:
        return self.plan.cards.w, self.plan.cards.h

    def arrange(self, sheet: Sheet, plan: RunPlan, calm: bool) -> None:
        self._sheet, self.plan, self._calm = sheet, plan, calm
        self.gauges.arrange(sheet, plan, calm)
        self.notes.arrange(sheet, plan, calm)
        self._arrange_cards()

    def _arrange_cards(self) -> None:
        sheet, box, style = self._sheet, self.plan.cards, self._style(self._deck)
        if self.announcement:
            self.announcement.arrange(sheet, box, style, self._calm)
        if self.dealt:
            table, grid = self.dealt.table, self.dealt.deal.grid
            in_lines = not {Twist.RING, Twist.SCATTER} & set(table.stage.twists)
            if printed := self.with_coordinates and in_lines:
                box = box.top(BAND, 0)[1].left(BAND, 0)[1]
            places = lay_out(table.stage.twists, grid, table.seed, sheet.rect(box), style.shape)
            self.coordinates = sheet.blank(sheet.box, Facing.BOTTOM)
            if printed:
                print_along(self.coordinates, grid, [rect for rect, _ in places], all_round=False)
            room, home = sheet.rect(box.inset(-GAP)), Vector2(sheet.rect(self.plan.score).center)
            self.board.set_out(places, room, home, style, self._calm)

    def prepaints(self) -> list[Prepaint]:
        """What the table's flips need."""
        if not self.dealt:
            return []
        return self.board.flip_prepaints(card.face for card in self.dealt.table.cards)

    def draw(self, canvas: Canvas, moods: Mapping[Hashable, Mood]) -> None:
        between = Canvas()
        for sparks in self._sparks:
            sparks.draw(between, self.board)
        self.gauges.draw(between)
        self.notes.draw(between)
        if self.gauges.broken < 1:
            self._draw_hurt(canvas)
        if self.dealt:
            self.coordinates.draw(canvas, {})
            self.board.draw(canvas, moods, between.items)
        else:
            canvas.items += between.items
        if self.announcement:
            self.announcement.draw(canvas)
        self.notes.draw_floats(canvas)
        self._confetti.draw(canvas, self._sheet.size(self._sheet.box))

    def _draw_hurt(self, canvas: Canvas) -> None:
        """The screen's edge reddens once. Four strips cost far less to draw than a frame."""
        screen, line = self._sheet.rect(self._sheet.box), self._sheet.px(NEAR)
        across, down = (screen.w, line), (line, screen.h)
        corners = (0, 0), (0, screen.h - line), (0, 0), (screen.w - line, 0)
        for size, corner in zip((across, across, down, down), corners, strict=True):
            canvas.draw(shapes.panel(size, 0, HURT), corner, 2 * (1 - self.gauges.broken))

    def follow(self, cue: cues.Cue) -> None:
        board = self.board
        match cue:
            case cues.Announced(stage):
                self.dealt, self.gauges.stage, self._sparks = None, stage, []
                self.announcement = Announcement(stage.twists, self._tweens)
                self._arrange_cards()
                self._multiplier = 0
                self._show_multiplier()
                self._tell(words.size(stage))
                self._sound("hint")
            case cues.Dealt():
                self._deal(cue)
            case cues.Laid():
                board.end_deal()
            case cues.Flashed(slots):
                for slot in slots:
                    self._turn_up(slot, PAPER)
                self._tell(_("Look, and remember!"), Tone.GOOD)
                self._sound("peek")
            case cues.Turned(flip, table):
                self._turn(flip, table)
            case cues.AwaitsTap():
                self._tell(_("Tap to go on"))
            case cues.TurnedBack(slots):
                board.fold(slots)
                board.turn_back(slots)
                for slot in slots:
                    self._tweens.to(board.pieces[slot], pacing.FLIP, glow=0)
                self._sound("flip")
            case cues.Collected(slots, delay):
                board.collect(slots, 0, delay).call(partial(self._land, self._score))
            case cues.Swapped(slots, ms):
                board.swap(slots, ms)
                self._tell(_("Two cards trade places!"), Tone.GOOD)
                self._sound("peek")
            case cues.Spun(ms):
                board.half_turn(ms)
                self._tell(_("The table turns!"), Tone.GOOD)
                self._sound("peek")
            case cues.Awaited(table):
                self._advice = words.advice(table)
                self._end_news()
            case cues.Cleared():
                self._clear(cue)

    def _deal(self, cue: cues.Dealt) -> None:
        if self.announcement:
            self.announcement.close()
        table, self.dealt, self.announcement, self._deck = cue.table, cue, None, cue.deal.deck
        self.board = board = RunBoard(table.places, self._tweens, table.turned)
        self._arrange_cards()
        board.lay(table.left)
        board.fold(table.seen.difference(table.up))
        board.deal()
        for slot in table.up:  # of a resumed turn: they were face up when it was left
            piece = board.pieces[slot]
            piece.face, piece.turn, piece.picked = table.cards[slot].face, 1, 1
        self.gauges.stage, self._multiplier = table.stage, table.multiplier
        self._show_multiplier()
        self._tell(words.size(table.stage))
        self._sound("deal")

    def _turn_up(self, slot: int, colour: str) -> None:
        assert self.dealt
        self.board.turn_up(slot, self.dealt.table.cards[slot].face, colour, grown=0)

    def _turn(self, flip: Flip, table: Table) -> None:
        self._turn_up(flip.slot, PAPER)
        self._sound("flip")
        deck, face = self._style(self._deck).deck, flip.card.face
        side = deck.side(face) if deck and isinstance(face, PairCard) else None
        if self._audio and side and side.sound:
            self._audio.play_file(side.sound)
        self._score += flip.points
        self._tweens.after(pacing.FLIP, partial(self._show_outcome, flip, table))

    def _show_outcome(self, flip: Flip, table: Table) -> None:
        if flip.outcome is Outcome.MATCH:
            self._celebrate(flip, table)
        elif flip.cost_heart:
            self._hurt(flip)
        elif table.multiplier > self._multiplier:
            self._sound(f"multiplier{min(_RISES, (table.multiplier + 2) // 3)}")
        elif flip.outcome is Outcome.MISS:
            self._sound("miss")
        if flip.outcome is Outcome.MATCH and not flip.lucky:
            # It drops once the pair has scored, so that it agrees with the sum that is shown.
            self._tweens.after(_NEWS, self._show_multiplier)
        self._multiplier = table.multiplier
        self.gauges.heat_to(max(table.multiplier, flip.times))

    def _show_multiplier(self) -> None:
        self.gauges.heat_to(self._multiplier)

    def _celebrate(self, flip: Flip, table: Table) -> None:
        strength = STRONGEST if table.cleared else min(flip.times, STRONGEST)
        points = words.number(flip.points)
        worked = f"{flip.points // flip.times} × {flip.times} = {points}"
        self._tell(f"{_('Lucky!')} {worked}" if flip.lucky else worked, Tone.GOOD, _NEWS)
        sound = f"streak{strength}" if strength > 1 else "pair"
        self._sound("lastpair" if table.cleared else sound)
        self.board.light(flip.slots, 1 + strength / 3)
        if table.cleared:
            self.board.join(flip.slots)
        at = self.board.rect(flip.slot).center
        float_up = partial(self.notes.float_up, f"+{points}", at)
        self._tweens.after(pacing.FLIGHT, float_up)
        if not self._calm:
            sparks, live = Sparks(flip.slots, strength, self._sheet.theme.accent), self._sparks
            live.append(sparks)
            flight = self._tweens.to(sparks, 560 + 70 * strength, ease=SETTLE, flown=1)
            flight.call(partial(live.remove, sparks))

    def _hurt(self, flip: Flip) -> None:
        def show_right() -> None:
            for slot in flip.right:
                self._turn_up(slot, self._sheet.theme.accent)
            self.board.light(flip.right, 1.4)
            self._sound("hint")

        self.board.blame(flip.slot, HURT)
        self.gauges.lose_heart()
        self._tell(_("You had seen that card. It costs a heart."), Tone.BAD)
        self._sound("heartlost")
        self._tweens.after(RIGHT_CARD - pacing.FLIP, show_right)

    def _land(self, score: int) -> None:
        self.gauges.roll_to(score)
        self._sound("count")

    def _clear(self, cue: cues.Cleared) -> None:
        perfect = cue.table.score == cue.table.stage.best_score
        text = _("A perfect table!") if perfect else _("Table cleared!")
        if cue.heart_back:
            text = f"{text} {_('You get a heart back.')}"
            self.gauges.regain_heart()
        self._tell(text, Tone.GOOD)
        self._sound("heartback" if cue.heart_back else "star")
        if not self._calm:
            self._confetti.age = 0
            self._tweens.to(self._confetti, 2200, ease=LINEAR, age=1)

    def _tell(self, text: str, tone: Tone = Tone.PLAIN, ms: int = 0) -> None:
        """With no `ms`, it stays until the next turn."""
        self.notes.say(text, tone)
        self._news_until = self._tweens.now + ms
        if ms:
            self._tweens.after(ms, partial(self._end_news, self._news_until))

    def _end_news(self, only_if_until: int | None = None) -> None:
        if self._news_until <= self._tweens.now and only_if_until in (None, self._news_until):
            self.notes.say(self._advice)

    def _sound(self, name: str) -> None:
        if self._audio:
            self._audio.play(name)
