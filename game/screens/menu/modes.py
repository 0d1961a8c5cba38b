"""The other ways to play, each with its icon and a few words."""

from collections.abc import Sequence
from functools import partial

from game.screens.context import Context
from game.ui.buttons import tile
from game.ui.layout import Box
from game.ui.scales import HAIR, LABEL, LINE, NEAR, NOTE, TIGHT
from game.ui.sheet import Sheet
from game.ui.text import Align


def mode_tiles(sheet: Sheet, box: Box, context: Context, names: Sequence[str]) -> None:
    for name, cell in zip(names, box.columns(len(names)), strict=True):
        mode = context.modes[name]
        tile(sheet, cell, f"{mode.title}. {mode.note}", partial(context.go.new_game, name), name)
        top, note = cell.inset(NEAR, TIGHT).rows((5, 4), 0)
        width = sheet.letter(mode.title, top.left(LINE, TIGHT)[1], LABEL).size[0] / sheet.unit
        icon, title = top.within(w=LINE + TIGHT + width + HAIR).left(LINE, TIGHT)
        sheet.icon(mode.icon, icon.inset(HAIR), sheet.theme.accent)
        sheet.text(mode.title, title, LABEL)
        sheet.text(mode.note, note, NOTE, sheet.theme.quiet, Align.CENTRE)
