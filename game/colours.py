"""Arithmetic on colours, with luminance and contrast as WCAG 2 defines them."""

import colorsys
from bisect import bisect_left
from collections.abc import Iterable

Colour = str  # "#rrggbb"; where it is drawn, it may also carry alpha

READABLE = 4.5  # the least contrast for text
_STEPS = range(256)


def channels(colour: Colour) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:7]))


def from_channels(values: Iterable[float]) -> Colour:
    return "#" + bytes(map(round, values)).hex()


def luminance(colour: Colour) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (channel / 255 for channel in channels(colour))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Colour, other: Colour) -> float:
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    """`share` of the way from one to the other."""
    ends = zip(channels(one), channels(other), strict=True)
    return from_channels(start + (end - start) * share for start, end in ends)


def shade(colour: Colour, wanted: float) -> Colour:
    """The same hue and saturation, made lighter or darker until it has this luminance."""
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels(colour)))

    def at(step: int) -> Colour:
        values = colorsys.hls_to_rgb(hue, step / _STEPS[-1], saturation)
        return from_channels(255 * value for value in values)

    return at(bisect_left(_STEPS, min(wanted, 0.999), key=lambda step: luminance(at(step))))


def within(colour: Colour, least: float, most: float) -> Colour:
    """The colour itself if its luminance is in this range, or else the nearest shade that is."""
    now = luminance(colour)
    return colour if least <= now <= most else shade(colour, min(max(now, least), most))
