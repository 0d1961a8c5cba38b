"""Making a deck of the player's photos, while the window goes on answering."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.language import _
from game.photos.albums import Report
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.scenes.shared.pager import Pager
from game.ui import preview
from game.ui.buttons import Kind, button
from game.ui.layout import Box
from game.ui.sheet import HEADING, SMALL, Sheet
from game.ui.text import Align

_WATCH_MS = 100
_LINE = 46


class ImportPage(Page):
    def __init__(self, context: Context, paths: Sequence[Path]) -> None:
        super().__init__(context)
        self._import = context.albums.start_import(paths)
        self._report: Report | None = None
        self._pager = Pager()
        self.tweens.after(_WATCH_MS, self._watch)

    def build(self, sheet: Sheet) -> None:
        foot, body = self.header(sheet, _("Your own photos"), 800, 520).bottom(52, 10)
        sheet.panel(body)
        if self._report:
            self._build_report(sheet, body.inset(18, 12), foot, self._report)
            return
        done, total = self._import.done, self._import.total
        text, bar = body.inset(30).within(520, 90).rows((4, 1), 14)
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
        head, body = body.top(64, 4)
        sheet.text(summary, head, HEADING, align=Align.CENTRE)
        if deck := report.album and self.context.decks.find(report.album.id):
            show, body = body.top(body.h * (0.4 if lines else 1), 4)
            preview.samples(sheet, show, deck.samples, self.context.card_style(deck.id))
        pages, body = body.bottom(44, 4)
        height = _LINE if body.wide else _LINE * 1.5
        rows = body.stack(max(1, int(body.h // height)), height, 0)
        for index, row in zip(self._pager.shown(len(lines), len(rows)), rows, strict=False):
            sheet.text(lines[index], row, SMALL, sheet.theme.quiet, Align.CENTRE)
        self._pager.build(sheet, pages)
        if report.album:
            use = partial(self._use, report.album.id)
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
            self.controls.focus = "end"
            self.context.voice.say(" ".join(self._report.lines()[:5]))
        else:
            self.tweens.after(_WATCH_MS, self._watch)
        self.refresh()

    def _use(self, deck: str) -> None:
        context = self.context
        context.change(setup=context.decks.playable(replace(context.setup, deck=deck)))
        context.go.menu()
        context.go.new_game()
