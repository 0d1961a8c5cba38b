"""The staff panel's Status tab."""

import re
from collections.abc import Iterator
from functools import partial
from textwrap import shorten
from typing import NamedTuple

from game.colours import Colour
from game.kiosk.missing import Missing, missing_cells, missing_sound, missing_words
from game.kiosk.notices import opening_words
from game.kiosk.staff.controls import KioskControls
from game.language import _
from game.screens.page import Page
from game.storage.database import Trouble
from game.ui import dates
from game.ui.buttons import Button
from game.ui.containers import Column, Container, Labelled, Message, Panel, Row, Scroll, Split
from game.ui.forms import Stepper, Toggle
from game.ui.scales import (
    BADGE,
    GAP,
    PAD,
    RADIUS,
)
from game.ui.widgets import ACCENT, START, Icon, Widget
from game.ui.words import percent

_POLL_MS = 500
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

    def content(self) -> tuple[Widget, str]:
        self._shown = hours, problems, reloading = self._state()
        if problems:
            accent = self._context.theme.accent
            panels = (_panel("warning", problem, accent) for problem in problems)
            health: Widget = Scroll(Column(*panels, align=START))
            spoken = [text for problem in problems for text in problem]
        else:
            detail = _("Every deck was read, and scores and totals are being saved.")
            health, spoken = Panel(Message("check", _("All is well"), detail)), [_("All is well")]
        body = Column(health, self._clock(hours), self._controls(reloading))
        return body, " ".join((*spoken, *hours))

    def _state(self) -> tuple[_Message, list[_Message], _Message]:
        """Return the messages on show: the hours, the problems and the Reload button's."""
        kiosk = self._kiosk
        problems = [_Message(*problem.message) for problem in kiosk.exhibit.problems]
        problems += [_Message(*missing) for missing in self._missing()]
        if trouble := kiosk.storage.trouble:
            problems.insert(0, _trouble(trouble))
        if refusal := kiosk.reloading.refusal:
            problems.insert(0, _Message(_("The last reload was refused"), _cause(refusal)))
        return self._hours(), problems, self._reloading()

    def _missing(self) -> Iterator[Missing]:
        context, exhibit = self._context, self._kiosk.exhibit
        if context.settings.volume and context.audio.has_failed:
            yield missing_sound()
        yield from missing_words(exhibit.file, exhibit.catalogues)
        for deck in filter(None, map(context.decks.find, exhibit.imported.values())):
            yield from missing_cells(exhibit.file, deck)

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

    def _clock(self, hours: _Message) -> Widget:
        closing, clock = self._kiosk.closing, _panel("clock", hours)
        if not (closing.closed or closing.kept_open):
            return clock
        keep_open = Toggle(
            _("Open anyway"), closing.kept_open, partial(setattr, closing, "kept_open")
        )
        return Split(Container(clock, share=2), keep_open, gap=GAP)

    def _controls(self, reloading: _Message) -> Widget:
        volume, (label, note) = self._context.settings.volume, reloading
        steps = {n: percent(n) for n in sorted({*range(0, 101, 10), volume})}
        return Split(
            Stepper(_("Volume"), steps, volume, self._try_volume, captioned=True),
            Button(label, self._kiosk.reloading.start, icon="again", note=note, key="reload"),
            Button(_("Exit the kiosk"), self._context.go.quit, icon="exit"),
            gap=GAP,
        )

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


def _panel(icon: str, message: _Message, edge: Colour | None = None) -> Widget:
    row = Row(Icon(icon, BADGE, ACCENT), Labelled(message.title, message.detail), gap=PAD)
    return Panel(row, edge=edge, radius=RADIUS)
