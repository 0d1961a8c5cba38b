"""Hugo's tune: a minuet in E minor, for harpsichord and flute."""

from dataclasses import replace

from synthesis.band import Band, Score, Section
from synthesis.hosts.chords import CHORDS
from synthesis.instruments import flute, harp, harpsichord

_TUNE = Section(
    chords="Em | B7 | Em | D | G | Am | Em | B7",
    melody="""
        B5 -  E5 F#5 G5 A5 | B5  -  F#5 -  D#5 -  |
        E5 -  G5 A5  B5 C6 | D6  -  A5  -  F#5 -  |
        G5 -  B5 C6  D6 B5 | C6  -  E6  D6 C6  A5 |
        B5 -  G5 A5  G5 E5 | F#5 -  -   -  .   .
    """,
    lead=harpsichord,
    picking=". . 2 . 3 .",
    chord_level=0.6,
    level=1,
)
_ANSWER = Section(
    chords="G | D | C | G | Am | Em | B7 | Em",
    melody="""
        D6 -  B5  A5 G5  B5 | A5 -  D5 E5  F#5 D5 |
        E5 G5 C6  B5 C6  E6 | D6 -  B5 -   G5  -  |
        C6 B5 A5  G5 A5  C6 | B5 A5 G5 F#5 G5  B5 |
        A5 -  F#5 -  D#5 -  | E5 -  -  -   .   .
    """,
    lead=harpsichord,
    picking="1 . 3 . 2 .",
    chord_level=0.6,
    level=1,
)

SCORE = Score(
    beats_a_minute=92,
    voicings=CHORDS,
    sections=(_TUNE, _ANSWER, replace(_TUNE, lead=flute, picking="1 3 2 3 4 3", level=0.8)),
    band=Band(
        picker=harpsichord,
        chords=harp,
        strum="x - - - - -",
        bass_line="1 - - - 5 -",
        bass_level=0.3,
        swing=0,
    ),
)
