"""Pip's tune: a barn dance in G major, for flute and banjo."""

from dataclasses import replace

from synthesis.band import Band, Percussion, Score, Section
from synthesis.hosts.chords import CHORDS
from synthesis.instruments import banjo, flute, marimba, wood

_TUNE = Section(
    chords="G | G | C | G | G | Em | Am D7 | G",
    melody="""
        D5 G5 G5 A5 B5  -  G5 .  | D6 -  B5 G5 A5 -  G5 .  |
        E5 G5 G5 A5 C6  -  E6 .  | D6 -  B5 -  G5 -  .  .  |
        D5 G5 G5 A5 B5  -  G5 .  | E6 -  D6 B5 G5 -  E5 .  |
        A5 B5 C6 A5 F#5 -  A5 .  | G5 -  -  -  .  .  .  .
    """,
    lead=flute,
    picking=". 2 . 3 . 2 4 3",
    chord_level=1.2,
    level=1,
)
_MIDDLE = Section(
    chords="C | G | D7 | G | C | G Em | Am | D7",
    melody="""
        E6 -  -  C6 G5 -  C6 E6 | D6  -  -  B5 G5 -  .  .  |
        A5 .  A5 B5 C6 -  A5 .  | B5  .  B5 C6 D6 -  .  .  |
        E6 -  -  C6 G5 -  C6 E6 | D6  -  B5 -  G5 -  B5 -  |
        C6 B5 A5 G5 E5 -  A5 -  | F#5 -  E5 -  D5 -  .  .
    """,
    lead=flute,
    picking="1 2 3 1 2 3 1 3",
    chord_level=1.3,
    level=1,
)

SCORE = Score(
    beats_a_minute=124,
    voicings=CHORDS,
    sections=(_TUNE, _MIDDLE, replace(_TUNE, lead=marimba, level=1.3, picking="4 . . 3 . . 2 .")),
    band=Band(
        picker=banjo,
        chords=banjo,
        strum=". . x . . . x .",
        bass_line="1 - . . 5 - . .",
        bass_level=0.3,
        percussion=(Percussion(wood, "D6", ". . X . . . X x", 0.4),),
        swing=0.16,
    ),
)
