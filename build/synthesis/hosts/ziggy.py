"""Ziggy's tune: a swung tiptoe in D Dorian, for clarinet and vibraphone."""

from dataclasses import replace

from synthesis.band import Band, Percussion, Score, Section
from synthesis.hosts.chords import CHORDS
from synthesis.instruments import clarinet, shaker, vibraphone

_TUNE = Section(
    chords="Dm7 | G7 | Dm7 | G7 | Fmaj7 | Em7 | Dm7 A7 | Dm7",
    melody="""
        D5 .  F5 .  G#5 A5 -   .  | B5 .  A5 F5 -  D5 .  .  |
        D5 .  F5 .  G#5 A5 -   C6 | B5 -  -  G5 .  .  .  .  |
        C6 .  A5 .  E6  -  C6  A5 | B5 .  G5 .  D6 -  B5 G5 |
        A5 .  F5 D5 E5  .  C#5 .  | D5 -  -  .  .  .  .  .
    """,
    lead=clarinet,
    picking=". . . . . . . 4",
    chord_level=0.9,
    level=1,
)
_MIDDLE = Section(
    chords="G7 | G7 | Dm7 | Dm7 | Fmaj7 | G7 | Em7 | A7",
    melody="""
        .  B5 D6 B5 F6 -  D6 .  | .   .  B5 A5 G5 .  F5 .  |
        .  A5 C6 A5 D6 -  A5 .  | .   .  G5 F5 D5 .  .  .  |
        E5 F5 A5 C6 E6 -  -  .  | D6  -  B5 G5 -  F5 .  .  |
        E5 G5 B5 D6 -  B5 .  .  | C#6 -  A5 .  G5 .  E5 .
    """,
    lead=vibraphone,
    picking=". . . . . . . .",
    chord_level=1,
    level=0.85,
)

SCORE = Score(
    beats_a_minute=132,
    voicings=CHORDS,
    sections=(_TUNE, _MIDDLE, replace(_TUNE, picking=". . 4 . . . . 4")),
    band=Band(
        picker=vibraphone,
        strum="x - . x . . . .",
        bass_line="1 - 5 - 1 - 5 -",
        bass_level=0.3,
        percussion=(Percussion(shaker, "A7", "x . X x x . X x", 0.5),),
        swing=0.3,
    ),
)
