"""Recognising a picture that has been saved again, or retouched."""

import bisect
import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from game.decks.pictures.reduced import opened

_CLOSE_LOOKS = 3  # for each new picture, which keeps a deck of look-alikes quick
# These are in levels of 255. Saving again changes a picture's mean by up to _DRIFT, a quarter of
# it by _QUARTER_DRIFT, and a pixel of its thumbnail by _THUMBNAIL_DRIFT.
_DRIFT, _QUARTER_DRIFT, _THUMBNAIL_DRIFT = 2, 3, 12
_BIN = 8  # the width of the index's bins

# A much smaller picture has lost the detail that might tell it from another.
_MOST_TIMES_SMALLER = 4.1
_EDGE_RADIUS = 4
_BARE_SHARE = 0.99

_RETOUCH_SIDE = 192
# The worst difference between a picture and its retouched self, as a share of their contrast.
_MOST_RETOUCH_GAP = 0.27


class _Leeway(NamedTuple):
    """What saving again may change at any one place."""

    radius: int  # of the place
    noise: int  # in levels of 255
    edge_share: float  # and this much of the strength of the edges nearby


_LIGHT = _Leeway(1, 10, 0.6)
_COLOUR = _Leeway(3, 10, 0.6)  # formats keep colour more coarsely than light
# On a bare ground, such as a flash card's, the smallest mark may be the whole point.
_LIGHT_ON_BARE_GROUND = _Leeway(1, 4, 0.25)


