"""Plays a score as a melody over picked notes, chords, a bass and percussion."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from synthesis.instruments import Instrument, bass, fifth_above, harp, hertz, piano
from synthesis.studio import RATE, Dice, Signal, from_decibels, limit, reverberation, samples, vary

# What three effects leave of full scale, less a margin for the encoder.
PEAK = 0.15
# Enough for the instruments' highest partials.
COMPACT_RATE = RATE // 2

_COMPACT_DECIBELS = -33  # below full scale, on average
_TIMING = 0.006  # seconds by which a player may be early or late
_ROOM_SECONDS, _ROOM_LEVEL = 1.9, 0.35


@dataclass(frozen=True)
class Section:
    chords: str  # one or two to a bar, with | between bars
    melody: str  # a sign for each quaver: a note, - to hold it, or . to rest
    lead: Instrument
    picking: str  # for each quaver, which note of the chord is picked, counted upwards
    chord_level: float
    level: float


@dataclass(frozen=True)
class Percussion:
    instrument: Instrument
    note: str
    pattern: str  # one bar, where X is a hard stroke and x a soft one
    level: float


@dataclass(frozen=True)
class Band:
    """Who accompanies, and how. Patterns have a sign for each quaver of a bar, like a melody."""

    picker: Instrument = harp
    chords: Instrument = piano
    strum: str = "x - - - - - - -"
    bass_line: str = "1 - - - - 1 - -"  # 1 is the chord's root, and 5 its fifth
    bass_level: float = 0.4
    percussion: tuple[Percussion, ...] = ()
    beat: int = 2  # quavers
    swing: float = 0.1  # of a quaver, by which every second one is late

    @property
    def bar(self) -> int:
        """Its length in quavers."""
        return len(self.bass_line.split())


@dataclass(frozen=True)
class Score:
    beats_a_minute: int
    voicings: Mapping[str, str]
    sections: tuple[Section, ...]
    band: Band = Band()


@dataclass(frozen=True)
class _Note:
    instrument: Instrument
    name: str
    start: float  # in quavers, as is the length
    length: float
    level: float
    pan: float = 0  # from -1, left, to 1


def _played(pattern: str) -> Iterator[tuple[int, str, int]]:
    """The start, sign and length of each note, where - holds a note and . is a rest."""
    signs = pattern.replace("|", " ").split()
    for start, sign in enumerate(signs):
        if sign not in "-.":
            yield start, sign, 1 + len(list(takewhile("-".__eq__, signs[start + 1 :])))


def _melody(section: Section, band: Band) -> Iterator[_Note]:
    for start, sign, length in _played(section.melody):
        # Each phrase of four bars swells and sinks, and notes off the beat are lighter.
        swell = 0.85 + 0.15 * math.sin(math.pi * (start / (4 * band.bar) % 1))
        level = swell * (0.78 if start % band.beat else 1)
        # High notes sound louder than they are.
        level *= (hertz("E5") / hertz(sign)) ** 0.4
        yield _Note(section.lead, sign, start, length + 0.3, level, 0.1)


def _accompaniment(
    section: Section, band: Band, voicing: str, start: int, length: int
) -> Iterator[_Note]:
    """What is played under one chord."""
    root, *voices = voicing.split()
    # The bass is lighter when two chords share a bar.
    accent = 1 if length == band.bar else 0.9
    for step, sign, held in _played(" ".join(band.bass_line.split()[:length])):
        name = root if sign == "1" else fifth_above(root)
        yield _Note(
            bass, name, start + step, held - 0.4, band.bass_level * (0.55 if step else accent)
        )
    for step, _, held in _played(" ".join(band.strum.split()[:length])):
        for place, voice in enumerate(voices):
            level, pan = 0.2 * section.chord_level, 0.15 + 0.15 * place
            yield _Note(band.chords, voice, start + step + 0.05 * place, held - 0.3, level, pan)
    strings = voices + [f"{voice[:-1]}{int(voice[-1]) + 1}" for voice in voices]
    picks = section.picking.split()[start % band.bar :][:length]
    for step, pick, _ in _played(" ".join(picks)):
        # A string rings only until just after its chord ends.
        rings = min(7, length - step + 2)
        level = 0.3 if step % 2 else 0.36
        yield _Note(band.picker, strings[int(pick) - 1], start + step, rings, level, -0.45)


def _percussion(band: Band, start: int) -> Iterator[_Note]:
    for part in band.percussion:
        for step, sign, held in _played(part.pattern):
            level = part.level if sign == "X" else part.level / 2
            yield _Note(part.instrument, part.note, start + step, 0.6 * held, level, 0.4)


def _notes(section: Section, score: Score) -> Iterator[_Note]:
    band = score.band
    yield from _melody(section, band)
    for bar, text in enumerate(section.chords.split("|")):
        chords = text.split()
        length = band.bar // len(chords)
        for step, chord in enumerate(chords):
            start = bar * band.bar + step * length
            yield from _accompaniment(section, band, score.voicings[chord], start, length)
        yield from _percussion(band, bar * band.bar)


def perform(score: Score, dice: Dice) -> Signal:
    """A loop in stereo. Whatever still rings at its end is heard at its start."""
    quaver = 60 / score.beats_a_minute / score.band.beat
    lengths = [score.band.bar * len(section.chords.split("|")) for section in score.sections]
    track = np.zeros((2, samples(sum(lengths) * quaver)))
    for index, section in enumerate(score.sections):
        for note in _notes(section, score):
            start = sum(lengths[:index]) + note.start + score.band.swing * (int(note.start) % 2)
            signal = note.instrument(note.name, note.length * quaver)
            first = samples(start * quaver + dice.uniform(0, 2 * _TIMING))
            place = (first + np.arange(len(signal))) % track.shape[1]
            angle = math.pi / 4 * (1 + note.pan)
            level = section.level * note.level * vary(dice, 0.1)
            track[:, place] += np.outer([math.cos(angle), math.sin(angle)], level * signal)
    track += [_ROOM_LEVEL * reverberation(dice, side, _ROOM_SECONDS) for side in track]
    loop: Signal = track.T * PEAK / np.abs(track).max()
    return loop


def compact(loop: Signal) -> Signal:
    """The loop in mono at `COMPACT_RATE`, and equally loud whatever its instruments."""
    mono = loop.mean(axis=1)
    levelled = limit(mono * from_decibels(_COMPACT_DECIBELS) / mono.std(), PEAK)
    step = RATE // COMPACT_RATE
    return np.fft.irfft(np.fft.rfft(levelled) / step, len(levelled) // step)[:, np.newaxis]
