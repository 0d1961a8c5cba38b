"""Where each table of a race lies, and the track between them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.engine.view import Facing
from game.players.seating import places
from game.rules.grid import Grid, best_grid
from game.rules.setup import Setup
from game.settings import Settings
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, HAIR, LINE, NEAR, PAD, TIGHT, TOUCH
from game.ui.table_plan import Spot, card_rects, edge_places

_WIDEST = 2.8  # a table is at most this many times as wide as it is deep
_ROOMY = 300  # from this depth, a table has a larger head
_CRAMPED = 180  # up to this short side, a table has the least margin round its cards
_FINE = 8  # pixels to a unit, when layouts are compared
_END_SHARES = [share / 100 for share in range(14, 42, 2)]
_OWN_SHARES = (0.58, 0.62, 0.66)  # of the screen, for a person who races only CPUs
ROOM_FOR_WORDS = 150  # from this width, a table's head shows its seat's name
_NAMELESS = 0.7  # cards count as this much of their size in a layout with no room for names
_WATCHED = 2  # a card that is only watched may be this many times smaller than one to touch
_NEAR_SIDE, _FAR_SIDE, _LEFT_END, _RIGHT_END = (1, 0, 7), (3, 4, 5), 2, 6


class RacePlan(NamedTuple):
    """Where each seat's table and the track lie."""

    tables: list[Spot]  # by seat
    track: Spot
    own: int | None = None  # the seat of a person who races only CPUs


class Parts(NamedTuple):
    """The parts of one table, as its player sees it."""

    head: Box
    stars: Box
    time_left: Box
    cards: Box
    caption: Box | None


def parts(spot: Spot, captions: bool) -> Parts:
    size = (spot.box.h, spot.box.w) if spot.facing % 2 else (spot.box.w, spot.box.h)
    box = Box(0, 0, *size).inset(TIGHT)
    bar, rest = box.top(BUTTON + GAP if box.h >= _ROOMY else TOUCH, HAIR)
    stars, head = bar.right(bar.h / 2, HAIR)
    time_left, cards = rest.top(TIGHT, HAIR)
    caption, cards = cards.bottom(LINE, HAIR) if captions else (None, cards)
    # Clear felt parts it from its neighbours, as far as the cards can spare it.
    margin = min(max(HAIR, (min(box.w, box.h) - _CRAMPED) / 5), PAD)
    return Parts(head, stars, time_left.inset(GAP, 0), cards.inset(margin), caption)


def grid_for(spot: Spot, cards: int, shape: float, captions: bool) -> Grid:
    area = parts(spot, captions).cards
    return best_grid(cards, max(1, area.w), max(1, area.h), shape)


def smallest_card(plan: RacePlan, cards: int, shape: float, captions: bool, unit: float) -> int:
    """The short side of the smallest card in pixels. Round a lone person, CPUs' count as larger."""

    def smallest(spots: Sequence[Spot]) -> int:
        areas = (parts(spot, captions).cards for spot in _one_of_each_size(spots))
        return min(_card_side(area, cards, shape, unit) for area in areas)

    if plan.own is None:
        return smallest(plan.tables)
    return min(smallest([plan.tables[plan.own]]), _WATCHED * smallest(plan.tables))


def _one_of_each_size(spots: Sequence[Spot]) -> Iterable[Spot]:
    return {(spot.box.w, spot.box.h, spot.facing % 2): spot for spot in spots}.values()


@lru_cache(maxsize=256)
def _card_side(area: Box, cards: int, shape: float, unit: float) -> int:
    grid = best_grid(cards, max(1, area.w), max(1, area.h), shape)
    return min(card_rects(grid, area.pixels(unit), shape)[0].size)


def plan_race(screen: Box, setup: Setup, settings: Settings, shape: float) -> RacePlan:
    taken = places(setup.seats)
    if len(setup.people) == 1 and not setup.solo:
        own = setup.people[0]
        facing = edge_places(screen)[taken[own]].facing if settings.tabletop else Facing.BOTTOM
        return _best_alone(
            screen.inset(NEAR), len(taken), own, facing, setup.cards, shape, settings.captions
        )
    return _best(
        screen.inset(NEAR), taken, settings.tabletop, setup.cards, shape, settings.captions
    )


