"""A close look at whether two copies show the same picture. In doubt, they do not."""

from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

# A much smaller picture has lost the detail that might tell it from another.
_MOST_TIMES_SMALLER = 4.1
# In levels of 255: what saving again may change on average.
_DRIFT = 2
_EDGE_RADIUS = 4


class _Leeway(NamedTuple):
    """What saving again may change at any one place."""

    radius: int  # of the place
    noise: int  # in levels of 255
    edge_share: float  # and this much of the strength of the edges nearby


_LIGHT = _Leeway(1, 10, 0.6)
# Formats keep colour more coarsely than light.
_COLOUR = _Leeway(3, 10, 0.6)
# On a bare ground, such as a flash card's, the smallest mark may be the whole point.
_LIGHT_ON_BARE_GROUND = _Leeway(1, 4, 0.25)
_BARE_SHARE = 0.99


def are_same(one: Image.Image, other: Image.Image) -> bool:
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
    """The worst place decides, since one letter is nothing in an average."""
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
