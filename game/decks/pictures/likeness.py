"""Sorting pictures into the same, edited twins and different ones.

A likeness only finds the few pictures that are worth a close look, and their copies decide.
"""

import heapq
import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image, ImageOps

from game.decks.pictures.copies import WHOLE, opened
from game.decks.pictures.sameness import are_same
from game.decks.pictures.twins import best_fit, correlation, is_edit_of

_GREY, _COLOUR = (32, 32), (4, 4)
_GREY_BYTES = math.prod(_GREY)
# How many earlier pictures pass each sieve. This keeps a deck of look-alikes quick.
_SHORTLIST, _CLOSE_LOOKS = 16, 3
# In levels of 255: between likenesses of one picture, and between plain colours that look alike.
_SAME_WITHIN, _PLAIN_WITHIN = 12, 10
# Correlations: for a twin before its crop is found, and after.
_PROMISING, _CONVINCING = 0.45, 0.94
# A level as a run of up to eight bits, so that the count of unequal bits is a distance.
_AS_BITS = bytes((1 << (level * 9 // 256)) - 1 for level in range(256))


def likeness(copy: bytes) -> bytes:
    """About a kilobyte that stands for a reduced copy, and can be stored."""
    picture = opened(copy)
    picture.draft(None, (256, 256))
    grey = picture.convert("L").resize(_GREY, Image.Resampling.BILINEAR)
    return grey.tobytes() + picture.convert("RGB").resize(_COLOUR, Image.Resampling.BOX).tobytes()


class Verdict(NamedTuple):
    same_as: str | None = None  # then the picture was not added
    twins: tuple[str, ...] = ()  # earlier pictures that it should not be dealt with


class _Picture:
    def __init__(self, name: str, likeness: bytes) -> None:
        self.name = name
        self.likeness = likeness
        self.grey = Image.frombytes("L", _GREY, likeness)
        tones = self.grey.tobytes()
        self.is_plain = max(tones) - min(tones) <= 1
        outline = ImageOps.autocontrast(self.grey.resize((10, 10), Image.Resampling.BILINEAR))
        self.key = int.from_bytes((outline.tobytes() + likeness[_GREY_BYTES:]).translate(_AS_BITS))

    def gap(self, other: "_Picture") -> int:
        return max(map(abs, map(int.__sub__, self.likeness, other.likeness)))


class Gallery:
    """The different pictures so far. `copy_of` gives a named picture's copy, for a close look."""

    def __init__(self, copy_of: Callable[[str], bytes]) -> None:
        self._opened = lru_cache(_CLOSE_LOOKS + 1)(lambda name: opened(copy_of(name)))
        self._pictures: list[_Picture] = []
        self._keys: list[int] = []

    def add(self, name: str, likeness: bytes) -> Verdict:
        """Judge a picture against the earlier ones. `copy_of(name)` must already work."""
        new = _Picture(name, likeness)
        shortlist = self._shortlist(new)
        levels = tuple(likeness)
        shortlist.sort(key=lambda old: math.dist(levels, tuple(old.likeness)))
        for old in shortlist[:_CLOSE_LOOKS]:
            if self._are_same(old, new):
                return Verdict(same_as=old.name)
        tones = tuple(new.grey.tobytes())
        shortlist.sort(key=lambda old: -correlation(tones, tuple(old.grey.tobytes())))
        twins = tuple(old.name for old in shortlist[:_CLOSE_LOOKS] if self._are_twins(old, new))
        self.restore(name, likeness)
        return Verdict(twins=twins)

    def restore(self, name: str, likeness: bytes) -> None:
        """Put back, at no cost, a picture that was judged in an earlier import."""
        picture = _Picture(name, likeness)
        self._pictures.append(picture)
        self._keys.append(picture.key)

    def _shortlist(self, new: _Picture) -> list[_Picture]:
        distances = [(new.key ^ key).bit_count() for key in self._keys]
        nearest = heapq.nsmallest(_SHORTLIST, range(len(distances)), key=distances.__getitem__)
        return [self._pictures[index] for index in nearest]

    def _are_same(self, old: _Picture, new: _Picture) -> bool:
        # A plain colour has nothing else to be known by, so it must be exact.
        within = 0 if old.is_plain or new.is_plain else _SAME_WITHIN
        return old.gap(new) <= within and self._closely(are_same, old.name, new.name)

    def _are_twins(self, old: _Picture, new: _Picture) -> bool:
        if old.is_plain and new.is_plain:
            return old.gap(new) <= _PLAIN_WITHIN
        if correlation(tuple(old.grey.tobytes()), tuple(new.grey.tobytes())) < _PROMISING:
            return False
        fits = {
            (whole.name, part.name): best_fit(whole.grey, part.grey, WHOLE, 16, 0.04)
            for whole, part in ((old, new), (new, old))
        }
        (whole, part), fit = max(fits.items(), key=lambda item: item[1])
        if fit.correlation < _CONVINCING:
            return False
        return self._closely(partial(is_edit_of, about=fit.crop), whole, part)

    def _closely(
        self, compare: Callable[[Image.Image, Image.Image], bool], one: str, other: str
    ) -> bool:
        try:
            return compare(self._opened(one), self._opened(other))
        except OSError:  # a lost or spoilt copy must not cost the new picture too
            return False
