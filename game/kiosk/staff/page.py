"""The staff panel."""

from collections.abc import Callable
from functools import partial

from game.kiosk.staff.controls import KioskControls
from game.kiosk.staff.decks import DecksTab
from game.kiosk.staff.scores import ScoresTab
from game.kiosk.staff.status import StatusTab
from game.kiosk.staff.totals import TotalsTab
from game.language import _, pgettext
from game.screens.context import Context
from game.screens.page import Page
from game.ui.buttons import Button, chosen_if
from game.ui.containers import Row
from game.ui.scales import NEAR, TOUCH
from game.ui.widgets import Widget

_Tab = StatusTab | DecksTab | ScoresTab | TotalsTab


class StaffPage(Page):
    """The panel's page, which shows one tab. A tab's `content` comes with the words to speak."""

    def __init__(self, context: Context, kiosk: KioskControls, leave: Callable[[], None]) -> None:
        super().__init__(context)
        self._kiosk, self._leave = kiosk, leave
        self._status = StatusTab(self, kiosk)
        self._tab: _Tab = self._status
        self._decks = DecksTab(self, kiosk)
        self._scores = ScoresTab(self, kiosk.storage.kiosk)
        self._totals = TotalsTab(self, kiosk.storage.kiosk.counts)

    @property
    def waiting(self) -> bool:
        return not self._kiosk.reloading.busy

    def content(self) -> Widget:
        tabs: list[tuple[_Tab, str, str]] = [
            (self._status, "screen", pgettext("staff tab", "Status")),
            (self._decks, "cards", pgettext("staff tab", "Decks")),
            (self._scores, "trophy", pgettext("staff tab", "Scores")),
            (self._totals, "chart", pgettext("staff tab", "Totals")),
        ]
        buttons = [
            Button(
                name,
                partial(self._open, tab),
                kind=chosen_if(tab is self._tab),
                icon=icon,
                key=icon,
                height=TOUCH,
            )
            for tab, icon, name in tabs
        ]
        body, spoken = self._tab.content()
        page = self.titled(_("Staff"), Row(*buttons, gap=NEAR, wrap=True), body)
        self.spoken += f". {spoken}"
        return page

    def back(self) -> None:
        self._leave()

    def update(self, ms: int) -> None:
        super().update(ms)
        if self._tab is self._status and self._status.outdated(self.tweens.now):
            self.refresh()

    def _open(self, tab: _Tab) -> None:
        self._tab = tab
        self.scroller.rewind()
        self.refresh()
        self.context.voice.say(self.spoken, interrupt=True)
