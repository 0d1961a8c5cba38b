"""Each instrument plays a note, such as "F#4", that lasts about so many seconds."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from synthesis.studio import RATE, Dice, Signal, band, clock, dice_for, samples

Instrument = Callable[[str, float], Signal]
# A multiple of the pitch, a level, and how much sooner than the note it dies.
Partial = tuple[float, float, float]

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_FIFTHS = ("Bb", "F", "C", "G", "D", "A", "E", "B", "F#")
_HIGHEST_PARTIAL = 11_000
_RELEASE = 0.25


def hertz(note: str) -> float:
    letter, accidental, octave = note[0], note[1:-1], int(note[-1])
    semitones = _SEMITONES_FROM_A[letter] + {"": 0, "#": 1, "b": -1}[accidental]
    return 440 * math.pow(2, octave - 4 + semitones / 12)


def fifth_above(note: str) -> str:
    """For the roots of chords, from B flat round to B."""
    name, octave = note[:-1], int(note[-1])
    fifth = _FIFTHS[_FIFTHS.index(name) + 1]
    return f"{fifth}{octave if name in ('C', 'D', 'E') else octave + 1}"


def _ring(note: str, partials: Iterable[Partial], decay: float, time: Signal) -> Signal:
    """The note falls to 1/e in `decay` seconds."""
    signal = np.zeros(len(time))
    for ratio, level, damping in partials:
        if (pitch := hertz(note) * ratio) < _HIGHEST_PARTIAL:
            signal += level * np.sin(math.tau * pitch * time) * np.exp(-time * damping / decay)
    return signal


def _shape(signal: Signal, attack: float) -> Signal:
    """A longer attack is a softer touch. The end is damped, as by a hand."""
    time = np.arange(len(signal)) / RATE
    damper = np.sin(np.pi / 2 * np.minimum(1, time[::-1] / _RELEASE)) ** 2
    shaped: Signal = signal * -np.expm1(-time / attack) * damper
    return shaped


def _struck(note: str, seconds: float, partials: Iterable[Partial], attack: float) -> Signal:
    return _shape(_ring(note, partials, seconds / 4, clock(seconds + _RELEASE)), attack)


def chime(note: str, seconds: float) -> Signal:
    """The slightly detuned partials beat against their neighbours, which makes it shimmer."""
    partials = (
        (1, 1, 1), (1.003, 0.18, 0.8), (2, 0.32, 1.5), (2.005, 0.08, 1.2), (3, 0.1, 2.4),
        (4.02, 0.13, 4), (6.8, 0.025, 10),
    )  # fmt: skip
    return _struck(note, seconds, partials, 0.0012)


def marimba(note: str, seconds: float) -> Signal:
    partials = ((1, 1, 1), (2, 0.2, 1.8), (3.98, 0.2, 4), (9.2, 0.015, 10))
    return _struck(note, seconds, partials, 0.002)


def wood(note: str, seconds: float) -> Signal:
    return _struck(note, seconds, ((1, 1, 1.5), (1.58, 0.3, 2.4), (2.71, 0.2, 3.6)), 0.0006)


def vibraphone(note: str, seconds: float) -> Signal:
    time = clock(seconds + _RELEASE)
    partials = ((1, 1, 1), (2, 0.12, 1.6), (3, 0.03, 3), (4, 0.16, 5), (10, 0.012, 22))
    motor = 1 - 0.13 * np.sin(np.pi * 4.5 * time) ** 2
    return _shape(_ring(note, partials, 1.1, time) * motor, 0.002)


def harp(note: str, seconds: float) -> Signal:
    """A string plucked near a fifth of its length. Its higher harmonics die first."""
    partials = [(n, 1.4 * math.sin(0.22 * math.pi * n) / n**1.4, n**0.8) for n in range(1, 13)]
    return _struck(note, seconds, partials, 0.0015)


def bass(note: str, seconds: float) -> Signal:
    """Strong overtones let a small speaker suggest the pitch that it cannot play."""
    partials = ((1, 1, 1), (2, 0.6, 1.3), (3, 0.3, 1.9), (4, 0.15, 2.6), (5, 0.07, 3.5))
    return _shape(_ring(note, partials, 1.2, clock(seconds + _RELEASE)), 0.007)


def piano(note: str, seconds: float) -> Signal:
    """An electric piano: a tone that bends its own phase, less and less, and so mellows."""
    time = clock(seconds + _RELEASE)
    phase = math.tau * hertz(note) * time
    brightness = 0.45 + 1.1 * np.exp(-time / 0.35)
    tone = np.sin(phase + brightness * np.sin(phase)) + 0.2 * np.sin(1.002 * phase)
    return _shape(tone * np.exp(-time / (0.6 * seconds)), 0.003)


def horn(note: str, seconds: float) -> Signal:
    """Two soft horns in unison. As in brass, the higher harmonics speak later."""
    time = clock(seconds + _RELEASE / 2)
    breath = -np.expm1(-time / 0.014) * (0.7 + 0.3 * np.exp(-time / 0.1))
    vibrato = 0.25 * np.minimum(1, time / 0.6) * np.sin(math.tau * 5.3 * time)
    signal = np.zeros(len(time))
    for tuning, level in ((1, 0.7), (1.003, 0.3)):
        phase = math.tau * hertz(note) * tuning * time + vibrato
        for n in range(1, 9):
            signal += level * np.sin(n * phase) * breath**n / n
    return _shape(signal, 0.002)


def banjo(note: str, seconds: float) -> Signal:
    """A string plucked near its end, over a skin that soon soaks it up."""
    partials = [(n, 1.7 * math.sin(0.13 * math.pi * n) / n**1.1, n**0.6) for n in range(1, 13)]
    return _struck(note, min(seconds, 0.8), partials, 0.001)


def harpsichord(note: str, seconds: float) -> Signal:
    """A quilled string, whose high harmonics last."""
    partials = [(n, 1.2 * math.sin(0.16 * math.pi * n) / n, n**0.3) for n in range(1, 13)]
    return _shape(_ring(note, partials, 0.5, clock(seconds + _RELEASE / 2)), 0.001)


def music_box(note: str, seconds: float) -> Signal:
    """A steel tooth, which rings on however short the note."""
    partials = ((1, 1, 1), (2, 0.1, 1.5), (6.27, 0.1, 7))
    return _struck(note, max(seconds, 1.6), partials, 0.001)


def steel_pan(note: str, seconds: float) -> Signal:
    partials = ((1, 1.1, 1), (2.004, 0.7, 0.9), (3.01, 0.25, 1.6), (4.03, 0.08, 2.5))
    return _struck(note, max(seconds, 0.6), partials, 0.004)


def _blown(
    note: str, seconds: float, harmonics: Iterable[float], attack: float, vibrato: float
) -> Signal:
    """A held tone, from the level of each harmonic. Its vibrato grows as it is held."""
    time = clock(seconds + _RELEASE / 4)
    wobble = vibrato * np.minimum(1, time / 0.5) * np.sin(math.tau * 5.1 * time)
    phase = math.tau * hertz(note) * time + wobble
    signal = np.zeros(len(time))
    for n, level in enumerate(harmonics, 1):
        signal += level * np.sin(n * phase)
    return _shape(signal * (0.7 + 0.3 * np.exp(-time / 0.2)), attack)


def flute(note: str, seconds: float) -> Signal:
    return _blown(note, seconds, (0.8, 0.19, 0.07, 0.015), 0.025, 0.7)


def clarinet(note: str, seconds: float) -> Signal:
    """A closed pipe has little but odd harmonics."""
    return _blown(note, seconds, (0.85, 0.03, 0.4, 0.05, 0.16, 0.03, 0.05), 0.018, 0.2)


def panpipes(note: str, seconds: float) -> Signal:
    """Each note starts with a puff of breath."""
    tone = _blown(note, seconds, (0.85, 0.03, 0.15, 0, 0.03), 0.03, 0.9)
    puff = paper(dice_for(note), 0.06, 2 * hertz(note), hertz(note), 0.25)
    tone[: len(puff)] += 0.5 * puff
    return tone


def accordion(note: str, seconds: float) -> Signal:
    """Two reeds, whose tunings drift in and out of step."""
    reed = (0.48, 0.28, 0.2, 0.1, 0.07, 0.04, 0.02)
    steady, wavering = (_blown(note, seconds, reed, 0.03, vibrato) for vibrato in (0, 1.2))
    return steady + 0.5 * wavering


def _glide(note: str, seconds: float, start: float, settling: float) -> Signal:
    """A dying tone that slides to its pitch from `start` times that, in `settling` seconds."""
    time = clock(seconds + _RELEASE)
    pitch = hertz(note) * (1 + (start - 1) * np.exp(-time / settling))
    tone = np.sin(math.tau * np.cumsum(pitch) / RATE)
    return _shape(tone * np.exp(-4 * time / seconds), 0.001)


def drum(note: str, seconds: float) -> Signal:
    """A skin is tightest as it is hit."""
    return _glide(note, seconds, 1.5, 0.012)


def bubble(note: str, seconds: float) -> Signal:
    return _glide(note, min(seconds, 0.3), 0.55, 0.02)


def paper(dice: Dice, seconds: float, start: float, end: float, crest: float) -> Signal:
    """Noise in a band that glides from `start` to `end` Hz, loudest `crest` of the way in."""
    along = np.linspace(0, 1, samples(seconds))
    noise = dice.standard_normal(len(along))
    first, last = (band(noise, centre / 1.3, centre * 1.3) for centre in (start, end))
    glide = first / first.std() * (1 - along) + last / last.std() * along
    swell = np.where(
        along < crest, np.sin(np.pi / 2 * along / crest) ** 2, ((1 - along) / (1 - crest)) ** 3
    )
    rustle: Signal = 0.3 * glide * swell
    return rustle


def shaker(note: str, seconds: float) -> Signal:
    """Seeds in a gourd. The note is the middle of their hiss."""
    return paper(dice_for(note), seconds, hertz(note), hertz(note), 0.15)
