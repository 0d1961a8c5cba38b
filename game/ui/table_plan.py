"""Where the parts of a table lie on the screen: its cards, seats, status bars and buttons."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from game.engine.view import Facing, Size
from game.players.seating import places
from game.rules.grid import CARD_GAP, CARD_SHAPE, Grid
from game.rules.setup import Setup
from game.settings import Settings
from game.ui.cards import card_size
from game.ui.layout import Box, unit
from game.ui.scales import GAP, HAIR, LINE, NEAR, TIGHT, TOUCH

ROOM = 660  # units on a table's short side: more than a page has, which leaves more to the cards
SEAT_DEPTH = 48  # of a seat's panel at a tabletop's edge

COORDINATES_BAND = LINE + HAIR  # the room that printed letters and numbers take

_MARGIN = 12
_CAPTION, _NOTES, _TOOLS = 30, 66, 250
_STRIP = 24


class Spot(NamedTuple):
    """A box, and the edge of the screen that it faces."""

    box: Box
    facing: Facing = Facing.BOTTOM


def edge_places(screen: Box, depth: float = SEAT_DEPTH) -> list[Spot]:
    """All eight places, clockwise: three on each long side and one at each end."""
    if not screen.wide:
        wide = edge_places(Box(0, 0, screen.h, screen.w), depth)
        return [
            Spot(Box(screen.w - box.y - box.h, box.x, box.h, box.w), facing.plus(1))
            for box, facing in wide
        ]
    far, rest = screen.inset(NEAR).top(depth, TIGHT)
    near, rest = rest.bottom(depth, TIGHT)
    top = [Spot(box.within(w=330), Facing.TOP) for box in far.columns(3, GAP)]
    bottom = [Spot(box.within(w=330), Facing.BOTTOM) for box in near.columns(3, GAP)]
    left = Spot(rest.left(depth)[0].within(h=330), Facing.LEFT)
    right = Spot(rest.right(depth)[0].within(h=330), Facing.RIGHT)
    return [bottom[1], bottom[0], left, *top, right, bottom[2]]


def card_rects(grid: Grid, area: Rect, shape: float = CARD_SHAPE) -> list[Rect]:
    across, down = grid.span(shape)
    width, height = card_size(area.w / across, area.h / down, shape)
    # Spare room goes between the cards, up to a point, so that the grid fills its space.
    gap_x, gap_y = (
        int(min(width * CARD_GAP * 1.8, (space - count * size) / max(1, count - 1)))
        for space, count, size in ((area.w, grid.columns, width), (area.h, grid.rows, height))
    )
    left = area.centerx - (grid.columns * (width + gap_x) - gap_x) // 2
    top = area.centery - (grid.rows * (height + gap_y) - gap_y) // 2
    return [
        Rect(left + column * (width + gap_x), top + row * (height + gap_y), width, height)
        for column, row in grid.cells
    ]


class Printed(Enum):
    """Along which edges the coordinates are printed."""

    NOWHERE = auto()
    TOP_AND_LEFT = auto()
    ALL_ROUND = auto()

    def inside(self, box: Box) -> Box:
        """What is left of a box for the cards."""
        if self is Printed.ALL_ROUND:
            return box.inset(COORDINATES_BAND)
        if self is Printed.TOP_AND_LEFT:
            return box.top(COORDINATES_BAND, 0)[1].left(COORDINATES_BAND, 0)[1]
        return box


class Plan(NamedTuple):
    """The boxes of all the parts of a table."""

    grid: Box
    seats: list[Spot]
    status: list[Spot]
    tools: list[Spot]  # the top right corner; on a tabletop, one for each person
    title: Box | None = None
    banner: Box | None = None  # for call-outs, over the title
    caption: Box | None = None
    notes: Box | None = None  # under the seats, if they leave room
    rim: Box | None = None  # the edge that takes the colour of the seat to play
    coordinates: Printed = Printed.NOWHERE


def plan_table(screen: Box, setup: Setup, settings: Settings) -> Plan:
    if settings.tabletop:
        plan = _tabletop(screen, setup, settings.reach)
    else:
        plan = desk(screen, len(setup.seats), settings.captions)
    if not settings.coordinates:
        return plan
    printed = Printed.ALL_ROUND if settings.tabletop else Printed.TOP_AND_LEFT
    return plan._replace(grid=printed.inside(plan.grid), coordinates=printed)


def desk(screen: Box, seats: int, captions: bool) -> Plan:
    """The plan for a screen that everyone reads the same way up."""
    bar, rest = screen.inset(_MARGIN).top(TOUCH, _MARGIN)
    notes = None
    if screen.wide:
        side = min(max(176, screen.w * 0.165), 210)
        column, grid = rest.left(side, _MARGIN + 4)
        for_notes = _NOTES * (seats < 4)
        panels = column._replace(h=column.h - for_notes).stack(
            seats, 230, TIGHT if seats > 5 else GAP
        )
        spare = column.top(panels[-1].y + panels[-1].h - column.y, _MARGIN)[1]
        notes = spare if spare.h > TOUCH + GAP else None
        tools, rest = bar.right(_TOOLS)
        status, banner = rest.right(min(270, rest.w * 0.52))
        title, banner = banner._replace(w=side), banner._replace(w=min(banner.w, 380))
    else:
        tools, title = bar.right(_TOOLS)
        banner = title
        status, rest = rest.top(TOUCH, GAP)
        columns = 1 if seats == 1 else 2
        rows = -(-seats // columns)
        block, grid = rest.top(rows * (104 if rows < 2 else 56), _MARGIN)
        panels = block.cells(columns, rows, NEAR)[:seats]
    caption = None
    if captions:
        caption, grid = grid.bottom(_CAPTION, NEAR)
    spots = [Spot(box) for box in panels]
    return Plan(grid, spots, [Spot(status)], [Spot(tools)], title, banner, caption, notes, screen)


def _tabletop(screen: Box, setup: Setup, reach: int) -> Plan:
    """The plan for a flat screen: seats round the edges, and a status strip for each side."""
    seats, tools = [], []
    for seat, place in zip(setup.seats, places(setup.seats), strict=True):
        box, facing = edge_places(screen)[place]
        if setup.people and not seat.is_person:  # a CPU needs no buttons
            seats.append(Spot(box, facing))
            continue
        cut = (box.right, box.bottom, box.left, box.top)[facing]
        corner, panel = cut(2 * TOUCH + 4, 4)
        seats.append(Spot(panel, facing))
        tools.append(Spot(corner, facing))
    inner = screen.inset(6 + SEAT_DEPTH + 4)
    sides = inner.inset(0, _STRIP + 2)
    status = [
        Spot(inner.bottom(_STRIP)[0].within(w=600), Facing.BOTTOM),
        Spot(sides.left(_STRIP)[0].within(h=600), Facing.LEFT),
        Spot(inner.top(_STRIP)[0].within(w=600), Facing.TOP),
        Spot(sides.right(_STRIP)[0].within(h=600), Facing.RIGHT),
    ]
    grid = inner.inset(_STRIP + 8)
    return Plan(
        grid.within(grid.w * reach / 100, grid.h * reach / 100), seats, status, tools, rim=screen
    )


def table_space(size: Size, setup: Setup, settings: Settings) -> tuple[float, float]:
    """The width and height that a game's cards would have on a screen of this size."""
    screen = Box(0, 0, *(side / unit(size, ROOM) for side in size))
    grid = plan_table(screen, setup, settings).grid
    return grid.w, grid.h
