"""The row of language, rules, scores and settings buttons on a simple visit's first page."""

from dataclasses import replace
from functools import partial

from game.engine.view import Facing
from game.language import _, language_in_use, language_name
from game.scenes.shared.capabilities import Part
from game.scenes.shared.context import Context
from game.ui.buttons import Action, icon_button
from game.ui.choices import options
from game.ui.layout import Box
from game.ui.scales import GAP, NEAR, TOUCH, WIDE
from game.ui.sheet import Sheet

_LANGUAGE, _NARROWEST_LANGUAGE, _TOOL = 130, 96, TOUCH + GAP
_MOST_IN_A_ROW = 4  # more languages go on a page of their own


def build_toolbar(sheet: Sheet, box: Box, context: Context, side: Facing = Facing.BOTTOM) -> Box:
    """Lay out the row at the foot of the box, and return the space above it.

    `side` keeps the controls of a tabletop's two rows apart.
    """
    tools, codes = _tools(context), context.capabilities.languages
    codes = codes if 1 < len(codes) <= _MOST_IN_A_ROW else ()
    if not (tools or codes):
        return box
    row, rest = box.bottom(TOUCH)
    tools_width = len(tools) * (_TOOL + NEAR) - NEAR
    tool_row = language_row = row
    if len(codes) * _NARROWEST_LANGUAGE + tools_width + GAP > row.w:
        language_row, rest = rest.bottom(TOUCH) if tools else (row, rest)
    elif codes and tools:
        row = row.within(w=len(codes) * _LANGUAGE + tools_width + WIDE)
        spare = row.w - tools_width - len(codes) * _NARROWEST_LANGUAGE
        tool_row, language_row = row.right(tools_width, min(WIDE, spare))
    if codes:
        boxes = language_row.within(w=len(codes) * _LANGUAGE).columns(len(codes), NEAR)
        names = {code: language_name(code) for code in codes}
        options(
            sheet, boxes, f"language {side.name}", names, language_in_use(), partial(_use, context)
        )
    if tools:
        places = tool_row.within(w=tools_width).columns(len(tools), NEAR)
        for (icon, label, action), place in zip(tools, places, strict=True):
            icon_button(sheet, place, icon, label, action, (icon, side))
    return rest


def _tools(context: Context) -> list[tuple[str, str, Action]]:
    """Return the icon, label and action of each button that is on offer."""
    capabilities, go = context.capabilities, context.go
    tools: list[tuple[str, str, Action]] = []
    if len(capabilities.languages) > _MOST_IN_A_ROW:
        tools.append(("globe", _("Language"), go.language))
    if capabilities.shows(Part.RULES):
        rules = partial(go.rules, context.setup, capabilities.main_mode)
        tools.append(("book", _("Rules"), rules))
    tools += context.menu_links()
    if capabilities.shows(Part.SETTINGS):
        tools.append(("settings", _("Settings"), go.settings))
    return tools


def _use(context: Context, code: str) -> None:
    context.change(lambda settings: replace(settings, language=code))
