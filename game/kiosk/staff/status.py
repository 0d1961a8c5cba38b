"""The staff panel's Status tab."""

import re
from functools import partial
from textwrap import shorten
from typing import NamedTuple

from game.kiosk.notices import opening_words
from game.kiosk.staff.controls import KioskControls
from game.language import _
from game.scenes.shared.page import Page
from game.storage.store import Trouble
from game.ui import dates
from game.ui.buttons import button
from game.ui.choices import stepper, switch
from game.ui.layout import Box
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BUTTON,
    GAP,
    HEADING,
    LABEL,
    MARGIN,
    NOTE,
    PAD,
    RADIUS,
    SMALL,
)
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.words import percent

_POLL_MS = 500
_PROBLEM_HEIGHT = 94
_LONGEST_CAUSE = 190


class _Message(NamedTuple):
    title: str
    detail: str


class StatusTab:
    """Shows any problems and the opening hours, with the volume, Reload and Exit."""

    def __init__(self, page: Page, kiosk: KioskControls) -> None:
        self._page, self._context, self._kiosk = page, page.context, kiosk

    def outdated(self, now: int) -> bool:
        """Whether what is on show has changed. It compares only twice a second."""
        return now % _POLL_MS == 0 and self._shown != self._state()

    def build(self, sheet: Sheet, box: Box) -> str:
        self._shown = hours, problems, reloading = self._state()
        controls, rest = box.bottom(BIG_BUTTON if box.wide else 3 * BUTTON + 2 * GAP)
        self._build_controls(sheet, controls, reloading)
        health = self._build_hours(sheet, rest, hours, box.wide)
        if not problems:
            _build_all_well(sheet, health)
            return " ".join((_("All is well"), *hours))
        height = max(_PROBLEM_HEIGHT, (health.h + GAP) / len(problems) - GAP)
        part, cells = self._page.scroller.lay(
            sheet, health, len(problems), height, 1, GAP, plain=True
        )
        for index, cell in cells.items():
            part.panel(cell, edge=sheet.theme.accent, radius=RADIUS)
            _build_message(part, cell, "warning", problems[index])
        return " ".join(text for line in (*problems, hours) for text in line)

    def _state(self) -> tuple[_Message, list[_Message], _Message]:
        """Return the messages on show: the hours, the problems and the Reload button's."""
        kiosk = self._kiosk
        problems = [_Message(*problem.message) for problem in kiosk.exhibit.problems]
        if trouble := kiosk.storage.trouble:
            problems.insert(0, _trouble(trouble))
        if refusal := kiosk.reloading.refusal:
            problems.insert(0, _Message(_("The last reload was refused"), _cause(refusal)))
        return self._hours(), problems, self._reloading()

    def _reloading(self) -> _Message:
        reloading = self._kiosk.reloading
        if reloading.done_at and not reloading.busy:
            return _Message(
                _("Reload"), _("Reloaded at {time}").format(time=f"{reloading.done_at:%H:%M}")
            )
        title = _("Reloading…") if reloading.busy else _("Reload")
        return _Message(title, _("The kiosk file and its decks"))

    def _hours(self) -> _Message:
        closing = self._kiosk.closing
        now = closing.now()
        clock = _("The computer’s clock says {date}, {time}.")
        clock = clock.format(date=dates.in_full(now), time=f"{now:%H:%M}")
        if closing.closed:
            return _Message(f"{_('Closed for now')}. {opening_words(closing)}", clock)
        return _Message(_("Open to visitors"), clock)

    def _build_hours(self, sheet: Sheet, box: Box, hours: _Message, wide: bool) -> Box:
        """Lay out the hours at the foot of the box, and return the space above them."""
        closing = self._kiosk.closing
        clock, rest = box.bottom(BIG_BUTTON + GAP)
        if closing.closed or closing.kept_open:
            if wide:
                place, clock = clock.right(box.columns(3)[0].w)
            else:
                place, rest = rest.bottom(BUTTON)
            keep_open = partial(setattr, closing, "kept_open")
            switch(sheet, place, _("Open anyway"), closing.kept_open, keep_open)
        sheet.panel(clock, radius=RADIUS)
        _build_message(sheet, clock, "clock", hours)
        return rest

    def _build_controls(self, sheet: Sheet, box: Box, reloading: _Message) -> None:
        context, kiosk = self._context, self._kiosk
        loudness, reload, leave = box.columns(3) if sheet.box.wide else box.rows(3)
        volume = context.settings.volume
        steps = {n: percent(n) for n in sorted({*range(0, 101, 10), volume})}
        stepper(sheet, loudness, _("Volume"), steps, volume, self._try_volume, captioned=True)
        label, note = reloading
        button(sheet, reload, label, kiosk.reloading.start, icon="again", note=note, key="reload")
        button(sheet, leave, _("Exit the kiosk"), context.go.quit, icon="exit")

    def _try_volume(self, volume: int) -> None:
        self._kiosk.set_volume(volume)
        self._context.audio.play("pair")


def _cause(refusal: str) -> str:
    """Shorten a refusal to fit, and drop the file's path from it. The log has it whole."""
    return shorten(re.sub(r"\A.*?, (?=line \d)", "", refusal), _LONGEST_CAUSE, placeholder="…")


def _trouble(trouble: Trouble) -> _Message:
    unsaved = _("Scores and totals are not being saved")
    return {
        Trouble.CANNOT_SAVE: _Message(unsaved, _("The disk is full or cannot be written.")),
        Trouble.NEWER: _Message(unsaved, _("The saved data is from a newer version of the game.")),
        Trouble.DAMAGED: _Message(
            _("The saved data was damaged"), _("It has been set aside, not deleted.")
        ),
    }[trouble]


def _build_all_well(sheet: Sheet, box: Box) -> None:
    sheet.panel(box)
    picture, title, text = box.inset(MARGIN).within(h=140).rows((3, 2, 2))
    sheet.icon("check", picture, sheet.theme.accent)
    sheet.text(_("All is well"), title, HEADING, align=Align.CENTRE)
    detail = _("Every deck was read, and scores and totals are being saved.")
    sheet.text(detail, text, SMALL, sheet.theme.quiet, Align.CENTRE)


def _build_message(sheet: Sheet, box: Box, icon: str, line: _Message) -> None:
    picture, words = box.inset(PAD, GAP).left(BADGE, PAD)
    sheet.icon(icon, picture, sheet.theme.accent)
    title, detail = words.within(h=_PROBLEM_HEIGHT).top(BADGE, 0)
    sheet.text(line.title, title, LABEL)
    sheet.text(line.detail, detail, NOTE, sheet.theme.quiet)
