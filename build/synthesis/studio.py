"""Signals, and what is done to them: mixing, filtering, reverberation and levels."""

from collections.abc import Iterable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
Dice = np.random.RandomState  # unlike Generator, it rolls the same in every version of NumPy
# When it starts, in seconds; its level; and the sound.
Part = tuple[float, float, Signal]


def dice_for(name: str) -> Dice:
    return Dice(list(name.encode()))


def vary(dice: Dice, spread: float) -> float:
    """A factor near 1."""
    return dice.uniform(1 - spread, 1 + spread)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def from_decibels(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def mix(seconds: float, parts: Iterable[Part]) -> Signal:
    track = np.zeros(samples(seconds))
    for start, level, signal in parts:
        place = track[samples(start) :][: len(signal)]
        place += level * signal[: len(place)]
    return track


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep what lies between two frequencies, falling by 12 dB an octave outside them."""
    hertz = np.fft.rfftfreq(len(signal), 1 / RATE)
    gain = hertz**2 / np.hypot(hertz**2, low**2) / np.hypot(1, (hertz / high) ** 2)
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def reverberation(dice: Dice, signal: Signal, seconds: float) -> Signal:
    """A room's answer, which dies in `seconds`. What runs past the end comes in at the start."""
    time = clock(seconds)
    # High notes die sooner, as they do among curtains and carpets.
    room = sum(
        band(dice.standard_normal(len(time)), low, high) * level * 1000 ** (-time / lasts)
        for low, high, level, lasts in ((250, 1500, 1, seconds), (1500, 5000, 0.5, seconds / 2))
    ) * np.clip((time - 0.012) / 0.02, 0, 1)
    spectrum = np.fft.rfft(room, len(signal))
    # In the range of the tunes, the answer is on average as loud as the signal.
    hertz = np.fft.rfftfreq(len(signal), 1 / RATE)
    spectrum /= np.sqrt(np.mean(np.abs(spectrum[(hertz > 400) & (hertz < 1200)]) ** 2))
    return np.fft.irfft(np.fft.rfft(signal) * spectrum, len(signal))


def loudness(signal: Signal) -> float:
    """The root mean square of the loudest 0.4 seconds."""
    window = samples(0.4)
    energy = np.cumsum(np.pad(signal, window) ** 2)
    return float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))


def limit(signal: Signal, peak: float) -> Signal:
    """Turn the level down smoothly around anything above `peak`, so that nothing is distorted."""
    reach = samples(0.006)
    allowed = np.pad(peak / np.maximum(np.abs(signal), peak), 2 * reach, mode="edge")
    held = sliding_window_view(allowed, 2 * reach + 1).min(axis=1)
    smoothing = np.hanning(2 * reach + 1)
    limited: Signal = signal * np.convolve(held, smoothing / smoothing.sum(), "valid")
    return limited


def fade_ends(signal: Signal) -> Signal:
    """Start and end in silence, with no offset."""
    index = np.arange(len(signal))
    edges = np.minimum(index / samples(0.001), index[::-1] / (len(signal) / 4))
    window = np.sin(np.pi / 2 * np.minimum(1, edges)) ** 2
    faded: Signal = (signal - np.average(signal, weights=window)) * window
    return faded
