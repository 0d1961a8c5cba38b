"""Which rewards may be chosen, and how they and the medals look."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Surface

from game.language import _
from game.players.achievements import Achievement, Prize, Reward
from game.players.looks import Look
from game.players.player import GUEST
from game.screens.context import Context
from game.settings import Settings
from game.themes import INK, theme_named
from game.ui import cards, shapes, vector
from game.ui.buttons import Action
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import GAP, HAIR, NEAR
from game.ui.sheet import Sheet
from game.ui.sprites import cached_art

_DIM = "#ffffff70"


def every_achievement(context: Context) -> list[Achievement]:
    return [one for mode in context.modes.values() for one in mode.achievements()]


def rewards(context: Context, kind: Prize, player: str | None = None) -> dict[Reward, bool]:
    """Whether each is earned: by anyone, or by this player or the guest whom they may have been."""
    earned: set[str] = set()
    if history := context.stores.history:
        earned = history.achievements.of(player) | history.achievements.of(GUEST)
    return {
        one.reward: one.id in earned
        for one in every_achievement(context)
        if one.reward and one.reward.kind is kind
    }


def use_reward(context: Context, reward: Reward, player: str) -> Action | None:
    """Return what puts a reward to use. None if it is in use, or is a portrait for a guest."""
    if reward.kind is Prize.PORTRAIT:
        roster, saved = context.stores.roster, context.players.get(player)
        if not (roster and saved) or saved.portrait == reward.id:
            return None
        return partial(roster.save, replace(saved, portrait=reward.id))

    def with_it(settings: Settings) -> Settings:
        if reward.kind is Prize.BACK:
            return replace(settings, back=reward.id)
        return replace(settings, theme=reward.id)

    return (
        partial(context.preferences.change, with_it)
        if with_it(context.settings) != context.settings
        else None
    )


def reward_name(reward: Reward) -> str:
    return {
        Prize.BACK: _("Card back: {name}"),
        Prize.TABLE: _("Table: {name}"),
        Prize.PORTRAIT: _("Portrait: {name}"),
    }[reward.kind].format(name=reward.name)


def medal(sheet: Sheet, box: Box, icon: str, earned: bool = True) -> None:
    sheet.picture(box, partial(_medal, icon, min(sheet.size(box)), earned))


def reward_picture(sheet: Sheet, box: Box, reward: Reward) -> None:
    if reward.kind is Prize.PORTRAIT:
        portrait(sheet, box, Look(0, reward.id))
        return
    theme, back = theme_named("emerald"), reward.id
    if reward.kind is Prize.TABLE:
        theme, back, box = theme_named(reward.id), "", box.within(w=box.h).within(h=box.w)
        sheet.panel(box, theme.felt[0], theme.accent, GAP, HAIR)
        box = box.inset(NEAR + HAIR)
    style = cards.CardStyle(theme, None, "", large_index=False, two_way=False, back=back)
    sheet.picture(box, partial(cards.back, style.size(*sheet.size(box)), style))


@cached_art
def _medal(icon: str, pixels: int, earned: bool) -> Surface:
    sprite = vector.rasterise(vector.shapes("medal"), (200, 200), (pixels, pixels))
    sign = shapes.icon(icon, round(pixels * 0.38), INK)
    sprite.blit(sign, sign.get_rect(center=(pixels / 2, pixels * 0.42)))
    if not earned:
        sprite = pygame.transform.grayscale(sprite)
        sprite.fill(_DIM, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite
