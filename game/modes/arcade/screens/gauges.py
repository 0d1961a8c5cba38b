"""Stages each moment of a run on the dashboard, with its sounds."""

from collections.abc import Sequence
from functools import partial

from game.engine.audio import Audio
from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE, Tweens
from game.engine.view import Point
from game.language import _
from game.modes.arcade.play.cues import Announced, Awaited, Begun, Cleared, Dealt, Decided, Scored
from game.modes.arcade.play.director import HOST
from game.modes.arcade.rules.progress import RunProgress
from game.modes.arcade.rules.table import FlipResult, PairMark, Pay, Table, TurnState
from game.modes.arcade.screens import notes
from game.modes.arcade.screens.banners import POP_MS, Announcement, TallyBoard
from game.modes.arcade.screens.dashboard import Dashboard
from game.modes.arcade.screens.faces import HOSTS_COLOUR
from game.modes.arcade.screens.jackpot import SHOUT_MS
from game.modes.arcade.screens.news import NEWS_MS
from game.modes.arcade.screens.notes import Note, Tone
from game.players.characters import Expression
from game.rules.cards import Face
from game.table import cues
from game.table.effects import PointsBurst
from game.table.view import Gauges
from game.themes import PAPER, Colour
from game.ui.sheet import Prepaint, Sheet

_HIGHEST_NOTE = 10  # of the combo's sounds
_FIRING_STEP = 140  # between charms that fire together
_HEARTBEAT_MS, _HEARD_BEATS = 1100, 3


