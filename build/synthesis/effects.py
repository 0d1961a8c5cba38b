"""The effects that modes share. All are in C major, so that sounds which overlap agree."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from synthesis.instruments import Instrument, chime, harp, horn, marimba, paper, piano, wood
from synthesis.studio import (
    Dice,
    Part,
    Signal,
    dice_for,
    fade_ends,
    from_decibels,
    limit,
    loudness,
    mix,
    reverberation,
    samples,
    vary,
)

# Three effects and the music can play at once, and must stay under full scale together.
PEAK = 0.28

# Each effect's number of takes, its loudness in decibels below full scale, and its recipe.
Effects = dict[str, tuple[int, float, Callable[[Dice], Signal]]]

# For each length of streak, a run and the chord under it. Each run starts and ends higher than
# the last and has one more note, and the chords make a cadence that comes home at six.
_STREAKS = {
    1: ("C5 G5", "E4 G4"),
    2: ("D5 G5 B5", "D4 G4 B4"),
    3: ("E5 G5 C6 E6", "E4 G4 C5"),
    4: ("F5 A5 C6 F6 A6", "F3 F4 A4 C5"),
    5: ("G5 B5 D6 G6 A6 B6", "G3 D4 G4 B4 D5"),
    6: ("A5 C6 D6 E6 G6 A6 C7", "C3 C4 G4 C5 E5 G5"),
}


def play(
    instrument: Instrument, notes: str, at: float, level: float, lasts: float, gap: float = 0.008
) -> list[Part]:
    """Notes one after another. The usual gap is so short that they are a chord."""
    return [
        (at + step * gap, level, instrument(note, lasts)) for step, note in enumerate(notes.split())
    ]


def in_room(dice: Dice, seconds: float, parts: list[Part], wet: float = 0.25) -> Signal:
    tail = 0.9
    dry = mix(seconds + tail, parts)
    dry[samples(seconds) :] = 0  # so that the room's answer does not wrap round to the start
    return (dry + wet * reverberation(dice, dry, tail))[: samples(seconds)]


def snap(dice: Dice) -> Signal:
    """A card landing: the flick of its edge, and the felt under it."""
    tone = vary(dice, 0.16)
    edge = paper(dice, 0.03, 2800 * tone, 1600 * tone, 0.06)
    felt = paper(dice, 0.06, 800 * tone, 480 * tone, 0.06)
    return mix(0.065, [(0, 0.8, edge), (0.001, 1.1, felt)])


def deal(dice: Dice) -> Signal:
    parts = [(0.0, 0.14, paper(dice, 0.88, 1200, 2200, 0.55))]
    for along in np.linspace(0, 1, 17):
        # A hand gathers speed, then slows for the last cards.
        start = along * 0.74 * vary(dice, 0.008) + 0.04 * math.sin(math.tau * along)
        level = (0.65 + 0.35 * math.sin(math.pi * along)) * vary(dice, 0.2)
        parts.append((start, level, snap(dice)))
    return in_room(dice, 0.92, parts, 0.12)


def flip(dice: Dice) -> Signal:
    tone = vary(dice, 0.14)
    parts = [
        (0, 0.7, paper(dice, 0.025, 2200 * tone, 1600 * tone, 0.08)),
        (0, 0.4, paper(dice, 0.17, 800 * tone, 2600 * tone, 0.4)),
        (0.105 * vary(dice, 0.1), 0.9, snap(dice)),
    ]
    return in_room(dice, 0.22, parts, 0.1)


def peek(dice: Dice) -> Signal:
    """A spread of cards turned over in one stroke, under a rising harp."""
    parts = [(0.0, 0.7, paper(dice, 0.7, 800, 3000, 0.55))]
    parts += [(0.03 * card, 0.6 * vary(dice, 0.3), snap(dice)) for card in range(16)]
    parts += play(harp, "G4 A4 C5 D5 E5 G5 A5 C6 D6", 0, 0.2, 0.7, gap=0.055)
    return in_room(dice, 0.95, parts)


def tap(dice: Dice, note: str, seconds: float) -> Signal:
    parts = [
        (0, 1, wood(note, seconds * vary(dice, 0.15))),
        (0, 0.35, marimba(note, seconds * 0.8)),
        (0, 0.9, paper(dice, 0.012, 2400, 1600, 0.15)),
    ]
    return mix(seconds, parts)


def turn(dice: Dice) -> Signal:
    """Two light knocks on one note, so that it is taken for neither a pair nor a miss."""
    parts = play(marimba, "D5", 0, 0.7, 0.2)
    parts += play(marimba, "D5", 0.11 * vary(dice, 0.1), 1, 0.35) + play(harp, "G4", 0, 0.25, 0.4)
    return in_room(dice, 0.4, parts, 0.18)


def miss(dice: Dice) -> Signal:
    """A falling third on a soft mallet: a shrug rather than a buzzer."""
    parts = play(marimba, "C5", 0, 1, 0.26)
    parts += play(marimba, "A4", 0.14 * vary(dice, 0.12), 0.85 * vary(dice, 0.1), 0.4)
    return in_room(dice, 0.5, parts, 0.18)


def streak(dice: Dice, length: int) -> Signal:
    """A single pair is a streak of one."""
    notes, chord = _STREAKS[length]
    run, _, top = notes.rpartition(" ")
    gap = 0.088 * 0.89 ** (length - 1) * vary(dice, 0.06)
    arrival = gap * length
    parts = play(chime, run, 0, 0.85 * vary(dice, 0.08), 0.5, gap)
    parts += play(marimba, run, 0, 0.25, 0.3, gap)
    parts += play(chime, top, arrival, 0.9, 0.7 + 0.06 * length)
    parts += play(piano, chord, 0, 0.2, 0.5 + 0.06 * length)
    if length >= 3:
        parts += play(harp, chord, arrival, 0.05 * length, 0.9, gap=0.012)
    if length >= 5:
        echo = " ".join(notes.split()[-3:])
        parts += play(chime, echo, arrival + 0.14, 0.22, 0.4, gap=0.07)
    return in_room(dice, 0.7 + 0.08 * length, parts, 0.2 + 0.02 * length)


def cpu_pair(dice: Dice) -> Signal:
    """A pair's rise, but a smaller one, in wood rather than bells."""
    parts = play(marimba, "C5 E5", 0, 1, 0.45, gap=0.09 * vary(dice, 0.1))
    return in_room(dice, 0.55, parts + play(piano, "G4", 0, 0.25, 0.35))


