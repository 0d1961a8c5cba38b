"""Controls that set a value, and the form and the tabs that hold them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar, Unpack

from game.language import _
from game.ui import shapes
from game.ui.buttons import Button, IconButton, Kind, Tile
from game.ui.containers import Adaptive, Column, Container, Labelled, Padded, Panel, Row, Scroll
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, HAIR, LABEL, LINE, NEAR, NOTE, PAD, RADIUS, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.widgets import CENTRE, QUIET, START, Drawing, Sizing, Text, Widget

T = TypeVar("T")

_MOST_OPTIONS = 4  # a choice among more is made with a stepper
_SIDE_TABS = 190


def option_buttons(
    key: str,
    names: Mapping[T, str],
    chosen: T | None,
    choose: Callable[[T], object],
    spoken: str = "",
    height: float = TOUCH,
) -> list[Widget]:
    """Return a button for each value, with the key `(key, value)`. `spoken` names the choice."""
    return [
        Button(
            name,
            partial(choose, value),
            kind=Kind.CHOSEN if value == chosen else Kind.PLAIN,
            key=(key, value),
            spoken=f"{spoken}: {name}" if spoken else name,
            height=height,
        )
        for value, name in names.items()
    ]


class Options(Row):
    """A row of buttons, of which one is chosen."""

    def __init__(
        self,
        key: str,
        names: Mapping[T, str],
        chosen: T | None,
        choose: Callable[[T], object],
        spoken: str = "",
        **sizing: Unpack[Sizing],
    ) -> None:
        buttons = option_buttons(key, names, chosen, choose, spoken)
        super().__init__(*buttons, gap=NEAR, wrap=True, **sizing)


class Stepper(Panel):
    """Arrows that step through the values, and stop at each end. Their keys are `(what, ±1)`."""

    def __init__(
        self,
        what: str,
        names: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], object],
        captioned: bool = False,
        **sizing: Unpack[Sizing],
    ) -> None:
        values = list(names)
        index = values.index(chosen)

        def arrow(icon: str, step: int, verb: str) -> Widget:
            # At an end it stays a control, so that the focus does not jump away from under a key.
            at_end = not 0 <= index + step < len(values)
            action = partial(choose, chosen if at_end else values[index + step])
            spoken, kind = f"{what}: {names[chosen]}. {verb}", Kind.OFF if at_end else Kind.PLAIN
            return IconButton(icon, spoken, action, (what, step), kind)

        caption = Text(what, NOTE, QUIET, CENTRE) if captioned else None
        value = Column(caption, Text(names[chosen], LABEL, align=CENTRE), gap=0)
        row = Row(arrow("back", -1, _("Previous")), value, arrow("next", 1, _("Next")), gap=TIGHT)
        super().__init__(row, pad=0, radius=RADIUS, **sizing)


class Toggle(Tile):
    """A setting that is on or off. Its key is its label."""

    def __init__(
        self, label: str, on: bool, turn: Callable[[bool], object], note: str = ""
    ) -> None:
        row = Row(Labelled(label, note), Drawing(_draw_toggle, on, width=2 * LINE))
        spoken = f"{label}: {_('On') if on else _('Off')}. {note}"
        super().__init__(row, spoken, partial(turn, not on), label, pad=(PAD, TIGHT), height=BUTTON)


def _draw_toggle(sheet: Sheet, box: Box, on: bool) -> None:
    theme, track = sheet.theme, box.within(h=LINE + HAIR)
    fill, edge = (theme.chosen, theme.chosen) if on else (theme.panel, theme.quiet)
    sheet.panel(track, fill, edge, RADIUS)
    knob = (track.right(LINE) if on else track.left(LINE))[0].inset(3.5)
    side = sheet.px(knob.w)
    colour = theme.on_chosen if on else theme.quiet
    sheet.picture(knob, partial(shapes.panel, (side, side), side // 2, colour))
    if on:
        sheet.icon("check", knob.inset(2.5), theme.chosen)


class Field(Row):
    """A control with its label beside it, or above it where the two would be cramped."""

    def __init__(self, label: str, control: Widget) -> None:
        words = Padded(Text(label, LABEL), (PAD, 0))
        super().__init__(words, Container(control, share=2, height=BUTTON), gap=TIGHT, wrap=True)


class Choice(Field):
    """A labelled choice of one value: with buttons if there are few, and otherwise a stepper."""

    def __init__(
        self, label: str, names: Mapping[T, str], chosen: T, choose: Callable[[T], object]
    ) -> None:
        if len(names) > _MOST_OPTIONS:
            super().__init__(label, Stepper(label, names, chosen, choose))
        else:
            super().__init__(label, Options(label, names, chosen, choose, spoken=label))


class Form(Panel):
    """Fields and toggles on a panel that is no higher than they need. They scroll if they must."""

    def __init__(self, *rows: Widget | None, **sizing: Unpack[Sizing]) -> None:
        self._rows = Column(*rows)
        super().__init__(Scroll(self._rows), GAP, **sizing)

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        needed = self._rows.height(sheet, box.w - 2 * GAP) + 2 * GAP
        super().lay_out(sheet, box._replace(h=min(box.h, needed)))


class Tabs(Container):
    """A button for each tab, with the key `("tab", value)`, and the chosen tab's `body`.

    The buttons are above the body. With `beside`, they are at its left where there is room.
    """

    def __init__(
        self,
        names: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], object],
        body: Widget,
        beside: bool = False,
    ) -> None:
        tabs: Widget = Column(Options("tab", names, chosen, choose), Container(body, grow=1))
        if beside:
            buttons = option_buttons("tab", names, chosen, choose, height=BUTTON)
            side = Column(*buttons, align=START, width=_SIDE_TABS)
            tabs = Adaptive(Row(side, body, gap=PAD), tabs)
        super().__init__(tabs)
