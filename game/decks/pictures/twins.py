"""Whether one picture is an edit of another: filtered, brightened or slightly cropped."""

import bisect
import cmath
import itertools
import math
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from game.decks.pictures.copies import WHOLE, Crop

_MOST_CROPPED = 0.16  # from any one edge
_CLOSE_SIDE = 192
# The worst difference that is left between twins, as a share of their contrast.
_MOST_LEFT = 0.27
# Two colours are told apart when both are this strong, and this far round the colour wheel.
_STRONG, _OTHER_HUE = 24, math.radians(28)


class Fit(NamedTuple):
    correlation: float
    crop: Crop


def best_fit(whole: Image.Image, part: Image.Image, start: Crop, side: int, step: float) -> Fit:
    """The crop of one grey picture that is most like another, both seen `side` pixels square."""
    target = tuple(_cut(part, WHOLE, side).tobytes())

    def fit(crop: Crop) -> Fit:
        return Fit(correlation(tuple(_cut(whole, crop, side).tobytes()), target), crop)

    best = fit(start)
    for size in (step, step / 2, step / 4):
        while (nudged := max(map(fit, _nudged(best.crop, size)))).correlation > best.correlation:
            best = nudged
    return best


def correlation(one: tuple[int, ...], other: tuple[int, ...]) -> float:
    """Pearson's, from `math`'s norms, which is many times faster than `statistics` has it."""
    count, sums = len(one), (sum(one), sum(other))
    spread = math.hypot(*one) ** 2 - sums[0] ** 2 / count
    other_spread = math.hypot(*other) ** 2 - sums[1] ** 2 / count
    apart = math.dist(one, other) ** 2 - (sums[0] - sums[1]) ** 2 / count
    if min(spread, other_spread) < 0.5:
        return 0
    return (spread + other_spread - apart) / (2 * math.sqrt(spread * other_spread))


def is_edit_of(whole: Image.Image, part: Image.Image, about: Crop) -> bool:
    """A close look: once crop and tones are matched, no shape and no hue may differ."""
    whole, part = (_cut(picture, WHOLE, _CLOSE_SIDE) for picture in (whole, part))
    greys = whole.convert("L"), part.convert("L")
    crop = best_fit(*greys, about, 48, 0.012).crop
    if _shapes_differ(_cut(greys[0], crop, _CLOSE_SIDE), greys[1]):
        return False
    return not _hues_differ(_cut(whole, crop, 48), _cut(part, WHOLE, 48))


def _cut(picture: Image.Image, crop: Crop, side: int) -> Image.Image:
    width, height = picture.size
    box = crop[0] * width, crop[1] * height, crop[2] * width, crop[3] * height
    return picture.resize((side, side), Image.Resampling.BILINEAR, box)


def _nudged(crop: Crop, step: float) -> list[Crop]:
    insets = crop[0], crop[1], 1 - crop[2], 1 - crop[3]
    crops = []
    for edges in ((0,), (1,), (2,), (3,), (0, 2), (1, 3), (0, 1, 2, 3)):
        for move in (step, -step):
            moved = (inset + move * (edge in edges) for edge, inset in enumerate(insets))
            left, top, right, bottom = (min(max(inset, 0), _MOST_CROPPED) for inset in moved)
            crops.append((left, top, 1 - right, 1 - bottom))
    return crops


def _shapes_differ(one: Image.Image, other: Image.Image) -> bool:
    one, other = (grey.filter(ImageFilter.BoxBlur(1)) for grey in (one, other))
    # Brightening burns out tones, which can be copied one way only.
    return min(_left_over(one, other), _left_over(other, one)) > _MOST_LEFT


def _left_over(grey: Image.Image, model: Image.Image) -> float:
    """Give a picture its model's tones, rank for rank, and find the worst difference."""
    counts = grey.histogram()
    model_ranks = list(itertools.accumulate(model.histogram()))
    ranks = zip(itertools.accumulate(counts), counts, strict=True)
    toned = grey.point([bisect.bisect_left(model_ranks, rank - count / 2) for rank, count in ranks])
    tones = model.tobytes()
    return max(ImageChops.difference(toned, model).tobytes()) / max(max(tones) - min(tones), 1)


def _hues_differ(one: Image.Image, other: Image.Image) -> bool:
    pairs = zip(_colours(one), _colours(other), strict=True)
    strong = [(a, b) for a, b in pairs if min(abs(a), abs(b)) > _STRONG]
    changed = sum(abs(cmath.phase(a / b)) > _OTHER_HUE for a, b in strong)
    return changed > len(strong) / 50


def _colours(picture: Image.Image) -> list[complex]:
    """Each pixel's place on the colour wheel, with grey in the middle."""
    data = picture.convert("YCbCr").tobytes()
    return [complex(b - 128, r - 128) for b, r in zip(data[1::3], data[2::3], strict=True)]
