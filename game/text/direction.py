"""Unicode's bidirectional algorithm, for cleaned text: that has no embeddings or overrides.

A character's level is odd if it runs right to left, and higher the deeper it is nested.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from bidi import algorithm
from bidi.mirror import MIRRORED

from game.text.writing import CLOSE, OPEN, writing_of

_WEAK_OR_STRONG = ("L", "R", "AL", "EN", "AN", "ES", "ET", "CS")
_SIDE = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def levels(characters: Sequence[str], right_to_left: bool) -> list[int]:
    """Return each character's level, in a paragraph that runs the given way."""
    isolates = list(_isolates(characters))
    outer = list(characters)
    for part in isolates:
        outer[part] = " " * len(outer[part])
    found = _resolved(outer, right_to_left)
    for part in isolates:
        turned = writing_of("".join(characters[part])).right_to_left
        deeper = 0 if turned and not right_to_left else 2
        found[part] = [level + deeper for level in _resolved(characters[part], turned)]
    return found


def _isolates(characters: Sequence[str]) -> Iterator[slice]:
    """The parts between direction marks. One may start or end on another line."""
    start, is_open = 0, False
    for index, character in enumerate(characters):
        if character == CLOSE:
            yield slice(start, index)
        if character in (OPEN, CLOSE):
            start, is_open = index + 1, character == OPEN
    if is_open:
        yield slice(start, None)


def _resolved(characters: Sequence[str], right_to_left: bool) -> list[int]:
    """The levels of characters that have no direction marks among them."""
    kinds = [unicodedata.bidirectional(character[0]) for character in characters]
    if not right_to_left and {"R", "AL", "AN"}.isdisjoint(kinds):
        return [0] * len(kinds)
    base = "R" if right_to_left else "L"
    chars: list[dict[str, Any]] = [
        {"type": kind if kind in _WEAK_OR_STRONG else "ON", "level": int(right_to_left)}
        for kind in kinds
    ]
    line = {"chars": chars, "runs": [{"sor": base, "eor": base, "start": 0, "length": len(chars)}]}
    algorithm.resolve_weak_types(line)
    # The library's steps predate the rule that both brackets of a pair run the same way.
    sides = [_SIDE.get(char["type"]) for char in chars]
    for pair in sorted(_bracket_pairs(characters)):
        if side := _side_of_brackets(sides, *pair, base):
            for index in pair:
                sides[index] = chars[index]["type"] = side
    algorithm.resolve_neutral_types(line, debug=False)
    algorithm.resolve_implicit_levels(line, debug=False)
    return [char["level"] for char in chars]


def left_to_right(levels: Sequence[int]) -> list[int]:
    """The indices of things at these levels, in the order that they are drawn."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        deep = [own >= level for own in levels]
        order = [
            index
            for turned, stretch in groupby(order, deep.__getitem__)
            for index in (reversed(list(stretch)) if turned else stretch)
        ]
    return order


def _bracket_pairs(characters: Sequence[str]) -> Iterator[tuple[int, int]]:
    opened: list[tuple[str, int]] = []
    for index, character in enumerate(characters):
        sign = character[0]
        if unicodedata.category(sign) == "Ps" and sign in MIRRORED:
            opened.append((MIRRORED[sign], index))
            continue
        for depth in reversed(range(len(opened))):
            closer, start = opened[depth]
            if sign == closer:
                yield start, index
                del opened[depth:]
                break


def _side_of_brackets(sides: list[str | None], start: int, end: int, base: str) -> str | None:
    inside = set(sides[start + 1 : end]) - {None}
    if not inside:
        return None
    if base in inside:
        return base
    return next(filter(None, reversed(sides[:start])), base)