class RunGauges(Gauges):
    """Answers a run's cues by moving its dashboard. With no `audio` it is mute."""

    def __init__(self, dashboard: Dashboard, tweens: Tweens, audio: Audio | None) -> None:
        super().__init__(tweens, audio)
        self.dashboard = dashboard
        self._true_score = round(dashboard.score)  # which the one that is shown rolls up to
        self._beating = False
        self._paid_at = 1  # the combo of the latest pair

    @property
    def sheets(self) -> list[Sheet]:
        return self.dashboard.sheets

    def home(self, seat: int) -> Point:
        return self.dashboard.host.rect.center if seat == HOST else self.dashboard.score_at

    def ring_colour(self, seat: int) -> Colour:
        return HOSTS_COLOUR if seat == HOST else PAPER

    def pair_sound(self, cue: cues.Paired, usual: str) -> str:
        if cue.seat == HOST:
            return "cpupair"
        return "jackpot" if cue.last else f"combo{min(self._paid_at, _HIGHEST_NOTE)}"

    def play_prepaints(self) -> list[Prepaint]:
        shown = self.dashboard
        faces = shown.host.prepaints(shown.stage.host) if shown.stage else []
        return [*faces, *shown.jackpot.prepaints()]

    def draw_behind(self, canvas: Canvas) -> None:
        self.dashboard.draw_behind(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.dashboard.draw(canvas, self.caption)

    def draw_in_front(self, canvas: Canvas) -> None:
        self.dashboard.draw_in_front(canvas)

    def follow(self, cue: cues.Cue) -> None:
        shown = self.dashboard
        match cue:
            case cues.NewTable():
                shown.banner, shown.host.mood = None, Expression.CALM
                shown.show_table(None)
                shown.news.tell(Note())
            case Decided(progress):
                self._show_holdings(progress)
            case Announced(stage):
                shown.stage = stage
                shown.show_banner(Announcement(self._tweens, cue, shown.look))
                self._sound("clinch" if stage.rival else "hint")
            case Dealt(table):
                shown.stage = table.stage
                shown.goal.set(table)
                self._show_table(table)
            case Begun(table, fired):
                self._show_table(table)
                self._fire(fired)
            case cues.Peeked(is_answer=False):
                shown.news.tell(Note(_("Look, and remember!"), Tone.GOOD))
            case cues.Aimed(seat, choice) if seat == HOST:
                shown.host.mood = Expression.SURE if choice.remembered else Expression.THINKING
            case Scored(flip, table, ms=ms):
                self._paid_at = flip.pay.combo if flip.pay else 1
                if flip.pay and table.cleared:
                    shown.jackpot.dim(ms // 2)
                    self._sound("heartbeat")
                self._after(ms, partial(self._show_outcome, cue))
            case cues.Collected():
                shown.jackpot.end()
            case cues.AwaitsTap():
                shown.news.tell(Note(_("Tap to go on")))
            case cues.Moved(places):
                text = _("Two cards trade places!") if len(places) == 2 else _("A row slides!")
                shown.news.tell(Note(text, Tone.GOOD))
            case cues.Spun():
                shown.news.tell(Note(_("The table turns!"), Tone.GOOD))
            case cues.Dealing() if shown.table:
                shown.news.tell(Note(_("A wave brings new cards!"), Tone.GOOD))
            case Awaited(table):
                self._await(table)
            case Cleared():
                self._tally(cue)

    def land(self, cue: cues.Collected, face: Face) -> None:
        """Nothing is left to count: the points have flown ahead of the cards."""

    def _show_holdings(self, progress: RunProgress) -> None:
        shown = self.dashboard
        new = [charm.id for charm in progress.charms if charm.id not in shown.rack.held]
        shown.rack.set([charm.id for charm in progress.charms])
        shown.hearts.set(progress.hearts, progress.most_hearts)
        self._true_score = progress.score  # a rematch lowers it
        self._roll_to(progress.score)
        for name in new:
            shown.rack.fire(name)

    def _show_table(self, table: Table) -> None:
        self.dashboard.show_table(table)
        if self.dashboard.on_last_heart and not self._beating:
            self._beat()

    def _beat(self, count: int = 0) -> None:
        """Beat the last heart, for as long as it is the last. Only the first beats are heard."""
        self._beating = self.dashboard.on_last_heart
        if self._beating:
            self.dashboard.hearts.thump()
            if 0 < count <= _HEARD_BEATS:
                self._sound("heartbeat")
            self._after(_HEARTBEAT_MS, partial(self._beat, count + 1))

    def _await(self, table: Table) -> None:
        if not table.up:
            self._after(0, partial(self._show_table, table))
        self.dashboard.news.await_turn(table)

    def _show_outcome(self, cue: Scored) -> None:
        shown = self.dashboard
        flip, table = cue.flip, cue.table
        healed = table.hearts > shown.hearts.count
        self._show_table(table)
        if flip.by_host:
            self._show_hosts_turn(flip)
        elif flip.pay:
            self._show_pair(flip.pay, flip, cue)
        elif flip.slip:
            self._show_slip(flip, table)
        elif flip.outcome is TurnState.MISS:
            shown.host.mood = Expression.CALM
            self._sound("miss")
        if healed:
            self._sound("heartback")
        self._fire(flip.fired, flip.pay)
        # A charm that has been used up stays until it has been seen to fire.
        if len(table.charms) < len(shown.rack.held):
            self._after(1200, partial(shown.rack.set, [charm.id for charm in table.charms]))

    def _show_hosts_turn(self, flip: FlipResult) -> None:
        shown = self.dashboard
        if flip.outcome is TurnState.PAIR:
            shown.host.mood = Expression.PLEASED
            shown.host.hop()
        elif flip.outcome is TurnState.MISS:
            shown.host.mood = Expression.SORRY

    def _show_pair(self, pay: Pay, flip: FlipResult, cue: Scored) -> None:
        shown = self.dashboard
        shown.host.mood = Expression.UNSURE if cue.table.stage.rival else Expression.PLEASED
        shown.player.hop()
        if not cue.table.stage.gentle and (cue.table.cleared or not shown.news.is_being_read):
            shown.news.tell(Note(pay=pay), NEWS_MS)
        if flip.mark in (PairMark.GOLD, PairMark.GIFT, PairMark.LAMP):
            self._after(_FIRING_STEP, partial(self._sound, "gold"))
        stay = PointsBurst.LONG_STAY_MS if cue.table.cleared else PointsBurst.STAY_MS
        self._after(stay + PointsBurst.FLIGHT_MS, partial(self._land_points, cue))
        if cue.table.cleared:
            shown.jackpot.pay_off()
            shown.throw_confetti(SHOUT_MS)

    def _show_slip(self, flip: FlipResult, table: Table) -> None:
        shown = self.dashboard
        shown.host.mood = Expression.SORRY
        shown.news.tell(notes.slip(flip, table), NEWS_MS)
        self._sound("heartlost" if flip.cost_heart else "miss")
        if flip.cost_heart:
            shown.hurt = 1
            self._tweens.to(shown, 900, ease=LINEAR, hurt=0)

    def _fire(self, names: Sequence[str], pay: Pay | None = None) -> None:
        times = {factor.source: factor.times for factor in pay.factors} if pay else {}
        for index, name in enumerate(names):
            self.dashboard.rack.fire(
                name, f"×{times[name]}" if name in times else "", index * _FIRING_STEP
            )
        if names:
            self._after(_FIRING_STEP, partial(self._sound, "charm"))

    def _land_points(self, cue: Scored) -> None:
        shown = self.dashboard
        before, table = shown.goal.table, cue.table
        if before and before.stage == table.stage and not table.stage.rival:
            shown.goal.set(table)
            if table.on_target and not before.on_target:
                shown.news.tell(Note(_("Target reached!"), Tone.GOOD), NEWS_MS)
                self._sound("clinch")
        self._roll_to(cue.score)

    def _roll_to(self, score: int) -> None:
        """Count the score up, and say so if that passes one on the board."""
        shown = self.dashboard
        passed = [one for one in shown.targets if self._true_score <= one.score < score]
        self._true_score = max(self._true_score, score)
        self._tweens.to(shown, 0 if shown.calm else 450, ease=SETTLE, score=self._true_score)
        if passed and passed[-1] == shown.targets[-1]:
            shown.news.tell(Note(_("A new best!"), Tone.GOOD, "trophy"), 2 * NEWS_MS)
            self._sound("best")
            shown.throw_confetti()

    def _tally(self, cue: Cleared) -> None:
        shown = self.dashboard
        table, progress = cue.table, cue.progress
        shown.news.tell(Note())
        tally = TallyBoard(self._tweens, table, cue.ms * 2 // 5, self._sound)
        shown.show_banner(tally)
        tally.counting.call(partial(self._bank, progress))
        if table.stage.rival:
            shown.host.mood = Expression.LOSING if table.duel_won else Expression.WINNING
        if table.duel_won:
            self._after(POP_MS, partial(tally.sunburst.play, self._tweens, None))
            self._sound("duelwon")
            shown.throw_confetti()

    def _bank(self, progress: RunProgress) -> None:
        shown = self.dashboard
        self._roll_to(progress.score)
        if shown.has_hearts and progress.hearts > shown.hearts.count:
            shown.hearts.set(progress.hearts, progress.most_hearts)
            shown.news.tell(Note(_("You get a heart back."), Tone.GOOD, PairMark.HEART))
            self._sound("heartback")
