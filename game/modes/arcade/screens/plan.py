"""Where each part of a run's table lies on the screen."""

from typing import NamedTuple

from game.ui.layout import Box
from game.ui.scales import BADGE, BIG_BUTTON, BUTTON, GAP, HAIR, MARGIN, NEAR, PAD, TIGHT, TOUCH

_PLAYER_WIDTH, _HOST_WIDTH = 164, 104
_PLATE, _COMBO, _HOST = 104, 116, 144


class RunPlan(NamedTuple):
    whole: Box
    cards: Box
    player: Box  # the hearts and the score
    goal: Box  # the portrait, and the bar of the target or the duel
    combo: Box
    charms: Box
    route: Box  # the table's number and twists
    host: Box
    note: Box
    tools: Box
    caption: Box | None


def plan_run(whole: Box, captions: bool) -> RunPlan:
    """The player's things lie to the left of the cards and the host's to the right.

    Upright, they lie above and below.
    """
    box = whole.inset(GAP)
    if box.wide:
        left, rest = box.left(_PLAYER_WIDTH, GAP)
        right, rest = rest.right(_HOST_WIDTH, GAP)
        player, left = left.top(_PLATE)
        combo, left = left.top(_COMBO)
        charms = left.top(2 * BUTTON + TIGHT)[0]
        tools, right = right.top(TOUCH)
        route, right = right.top(BIG_BUTTON + MARGIN)
        host = right.bottom(_HOST)[0]
    else:
        top, rest = box.top(_PLATE, TIGHT)
        player, top = top.left(_PLAYER_WIDTH + BADGE)
        corner, combo = top.right(_HOST_WIDTH)
        tools, route = corner.top(TOUCH, TIGHT)
        foot, rest = rest.bottom(_HOST_WIDTH - PAD, NEAR)
        host, charms = foot.right(2 * foot.h)
        charms = charms.within(h=BUTTON + GAP)
    goal, rest = rest.top(BADGE, 0)
    note, cards = rest.top(TOUCH + HAIR, 0)
    caption, cards = cards.bottom(BADGE, NEAR) if captions else (None, cards)
    return RunPlan(whole, cards, player, goal, combo, charms, route, host, note, tools, caption)
