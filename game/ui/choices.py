"""Controls that set a value: a row of options, a stepper and a switch."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from game.language import _
from game.ui import shapes
from game.ui.buttons import Kind, button, icon_button, tile
from game.ui.layout import Box
from game.ui.scales import HAIR, LABEL, LINE, NOTE, PAD, RADIUS, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

T = TypeVar("T")


def options(
    sheet: Sheet,
    boxes: list[Box],
    key: str,
    names: Mapping[T, str],
    chosen: T | None,
    choose: Callable[[T], object],
    spoken: str = "",
) -> None:
    """One button for each value. `spoken` says aloud what is being chosen."""
    for box, (value, name) in zip(boxes, names.items(), strict=False):
        kind = Kind.CHOSEN if value == chosen else Kind.PLAIN
        said = f"{spoken}: {name}" if spoken else name
        button(sheet, box, name, partial(choose, value), kind=kind, key=(key, value), spoken=said)


def stepper(
    sheet: Sheet,
    box: Box,
    what: str,
    names: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    *,
    captioned: bool = False,
) -> None:
    """Arrows that step through the values, and stop at each end."""
    values = list(names)
    index = values.index(chosen)
    sheet.panel(box, sheet.theme.panel, radius=RADIUS)
    before, rest = box.left(TOUCH, TIGHT)
    after, middle = rest.right(TOUCH, TIGHT)
    if captioned:
        caption, middle = middle.inset(0, HAIR).rows((4, 5), 0)
        sheet.text(what, caption, NOTE, sheet.theme.quiet, Align.CENTRE)
    sheet.text(names[chosen], middle, LABEL, align=Align.CENTRE)
    for place, icon, step, verb in (
        (before, "back", -1, _("Previous")),
        (after, "next", 1, _("Next")),
    ):
        # At an end it stays a control, so that the focus does not jump away from under a key.
        action = partial(choose, values[min(max(index + step, 0), len(values) - 1)])
        spoken = f"{what}: {names[chosen]}. {verb}"
        if 0 <= index + step < len(values):
            icon_button(sheet, place, icon, spoken, action, (what, step))
        else:
            icon_button(sheet, place, icon, spoken, None)
            sheet.control((what, step), place, spoken, action)


def switch(
    sheet: Sheet, box: Box, label: str, on: bool, turn: Callable[[bool], object], note: str = ""
) -> None:
    state = _("On") if on else _("Off")
    tile(sheet, box, f"{label}: {state}. {note}", partial(turn, not on), label)
    place, words = box.inset(PAD, HAIR).right(48)
    if note:
        words, below = words.within(h=TOUCH).rows((11, 9), 0)
        sheet.text(note, below, NOTE, sheet.theme.quiet)
    sheet.text(label, words, LABEL)
    track = place.within(h=26)
    theme = sheet.theme
    fill, edge = (theme.chosen, theme.chosen) if on else (theme.panel, theme.quiet)
    sheet.panel(track, fill, edge, RADIUS)
    knob = (track.right(LINE) if on else track.left(LINE))[0].inset(3.5)
    side = sheet.px(knob.w)
    colour = theme.on_chosen if on else theme.quiet
    sheet.picture(knob, partial(shapes.panel, (side, side), side // 2, colour))
    if on:
        sheet.icon("check", knob.inset(2.5), theme.chosen)