@lru_cache(maxsize=64)  # set-up asks about every size, each time that it is laid out
def _best(
    screen: Box, taken: tuple[int, ...], flat: bool, cards: int, shape: float, captions: bool
) -> RacePlan:
    """The layout with the largest cards."""
    if flat:
        plans = [_flat(screen, taken, share) for share in _END_SHARES]
    else:
        plans = [_upright(screen, len(taken), rows) for rows in range(1, len(taken) + 1)]
    return max(plans, key=lambda plan: smallest_card(plan, cards, shape, captions, _FINE))


@lru_cache(maxsize=64)
def _best_alone(
    screen: Box, count: int, own: int, facing: Facing, cards: int, shape: float, captions: bool
) -> RacePlan:
    """The layout with one large table and the CPUs' beside it or above, all facing its player."""
    track, rest = screen.top(TOUCH, NEAR)
    plans = []
    for share, rows in product(_OWN_SHARES, range(1, count)):
        large, small = rest.left(rest.w * share) if rest.wide else rest.bottom(rest.h * share)
        boxes = _in_rows(small, count - 1, rows)
        boxes.insert(own, large)
        plans.append(RacePlan([_facing(box, facing) for box in boxes], Spot(track), own))

    def worth(plan: RacePlan) -> float:
        is_named = all(parts(spot, captions).head.w >= ROOM_FOR_WORDS for spot in plan.tables)
        return smallest_card(plan, cards, shape, captions, _FINE) * (1 if is_named else _NAMELESS)

    return max(plans, key=worth)


@lru_cache(maxsize=16)
def _upright(screen: Box, count: int, rows: int) -> RacePlan:
    track, rest = screen.top(TOUCH, NEAR)
    boxes = _in_rows(rest, count, rows)
    return RacePlan([_facing(box, Facing.BOTTOM) for box in boxes], Spot(track))


def _in_rows(area: Box, count: int, rows: int) -> list[Box]:
    """So many equal boxes. A short last row is centred."""
    columns = -(-count // rows)
    boxes: list[Box] = []
    for row in area.rows(-(-count // columns), NEAR):
        here = min(columns, count - len(boxes))
        boxes += row.within(w=here * (area.w + NEAR) / columns - NEAR).columns(here, NEAR)
    return boxes


def _flat(screen: Box, taken: Sequence[int], end_share: float) -> RacePlan:
    """The layout for a tabletop. Each end that is taken has `end_share` of the long side."""
    if not screen.wide:
        wide = _flat(Box(screen.y, screen.x, screen.h, screen.w), taken, end_share)
        return RacePlan([_stood(spot, screen) for spot in wide.tables], _stood(wide.track, screen))
    near, far = ([place for place in side if place in taken] for side in (_NEAR_SIDE, _FAR_SIDE))
    depth = screen.w * end_share if near or far else (screen.w - TOUCH) / 2 - NEAR
    spots, middle = {}, screen
    if _LEFT_END in taken:
        box, middle = middle.left(depth, NEAR)
        spots[_LEFT_END] = _facing(box, Facing.LEFT)
    if _RIGHT_END in taken:
        box, middle = middle.right(depth, NEAR)
        spots[_RIGHT_END] = _facing(box, Facing.RIGHT)
    depth = (middle.h - TOUCH) / (2 if near and far else 1) - NEAR
    for side, facing in ((near, Facing.BOTTOM), (far, Facing.TOP)):
        if side:
            row, middle = (middle.top if facing is Facing.TOP else middle.bottom)(depth, NEAR)
            for place, box in zip(side, row.columns(len(side), NEAR), strict=True):
                spots[place] = _facing(box, facing)
    track = Spot(middle, Facing.BOTTOM if near or far else Facing.LEFT)
    return RacePlan([spots[place] for place in taken], track)


def _facing(box: Box, facing: Facing) -> Spot:
    wide = box.within(h=box.w * _WIDEST) if facing % 2 else box.within(w=box.h * _WIDEST)
    return Spot(wide, facing)


def _stood(spot: Spot, screen: Box) -> Spot:
    """A place on a wide screen, after a quarter turn onto this tall one."""
    box = spot.box
    left = 2 * screen.x + screen.w - box.y - box.h
    return Spot(Box(left, box.x, box.h, box.w), spot.facing.plus(1))
