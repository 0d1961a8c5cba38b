"""Lola's tune: a mountain song in A minor, for panpipes and harp."""

from dataclasses import replace

from synthesis.band import Band, Percussion, Score, Section
from synthesis.hosts.chords import CHORDS
from synthesis.instruments import drum, harp, panpipes

_TUNE = Section(
    chords="Am | C | G | C | F | C | Em | Am",
    melody="""
        E5 A5 -  A5 C6 -  A5 -  | G5 C6 -  D6 E6 -  -  .  |
        D6 E6 -  D6 B5 -  G5 -  | C6 -  -  -  -  -  .  .  |
        A5 C6 -  C6 D6 -  C6 -  | E6 D6 -  C6 G5 -  -  .  |
        G5 B5 -  G5 E5 -  G5 -  | A5 -  -  -  -  -  .  .
    """,
    lead=panpipes,
    picking="1 . 2 3 4 . 3 2",
    chord_level=0.5,
    level=1,
)
_MIDDLE = Section(
    chords="F | F | C | C | Dm | Am | Em | Am",
    melody="""
        F6 -  -  E6 C6 -  A5 -  | C6 A5 -  C6 -  -  .  .  |
        E6 -  -  D6 C6 -  G5 -  | C6 G5 -  E5 -  -  .  .  |
        D5 F5 -  A5 D6 -  C6 -  | C6 A5 -  G5 E5 -  -  .  |
        E5 G5 -  B5 G5 -  E5 -  | A5 -  E5 A5 -  -  .  .
    """,
    lead=panpipes,
    picking="4 . 3 4 2 . 3 4",
    chord_level=0.7,
    level=1,
)

SCORE = Score(
    beats_a_minute=100,
    voicings=CHORDS,
    sections=(_TUNE, _MIDDLE, replace(_TUNE, lead=harp, level=1.3, picking="1 . . 3 . . 2 .")),
    band=Band(
        chords=harp,
        strum="x - x x x - x x",
        bass_line="1 - - - 5 - - -",
        bass_level=0.28,
        percussion=(Percussion(drum, "A3", "X - . . X - x x", 0.25),),
        swing=0,
    ),
)
