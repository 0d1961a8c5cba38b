"""Momo's tune: a lullaby in F major and three-four time, for music box and harp."""

from dataclasses import replace

from synthesis.band import Band, Score, Section
from synthesis.hosts.chords import CHORDS
from synthesis.instruments import flute, music_box

_TUNE = Section(
    chords="F | Am | Bb | F | Gm | Dm | Gm7 | C7",
    melody="""
        A5  -  -  C6  A5  -  | E5 -  -  -  .  .  |
        F5  -  -  Bb5 D6  -  | C6 -  -  -  A5 -  |
        Bb5 -  -  A5  G5  -  | A5 -  F5 -  D5 -  |
        G5  -  -  A5  Bb5 -  | G5 -  -  -  .  .
    """,
    lead=music_box,
    picking=". 1 2 3 . 2",
    chord_level=0.45,
    level=1,
)
_ANSWER = Section(
    chords="Bb | F | Gm | Dm | Bb | F | C7 | F",
    melody="""
        D6  -  -  F6 D6  -  | C6 -  -  -  A5 -  |
        Bb5 -  -  D6 Bb5 -  | A5 -  -  -  F5 -  |
        D5  -  F5 -  Bb5 -  | A5 -  C6 -  F6 -  |
        E6  -  -  C6 G5  -  | F5 -  -  -  .  .
    """,
    lead=music_box,
    picking=". 2 3 . 4 .",
    chord_level=0.6,
    level=1,
)

SCORE = Score(
    beats_a_minute=84,
    voicings=CHORDS,
    sections=(_TUNE, _ANSWER, replace(_ANSWER, lead=flute, picking="1 2 3 4 5 4", level=0.7)),
    band=Band(strum="x - - - - -", bass_line="1 - - - - -", bass_level=0.28, swing=0.04),
)
