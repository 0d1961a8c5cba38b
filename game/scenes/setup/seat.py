"""One seat: its name, who plays it, and what help they get."""

from functools import partial
from typing import Any

from game.language import _
from game.modes.classic.play.presets import with_seat, without
from game.rules.setup import Level, Setup
from game.scenes.shared.context import Context
from game.scenes.shared.keyboard import NAME, Keyboard
from game.scenes.shared.page import Page
from game.ui import words
from game.ui.buttons import Kind, button, tile
from game.ui.choices import options, switch
from game.ui.layout import Box
from game.ui.sheet import BODY, HEADING, LABEL, SMALL, Sheet
from game.ui.text import Align


def seat_tile(context: Context, sheet: Sheet, box: Box, setup: Setup, index: int) -> None:
    seat, name = setup.seats[index], words.seat_name(setup, index)
    given = [_("Head start")] * seat.head_start + [_("Hints")] * seat.hints
    narrow = box.w < 260 and given[1:]
    role = _("With help") if narrow else " · ".join(given) or words.level_name(seat.level)
    tile(
        sheet,
        box,
        f"{name}, {role}",
        lambda: context.go.open(SeatPage(context, index)),
        ("seat", index),
    )
    badge, rest = box.inset(9, 1).left(30)
    pencil, rest = rest.right(18, 2)
    upper, lower = rest.within(h=44).rows((11, 9), 0)
    sheet.badge(index, badge)
    sheet.text(name, upper, LABEL)
    sheet.text(role, lower, SMALL._replace(size=14.5), sheet.theme.quiet)
    sheet.icon("pencil", pencil, sheet.theme.quiet)


class SeatPage(Page):
    def __init__(self, context: Context, index: int) -> None:
        super().__init__(context)
        self._index = index
        self.controls.focus = "name"

    def build(self, sheet: Sheet) -> None:
        setup, index = self.context.setup, self._index
        seat, name = setup.seats[index], words.seat_name(setup, index)
        body = self.header(sheet, name, 720, 500)
        heights = (56, 50, 36, 62, 62, 52) if body.wide else (60, 160, 56, 76, 76, 56)
        named, kinds, about, head_start, hints, foot = body.rows(heights)

        tile(sheet, named, f"{_('Name')}: {name}", self._rename, "name")
        badge, rest = named.inset(12, 0).left(38, 12)
        pencil, rest = rest.right(24)
        sheet.badge(index, badge)
        sheet.text(seat.name or _("Tap to type a name"), rest, HEADING if seat.name else BODY)
        sheet.icon("pencil", pencil, sheet.theme.quiet)

        names: dict[Level | None, str] = {None: words.level_name(None)}
        for level in self.context.capabilities.levels:
            names[level] = _("CPU: {level}").format(level=words.level_name(level))
        if body.wide:
            boxes = kinds.columns(len(names), 6)
        else:
            person, cpus = kinds.rows((1, 2.1), 6)
            boxes = [person, *cpus.cells(2, 2, 6)]
        options(sheet, boxes, "level", names, seat.level, self._choose)

        if seat.level:
            about = about._replace(h=hints.y + hints.h - about.y)
            sheet.panel(about)
            sheet.text(
                words.level_note(seat.level), about.inset(40, 8), HEADING, align=Align.CENTRE
            )
        else:
            sheet.text(words.level_note(None), about, SMALL, sheet.theme.quiet, Align.CENTRE)
            note = _("The others' cards are shown large, for a good look.")
            turn = partial(self._set, "head_start")
            switch(sheet, head_start, _("Head start"), seat.head_start, turn, note)
            note = _("After a pause, a glow near a partner seen before.")
            switch(sheet, hints, _("Hints"), seat.hints, partial(self._set, "hints"), note)
        remove, done = foot.columns(2)
        button(sheet, remove, _("Remove"), None if setup.solo else self._remove, icon="bin")
        button(sheet, done, _("Done"), self.back, kind=Kind.MAIN)

    def _set(self, name: str, value: Any) -> None:
        self.context.change(setup=with_seat(self.context.setup, self._index, **{name: value}))

    def _choose(self, level: Level | None) -> None:
        unhelped = {"hints": False, "head_start": False} if level else {}
        self.context.change(
            setup=with_seat(self.context.setup, self._index, level=level, **unhelped)
        )

    def _rename(self) -> None:
        name = self.context.setup.seats[self._index].name
        self.context.go.open(
            Keyboard(self.context, _("Name"), NAME, name, partial(self._set, "name"))
        )

    def _remove(self) -> None:
        context = self.context
        self.back()
        context.change(setup=without(context.setup, self._index, context.settings.tabletop))
