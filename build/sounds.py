"""Synthesise the game's sounds: `python build/sounds.py [FOLDER]`."""

import argparse
import math
import random
import struct
import wave
from collections.abc import Iterable, Iterator
from pathlib import Path

RATE = 44_100
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
# Under a third of full scale, so that any three sounds can play together without clipping.
LOUDEST = 0.32

Signal = list[float]
# Each partial is a multiple of the pitch, a level, and how much sooner than the note it dies.
Timbre = tuple[tuple[float, float, float], ...]

# The slightly detuned partials beat against their neighbours, which makes the chime shimmer.
CHIME: Timbre = (
    (1, 1, 1), (1.004, 0.16, 0.8), (2, 0.3, 1.5), (2.006, 0.07, 1.2), (3, 0.08, 2.4),
    (4.02, 0.14, 3.6), (6.8, 0.025, 9),
)  # fmt: skip
MARIMBA: Timbre = ((1, 1, 1), (2, 0.16, 1.8), (3.98, 0.13, 4), (9.2, 0.012, 10))
WOOD: Timbre = ((1, 1, 1), (1.58, 0.3, 1.6), (2.71, 0.2, 2.4))

# Semitones from middle C. All tunes are in C major, so sounds that overlap agree.
G3, A3 = -5, -3
C4, E4, F4, G4, A4 = 0, 4, 5, 7, 9
C5, D5, E5, G5, A5 = 12, 14, 16, 19, 21
C6, E6, G6 = 24, 28, 31
STREAK_NOTES = (D5, E5, G5, A5, C6)
FIFTH = 7


def hertz(note: float) -> float:
    return 261.626 * math.pow(2, note / 12)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def vary(dice: random.Random, spread: float) -> float:
    """A factor near 1. Only `random()` is promised to be the same in every Python version."""
    return 1 + spread * (2 * dice.random() - 1)