def hint(dice: Dice) -> Signal:
    parts = play(chime, "A5", 0, 0.8, 0.7) + play(chime, "D6", 0.16, 0.6, 0.9)
    return in_room(dice, 0.9, parts, 0.4)


def star(dice: Dice) -> Signal:
    parts = play(chime, "G6 C7", 0, 0.6, 0.5, gap=0.045) + play(marimba, "C6", 0, 0.7, 0.3)
    return in_room(dice, 0.6, parts + play(harp, "E5", 0, 0.4, 0.4), 0.3)


def clinch(dice: Dice) -> Signal:
    """Three chords that climb to the home key from outside it, which no streak does."""
    parts = []
    for at, lasts, chord, top in (
        (0, 0.12, "Ab4 C5 Eb5", "Ab5"),
        (0.16, 0.12, "Bb4 D5 F5", "Bb5"),
        (0.32, 0.7, "C5 E5 G5", "C6"),
    ):
        parts += play(horn, chord, at, 0.3, lasts, gap=0.003)
        parts += play(chime, top, at, 0.6, 0.2 + lasts)
    parts += play(harp, "C3 C4 G4", 0.32, 0.35, 1.2)
    parts += play(chime, "E6 G6 C7", 0.48, 0.2, 0.5, gap=0.07)
    return in_room(dice, 1.2, parts, 0.3)


def last_pair(dice: Dice) -> Signal:
    """A harp's sweep that lands on a full close."""
    parts = play(harp, "G4 B4 D5 F5 G5 B5", 0, 0.55, 0.4, gap=0.045)
    parts += play(chime, "G5", 0, 0.5, 0.4)
    parts += play(piano, "C4 G4 C5 E5", 0.29, 0.25, 0.8)
    parts += play(chime, "C6 E6", 0.29, 0.6, 1.1, gap=0.015)
    parts += play(chime, "G6", 0.5, 0.2, 0.6)
    return in_room(dice, 1.2, parts, 0.3)


