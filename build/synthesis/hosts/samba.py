"""Samba's tune: a samba in C major, for steel pan and horns, written at twice its speed."""

from dataclasses import replace

from synthesis.band import Band, Percussion, Score, Section
from synthesis.hosts.chords import CHORDS
from synthesis.instruments import drum, flute, harp, horn, marimba, shaker, steel_pan, wood

_TUNE = Section(
    chords="C | C | Dm7 | G7 | Dm7 | G7 | C | C",
    melody="""
        E5 G5 .  C6 -  G5 .  A5 | -  G5 .  E5 -  -  .  .  |
        F5 A5 .  D6 -  A5 .  B5 | -  A5 .  G5 -  -  .  .  |
        F6 .  D6 .  A5 C6 -  B5 | -  G5 .  A5 .  B5 .  C6 |
        -  -  .  G5 .  E5 .  C5 | -  -  -  .  .  .  .  .
    """,
    lead=steel_pan,
    picking=". . . . . . . .",
    chord_level=0.8,
    level=1,
)
_CHORUS = Section(
    chords="F | G7 | Em7 | A7 | Dm7 | G7 | C | G7",
    melody="""
        A5 -  -  C6 -  -  F6 -  | D6  -  -  B5 -  -  .  .  |
        G5 -  -  B5 -  -  E6 -  | C#6 -  -  A5 -  -  .  .  |
        F5 A5 .  C6 -  A5 .  D6 | -   B5 .  G5 -  F5 .  E5 |
        -  -  G5 -  C6 -  .  .  | .   D6 .  B5 .  G5 .  .
    """,
    lead=steel_pan,
    picking="4 . 3 4 . 3 . 2",
    chord_level=0.9,
    level=1,
)

SCORE = Score(
    beats_a_minute=188,
    voicings=CHORDS,
    sections=(
        _TUNE,
        replace(_TUNE, lead=flute, picking="4 . . 3 . . 2 ."),
        _CHORUS,
        replace(_CHORUS, lead=horn, level=0.9),
    ),
    band=Band(
        picker=marimba,
        chords=harp,
        strum="x - x - . x - x",
        bass_line="1 - - 1 5 - - 5",
        bass_level=0.26,
        percussion=(
            Percussion(shaker, "C8", "X x x X X x x X", 0.5),
            Percussion(wood, "G6", "X . x . . X . x", 0.25),
            Percussion(drum, "G3", "x - . . X - - .", 0.3),
        ),
        swing=0.06,
    ),
)
