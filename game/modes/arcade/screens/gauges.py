"""All that Arcade shows round its cards, and how that answers each moment of a run."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.audio import Audio
from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE, Tweens
from game.engine.view import Facing, Point
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play.cues import Announced, Awaited, Begun, Cleared, Dealt, Decided, Scored
from game.modes.arcade.play.director import HOST, PLAYER
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.progress import RunProgress
from game.modes.arcade.rules.route import Difficulty
from game.modes.arcade.rules.run import Run
from game.modes.arcade.rules.table import FlipResult, PairMark, Pay, Stage, Table, TurnState
from game.modes.arcade.screens import art, notes
from game.modes.arcade.screens.banners import Announcement, Banner, TallyBoard
from game.modes.arcade.screens.faces import HOSTS_COLOUR, HostsFace, PlayersFace
from game.modes.arcade.screens.goal import GoalBar
from game.modes.arcade.screens.jackpot import Jackpot
from game.modes.arcade.screens.lessons import Lesson, Teacher
from game.modes.arcade.screens.meters import HOTTEST, Combo, Hearts, Rack, heat
from game.modes.arcade.screens.notes import Note, Tone
from game.modes.arcade.screens.plan import RunPlan
from game.players.characters import Expression, character
from game.players.looks import looks
from game.rules.cards import Face
from game.table import cues
from game.table.board import HURT, Board
from game.table.effects import GOLD, PointsBurst, draw_edges
from game.table.view import Gauges
from game.themes import PAPER, Colour
from game.ui import cards, shapes
from game.ui.confetti import Confetti
from game.ui.containers import Aligned, Column, Panel, Row
from game.ui.layout import Box
from game.ui.scales import (
    BADGE,
    COUNT,
    FIGURE,
    GAP,
    HAIR,
    NEAR,
    NOTE,
    PAD,
    RADIUS,
    SCORE,
    TAG,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Prepaint, Sheet
from game.ui.widgets import ACCENT, CENTRE, QUIET, START, Text, Widget
from game.ui.words import write_number

_NEWS_MS = 2200  # that a pair's sum stays above the cards
_READING_MS = 3000
_HIGHEST_NOTE = 10  # of the combo's sounds
_FIRING_STEP = 140  # between charms that fire together
_HEARTBEAT_MS, _HEARD_BEATS = 1100, 3


class ScoreToBeat(NamedTuple):
    """A score on the board, for a run to beat."""

    name: str
    score: int


class RunGauges(Gauges):
    """Shows how a run stands. `board` gives the cards' board, which changes with each table."""

    def __init__(
        self,
        run: Run,
        board: Callable[[], Board],
        tweens: Tweens,
        audio: Audio | None,
        teacher: Teacher | None = None,
        targets: Sequence[ScoreToBeat] = (),
    ) -> None:
        super().__init__(tweens, audio)
        progress = run.progress
        self._board, self._teacher = board, teacher
        self._targets = sorted(targets, key=lambda target: target.score)
        self._look, self._tables = looks(run.setup.seats)[PLAYER], run.course.tables
        self._has_hearts = run.difficulty is not Difficulty.GENTLE
        self.stage: Stage | None = None
        self.table: Table | None = None  # as it is shown, which may be a moment behind the run
        self.score: float = progress.score
        self._true_score = progress.score
        self.hearts = Hearts(tweens, progress.hearts, progress.most_hearts)
        self.combo, self.goal = Combo(tweens), GoalBar(tweens)
        self.rack = Rack(tweens, [charm.id for charm in progress.charms])
        self.banner: Banner | None = None
        self.note, self._note_until = Note(), 0
        self.player, self.host = PlayersFace(tweens), HostsFace(tweens)
        self.hurt = 0.0
        self._beating = False
        self._paid_at = 1  # the combo of the latest pair
        self._jackpot, self._confetti = Jackpot(tweens), Confetti()
        self._drawn: dict[Box, tuple[Hashable, Sheet]] = {}

    def arrange(self, sheet: Sheet, plan: RunPlan, calm: bool) -> None:
        self._parent, self._plan, self._calm, self._drawn = sheet, plan, calm, {}
        inside = plan.player.inset(NEAR)
        hearts, self._score_box = inside.top(BADGE, 0) if self._has_hearts else (inside, inside)
        face, bar = plan.goal.left(plan.goal.h, TIGHT)
        self.player.arrange(sheet.rect(face), calm)
        self.goal.arrange(sheet, bar, calm)
        self._quote_box, figure = plan.combo.inset(TIGHT).bottom(BADGE, 0)
        if plan.host.wide:
            host, plate = plan.host.right(plan.host.h, 0)
            self._hosts_plate = plate.bottom(BADGE + TIGHT)[0]
        else:
            self._hosts_plate, host = plan.host.bottom(BADGE + TIGHT, 0)
        self.host.arrange(sheet.rect(host), calm)
        self._jackpot.arrange(sheet, sheet.rect(plan.whole), sheet.rect(plan.cards), calm)
        self.hearts.arrange(sheet.rect(hearts), calm)
        self.combo.arrange(sheet.rect(figure), calm)
        self.rack.arrange(sheet, plan.charms.inset(TIGHT), calm)
        if self.banner:
            self.banner.arrange(sheet, plan.cards, calm)

    @property
    def sheets(self) -> list[Sheet]:
        banner = [self.banner.sheet] if self.banner else []
        return [*(sheet for _state, sheet in self._drawn.values()), *banner]

    @property
    def space(self) -> tuple[float, float]:
        """The width and height that are left for the cards."""
        return self._plan.cards.w, self._plan.cards.h

    @property
    def quote(self) -> Pay | None:
        """What the gauge says that the next pair is paid."""
        return turns.quote(self.table) if self.table and not self.table.cleared else None

    @property
    def target(self) -> ScoreToBeat | None:
        """The next score to beat, once the run is halfway there."""
        ahead = next((one for one in self._targets if one.score >= self.score), None)
        return ahead if ahead and 2 * self.score >= ahead.score else None

    def home(self, seat: int) -> Point:
        return (self.host.rect if seat == HOST else self._parent.rect(self._score_box)).center

    def ring_colour(self, seat: int) -> Colour:
        return HOSTS_COLOUR if seat == HOST else PAPER

    def pair_sound(self, cue: cues.Paired, usual: str) -> str:
        if cue.seat == HOST:
            return "cpupair"
        return "jackpot" if cue.last else f"combo{min(self._paid_at, _HIGHEST_NOTE)}"

    def play_prepaints(self) -> list[Prepaint]:
        return self.host.prepaints(self.stage.host) if self.stage else []

    # What happens.

    def follow(self, cue: cues.Cue) -> None:
        match cue:
            case cues.NewTable():
                self.banner, self.table, self.host.mood = None, None, Expression.CALM
                self.combo.value = 1
                self.goal.set(None)
                self.rack.count(None)
                self._tell(Note())
            case Decided(progress):
                self._show_holdings(progress)
            case Announced(stage):
                self.stage = stage
                self._show_banner(Announcement(self._tweens, cue, self._look))
                self._sound("clinch" if stage.rival else "hint")
            case Dealt(table):
                self.stage = table.stage
                self.goal.set(table)
                self._show_table(table)
            case Begun(table, fired):
                self._show_table(table)
                self._fire(fired)
            case cues.Peeked(is_answer=False):
                self._tell(Note(_("Look, and remember!"), Tone.GOOD))
            case cues.Aimed(seat, choice) if seat == HOST:
                self.host.mood = Expression.SURE if choice.remembered else Expression.THINKING
            case Scored(flip, table, ms=ms):
                self._paid_at = flip.pay.combo if flip.pay else 1
                if flip.pay and table.cleared:
                    self._jackpot.dim(ms // 2)
                    self._sound("heartbeat")
                self._after(ms, partial(self._show_outcome, cue))
            case cues.Collected():
                self._jackpot.end()
            case cues.AwaitsTap():
                self._tell(Note(_("Tap to go on")))
            case cues.Moved(places):
                text = _("Two cards trade places!") if len(places) == 2 else _("A row slides!")
                self._tell(Note(text, Tone.GOOD))
            case cues.Spun():
                self._tell(Note(_("The table turns!"), Tone.GOOD))
            case cues.Dealing() if self.table:
                self._tell(Note(_("A wave brings new cards!"), Tone.GOOD))
            case Awaited(table):
                self._await(table)
            case Cleared():
                self._tally(cue)

    def land(self, cue: cues.Collected, face: Face) -> None:
        """Nothing is left to count: the points have flown ahead of the cards."""

    def _show_holdings(self, progress: RunProgress) -> None:
        new = [charm.id for charm in progress.charms if charm.id not in self.rack.held]
        self.rack.set([charm.id for charm in progress.charms])
        self.hearts.set(progress.hearts, progress.most_hearts)
        self._true_score = progress.score  # a rematch lowers it
        self._roll_to(progress.score)
        for name in new:
            self.rack.fire(name)

    def _show_banner(self, banner: Banner) -> None:
        self.banner = banner
        banner.arrange(self._parent, self._plan.cards, self._calm)

    def _show_table(self, table: Table) -> None:
        self.table = table
        self.combo.set(self.quote.combo if self.quote else self.combo.value)
        self.hearts.set(table.hearts, table.most_hearts)
        self.rack.count(table)
        if table.stage.rival:
            self.goal.set(table)
        if self._on_last_heart and not self._beating:
            self._beat()

    @property
    def _on_last_heart(self) -> bool:
        return self._has_hearts and self.hearts.count == 1 and self.table is not None

    @property
    def _warns(self) -> bool:
        """Whether the lesson on slips is showing. It alone may keep a pair's sum waiting."""
        lesson = self._teacher and self._teacher.lesson
        return bool(lesson and lesson.id == "slip" and self.note.tone is Tone.LESSON)

    def _beat(self, count: int = 0) -> None:
        """Beat the last heart, for as long as it is the last. Only the first beats are heard."""
        self._beating = self._on_last_heart
        if self._beating:
            self.hearts.thump()
            if 0 < count <= _HEARD_BEATS:
                self._sound("heartbeat")
            self._after(_HEARTBEAT_MS, partial(self._beat, count + 1))

    def _await(self, table: Table) -> None:
        if self._teacher:
            self._teacher.look(table)
        if not table.up:
            self._after(0, partial(self._show_table, table))
        self._end_news()

    def _show_outcome(self, cue: Scored) -> None:
        flip, table = cue.flip, cue.table
        healed = table.hearts > self.hearts.count
        self._show_table(table)
        if flip.by_host:
            self._show_hosts_turn(flip)
        elif flip.pay:
            self._show_pair(flip.pay, flip, cue)
        elif flip.slip:
            self._show_slip(flip, table)
        elif flip.outcome is TurnState.MISS:
            self.host.mood = Expression.CALM
            self._sound("miss")
        if healed:
            self._sound("heartback")
        self._fire(flip.fired, flip.pay)
        # A charm that has been used up stays until it has been seen to fire.
        if len(table.charms) < len(self.rack.held):
            self._after(1200, partial(self.rack.set, [charm.id for charm in table.charms]))

    def _show_hosts_turn(self, flip: FlipResult) -> None:
        if flip.outcome is TurnState.PAIR:
            self.host.mood = Expression.PLEASED
            self.host.hop()
        elif flip.outcome is TurnState.MISS:
            self.host.mood = Expression.SORRY

    def _show_pair(self, pay: Pay, flip: FlipResult, cue: Scored) -> None:
        self.host.mood = Expression.UNSURE if cue.table.stage.rival else Expression.PLEASED
        self.player.hop()
        is_reading = self._warns and self._teacher and self._teacher.unread
        if not cue.table.stage.gentle and (cue.table.cleared or not is_reading):
            self._tell(Note(pay=pay), _NEWS_MS)
        if flip.mark in (PairMark.GOLD, PairMark.GIFT, PairMark.LAMP):
            self._after(_FIRING_STEP, partial(self._sound, "gold"))
        stay = PointsBurst.LONG_STAY_MS if cue.table.cleared else PointsBurst.STAY_MS
        self._after(stay + PointsBurst.FLIGHT_MS, partial(self._land_points, cue))
        if cue.table.cleared:
            self._jackpot.pay_off()
            self._throw_confetti()

    def _show_slip(self, flip: FlipResult, table: Table) -> None:
        self.host.mood = Expression.SORRY
        self._tell(notes.slip(flip, table), _NEWS_MS)
        self._sound("heartlost" if flip.cost_heart else "miss")
        if flip.cost_heart:
            self.hurt = 1
            self._tweens.to(self, 900, ease=LINEAR, hurt=0)

    def _fire(self, names: Sequence[str], pay: Pay | None = None) -> None:
        times = {factor.source: factor.times for factor in pay.factors} if pay else {}
        for index, name in enumerate(names):
            self.rack.fire(name, f"×{times[name]}" if name in times else "", index * _FIRING_STEP)
        if names:
            self._after(_FIRING_STEP, partial(self._sound, "charm"))

    def _land_points(self, cue: Scored) -> None:
        before, table = self.goal.table, cue.table
        if before and before.stage == table.stage and not table.stage.rival:
            self.goal.set(table)
            if table.on_target and not before.on_target:
                self._tell(Note(_("Target reached!"), Tone.GOOD), _NEWS_MS)
                self._sound("clinch")
        self._roll_to(cue.score)

    def _roll_to(self, score: int) -> None:
        """Count the score up, and say so if that passes one on the board."""
        passed = [one for one in self._targets if self._true_score <= one.score < score]
        self._true_score = max(self._true_score, score)
        self._tweens.to(self, 0 if self._calm else 450, ease=SETTLE, score=self._true_score)
        if passed and passed[-1] == self._targets[-1]:
            self._tell(Note(_("A new best!"), Tone.GOOD, "trophy"), 2 * _NEWS_MS)
            self._sound("best")
            self._throw_confetti()

    def _throw_confetti(self) -> None:
        if not (self._calm or 0 < self._confetti.age < 1):
            self._confetti.age = 0
            self._tweens.to(self._confetti, 2400, ease=LINEAR, age=1)

    def _tally(self, cue: Cleared) -> None:
        table, progress = cue.table, cue.progress
        self._tell(Note())
        tally = TallyBoard(self._tweens, table, cue.ms * 2 // 5, self._sound)
        self._show_banner(tally)
        tally.counting.call(partial(self._bank, progress))
        if table.stage.rival:
            self.host.mood = Expression.LOSING if table.duel_won else Expression.WINNING
        if table.duel_won:
            tally.sunburst.play(self._tweens, None, self._calm)
            self._sound("duelwon")
            self._throw_confetti()

    def _bank(self, progress: RunProgress) -> None:
        self._roll_to(progress.score)
        if self._has_hearts and progress.hearts > self.hearts.count:
            self.hearts.set(progress.hearts, progress.most_hearts)
            self._tell(Note(_("You get a heart back."), Tone.GOOD, PairMark.HEART))
            self._sound("heartback")

    def _tell(self, note: Note, ms: int = 0) -> None:
        """Show news in the line above the cards. With no `ms`, it stays until the next turn."""
        self.note, self._note_until = note, self._tweens.now + ms
        if ms:
            self._after(ms, partial(self._end_news, self._note_until))

    def _end_news(self, only_if_until: int | None = None) -> None:
        if self._note_until > self._tweens.now or only_if_until not in (None, self._note_until):
            return
        table, lesson = self.table, self._teacher and self._teacher.lesson
        if not table or table.cleared:
            self.note = Note()
        elif lesson and not table.hosts_turn:
            self._teach(lesson)
        else:
            self.note = notes.standing(table)

    def _teach(self, lesson: Lesson) -> None:
        """Show a lesson. It is over only once it has stayed for long enough to be read."""

        def check() -> None:
            if self._teacher and self.note is note:
                self._teacher.has_read(lesson)

        note = Note(lesson.text, Tone.LESSON, lesson.mark)
        if note != self.note:
            self.note = note
            self._after(_READING_MS, check)

    # Drawing.

    def draw_behind(self, canvas: Canvas) -> None:
        """Light the screen's edge as the combo climbs, and redden it when hearts are at stake."""
        screen, depth = self._parent.rect(self._plan.whole), self._parent.px(TOUCH)
        if danger := max(round(self.hurt, 1), 0.75 * self._on_last_heart):
            draw_edges(canvas, screen, depth, HURT, danger)
        elif self.table and self.combo.value > 3:
            warmth = min(self.combo.value, HOTTEST) / HOTTEST
            draw_edges(canvas, screen, depth, heat(self.combo.value), 0.6 * warmth)
        if self.table and not self._board().spin:
            self._draw_favoured(canvas, self.table)

    def draw(self, canvas: Canvas) -> None:
        plan = self._plan
        self._jackpot.draw_behind(canvas)
        self._draw_part(canvas, plan.player, None, lambda: Panel(Column()))
        self._draw_part(canvas, self._score_box, (round(self.score), self.target), self._score)
        self.goal.draw(canvas)
        if self.goal.table:
            self.player.draw(canvas, self._look, self.hurt)
        if self.stage:
            self._draw_part(canvas, plan.route, self.stage, self._route)
            self._draw_host(canvas, self.stage)
        if self.table:
            self._draw_part(canvas, plan.combo, None, lambda: Panel(Column()))
        if self.rack.held:
            self._draw_part(canvas, plan.charms, None, lambda: Panel(Column()))
        if quote := self.quote:
            self._draw_part(canvas, self._quote_box, quote.points, partial(_next_pair, quote))
        if self.table:
            self.combo.draw(canvas)
        self._draw_part(canvas, plan.note, self.note, self.note.widget)
        if plan.caption and self.caption:
            caption = Note(self.caption(Facing.BOTTOM))
            self._draw_part(canvas, plan.caption, caption, caption.widget)
        self._draw_warnings(canvas)
        self.rack.draw(canvas)
        if self._has_hearts:
            self.hearts.draw(canvas)

    def draw_in_front(self, canvas: Canvas) -> None:
        self._jackpot.draw_in_front(canvas)
        if self.banner:
            self.banner.draw(canvas)
        self._confetti.draw(canvas, self._parent.size(self._parent.box))

    def _draw_part(
        self, canvas: Canvas, box: Box, state: Hashable, make: Callable[[], Widget]
    ) -> None:
        """Draw one gauge, laying it out again only if its state has changed."""
        if box not in self._drawn or self._drawn[box][0] != state:
            sheet = self._parent.blank(box, Facing.BOTTOM)
            make().place(sheet, sheet.box)
            self._drawn[box] = state, sheet
        self._drawn[box][1].draw(canvas, {})

    def _draw_favoured(self, canvas: Canvas, table: Table) -> None:
        """Light the cards that a charm would pay more for."""
        board = self._board()
        for slot in set().union(*(charm.favoured(table) for charm in table.charms)):
            piece = board.pieces[slot]
            rect, degrees = board.placements[piece.place]
            if piece.moved == piece.dealt == 1 and not (piece.turn and degrees):
                glow = shapes.glow(rect.size, self._parent.px(PAD), GOLD)
                ring = shapes.ring(rect.size, cards.corner(rect.size), GOLD, self._parent.px(TIGHT))
                canvas.centre(glow, rect.center, degrees=degrees)
                canvas.centre(ring, rect.center, degrees=degrees)

    def _draw_warnings(self, canvas: Canvas) -> None:
        """While the lesson on slips shows, put its heart on every dog-ear."""
        if self._warns:
            board = self._board()
            for slot, piece in enumerate(board.pieces):
                if piece.dog_eared and not (piece.turn or piece.flown):
                    rect = board.rect(slot)
                    heart = art.sprite("marks", "heart", rect.w * 2 // 5)
                    canvas.centre(heart, (rect.right - rect.w // 12, rect.y + rect.w // 12))

    def _draw_host(self, canvas: Canvas, stage: Stage) -> None:
        table = self.table
        self.host.draw(canvas, stage.host, bool(table and table.hosts_turn and not table.cleared))
        self._draw_part(canvas, self._hosts_plate, stage.host, partial(_name, stage.host))

    def _score(self) -> Widget:
        target, score = self.target, write_number(round(self.score))
        if not target:
            return Text(score, SCORE, align=CENTRE, lines=1)
        to_beat = _("Beat {name}: {score}").format(
            name=target.name, score=write_number(target.score)
        )
        figure = Text(score, FIGURE, align=CENTRE, lines=1)
        return Column(figure, Text(to_beat, NOTE, ACCENT, CENTRE, lines=1), gap=0)

    def _route(self) -> Widget:
        assert self.stage
        number, tables = self.stage.number, self._tables
        count = f"{number} / {tables}" if number <= tables else words.table_name(number)
        twists = [art.picture("twists", twist.id, BADGE) for twist in self.stage.twists]
        rows = Column(Text(count, COUNT, align=CENTRE, lines=1), Row(*twists, gap=TIGHT), gap=0)
        return Column(Panel(rows, TIGHT, radius=RADIUS), align=START)


def _next_pair(quote: Pay) -> Widget:
    """The least that it pays: gold and some charms depend on which pair it is."""
    label = Text(_("Next pair"), NOTE, QUIET, lines=2, share=0)
    points = Text(f"{write_number(quote.points)}+", COUNT, ACCENT, lines=1, share=0)
    return Row(label, points, gap=NEAR)


def _name(host: str) -> Widget:
    text = Text(character(host).name, TAG, align=CENTRE, lines=1)
    return Aligned(Panel(text, (GAP, HAIR), radius=RADIUS), down=START)
