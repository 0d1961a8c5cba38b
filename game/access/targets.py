"""What a switch or a resting pointer can choose, and the rows that it is scanned in."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from pygame import Rect

from game.engine.stack import Stack
from game.screens.page import Page


class Target(NamedTuple):
    """A control, as it lies on the screen."""

    key: Hashable
    place: tuple[int, int, int, int]  # on the screen
    label: str
    radius: int
    in_list: bool = False
    repeats: bool = False  # for as long as the pointer rests on it

    @property
    def rect(self) -> Rect:
        return Rect(self.place)

    @property
    def is_card(self) -> bool:
        return isinstance(self.key, int)


ScanRow = tuple[Target, ...]


def targets_of(page: Page, stack: Stack) -> list[Target]:
    """The page's controls whose middle is in sight. The bar's arrows move its sliders."""
    found = []
    for control in page.choices():
        seen = control.visible
        if not control.passive and not control.slide and seen.collidepoint(control.rect.center):
            x, y, w, h = stack.outward(seen)
            listed = control.window is not None
            found.append(Target(control.key, (x, y, w, h), control.label, control.radius, listed))
    return found


@lru_cache(maxsize=4)
def in_rows(targets: tuple[Target, ...]) -> tuple[ScanRow, ...]:
    """Group targets into rows to scan: the cards first, then the rest in reading order."""
    cards = [target for target in targets if target.is_card]
    others = [target for target in targets if not target.is_card]
    rows = _card_rows(cards) + _reading_rows(others)
    return tuple(tuple(row) for row in rows)


def _card_rows(cards: Sequence[Target]) -> list[list[Target]]:
    """Group cards by their rows. A ring or a scatter is cut into even bands."""
    level: dict[int, list[Target]] = defaultdict(list)
    downwards = sorted(cards, key=lambda card: (card.rect.centery, card.rect.x))
    for card in downwards:
        level[card.rect.centery].append(card)
    if len(_runs(cards, 1)) == len(level):
        return list(level.values())
    length = ceil(sqrt(len(cards)))
    bands = (downwards[start : start + length] for start in range(0, len(cards), length))
    return [sorted(band, key=lambda card: card.rect.x) for band in bands]


def _reading_rows(targets: Sequence[Target]) -> list[list[Target]]:
    """Group controls in reading order. A list or a panel comes whole before the next."""
    listed = [target for target in targets if target.in_list]
    if listed and len(listed) < len(targets):
        middle = listed[0].rect.unionall([target.rect for target in listed]).bottom
        before = [t for t in targets if not t.in_list and t.rect.top < middle]
        after = [t for t in targets if not t.in_list and t.rect.top >= middle]
        return [row for part in (before, listed, after) for row in _reading_rows(part)]
    rows: list[list[Target]] = []
    for band in _runs(targets, 1):
        columns = _runs(band, 0)
        if len(columns) == 1 or all(len(column) <= 2 for column in columns):
            rows.append([target for column in columns for target in column])
        else:
            rows += [row for column in columns for row in _reading_rows(column)]
    return rows


def _runs(targets: Sequence[Target], axis: int) -> list[list[Target]]:
    """Split targets wherever a line fits between them: down for axis 0, across for axis 1."""
    runs: list[list[Target]] = []
    end = 0
    for target in sorted(targets, key=lambda target: (target.place[axis], target.place[1 - axis])):
        start, length = target.place[axis], target.place[axis + 2]
        if not runs or start >= end - 1:
            runs.append([])
        runs[-1].append(target)
        end = max(end, start + length)
    return runs
