"""The bar under every screen, whose buttons stand in for a tap anywhere or a drag."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import NamedTuple

from game.access.targets import Target
from game.engine.intents import Arrow
from game.engine.view import Size
from game.language import _
from game.screens.context import Context
from game.screens.page import Page
from game.ui.buttons import Button, Kind
from game.ui.containers import Row
from game.ui.layout import unit
from game.ui.scales import BUTTON, GAP, LABEL, PAD, SMALL, TIGHT
from game.ui.sheet import Sheet
from game.ui.widgets import Text, Widget

_WIDEST_BUTTON = 150


class Command(Enum):
    """The bar's own buttons."""

    GO_ON = auto()
    REST = auto()  # from dwell, to look about or to read
    STOP_SCANNING = auto()


class Nudge(Enum):
    """The bar's arrows, which move a page's list or slider."""

    UP = Arrow(0, -1)
    DOWN = Arrow(0, 1)
    LEFT = Arrow(-1, 0)
    RIGHT = Arrow(1, 0)


class Content(NamedTuple):
    """What the bar shows."""

    text: str = ""
    buttons: tuple[Command | Nudge, ...] = ()
    resting: bool = False


def height(size: Size) -> int:
    return round(BUTTON * unit(size, Page.room))


class Bar:
    """The bar, laid out for one content. `act` is called with the key of a chosen button."""

    def __init__(
        self, context: Context, size: Size, content: Content, act: Callable[[Hashable], object]
    ) -> None:
        self.content, self._act = content, act
        theme, scale = context.theme, context.settings.text_scale
        self.sheet = sheet = Sheet(size, Page.room, theme, text_scale=scale)
        strip = sheet.box.bottom(height(size) / sheet.unit)[0]
        self.rect = sheet.rect(strip)
        sheet.panel(strip, theme.panel, theme.line, 0)
        self._button_width = min(_WIDEST_BUTTON, strip.w / (len(content.buttons) + 1) - GAP)
        buttons = map(self._button, content.buttons)
        Row(Text(content.text, LABEL), *buttons, exact=True).place(sheet, strip.inset(PAD, TIGHT))

    @property
    def targets(self) -> list[Target]:
        """The buttons that can be scanned or dwelt on.

        Stop scanning is not among them, because a slip must not strand its user.
        """
        return [
            Target(c.key, (*c.rect.topleft, *c.rect.size), c.label, c.radius, repeats=is_arrow)
            for c in self.sheet.controls
            if (is_arrow := isinstance(c.key, Nudge)) or c.key is not Command.STOP_SCANNING
        ]

    def _button(self, key: Command | Nudge) -> Widget:
        resting = self.content.resting
        faces: dict[Command | Nudge, tuple[str, str | None]] = {
            Command.GO_ON: (_("Go on"), None),
            Command.REST: (_("Choose again") if resting else _("Just look"), None),
            Command.STOP_SCANNING: (_("Stop scanning"), None),
            Nudge.UP: (_("Up"), "up"),
            Nudge.DOWN: (_("Down"), "down"),
            Nudge.LEFT: (_("Left"), "back"),
            Nudge.RIGHT: (_("Right"), "next"),
        }
        label, icon = faces[key]
        main = key is Command.GO_ON or (key is Command.REST and resting)
        return Button(
            "" if icon else label,
            lambda: self._act(key),
            kind=Kind.MAIN if main else Kind.PLAIN,
            icon=icon,
            key=key,
            style=LABEL if main else SMALL,
            spoken=label,
            width=self._button_width,
        )
