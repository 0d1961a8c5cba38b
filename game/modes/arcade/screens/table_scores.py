"""How each table of a finished run went."""

from functools import partial

from game.language import _
from game.modes.arcade.play.run import Run
from game.modes.arcade.screens.gauges import heart
from game.ui.layout import Box
from game.ui.scales import (
    BUTTON,
    GAP,
    HAIR,
    LINE,
    NEAR,
    NOTE,
    NUMERAL,
    PAD,
    TIGHT,
)
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.words import write_number

_MOST_ROWS = 8


def build_tables(sheet: Sheet, box: Box, run: Run) -> None:
    """Each table's score as a share of its best, and the hearts that it cost."""
    theme = sheet.theme
    sheet.panel(box)
    title, body = box.inset(PAD, GAP).top(LINE, TIGHT)
    sheet.text(
        _("Each table’s score, out of the best possible"), title, NOTE, theme.quiet, Align.CENTRE
    )
    tables, count = run.tables, run.course.tables or _MOST_ROWS
    rows = body.within(h=count * BUTTON).rows(count, HAIR)
    for index, row in enumerate(rows, max(0, len(tables) - count)):
        stage, table = run.course.stage(index), tables[index] if index < len(tables) else None
        number, rest = row.left(LINE + TIGHT, TIGHT)
        icon, rest = rest.left(LINE)
        lost, rest = rest.right(BUTTON, TIGHT)
        score, bar = rest.right(BUTTON + GAP, NEAR)
        sheet.text(str(stage.number), number, NUMERAL, theme.quiet, Align.CENTRE)
        sheet.icon(
            stage.twists[-1] if stage.twists else "cards", icon, theme.text if table else theme.line
        )
        bar = bar.within(h=PAD + HAIR)
        sheet.panel(bar, theme.control, theme.line, NEAR)
        if table is None:
            continue
        if table.score:
            done = bar._replace(w=max(bar.h, bar.w * table.score / stage.best_score))
            sheet.panel(done, theme.accent, theme.accent, NEAR)
        sheet.text(write_number(table.score), score, NUMERAL, align=Align.END)
        if table.hearts_lost:
            sign, hearts = lost.right(LINE - TIGHT, TIGHT)
            sheet.text(f"−{table.hearts_lost}", hearts, NUMERAL, align=Align.END)
            sheet.picture(sign, partial(heart, min(sheet.size(sign))))
        elif table.score == stage.best_score:
            sheet.icon("star", lost.right(LINE - TIGHT)[0], theme.accent)