def win(dice: Dice) -> Signal:
    parts = play(chime, "G4 C5 E5 G5", 0, 0.7, 0.5, gap=0.09)
    parts += play(piano, "C4 E4 G4", 0, 0.2, 0.35)
    parts += play(chime, "A5 B5", 0.45, 0.75, 0.4, gap=0.18)
    parts += play(piano, "F4 A4 C5", 0.45, 0.22, 0.15) + play(piano, "F4 G4 D5", 0.63, 0.22, 0.15)
    parts += play(chime, "C6", 0.81, 1, 1.5) + play(piano, "E4 G4 C5 E5", 0.81, 0.24, 1.1)
    parts += play(harp, "C3 C4 G4 C5 E5 G5", 0.81, 0.25, 1.6, gap=0.025)
    parts += play(chime, "E6 G6 C7", 1.08, 0.2, 0.8, gap=0.09)
    return in_room(dice, 2.2, parts, 0.3)


def best(dice: Dice) -> Signal:
    """A fanfare for horns: a triplet call, its answer, and a held chord."""
    parts = []
    for at, lasts, chord in (
        (0, 0.07, "G4 C5 E5"),
        (0.12, 0.07, "G4 C5 E5"),
        (0.24, 0.07, "G4 C5 E5"),
        (0.36, 0.3, "C5 E5 G5"),
        (0.72, 0.14, "C5 F5 A5"),
        (0.9, 0.14, "D5 F5 B5"),
        (1.08, 0.9, "C5 E5 G5 C6"),
    ):
        parts += play(horn, chord, at, 0.4, lasts, gap=0.003)
        parts += play(chime, chord.split()[-1], at, 0.4, 0.25 + lasts)
    parts += play(harp, "C4", 0.36, 0.4, 0.6) + play(harp, "C3 G3 C4", 1.08, 0.45, 1.6)
    parts += play(chime, "C6 E6 G6 C7 G6 C7", 1.26, 0.25, 0.7, gap=0.09)
    return in_room(dice, 2.5, parts, 0.3)


def draw(dice: Dice) -> Signal:
    """Two phrases, one the other's mirror, that end level."""
    parts = play(chime, "C5 G5", 0, 0.8, 0.5, gap=0.13)
    parts += play(marimba, "G5 D5", 0.34, 0.8, 0.4, gap=0.13)
    parts += play(piano, "E4 G4", 0, 0.2, 0.3) + play(piano, "D4 B4", 0.34, 0.2, 0.3)
    parts += play(chime, "C5 E5", 0.68, 0.55, 1) + play(harp, "C4 G4 C5", 0.68, 0.3, 1.1)
    return in_room(dice, 1.6, parts, 0.3)


def loss(dice: Dice) -> Signal:
    """It steps down, then turns up again to rest on a warm major chord."""
    parts = play(marimba, "E5 D5 C5", 0, 0.7, 0.6, gap=0.2)
    parts += play(piano, "F4 A4", 0, 0.22, 0.55)
    parts += play(piano, "C4 G4 C5", 0.66, 0.22, 0.9, gap=0.025)
    parts += play(marimba, "E5", 0.7, 0.6, 1) + play(chime, "G5", 0.9, 0.25, 0.9)
    return in_room(dice, 1.8, parts, 0.3)


EFFECTS: Effects = {
    "button": (3, -36, partial(tap, note="G5", seconds=0.09)),
    "count": (3, -39, partial(tap, note="E6", seconds=0.05)),
    "deal": (2, -28, deal),
    "flip": (4, -33, flip),
    "peek": (1, -26, peek),
    "turn": (2, -32, turn),
    "miss": (3, -29, miss),
    "hint": (1, -29, hint),
    "cpupair": (2, -26.5, cpu_pair),
    "pair": (3, -23, partial(streak, length=1)),
    **{f"streak{n}": (1, -23.8 + 0.8 * n, partial(streak, length=n)) for n in range(2, 7)},
    "clinch": (1, -19, clinch),
    "lastpair": (1, -19.5, last_pair),
    "star": (1, -25, star),
    "win": (1, -18.5, win),
    "best": (1, -18.5, best),
    "draw": (1, -22, draw),
    "loss": (1, -24, loss),
}


def takes_of(effects: Effects) -> Iterator[tuple[str, Signal]]:
    """Every take of every effect, with its file's stem."""
    for name, (takes, decibels, make) in effects.items():
        for take in range(1, takes + 1):
            stem = f"{name}-{take}"
            signal = make(dice_for(stem))
            levelled = signal * from_decibels(decibels) / loudness(signal)
            yield stem, fade_ends(limit(levelled, PEAK))
