"""The staff panel."""

from collections.abc import Callable, Sequence

from game.language import _, pgettext
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog
from game.scenes.shared.page import Page
from game.storage.kiosk import KioskData
from game.themes import Colour
from game.ui.buttons import button
from game.ui.choices import stepper
from game.ui.layout import Box
from game.ui.scales import BODY, GAP, HEADING, LABEL, MARGIN, PAD, SMALL, Style
from game.ui.sheet import Sheet
from game.ui.text import Align

_ROW = 32


class StaffPage(Page):
    def __init__(
        self, context: Context, kept: KioskData, set_volume: Callable[[int], None]
    ) -> None:
        super().__init__(context)
        self._kept, self._set_volume = kept, set_volume

    def build(self, sheet: Sheet) -> None:
        body = self.header(sheet, _("Staff"), 860, 520)
        controls, days = body.left(290, PAD) if body.wide else body.top(216, PAD)
        self._build_controls(sheet, controls)
        self._build_days(sheet, days)

    def _build_controls(self, sheet: Sheet, box: Box) -> None:
        sheet.panel(box)
        leave, rest = box.inset(PAD).bottom(58)
        loudness, clear = rest.stack(2, 60)
        volume = self.context.settings.volume
        steps = {n: _("{share}%").format(share=n) for n in sorted({*range(0, 101, 10), volume})}
        stepper(sheet, loudness, _("Volume"), steps, volume, self._try_volume, captioned=True)
        confirm = self._confirm if self._kept.has_scores else None
        button(sheet, clear, _("Clear scores"), confirm, icon="bin", key="clear")
        button(sheet, leave, _("Exit the kiosk"), self.context.go.quit, icon="exit")

    def _build_days(self, sheet: Sheet, box: Box) -> None:
        theme, days = sheet.theme, self._kept.counts.days()
        sheet.panel(box)
        title, rest = box.inset(MARGIN, GAP).top(36, 0)
        sheet.text(_("Games per day"), title, HEADING)
        if not days:
            sheet.text(_("Nobody has played yet."), rest, BODY, theme.quiet, Align.CENTRE)
            return
        head, rest = rest.top(28, 0)
        names = _("Day"), pgettext("games", "Started"), pgettext("games", "Finished")
        _line(sheet, head, names, SMALL, theme.quiet)
        part, cells = self.scroller.lay(sheet, rest, len(days), _ROW, gap=0, plain=True)
        for index, row in cells.items():
            part.rule(row.top(1)[0])
            _line(part, row, [str(value) for value in days[index][:3]], LABEL, theme.text)

    def _try_volume(self, volume: int) -> None:
        self._set_volume(volume)
        self.context.audio.play("pair")

    def _confirm(self) -> None:
        text = _("The high scores of every deck size are deleted for good.")
        answers = {_("Keep them"): None, _("Clear scores"): self._clear}
        self.context.go.open(Dialog(self.context, _("Clear all high scores?"), text, answers))

    def _clear(self) -> None:
        self._kept.clear_scores()
        self.refresh()


def _line(sheet: Sheet, box: Box, cells: Sequence[str], style: Style, colour: Colour) -> None:
    aligns = Align.START, Align.END, Align.END
    for text, place, align in zip(cells, box.columns(3), aligns, strict=True):
        sheet.text(text, place, style, colour, align)