class _Thumbnail:
    """A few hundred levels that find the pictures which are worth a close look."""

    def __init__(self, name: str, copy: bytes) -> None:
        picture = opened(copy)
        picture.draft(None, (128, 128))
        grey = picture.convert("L").resize((16, 16), Image.Resampling.BILINEAR)
        colour = picture.convert("RGB").resize((2, 2), Image.Resampling.BOX)
        self.name = name
        self.levels = grey.tobytes() + colour.tobytes()
        self.quarters = grey.reduce(8).tobytes()
        self.is_plain = max(grey.tobytes()) - min(grey.tobytes()) <= 1

    @property
    def bin(self) -> tuple[int, ...]:
        return tuple(level // _BIN for level in self.quarters)

    def nearby_bins(self) -> Iterator[tuple[int, ...]]:
        """Yield each bin that another saving of this picture could be in."""
        drifts = (-_QUARTER_DRIFT, _QUARTER_DRIFT)
        return itertools.product(*({(at + by) // _BIN for by in drifts} for at in self.quarters))

    def is_near(self, other: "_Thumbnail") -> bool:
        # A plain colour has nothing else to be known by, so it must be exact.
        most = 0 if self.is_plain or other.is_plain else _THUMBNAIL_DRIFT
        return all(abs(a - b) <= most for a, b in zip(self.levels, other.levels, strict=True))


class Gallery:
    """An index of different pictures. `copy_of` returns the reduced copy of a named picture."""

    def __init__(self, copy_of: Callable[[str], bytes]) -> None:
        self._copy_of = copy_of
        self._bins: dict[tuple[int, ...], list[_Thumbnail]] = defaultdict(list)

    def add(self, name: str) -> None:
        """Add a picture that is known to differ from the others."""
        thumbnail = _Thumbnail(name, self._copy_of(name))
        self._bins[thumbnail.bin].append(thumbnail)

    def find_or_add(self, name: str, copy: bytes) -> str:
        """Return the name of the same picture if the gallery has it. If not, add it as `name`."""
        new = _Thumbnail(name, copy)
        nearby = (old for place in new.nearby_bins() for old in self._bins.get(place, ()))
        levels = tuple(new.levels)
        closest = heapq.nsmallest(
            _CLOSE_LOOKS, filter(new.is_near, nearby), lambda old: math.dist(levels, old.levels)
        )
        for old in closest:
            if _are_same(opened(self._copy_of(old.name)), opened(copy)):
                return old.name
        self._bins[new.bin].append(new)
        return name


def is_retouched(before: bytes, after: bytes) -> bool:
    """Whether two copies show the same shapes, though their light or colours may differ."""
    size = _RETOUCH_SIDE, _RETOUCH_SIDE
    greys = (opened(copy).convert("L").resize(size) for copy in (before, after))
    one, other = (grey.filter(ImageFilter.BoxBlur(1)) for grey in greys)
    # Brightening burns out tones, which can then be copied one way only.
    return min(_gap_after_toning(one, other), _gap_after_toning(other, one)) <= _MOST_RETOUCH_GAP


def _gap_after_toning(grey: Image.Image, model: Image.Image) -> float:
    """Give a picture its model's tones, rank for rank, and return the worst difference left."""
    tones = model.tobytes()
    if (contrast := max(tones) - min(tones)) <= _DRIFT:
        return 1  # any picture can be toned into a plain colour
    counts = grey.histogram()
    model_ranks = list(itertools.accumulate(model.histogram()))
    ranks = zip(itertools.accumulate(counts), counts, strict=True)
    toned = grey.point([bisect.bisect_left(model_ranks, rank - count / 2) for rank, count in ranks])
    return max(ImageChops.difference(toned, model).tobytes()) / contrast


def _are_same(one: Image.Image, other: Image.Image) -> bool:
    """Whether two pictures differ only by what saving or resizing does. In doubt, they do not."""
    small, large = sorted((one, other), key=lambda picture: picture.width * picture.height)
    if not _could_be_resized(small, large):
        return False
    large = large.resize(small.size, Image.Resampling.LANCZOS)
    bands, other_bands = (picture.convert("YCbCr").split() for picture in (small, large))
    leeways = _LIGHT_ON_BARE_GROUND if _is_mostly_bare(bands[0]) else _LIGHT, _COLOUR, _COLOUR
    return all(map(_agree, bands, other_bands, leeways))


def _is_mostly_bare(band: Image.Image) -> bool:
    counts = band.reduce(4).histogram()
    return max(sum(counts[level : level + 5]) for level in range(256)) > _BARE_SHARE * sum(counts)


def _could_be_resized(small: Image.Image, large: Image.Image) -> bool:
    scale = max(small.size) / max(large.size)
    slack = max(abs(side * scale - less) for side, less in zip(large.size, small.size, strict=True))
    return scale * _MOST_TIMES_SMALLER >= 1 and slack <= 1.5


def _agree(one: Image.Image, other: Image.Image, leeway: _Leeway) -> bool:
    """Whether two bands match. The worst place decides, since an average hides one letter."""
    disputed = ImageChops.difference(one, other).point(lambda gap: gap > leeway.noise).getbbox()
    if disputed:
        margin = 2 * _EDGE_RADIUS
        left, top = (max(edge - margin, 0) for edge in disputed[:2])
        box = left, top, min(disputed[2] + margin, one.width), min(disputed[3] + margin, one.height)
        if _stands_out(one.crop(box), other.crop(box), leeway):
            return False
    return abs(ImageStat.Stat(one).mean[0] - ImageStat.Stat(other).mean[0]) <= _DRIFT


def _stands_out(one: Image.Image, other: Image.Image, leeway: _Leeway) -> bool:
    blur = ImageFilter.BoxBlur(leeway.radius)
    gaps = ImageChops.difference(one.filter(blur), other.filter(blur))
    edges = ImageChops.darker(_edges(one), _edges(other))
    allowed = edges.point(lambda strength: leeway.noise + strength * leeway.edge_share)
    return ImageChops.subtract(gaps, allowed).getbbox() is not None


def _edges(band: Image.Image) -> Image.Image:
    blur = ImageFilter.BoxBlur(_EDGE_RADIUS)
    return ImageChops.difference(band, band.filter(blur)).filter(blur)
