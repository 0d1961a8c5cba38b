"""Makes any key or button a switch, by waiting for it to be pressed."""

from collections.abc import Callable
from functools import partial

from game.engine.intents import Intent, Pressed
from game.language import _
from game.screens.context import Context
from game.screens.page import Page
from game.ui.buttons import Button
from game.ui.containers import Row
from game.ui.scales import BIG_BUTTON, BODY, TITLE
from game.ui.widgets import CENTRE, QUIET, Text, Widget


class SwitchPage(Page):
    """Closes at the first press, and gives `chosen` the name of what was pressed."""

    wants_any_press = True

    def __init__(self, context: Context, title: str, chosen: Callable[[str], object]) -> None:
        super().__init__(context)
        self._title, self._chosen = title, chosen

    def content(self) -> Widget:
        text = _("Press the switch, key or button that you want to use.")
        self.spoken = f"{self._title}\n{text}"
        return self.card(
            Text(self._title, TITLE, align=CENTRE),
            Text(text, BODY, QUIET, CENTRE, height=BIG_BUTTON),
            Row(
                Button(_("Cancel"), self.back),
                Button(_("Standard"), partial(self._choose, "")),
                wrap=True,
            ),
        )

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pressed):
            self._choose(intent.name)
        else:
            super().handle(intent)

    def _choose(self, name: str) -> None:
        self.wants_any_press = False
        self.back()
        self._chosen(name)
