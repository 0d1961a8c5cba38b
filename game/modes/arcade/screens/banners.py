"""What is shown on the bare table: the announcement before a deal, and the tally after it."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.canvas import Canvas, faded, transformed
from game.engine.tweens import LINEAR, SPRING, Tweens
from game.engine.view import Facing
from game.language import _, in_language
from game.modes.arcade import words
from game.modes.arcade.play.cues import Announced
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.table import Table
from game.modes.arcade.screens import art
from game.players.characters import Expression, character
from game.players.looks import Look
from game.table.effects import Sunburst
from game.ui.containers import Aligned, Column, Panel, Row
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BODY,
    COUNT,
    FIGURE,
    GAP,
    HEADLINE,
    LARGE,
    MARGIN,
    PAD,
    SCORE,
    TITLE,
    WIDE,
)
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, CENTRE, END, QUIET, Drawing, Text, Widget
from game.ui.words import percent, write_number

POP_MS = 260
_WIDTH, _FACE = 430, 96
_ROLL_STEPS = 8  # in which each line of a tally counts up


class Banner:
    """A plate that pops up in the middle of the table. A subclass says what is on it."""

    def __init__(self, tweens: Tweens) -> None:
        self.shown = 0.0
        self.sunburst = Sunburst()
        tweens.to(self, POP_MS, ease=SPRING, shown=1)

    def content(self) -> Widget:
        raise NotImplementedError

    def arrange(self, parent: Sheet, area: Box, calm: bool) -> None:
        self._parent, self._area, self._calm = parent, area, calm
        self.lay_out()

    def lay_out(self) -> None:
        self.sheet = sheet = self._parent.blank(self._area, Facing.BOTTOM)
        theme, width = sheet.theme, min(_WIDTH, sheet.box.w)
        plate = Panel(self.content(), (WIDE, PAD), theme.panel + "f0", theme.accent, width=width)
        Aligned(plate).place(sheet, sheet.box)

    def draw(self, canvas: Canvas) -> None:
        area = self._parent.rect(self._area)
        self.sunburst.draw(canvas, area.center, max(area.size))
        start = len(canvas.items)
        self.sheet.draw(canvas, {})
        scale = 1 if self._calm else 0.7 + 0.3 * self.shown
        plate = transformed(canvas.items[start:], area.center, scale=scale, fleeting=True)
        canvas.items[start:] = faded(plate, min(1, self.shown))


class Announcement(Banner):
    """Names the next table, with its twists and its duel."""

    def __init__(self, tweens: Tweens, cue: Announced, player: Look) -> None:
        super().__init__(tweens)
        self._stage, self._must_win, self._player = cue.stage, cue.must_win, player
        self._twists = cue.stage.twists if cue.tells_twists else ()

    def content(self) -> Widget:
        stage = self._stage
        title = Text(words.stage_name(stage), TITLE if stage.rival else HEADLINE, align=CENTRE)
        twists = (art.explained(twist, BIG_BUTTON + PAD) for twist in self._twists)
        if not stage.rival:
            return Column(title, *twists, gap=PAD)
        rivals = Row(
            Drawing(portrait, self._player, width=_FACE, height=_FACE),
            art.picture("marks", "duel", BIG_BUTTON),
            Drawing(art.lay_host, stage.host, Expression.SURE, width=_FACE, height=_FACE),
            gap=MARGIN,
        )
        return Column(
            title, rivals, Text(words.duel_rule(self._must_win), BODY, align=CENTRE), *twists
        )


class _Line(NamedTuple):
    mark: str
    label: str
    points: int


class TallyBoard(Banner):
    """Counts up what a cleared table has earned, a line at a time."""

    def __init__(self, tweens: Tweens, table: Table, ms: int, sound: Callable[[str], None]) -> None:
        super().__init__(tweens)
        self._table, self._sound = table, sound
        earned = turns.tally(table)
        perfect = _("No slips") if table.stage.gentle else _("No heart lost")
        lines = (
            _Line("gold", _("Pairs"), earned.points),
            _Line("heart", f"{perfect} +{percent(50)}", earned.perfect),
            _Line("duel", f"{_('Duel won')} +{percent(50)}", earned.duel),
        )
        self._lines = [line for line in lines if line.points]
        self.counted = 0.0  # lines
        self._step = 0
        self.counting = tweens.to(self, ms, ease=LINEAR, delay=250, counted=len(self._lines))

    def content(self) -> Widget:
        rows, total = [], 0
        for index, line in enumerate(self._lines):
            part = min(1, max(0, self._step / _ROLL_STEPS - index))
            total += (points := round(line.points * part))
            figure = Text(write_number(points) if part else "", COUNT, align=END)
            label = Text(line.label, LARGE, QUIET, share=2)
            rows.append(Row(art.picture("marks", line.mark, BADGE), label, figure))
        whole = Text(f"+{write_number(total)}", SCORE, ACCENT, CENTRE)
        return Column(self._heading(), *(rows if len(rows) > 1 else ()), whole, gap=GAP)

    def draw(self, canvas: Canvas) -> None:
        if (step := int(self.counted * _ROLL_STEPS)) != self._step:
            self._step = step
            self._sound("total" if step == _ROLL_STEPS * len(self._lines) else "tick")
            self.lay_out()
        super().draw(canvas)

    def _heading(self) -> Widget:
        table, host = self._table, character(self._table.stage.host)
        title = Text(words.verdict(table), TITLE, align=CENTRE)
        if not table.stage.rival:
            missed = words.shortfall(table)
            return Column(title, Text(missed, BODY, QUIET, CENTRE), gap=0) if missed else title
        mood = Expression.LOSING if table.duel_won else Expression.WINNING
        said = in_language(host.losing if table.duel_won else host.winning)
        pairs = Text(f"{table.pairs} : {table.hosts_pairs}", FIGURE, ACCENT, CENTRE)
        face = Drawing(art.lay_host, host.id, mood, width=_FACE, height=_FACE)
        return Row(face, Column(title, pairs, Text(said, BODY, QUIET, CENTRE), gap=0))
