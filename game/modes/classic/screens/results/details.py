"""The facts of a finished game that the celebration leaves out."""

from functools import partial

from game.language import _
from game.modes.classic.play.record import Record
from game.screens.context import Context
from game.screens.page import Page
from game.ui import words
from game.ui.buttons import button
from game.ui.scales import BADGE, BODY, BUTTON, FIGURE, GAP, MARGIN, PAD, READING
from game.ui.sheet import Sheet
from game.ui.text import Align


class DetailsPage(Page):
    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        self._record = record

    def build(self, sheet: Sheet) -> None:
        record, theme = self._record, sheet.theme
        facts = (
            ("clock", _("Time"), words.clock(record.elapsed)),
            ("again", _("Turns"), str(record.state.turns)),
            ("cards", _("Deal number"), str(record.number)),
        )
        notes = _notes(record)
        page = self.header(sheet, _("Details")).within(520, 420)
        again, page = page.bottom(BUTTON)
        play = partial(self.context.go.play, record.setup, record.number)
        button(sheet, again, _("Play this deal again"), play, icon="again", key="again")
        foot, rest = page.bottom(BUTTON + PAD * len(notes))
        for (icon, name, value), row in zip(facts, rest.rows(len(facts)), strict=True):
            sheet.panel(row)
            picture, text = row.inset(MARGIN, GAP).left(BADGE, PAD)
            left, right = text.columns(2)
            sheet.icon(icon, picture, theme.accent)
            sheet.text(name, left, READING)
            sheet.text(value, right, FIGURE, align=Align.END)
        sheet.text(" ".join(notes), foot, BODY, align=Align.CENTRE)
        said = (f"{name}: {value}." for _icon, name, value in facts)
        self.spoken = " ".join((f"{self.spoken}.", *said, *notes))


def _notes(record: Record) -> list[str]:
    notes = [_("The same deal number lays the cards out the same way again.")]
    if record.repeat:
        notes.append(_("This deal had been played before."))
    if record.setup.assisted:
        notes.append(_("This game was played with help."))
    return notes