def mix(seconds: float, parts: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Lay each (start, level, signal) on a track of the given length."""
    track = [0.0] * samples(seconds)
    for start, level, signal in parts:
        for index, value in zip(range(samples(start), len(track)), signal, strict=False):
            track[index] += level * value
    return track


def low_pass(signal: Signal, cutoff: float) -> Signal:
    step = 1 - math.exp(-math.tau * cutoff / RATE)
    level = 0.0
    result = []
    for value in signal:
        level += step * (value - level)
        result.append(level)
    return result


def strike(note: float, timbre: Timbre, decay: float, attack: float = 0.002) -> Signal:
    """A struck bar, falling to 1/e in `decay` seconds. A longer attack is a softer mallet."""
    signal = [0.0] * samples(decay * 10)
    for ratio, level, damping in timbre:
        turn = math.tau * hertz(note) * ratio / RATE
        fall = damping / (decay * RATE)
        for index in range(min(len(signal), round(12 / fall))):
            signal[index] += level * math.sin(turn * index) * math.exp(-fall * index)
    return [value * -math.expm1(-index / (attack * RATE)) for index, value in enumerate(signal)]


def paper(dice: random.Random, seconds: float, start: float, end: float, crest: float) -> Signal:
    """Noise in a band that glides from `start` to `end` Hz, loudest `crest` of the way in."""
    count = samples(seconds)
    low = band = 0.0
    signal = []
    for index in range(count):
        along = index / count
        tuning = 2 * math.sin(math.pi * start * math.pow(end / start, along) / RATE)
        low += tuning * band
        band += tuning * (2 * dice.random() - 1 - low - 0.9 * band)
        if along < crest:
            swell = math.sin(math.pi / 2 * along / crest) ** 2
        else:
            swell = ((1 - along) / (1 - crest)) ** 3
        signal.append(band * swell)
    return low_pass(signal, 5000)


def room(signal: Signal) -> Signal:
    """A little dark reverberation, from echoes whose delays share no factor."""
    dark = low_pass(signal, 2500)
    result = list(signal)
    for delay in (1051, 1327, 1637, 1949, 2311, 2729):
        echo = [0.0] * len(signal)
        for index in range(delay, len(signal)):
            echo[index] = dark[index - delay] - 0.62 * echo[index - delay]
            result[index] += 0.045 * echo[index]
    return result


def finish(signal: Signal, peak: float) -> Signal:
    """Fade both ends to silence, take out any offset and set the level."""
    count = len(signal)
    rise, fall = samples(0.002), count // 4
    window = [
        math.sin(math.pi / 2 * min(1, index / rise, (count - 1 - index) / fall)) ** 2
        for index in range(count)
    ]
    offset = sum(value * gain for value, gain in zip(signal, window, strict=True)) / sum(window)
    faded = [(value - offset) * gain for value, gain in zip(signal, window, strict=True)]
    scale = peak / max(map(abs, faded))
    return [value * scale for value in faded]


def snap(dice: random.Random) -> Signal:
    """A card landing: the flick of its edge, and the felt under it."""
    tone = vary(dice, 0.16)
    return mix(
        0.06,
        [
            (0, 1, paper(dice, 0.03, 3000 * tone, 1700 * tone, 0.07)),
            (0.002, 1.5, paper(dice, 0.055, 520 * tone, 260 * tone, 0.08)),
        ],
    )


def deal(dice: random.Random) -> Signal:
    cards = 17
    parts = [(0.0, 0.13, paper(dice, 0.88, 1300, 2300, 0.55))]
    for card in range(cards):
        along = card / (cards - 1)
        # A hand gathers speed, then slows for the last cards.
        start = 0.012 + 0.74 * along + 0.04 * math.sin(math.tau * along) + 0.008 * dice.random()
        level = (0.6 + 0.4 * math.sin(math.pi * along)) * vary(dice, 0.2)
        parts.append((start, level, snap(dice)))
    return mix(0.9, parts)


def flip(dice: random.Random) -> Signal:
    tone = vary(dice, 0.14)
    return mix(
        0.2,
        [
            (0, 0.55, paper(dice, 0.022, 2600 * tone, 2000 * tone, 0.15)),
            (0, 0.55, paper(dice, 0.17, 900 * tone, 2900 * tone, 0.4)),
            (0.105 * vary(dice, 0.1), 0.9, snap(dice)),
        ],
    )


def chime(dice: random.Random, note: int, sparkle: float) -> Signal:
    """Two notes a fifth apart. Variants keep the pitch, so that a streak always rises from it."""
    gap = 0.085 * vary(dice, 0.14)
    parts = [
        (0, 0.75 * vary(dice, 0.12), strike(note, CHIME, 0.12)),
        (0, 0.3, strike(note - 12, MARIMBA, 0.1)),
        (gap, 1, strike(note + FIFTH, CHIME, 0.17 * vary(dice, 0.1))),
        (2 * gap, sparkle, strike(note + 12, CHIME, 0.13)),
    ]
    return room(mix(0.75, parts))


def miss(dice: random.Random) -> Signal:
    """A falling third on a soft mallet: a shrug rather than a buzzer."""
    parts = [
        (0, 1, strike(G4, MARIMBA, 0.06, 0.007)),
        (0.13 * vary(dice, 0.15), 0.85 * vary(dice, 0.1), strike(E4, MARIMBA, 0.08, 0.009)),
    ]
    return room(mix(0.45, parts))


def turn(dice: random.Random) -> Signal:
    parts = [
        (0, 1, strike(C5, MARIMBA, 0.05 * vary(dice, 0.2), 0.01)),
        (0, 0.4 * vary(dice, 0.3), strike(G4, MARIMBA, 0.06, 0.01)),
    ]
    return mix(0.26, parts)


def tap(dice: random.Random, note: int, seconds: float) -> Signal:
    parts = [
        (0, 1, strike(note * vary(dice, 0.025), WOOD, seconds / 6, 0.001)),
        (0, 0.8, paper(dice, 0.012, 2600, 1800, 0.2)),
    ]
    return mix(seconds, parts)


def tune(seconds: float, timbre: Timbre, score: list[tuple[float, float, int, float]]) -> Signal:
    """Play each (start, level, note, decay)."""
    parts = [(at, level, strike(note, timbre, decay, 0.004)) for at, level, note, decay in score]
    return room(mix(seconds, parts))


def win() -> Signal:
    run = [(0.09 * step, 0.75, note, 0.13) for step, note in enumerate((G4, C5, E5, G5))]
    lift = [(0.45, 0.7, E5, 0.09), (0.45, 0.35, G3, 0.12), (0.54, 0.8, G5, 0.1)]
    chord = [(0.72 + 0.012 * step, 0.4, note, 0.36) for step, note in enumerate((C4, G4, E5))]
    top = [(0.75, 0.9, C6, 0.36), (0.99, 0.2, E6, 0.22), (1.08, 0.16, G6, 0.24)]
    return tune(2, CHIME, run + lift + chord + top)


def draw() -> Signal:
    """Two answering phrases that end level."""
    call = [(0, 0.8, C5, 0.12), (0.13, 0.8, G5, 0.12), (0.32, 0.8, G5, 0.1), (0.45, 0.7, D5, 0.1)]
    rest = [(0.62, 0.4, C4, 0.24), (0.63, 0.4, G4, 0.24), (0.64, 0.7, C5, 0.24)]
    return tune(1.4, CHIME, call + rest)


def loss() -> Signal:
    """It steps down, but comes to rest on a warm major chord."""
    fall = [(0, 0.8, C5, 0.14), (0.2, 0.75, A4, 0.14), (0.2, 0.3, A3, 0.16), (0.4, 0.7, F4, 0.14)]
    rest = [(0.66 + 0.03 * step, 0.42, note, 0.25) for step, note in enumerate((G3, C4, E4, G4))]
    return tune(1.5, MARIMBA, fall + rest)


def sounds() -> Iterator[tuple[str, Signal]]:
    """Every sound with its file's stem."""
    for name, variants, peak, make in (
        ("deal", 2, 0.26, deal),
        ("flip", 4, 0.24, flip),
        ("pair", 3, 0.29, lambda dice: chime(dice, C5, 0.1)),
        ("miss", 3, 0.14, miss),
        ("turn", 2, 0.055, turn),
        ("button", 3, 0.15, lambda dice: tap(dice, D5, 0.08)),
        ("count", 3, 0.08, lambda dice: tap(dice, G6, 0.035)),
    ):
        for variant in range(1, variants + 1):
            stem = f"{name}-{variant}"
            yield stem, finish(make(random.Random(stem)), peak)
    for length, note in enumerate(STREAK_NOTES, start=2):
        stem = f"streak{length}-1"
        yield stem, finish(chime(random.Random(stem), note, 0.08 * length), 0.3)
    yield "win-1", finish(win(), LOUDEST)
    yield "draw-1", finish(draw(), 0.26)
    yield "loss-1", finish(loss(), 0.22)


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(x * 32767) for x in signal)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the game's sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="where to write")
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for stem, signal in sounds():
        write(folder / f"{stem}.wav", signal)


if __name__ == "__main__":
    main()
