"""All that Arcade shows round its cards, and where each part lies."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, Tweens
from game.engine.view import Facing, Point
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play.director import PLAYER
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.route import Difficulty
from game.modes.arcade.rules.run import Run
from game.modes.arcade.rules.table import Pay, Stage, Table
from game.modes.arcade.screens import art
from game.modes.arcade.screens.banners import Banner
from game.modes.arcade.screens.faces import HostsFace, PlayersFace
from game.modes.arcade.screens.goal import GoalBar
from game.modes.arcade.screens.jackpot import Jackpot
from game.modes.arcade.screens.lessons import Teacher
from game.modes.arcade.screens.meters import HOTTEST, Combo, Hearts, Rack, heat
from game.modes.arcade.screens.news import News
from game.modes.arcade.screens.notes import Note
from game.modes.arcade.screens.plan import RunPlan
from game.players.characters import character
from game.players.looks import looks
from game.table.board import HURT, Board
from game.table.effects import GOLD, draw_edges
from game.table.view import Caption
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
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, CENTRE, QUIET, START, Text, Widget
from game.ui.words import write_number


class ScoreToBeat(NamedTuple):
    """A score on the board, for a run to beat."""

    name: str
    score: int


class Dashboard:
    """Shows how a run stands. `board` gives the cards' board, which changes with each table."""

    def __init__(
        self,
        run: Run,
        board: Callable[[], Board],
        tweens: Tweens,
        teacher: Teacher | None = None,
        targets: Sequence[ScoreToBeat] = (),
    ) -> None:
        progress = run.progress
        self._board, self._tweens = board, tweens
        self.targets = sorted(targets, key=lambda target: target.score)
        self.look, self._tables = looks(run.setup.seats)[PLAYER], run.course.tables
        self.has_hearts = run.difficulty is not Difficulty.GENTLE
        self.stage: Stage | None = None
        self.table: Table | None = None  # as it is shown, which may be a moment behind the run
        self.score: float = progress.score
        self.hearts = Hearts(tweens, progress.hearts, progress.most_hearts)
        self.combo, self.goal = Combo(tweens), GoalBar(tweens)
        self.rack = Rack(tweens, [charm.id for charm in progress.charms])
        self.banner: Banner | None = None
        self.news = News(tweens, teacher)
        self.player, self.host = PlayersFace(tweens), HostsFace(tweens)
        self.hurt = 0.0
        self.jackpot, self._confetti = Jackpot(tweens), Confetti()
        self._drawn: dict[Box, tuple[Hashable, Sheet]] = {}

    def arrange(self, sheet: Sheet, plan: RunPlan, calm: bool) -> None:
        self._parent, self._plan, self.calm, self._drawn = sheet, plan, calm, {}
        inside = plan.player.inset(NEAR)
        hearts, self._score_box = inside.top(BADGE, 0) if self.has_hearts else (inside, inside)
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
        self.jackpot.arrange(sheet, sheet.rect(plan.whole), sheet.rect(plan.cards), calm)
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
        ahead = next((one for one in self.targets if one.score >= self.score), None)
        return ahead if ahead and 2 * self.score >= ahead.score else None

    @property
    def on_last_heart(self) -> bool:
        return self.has_hearts and self.hearts.count == 1 and self.table is not None

    @property
    def score_at(self) -> Point:
        return self._parent.rect(self._score_box).center

    def show_table(self, table: Table | None) -> None:
        """Set every gauge by how this table stands. With None, the next has not been dealt."""
        self.table = self.news.table = table
        self.rack.count(table)
        if not table:
            self.combo.value = 1
            self.goal.set(None)
            return
        self.combo.set(self.quote.combo if self.quote else self.combo.value)
        self.hearts.set(table.hearts, table.most_hearts)
        if table.stage.rival:
            self.goal.set(table)

    def show_banner(self, banner: Banner) -> None:
        self.banner = banner
        banner.arrange(self._parent, self._plan.cards, self.calm)

    def throw_confetti(self, delay: int = 0) -> None:
        if not (self.calm or 0 < self._confetti.age < 1):
            self._confetti.age = 0
            self._tweens.to(self._confetti, 2400, ease=LINEAR, delay=delay, age=1)

    def draw_behind(self, canvas: Canvas) -> None:
        """Light the screen's edge as the combo climbs, and redden it when hearts are at stake."""
        screen, depth = self._parent.rect(self._plan.whole), self._parent.px(TOUCH)
        self.jackpot.draw_behind(canvas)
        if self.jackpot.dimmed:
            return
        if danger := max(round(self.hurt, 1), 0.75 * self.on_last_heart):
            draw_edges(canvas, screen, depth, HURT, danger)
        elif self.table and self.combo.value > 3:
            warmth = min(self.combo.value, HOTTEST) / HOTTEST
            draw_edges(canvas, screen, depth, heat(self.combo.value), 0.6 * warmth)
        if self.table and not self._board().spin:
            self._draw_favoured(canvas, self.table)

    def draw(self, canvas: Canvas, caption: Caption | None) -> None:
        plan = self._plan
        self._draw_part(canvas, plan.player, None, lambda: Panel(Column()))
        self._draw_part(canvas, self._score_box, (round(self.score), self.target), self._score)
        self.goal.draw(canvas)
        if self.goal.table:
            self.player.draw(canvas, self.look, self.hurt)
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
        self._draw_part(canvas, plan.note, self.news.note, self.news.note.widget)
        if plan.caption and caption:
            note = Note(caption(Facing.BOTTOM))
            self._draw_part(canvas, plan.caption, note, note.widget)
        self._draw_warnings(canvas)
        self.rack.draw(canvas)
        if self.has_hearts:
            self.hearts.draw(canvas)

    def draw_in_front(self, canvas: Canvas) -> None:
        self.jackpot.draw_in_front(canvas)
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
        if self.news.warns:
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
