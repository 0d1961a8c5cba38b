"""Easy, medium and hard, made from the sizes and levels that are on offer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from game.language import pgettext
from game.rules.setup import Level, Setup
from game.scenes.shared.context import Context

T = TypeVar("T")


def games(context: Context, deck_id: str) -> dict[str, Setup]:
    """By name. Where too little is on offer to make three different games, there are fewer."""
    offer, default = context.offer, context.setup
    deck = offer.deck(deck_id)
    sizes, levels = _three(offer.sizes(deck)), _three(context.capabilities.levels)
    easy, medium, hard = (
        replace(_against(default, level), deck=deck.id, cards=cards)
        for cards, level in zip(sizes, levels, strict=True)
    )
    named = {pgettext("difficulty", "Easy"): easy}
    if medium not in (easy, hard):
        named[pgettext("difficulty", "Medium")] = medium
    if hard == easy:
        return {pgettext("difficulty", "Play"): easy}
    return named | {pgettext("difficulty", "Hard"): hard}


def _three(offered: Sequence[T]) -> tuple[T, T, T]:
    return offered[0], offered[(len(offered) - 1) // 2], offered[-1]


def _against(setup: Setup, level: Level) -> Setup:
    """A person always starts, so that the first thing a visitor sees is their own turn."""
    seats = tuple(seat.at_level(level) if seat.level else seat for seat in setup.seats)
    return replace(setup, seats=seats, first=setup.people[0] if setup.people else None)
