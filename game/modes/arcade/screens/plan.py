"""Where everything on a run's screen goes."""

from typing import NamedTuple

from game.ui.layout import Box
from game.ui.scales import BADGE, BIG_BUTTON, BUTTON, GAP, NEAR, PAD, TOUCH

_TOOLS = 2 * TOUCH + GAP


class RunPlan(NamedTuple):
    cards: Box
    player: Box
    hearts: Box
    score: Box
    multiplier: Box
    note: Box
    tools: Box | None
    caption: Box | None


def plan_run(box: Box, wide: bool, tools: bool, captions: bool) -> RunPlan:
    if wide:
        column, rest = box.left(min(max(164, box.w * 0.17), 200), PAD)
        player, hearts, score, multiplier = column.within(h=560).rows((5, 2.4, 4, 7))
        note, cards = rest.top(TOUCH + NEAR, PAD)
        corner, note = note.right(_TOOLS) if tools else (None, note)
    else:
        top, rest = box.top(BUTTON)
        corner, player = top.right(_TOOLS) if tools else (None, top)
        player, hearts = player.columns((11, 10))
        gauges, rest = rest.top(BIG_BUTTON)
        score, multiplier = gauges.columns(2)
        note, cards = rest.top(TOUCH + NEAR, PAD)
    caption, cards = cards.bottom(BADGE, NEAR) if captions else (None, cards)
    return RunPlan(cards, player, hearts, score, multiplier, note, corner, caption)
