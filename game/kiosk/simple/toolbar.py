"""The row of language, rules, scores and settings buttons on a simple visit's first page."""

from dataclasses import replace
from functools import partial

from game.engine.view import Facing
from game.language import _, language_in_use, language_name
from game.screens.context import Context
from game.screens.policy import Part
from game.ui.buttons import Action, IconButton
from game.ui.containers import Row
from game.ui.forms import option_buttons
from game.ui.scales import CARD, NEAR
from game.ui.widgets import Widget

_MOST_IN_A_ROW = 4  # more languages go on a page of their own


def toolbar(context: Context, side: Facing = Facing.BOTTOM) -> Widget | None:
    """Return the row, if anything is on offer. `side` keeps a tabletop's two rows' keys apart."""
    tools = [
        IconButton(icon, label, action, (icon, side)) for icon, label, action in _tools(context)
    ]
    groups: list[Widget] = [Row(*tools, gap=NEAR, share=0)] if tools else []
    codes = context.policy.languages
    if 1 < len(codes) <= _MOST_IN_A_ROW:
        names, use = {code: language_name(code) for code in codes}, partial(_use, context)
        key, widest = f"language {side.name}", len(codes) * CARD / _MOST_IN_A_ROW
        buttons = option_buttons(key, names, language_in_use(), use)
        groups.insert(0, Row(*buttons, gap=NEAR, max_width=widest))
    return Row(*groups, wrap=True, max_width=1.5 * CARD) if groups else None


def _tools(context: Context) -> list[tuple[str, str, Action]]:
    """Return the icon, label and action of each button that is on offer."""
    policy, go = context.policy, context.go
    tools: list[tuple[str, str, Action]] = []
    if len(policy.languages) > _MOST_IN_A_ROW:
        tools.append(("globe", _("Language"), partial(go.settings, at_language=True)))
    if policy.shows(Part.RULES):
        rules = partial(go.rules, context.setup, policy.main_mode)
        tools.append(("book", _("Rules"), rules))
    tools += context.menu_links()
    if policy.shows(Part.SETTINGS):
        tools.append(("settings", _("Settings"), go.settings))
    return tools


def _use(context: Context, code: str) -> None:
    context.preferences.change(lambda settings: replace(settings, language=code))
