"""The Progress tab: the characters as a ladder to beat, and every achievement."""

from dataclasses import replace
from functools import partial

from game.language import _
from game.players.achievements import Achievement
from game.players.characters import CpuCharacter, Expression, cast
from game.players.looks import looks
from game.rules.setup import Seat, Setup
from game.screens.context import Context
from game.screens.records_parts import SCORE_WIDTH, seat_for
from game.screens.rewards import every_achievement, medal, reward_name, reward_picture, use_reward
from game.ui import words
from game.ui.buttons import Kind, Readable, Tile, chosen_if
from game.ui.containers import Column, Labelled, Panel, Row, Scroll, Tiles
from game.ui.portraits import Portrait
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BUTTON,
    GAP,
    HAIR,
    NEAR,
    NOTE,
    PAD,
    RADIUS,
    SUBHEADING,
    TAG,
    TIGHT,
    TOUCH,
)
from game.ui.widgets import ACCENT, CENTRE, QUIET, START, Drawing, Ink, Space, Text, Widget

_STEP = 5  # each rung of the ladder stands this much higher


def progress(
    context: Context, player: str, beaten: set[CpuCharacter], earned: set[str]
) -> tuple[Widget, str]:
    """Return the tab, and what it shows in words."""
    listed = sorted(every_achievement(context), key=lambda one: one.id not in earned)
    ladder = _("Characters beaten: {count} of {total}.").format(
        count=len(beaten), total=len(cast())
    )
    count = sum(one.id in earned for one in listed)
    medals = _("Achievements earned: {count} of {total}.").format(count=count, total=len(listed))
    solo = Setup(context.setup.cards, context.setup.deck, (seat_for(context, player),))
    column = Column(
        Text(ladder, SUBHEADING),
        Row(*(_rung(context, solo, one, beaten) for one in cast()), gap=TIGHT, wrap=True),
        Text(medals, SUBHEADING, height=BADGE),
        Tiles(listed, partial(_achievement, context, player, earned), tile_width=SCORE_WIDTH),
        gap=TIGHT,
        align=START,
    )
    return Scroll(column), f"{ladder} {medals}"


def _rung(
    context: Context, solo: Setup, character: CpuCharacter, beaten: set[CpuCharacter]
) -> Widget:
    """Return a character's tile, which starts a game against it. The weakest unbeaten is lit."""
    is_beaten = character in beaten
    is_next = character is next((one for one in cast() if one not in beaten), None)
    seats = solo.seats[0], Seat(character.level, portrait=character.id)
    play = partial(context.go.play, replace(solo, seats=seats))
    badge = "check" if is_beaten else "play" if is_next else None
    expression = Expression.LOSING if is_beaten else Expression.CALM
    level = words.level_name(character.level)
    face = Portrait(looks(seats)[1], badge, expression, width=BIG_BUTTON + NEAR)
    column = Column(face, Labelled(character.name, level, CENTRE), gap=0, align=START)
    spoken = f"{_('Challenge {name}').format(name=character.name)}. {level}. "
    spoken += _("Beaten.") if is_beaten else _("Not beaten yet.")
    kind = Kind.MAIN if is_next else chosen_if(is_beaten)
    tile = Tile(column, spoken, play, ("challenge", character.id), kind, TIGHT, grow=1)
    return Column(Space(height=_STEP * cast()[::-1].index(character)), tile, gap=0, grow=0)


def _achievement(context: Context, player: str, earned: set[str], one: Achievement) -> Widget:
    has_it, reward = one.id in earned, one.reward
    use = use_reward(context, reward, player) if reward and has_it else None
    prize = None
    if reward:
        label = Text(_("Use it now"), TAG, ACCENT, CENTRE) if use else None
        picture = Drawing(reward_picture, reward, height=TOUCH, grow=1)
        prize = Column(picture, label, gap=HAIR, width=BIG_BUTTON + PAD)
    name = Text(one.name, SUBHEADING, ACCENT if has_it else Ink.TEXT)
    row = Row(
        Drawing(medal, one.icon, has_it, width=BUTTON),
        Column(name, Text(one.how, NOTE, QUIET), gap=0),
        prize,
        height=BIG_BUTTON + PAD,
    )
    said = [f"{one.name}.", _("Earned.") if has_it else _("Not earned yet."), one.how]
    said += [f"{reward_name(reward)}."] if reward else []
    key = "achievement", one.id
    if use:
        return Tile(row, " ".join((*said, _("Use it now"))), use, key)
    edge = context.theme.accent if has_it else None
    return Readable(Panel(row, (GAP, NEAR), edge=edge, radius=RADIUS), " ".join(said), key)
