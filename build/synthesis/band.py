"""Plays a score in four-four time on a lead instrument, harp, electric piano and bass."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from synthesis.instruments import Instrument, bass, harp, hertz, piano
from synthesis.studio import Dice, Signal, reverberation, samples, vary

# What three effects leave of full scale, less a margin for the encoder.
PEAK = 0.15

_BAR = 8  # quavers
_SWING = 0.1  # of a quaver, by which every second one is late
_TIMING = 0.006  # seconds by which a player may be early or late
_ROOM_SECONDS, _ROOM_LEVEL = 1.9, 0.35


@dataclass(frozen=True)
class Section:
    chords: str  # one or two to a bar, with | between bars
    melody: str  # a sign for each quaver: a note, - to hold it, or . to rest
    lead: Instrument
    picking: str  # for each quaver, which note of the chord the harp plays, counted upwards
    piano_level: float
    level: float


@dataclass(frozen=True)
class Score:
    beats_a_minute: int
    voicings: Mapping[str, str]
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class _Note:
    instrument: Instrument
    name: str
    start: float  # in quavers, as is the length
    length: float
    level: float
    pan: float = 0  # from -1, left, to 1


def _melody(section: Section) -> Iterator[_Note]:
    signs = section.melody.replace("|", " ").split()
    for start, sign in enumerate(signs):
        if sign not in "-.":
            length = 1 + len(list(takewhile("-".__eq__, signs[start + 1 :])))
            # Each phrase of four bars swells and sinks, and notes off the beat are lighter.
            swell = 0.85 + 0.15 * math.sin(math.pi * (start / (4 * _BAR) % 1))
            level = swell * (0.78 if start % 2 else 1)
            # High notes sound louder than they are.
            level *= (hertz("E5") / hertz(sign)) ** 0.4
            yield _Note(section.lead, sign, start, length + 0.3, level, 0.1)


def _accompaniment(section: Section, voicing: str, start: int, length: int) -> Iterator[_Note]:
    root, *voices = voicing.split()
    if length == _BAR:
        yield _Note(bass, root, start, 4.6, 0.4)
        yield _Note(bass, root, start + 5, 2.6, 0.22)
    else:
        yield _Note(bass, root, start, length - 0.4, 0.36)
    for step, voice in enumerate(voices):
        level = 0.2 * section.piano_level
        yield _Note(piano, voice, start + 0.05 * step, length - 0.3, level, 0.15 + 0.15 * step)
    strings = voices + [f"{voice[:-1]}{int(voice[-1]) + 1}" for voice in voices]
    picks = section.picking.split()[start % _BAR :][:length]
    for step, pick in enumerate(picks):
        if pick != ".":
            # A string rings only until just after its chord ends.
            rings = min(7, length - step + 2)
            level = 0.3 if step % 2 else 0.36
            yield _Note(harp, strings[int(pick) - 1], start + step, rings, level, -0.45)


def _notes(section: Section, voicings: Mapping[str, str]) -> Iterator[_Note]:
    yield from _melody(section)
    for bar, text in enumerate(section.chords.split("|")):
        chords = text.split()
        length = _BAR // len(chords)
        for step, chord in enumerate(chords):
            yield from _accompaniment(section, voicings[chord], bar * _BAR + step * length, length)


def perform(score: Score, dice: Dice) -> Signal:
    """A loop in stereo. Whatever still rings at its end is heard at its start."""
    quaver = 30 / score.beats_a_minute
    lengths = [_BAR * len(section.chords.split("|")) for section in score.sections]
    track = np.zeros((2, samples(sum(lengths) * quaver)))
    for index, section in enumerate(score.sections):
        for note in _notes(section, score.voicings):
            start = sum(lengths[:index]) + note.start + _SWING * (int(note.start) % 2)
            signal = note.instrument(note.name, note.length * quaver)
            first = samples(start * quaver + dice.uniform(0, 2 * _TIMING))
            place = (first + np.arange(len(signal))) % track.shape[1]
            angle = math.pi / 4 * (1 + note.pan)
            level = section.level * note.level * vary(dice, 0.1)
            track[:, place] += np.outer([math.cos(angle), math.sin(angle)], level * signal)
    track += [_ROOM_LEVEL * reverberation(dice, side, _ROOM_SECONDS) for side in track]
    loop: Signal = track.T * PEAK / np.abs(track).max()
    return loop
