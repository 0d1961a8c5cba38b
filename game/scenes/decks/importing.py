"""Making a deck of the player's photos, while the window goes on answering."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.decks.report import Report
from game.language import _
from game.rules.setup import Setup
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import preview
from game.ui.buttons import Kind, button
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, BUTTON, GAP, HEADING, MARGIN, PAD, SMALL, TIGHT, WIDE
from game.ui.sheet import Sheet
from game.ui.text import Align

_WATCH_MS = 100
_LINE = 46


class ImportPage(Page):
    def __init__(self, context: Context, paths: Sequence[Path]) -> None:
        super().__init__(context)
        self._import = context.decks.start_import(paths)
        self._report: Report | None = None
        self.tweens.after(_WATCH_MS, self._watch)

    def build(self, sheet: Sheet) -> None:
        foot, body = self.header(sheet, _("Your own photos"), 800, 520).bottom(BUTTON, GAP)
        sheet.panel(body)
        if self._report:
            self._build_report(sheet, body.inset(MARGIN, PAD), foot, self._report)
            return
        done, total = self._import.done, self._import.total
        text, bar = body.inset(WIDE).within(520, 90).rows((4, 1), PAD)
        progress = _("Reading {done} of {total}").format(done=done, total=total)
        sheet.text(
            progress if total else _("Looking for photos…"), text, HEADING, align=Align.CENTRE
        )
        sheet.panel(bar, sheet.theme.control, radius=8)
        if done:
            accent = sheet.theme.accent
            sheet.panel(bar._replace(w=max(bar.h, bar.w * done / total)), accent, accent, 8)
        button(sheet, foot.within(w=240), _("Cancel"), self.back)

    def _build_report(self, sheet: Sheet, body: Box, foot: Box, report: Report) -> None:
        summary, *lines = report.lines()
        head, body = body.top(BIG_BUTTON, TIGHT)
        sheet.text(summary, head, HEADING, align=Align.CENTRE)
        if deck := report.deck_id and self.context.decks.find(report.deck_id):
            show, body = body.top(body.h * (0.4 if lines else 1), TIGHT)
            preview.samples(
                sheet, show, deck.samples(Setup(deck=deck.id)), self.context.card_style(deck.id)
            )
        height = _LINE if body.wide else _LINE * 1.5
        part, cells = self.scroller.lay(sheet, body, len(lines), height, gap=0, plain=True)
        for index, cell in cells.items():
            part.text(lines[index], cell, SMALL, sheet.theme.quiet, Align.CENTRE)
        if report.deck_id:
            use = partial(self._use, report.deck_id)
            button(
                sheet, foot.within(w=320), _("Play with this deck"), use, kind=Kind.MAIN, key="end"
            )
        else:
            button(sheet, foot.within(w=240), _("Done"), self.back, kind=Kind.MAIN, key="end")

    def back(self) -> None:
        self._import.cancel()
        super().back()

    def _watch(self) -> None:
        self._report = self._import.report
        if self._report:
            self.context.decks.reload()
            self.controls.focus = "end"
            self.context.voice.say(" ".join(self._report.lines()[:5]))
        else:
            self.tweens.after(_WATCH_MS, self._watch)
        self.refresh()

    def _use(self, deck: str) -> None:
        context = self.context
        context.capabilities.store.save_setup(replace(context.setup, deck=deck))
        context.go.menu()
        context.go.new_game()
