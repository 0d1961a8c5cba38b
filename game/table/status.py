"""How the game stands: pairs left, the clock and call-outs, where they cover no card."""

from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.view import Facing
from game.language import ngettext
from game.players.looks import Look
from game.table.view import Caption
from game.themes import INK, SEAT_COLOURS
from game.ui import words
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import (
    BADGE,
    COUNT,
    FIGURE,
    GAP,
    HAIR,
    HEADING,
    LABEL,
    LINE,
    NEAR,
    PAD,
    RADIUS,
    SMALL,
    TAG,
    TIGHT,
    TITLE,
)
from game.ui.sheet import Sheet
from game.ui.table_plan import Plan
from game.ui.text import Align, fit

_NOTE = 52
_ROOM_FOR_BOTH = 600  # a caption of two cards, and the count


class StatusText(NamedTuple):
    """All that the status bar shows."""

    left: int = 0
    clock: str = ""  # empty when it is hidden
    look: Look = Look(0)  # of the seat to play
    turn: str = ""
    shout: str = ""
    caption: Caption | None = None
    notes: tuple[str, ...] = ()


class StatusBar:
    """Shows the pairs left, the clock, whose turn it is, and any caption or notes."""

    def arrange(self, sheet: Sheet, plan: Plan, title: str) -> None:
        self._parent, self._plan, self._title = sheet, plan, title
        self.has_room = any((plan.status, plan.banner, plan.title, plan.caption, plan.notes))
        self._shown: StatusText | None = None
        self.sheets: list[Sheet] = []

    def draw(self, canvas: Canvas, status: StatusText) -> None:
        if status != self._shown:
            self._shown, self.sheets = status, []
            for spot in self._plan.status:
                self.sheets.append(sheet := self._parent.blank(*spot))
                if len(self._plan.status) == 1:
                    _bar(sheet, status)
                else:
                    _strip(sheet, status, spot.facing)
            if self._plan.banner and status.shout:
                self.sheets.append(sheet := self._parent.blank(self._plan.banner, Facing.BOTTOM))
                sheet.panel(sheet.box, sheet.theme.accent, sheet.theme.gleam, sheet.box.h / 2)
                sheet.text(
                    status.shout,
                    sheet.box.inset(PAD, HAIR),
                    HEADING,
                    sheet.theme.on_accent,
                    Align.CENTRE,
                )
            elif self._plan.title and self._title:
                self.sheets.append(sheet := self._parent.blank(self._plan.title, Facing.BOTTOM))
                sheet.text(self._title, sheet.box.inset(TIGHT, 0), TITLE)
            if self._plan.caption and status.caption:
                self.sheets.append(sheet := self._parent.blank(self._plan.caption, Facing.BOTTOM))
                sheet.panel(sheet.box, radius=15)
                text = status.caption(Facing.BOTTOM)
                sheet.text(text, sheet.box.inset(PAD, 0), LABEL, align=Align.CENTRE)
            if self._plan.notes and status.notes:
                self.sheets.append(sheet := self._parent.blank(self._plan.notes, Facing.BOTTOM))
                _notes(sheet, status.notes)
        for sheet in self.sheets:
            sheet.draw(canvas, {})


def _bar(sheet: Sheet, status: StatusText) -> None:
    theme, box = sheet.theme, sheet.box
    sheet.panel(box, theme.panel, radius=box.h / 2)
    left = box.within(w=310).inset(PAD, HAIR)
    if status.clock:
        time, left = left.right(88, PAD)
        sheet.rule(Box(time.x - 6, box.y + 11, 1, box.h - 22))
        icon, time = time.inset(NEAR, 0).left(20)
        sheet.icon("clock", icon, theme.text)
        sheet.text(status.clock, time, COUNT)
    figure, label = left.within(w=170).left(BADGE + TIGHT, NEAR)
    sheet.text(str(status.left), figure, FIGURE, theme.accent, Align.END)
    sheet.text(ngettext("pair left", "pairs left", status.left), label.within(h=LINE), LABEL)


def _notes(sheet: Sheet, notes: tuple[str, ...]) -> None:
    """Lay out as many notes as there is room for."""
    count = min(len(notes), int(sheet.box.h // (_NOTE + 6)))
    for note, box in zip(notes, sheet.box.stack(count, _NOTE, NEAR), strict=False):
        sheet.panel(box, sheet.theme.panel + "60", sheet.theme.line + "50", RADIUS)
        sheet.text(note, box.inset(GAP, 1), SMALL, sheet.theme.quiet, Align.CENTRE)


def _strip(sheet: Sheet, status: StatusText, facing: Facing) -> None:
    """Lay out a strip with the portrait and name of the seat to play, in its colour."""
    box, colour = sheet.box, SEAT_COLOURS[status.look.colour]
    sheet.panel(box, colour, colour, box.h / 2)
    face, rest = box.left(box.h + TIGHT, TIGHT)
    facts, said = rest.right(min(170, box.w * 0.45), HAIR)
    portrait(sheet, face.inset(0, -HAIR), status.look)
    told = status.shout or (status.caption(facing) if status.caption else "")
    if told and box.w < _ROOM_FOR_BOTH:
        _tell(sheet, told, rest.right(GAP, 0)[1])
        return
    sheet.panel(facts, sheet.theme.panel, colour, box.h / 2)
    known = " · ".join(filter(None, (words.pairs_left(status.left), status.clock)))
    sheet.text(known, facts.inset(NEAR, 0), TAG, align=Align.CENTRE)
    _tell(sheet, told or status.turn, said)


def _tell(sheet: Sheet, text: str, box: Box) -> None:
    """Lay out a caption. If that of two cards would be cut, it names the newer alone."""
    if fit(text, sheet.type(TAG), sheet.size(box)).cut:
        text = text.rpartition(" · ")[2]
    sheet.text(text, box, TAG, INK)
