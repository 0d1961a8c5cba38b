"""Every achievement, earned or not. Nowhere else are the unearned ones shown."""

from dataclasses import replace
from functools import partial

from game.language import _
from game.players.achievements import Achievement, Prize, Reward
from game.screens.context import Context
from game.screens.rewards import every_achievement, medal, reward_name, reward_picture
from game.settings import Settings
from game.storage.achievements import Achievements
from game.ui.buttons import Action
from game.ui.layout import Box
from game.ui.portraits import corner_badge
from game.ui.scales import GAP, HAIR, LINE, NEAR, NOTE, SUBHEADING
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet

_HEIGHT, _LEAST_WIDTH, _PICTURE = 88, 360, 60


class AchievementsTab:
    def __init__(self, context: Context, kept: Achievements) -> None:
        self._context, self._kept = context, kept

    @property
    def title(self) -> str:
        return _("Achievements")

    def has_any(self, player: str) -> bool:
        """Records never open on it: a list of things to do would nag."""
        return False

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        earned = self._kept.of(player)
        listed = sorted(every_achievement(self._context), key=lambda one: one.id not in earned)
        columns = max(1, int(box.w // _LEAST_WIDTH))
        part, cells = scroller.lay(sheet, box, len(listed), _HEIGHT, columns)
        for index, cell in cells.items():
            one = listed[index]
            use = self._use(one.reward) if one.reward and one.id in earned else None
            _build_one(part, cell, one, one.id in earned, use)
        count = sum(one.id in earned for one in listed)
        return _("Achievements earned: {count} of {total}.").format(count=count, total=len(listed))

    def _use(self, reward: Reward) -> Action | None:
        """None for what is in use, and for a portrait, which is chosen on its player's page."""

        def with_it(settings: Settings) -> Settings:
            if reward.kind is Prize.BACK:
                return replace(settings, back=reward.id)
            return replace(settings, theme=reward.id) if reward.kind is Prize.TABLE else settings

        now = self._context.settings
        return partial(self._context.preferences.change, with_it) if with_it(now) != now else None


def _build_one(sheet: Sheet, box: Box, one: Achievement, earned: bool, use: Action | None) -> None:
    theme = sheet.theme
    sheet.panel(box, edge=theme.accent if earned else None)
    badge, words = box.inset(GAP, NEAR).left(_PICTURE + GAP, NEAR)
    medal(sheet, badge, one.icon, earned)
    said = [f"{one.name}.", _("Earned.") if earned else _("Not earned yet."), one.how]
    if earned:
        corner_badge(sheet, badge, "check")
    if one.reward:
        picture, words = words.right(_PICTURE, NEAR)
        reward_picture(sheet, picture.inset(0, HAIR), one.reward)
        said.append(reward_name(one.reward))
    name, how = words.top(LINE + HAIR, 0)
    sheet.text(one.name, name, SUBHEADING, theme.accent if earned else theme.text)
    if use:
        said.append(_("Tap to use it."))
    sheet.text(said[-1] if use else one.how, how, NOTE, theme.text if use else theme.quiet)
    # It takes the focus, so that a listener can go through the list.
    control = sheet.control(("achievement", one.id), box, " ".join(said), use or (lambda: None))
    control.passive = not use
