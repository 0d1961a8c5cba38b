"""The bar above the cards: how near the table's target is, or who leads its duel."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.tweens import SETTLE, Tweens
from game.modes.arcade.rules.table import Table
from game.modes.arcade.screens import art
from game.players.characters import Expression
from game.table.effects import GOLD, outlined
from game.themes import INK, PAPER
from game.ui import shapes
from game.ui.layout import Box
from game.ui.scales import BADGE, COUNT, HAIR, TIGHT
from game.ui.sheet import Sheet
from game.ui.sprites import if_ready
from game.ui.words import write_number

_FILLING, _FULL, _HOSTS = "#23875a", "#8a5a0a", "#2f6fb0"  # dark enough for pale figures


class GoalBar:
    """The player's share fills it from the left, and in a duel the host's from the right."""

    def __init__(self, tweens: Tweens) -> None:
        self._tweens = tweens
        self.table: Table | None = None
        self.yours = self.theirs = 0.0  # shares of the bar

    def arrange(self, sheet: Sheet, box: Box, calm: bool) -> None:
        prize, track = box.right(BADGE, TIGHT)
        self._prize, self._track = sheet.rect(prize), sheet.rect(track.inset(0, HAIR))
        self._edge, self._pixels, self._calm = sheet.px(HAIR), sheet.px(COUNT.size), calm

    def set(self, table: Table | None) -> None:
        """With None, or a table that has no goal, it is hidden."""
        self.table = table if table and (table.stage.rival or table.stage.target) else None
        if not (table := self.table):
            self._tweens.to(self, 0, yours=0, theirs=0)
            return
        stage = table.stage
        share = table.pairs / stage.all_pairs if stage.rival else table.points / stage.target
        theirs = table.hosts_pairs / stage.all_pairs
        ms = 0 if self._calm else 450
        self._tweens.to(self, ms, ease=SETTLE, yours=min(1, share), theirs=theirs)

    def draw(self, canvas: Canvas) -> None:
        if not (table := self.table):
            return
        track, edge = self._track, self._edge
        canvas.draw(shapes.panel(track.size, 2 * edge, INK + "e0", PAPER, edge / 2), track.topleft)
        inside = track.inflate(-3 * edge, -3 * edge)
        yours = Rect(inside.topleft, (round(inside.w * self.yours), inside.h))
        if yours.w:
            canvas.fill(_FULL if table.on_target else _FILLING, yours, 1)
        if table.stage.rival:
            self._draw_duel(canvas, table, inside)
        else:
            self._draw_target(canvas, table)

    def _draw_target(self, canvas: Canvas, table: Table) -> None:
        text = f"{write_number(table.points)} / {write_number(table.stage.target)}"
        canvas.centre(outlined(text, self._pixels, PAPER), self._track.center)
        prize = self._prize
        if table.on_target:
            canvas.centre(shapes.glow(prize.size, prize.h // 3, GOLD), prize.center)
        canvas.centre(art.rare_disc(min(prize.size)), prize.center)

    def _draw_duel(self, canvas: Canvas, table: Table, inside: Rect) -> None:
        """Whoever passes the post in the middle has won."""
        if width := round(inside.w * self.theirs):
            canvas.fill(_HOSTS, Rect(inside.right - width, inside.y, width, inside.h), 1)
        side = min(self._prize.size)
        canvas.centre(art.sprite("marks", "duel", side), inside.center)
        for pairs, x in (
            (table.pairs, inside.x + side // 2),
            (table.hosts_pairs, inside.right - side // 2),
        ):
            canvas.centre(outlined(str(pairs), self._pixels, PAPER), (x, inside.centery))
        if face := if_ready(lambda: art.host_face(table.stage.host, side, Expression.SURE), canvas):
            canvas.centre(face, self._prize.center)
