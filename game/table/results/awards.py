"""The achievements that a game has just earned, on a panel of their own among its results."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import _
from game.players.achievements import Achievement, Prize, Reward
from game.players.player import GUEST
from game.rules.game import Game
from game.screens.context import Context
from game.screens.page import Page
from game.screens.rewards import medal, reward_name, reward_picture, use_reward
from game.text.writing import isolated
from game.ui.buttons import IconButton, Kind, Tile
from game.ui.containers import Column, Container, Panel, Row
from game.ui.scales import BUTTON, HAIR, HEADING, NEAR, NOTE, TAG, TIGHT, TOUCH
from game.ui.widgets import ACCENT, CENTRE, QUIET, Drawing, Text, Widget

_AFTER_VERDICT_MS = 2000


class Award(NamedTuple):
    """An achievement that a game has earned."""

    achievement: Achievement
    earners: Sequence[str]  # players' ids
    prize: Reward | None  # None too if it had been won before


class Awards:
    """A game's awards. They are announced once, and their panel shows one at a time."""

    def __init__(self, page: Page, game: Game, verdict_at: int) -> None:
        self._page, self._context = page, page.context
        self._all = _just_earned(page.context, game)
        self.shown: Award | None = None
        if self._all:
            page.tweens.after(verdict_at + _AFTER_VERDICT_MS, self._announce)

    def panel(self) -> Widget | None:
        """Return the panel, once there is something on it."""
        if not (award := self.shown):
            return None
        words = Column(
            Text(self._heading(award), TAG, ACCENT, lines=1),
            Text(award.achievement.name, HEADING, lines=1),
            Text(award.achievement.how, NOTE, QUIET),
            Text(reward, NOTE, QUIET) if (reward := self._reward(award)) else None,
            gap=0,
        )
        more = IconButton("next", _("Next achievement"), self._show_next, "award")
        row = Row(
            Drawing(medal, award.achievement.icon, width=BUTTON),
            words,
            self._prize(award),
            more if self._all[1:] else None,
            gap=NEAR,
        )
        return Panel(row, NEAR, edge=self._context.theme.accent, share=1.5, grow=0)

    def _prize(self, award: Award) -> Widget | None:
        if not award.prize:
            return None
        picture = Drawing(reward_picture, award.prize, height=TOUCH, grow=1)
        if not (use := use_reward(self._context, award.prize, award.earners[0])):
            return Container(picture, width=BUTTON)
        face = Column(picture, Text(_("Use it now"), TAG, align=CENTRE), gap=HAIR)
        spoken = f"{_('Use it now')}. {reward_name(award.prize)}"
        return Tile(face, spoken, use, "use", Kind.CHOSEN, TIGHT, width=2 * TOUCH)

    def _heading(self, award: Award) -> str:
        if not (players := self._context.players):
            return _("Achievement")
        names = (players[one].name if one in players else _("Guest") for one in award.earners)
        return _("Achievement: {names}").format(names=", ".join(map(isolated, names)))

    def _reward(self, award: Award) -> str:
        if not award.prize:
            return ""
        if award.prize.kind is Prize.PORTRAIT and award.earners[0] == GUEST:
            return f"{reward_name(award.prize)}. {_('Choose it on your player page.')}"
        return reward_name(award.prize)

    def _said(self, award: Award) -> str:
        name, how = award.achievement.name, award.achievement.how
        return f"{self._heading(award)}. {name}. {how} {self._reward(award)}".strip()

    def _announce(self) -> None:
        self.shown = self._all[0]
        self._context.audio.play("streak4")
        for award in self._all:
            self._context.voice.announce(self._said(award))
        self._page.refresh()

    def _show_next(self) -> None:
        assert self.shown
        self.shown = self._all[(self._all.index(self.shown) + 1) % len(self._all)]
        self._context.voice.say(self._said(self.shown), interrupt=True)


def _just_earned(context: Context, game: Game) -> list[Award]:
    """Return the game's awards, those with a new prize first."""
    history = context.stores.history
    if not (history and (earned := history.take_earned(game))):
        return []
    awards = []
    for one in context.modes[game.mode].achievements():
        if one.id in earned:
            # Backs and tables are the household's. A portrait is its player's, and a guest's.
            own = one.reward and one.reward.kind is Prize.PORTRAIT
            sharers = {GUEST} if own else {GUEST, *context.players}
            earlier = (history.achievements.of(who) for who in sharers - set(earned[one.id]))
            is_new = not any(one.id in ids for ids in earlier)
            awards.append(Award(one, earned[one.id], one.reward if is_new else None))
    return sorted(awards, key=lambda award: not award.prize)
