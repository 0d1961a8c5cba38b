"""Magnus's tune: a shanty in G Dorian and six-eight time, for accordion and flute."""

from dataclasses import replace

from synthesis.band import Band, Percussion, Score, Section
from synthesis.hosts.chords import CHORDS
from synthesis.instruments import accordion, drum, flute

_VERSE = Section(
    chords="Gm | Gm | F | F | Gm | Bb | C Dm | Gm",
    melody="""
        G5 -  G5 G5  -  D5 | G5 -  A5 Bb5 -  -  |
        A5 -  F5 C5  -  F5 | A5 G5 F5 C5  -  .  |
        G5 -  G5 Bb5 -  C6 | D6 -  -  F6  -  D6 |
        E6 -  C6 A5  -  F5 | G5 -  -  -   .  .
    """,
    lead=accordion,
    picking=". . . . . .",
    chord_level=0.7,
    level=1,
)
_CHORUS = Section(
    chords="Bb | F | C | Gm | Bb | F | Dm | Gm",
    melody="""
        D6 -  -   D6 C6 Bb5 | C6 -  -  A5 -  F5 |
        G5 -  C6  E6 -  C6  | D6 -  -  -  .  D5 |
        F5 -  Bb5 D6 -  Bb5 | C6 -  A5 F5 -  A5 |
        D6 -  A5  F5 G5 A5  | G5 -  -  -  .  .
    """,
    lead=accordion,
    picking="1 2 3 4 3 2",
    chord_level=0.8,
    level=1,
)

SCORE = Score(
    beats_a_minute=68,
    voicings=CHORDS,
    sections=(_VERSE, _CHORUS, replace(_VERSE, lead=flute, picking="1 . 3 4 . 3")),
    band=Band(
        chords=accordion,
        strum=". . x . . x",
        bass_line="1 - - 5 - -",
        bass_level=0.28,
        percussion=(Percussion(drum, "G3", "X - . x - x", 0.25),),
        beat=3,
        swing=0,
    ),
)
