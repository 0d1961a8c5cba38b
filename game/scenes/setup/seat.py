"""One seat: who sits in it, and what help they get."""

from collections.abc import Callable
from dataclasses import replace

from game.language import _
from game.play.seating import with_seat, without
from game.players.looks import portrait_names
from game.players.player import Player
from game.rules.setup import Level, Seat, Setup
from game.scenes.setup.draft import DraftPage
from game.scenes.shared.keyboard import NAME, Keyboard
from game.ui import words
from game.ui.buttons import Kind, button, tile
from game.ui.choices import options, switch
from game.ui.layout import Box
from game.ui.portraits import seat_portrait
from game.ui.scales import (
    BODY,
    GAP,
    HAIR,
    HEADING,
    LABEL,
    LINE,
    NEAR,
    NOTE,
    PAD,
    SMALL,
    TOUCH,
    WIDE,
)
from game.ui.sheet import Sheet
from game.ui.text import Align


def seat_tile(page: DraftPage, sheet: Sheet, box: Box, setup: Setup, index: int) -> None:
    seat, name = setup.seats[index], words.seat_name(setup, index)
    given = [_("Head start")] * seat.head_start + [_("Hints")] * seat.hints
    narrow = box.w < 260 and given[1:]
    role = _("With help") if narrow else " · ".join(given) or words.level_name(seat.level)
    tile(
        sheet,
        box,
        f"{name}, {role}",
        lambda: page.context.go.open(SeatPage(page, index)),
        ("seat", index),
    )
    face, rest = box.inset(NEAR, 1).left(min(box.h, box.w / 5), NEAR)
    pencil, rest = rest.right(18, HAIR)
    upper, lower = rest.within(h=TOUCH).rows((11, 9), 0)
    seat_portrait(sheet, face, setup, index)
    sheet.text(name, upper, LABEL)
    sheet.text(role, lower, NOTE, sheet.theme.quiet)
    sheet.icon("pencil", pencil, sheet.theme.quiet)


class SeatPage(DraftPage):
    def __init__(self, behind: DraftPage, index: int) -> None:
        super().__init__(behind.context, behind)
        self._index = index
        self.controls.focus = "name"

    @property
    def _seat(self) -> Seat:
        return self.setup.seats[self._index]

    def build(self, sheet: Sheet) -> None:
        setup, seat = self.setup, self._seat
        name = words.seat_name(setup, self._index)
        body = self.header(sheet, name, 720, 500)
        heights = (56, 50, 36, 62, 62, 52) if body.wide else (60, 160, 56, 76, 76, 56)
        named, kinds, about, head_start, hints, foot = body.rows(heights)

        tile(sheet, named, f"{_('Name')}: {name}", self._ask_name, "name")
        face, rest = named.inset(PAD, 0).left(named.h, PAD)
        pencil, rest = rest.right(LINE)
        seat_portrait(sheet, face, setup, self._index)
        sheet.text(seat.name or _("Tap to type a name"), rest, HEADING if seat.name else BODY)
        sheet.icon("pencil", pencil, sheet.theme.quiet)

        names: dict[Level | None, str] = {None: words.level_name(None)}
        for level in self.context.capabilities.levels:
            names[level] = _("CPU: {level}").format(level=words.level_name(level))
        if body.wide:
            boxes = kinds.columns(len(names), NEAR)
        else:
            person, cpus = kinds.rows((1, 2.1), NEAR)
            boxes = [person, *cpus.cells(2, 2, NEAR)]
        options(sheet, boxes, "level", names, seat.level, self._choose_level)

        if seat.level:
            about = about._replace(h=hints.y + hints.h - about.y)
            sheet.panel(about)
            note = words.level_note(seat.level)
            sheet.text(note, about.inset(WIDE, GAP), HEADING, align=Align.CENTRE)
        else:
            sheet.text(words.level_note(None), about, SMALL, sheet.theme.quiet, Align.CENTRE)
            note = _("The others' cards are shown large, for a good look.")
            turn: Callable[[bool], None] = lambda on: self._put(replace(seat, head_start=on))  # noqa: E731
            switch(sheet, head_start, _("Head start"), seat.head_start, turn, note)
            note = _("After a pause, a glow near a partner seen before.")
            switch(
                sheet,
                hints,
                _("Hints"),
                seat.hints,
                lambda on: self._put(replace(seat, hints=on)),
                note,
            )
        remove, done = foot.columns(2)
        button(sheet, remove, _("Remove"), None if setup.solo else self._remove, icon="bin")
        button(sheet, done, _("Done"), self.done, kind=Kind.MAIN)

    def _put(self, seat: Seat) -> None:
        self.wish_for(with_seat(self.draft.wish, self._index, seat))

    def _choose_level(self, level: Level | None) -> None:
        if level != self._seat.level:
            self._put(Seat(level))

    def _ask_name(self) -> None:
        self.context.go.open(Keyboard(self.context, _("Name"), NAME, self._seat.name, self._name))

    def _name(self, name: str) -> None:
        """At home, a name is a saved player: one who has played before, or a new one."""
        roster = self.context.capabilities.roster
        if roster and name:
            known = roster.all().values()
            player = next((one for one in known if one.name == name), None)
            if player is None:
                portraits = list(portrait_names())
                roster.save(player := Player(name, portraits[len(known) % len(portraits)]))
            self._put(player.seat())
        else:
            self._put(Seat(name=name))
        self.refresh()

    def _remove(self) -> None:
        self.wish_for(without(self.draft.wish, self._index, self.context.settings.tabletop))
        self.done()
