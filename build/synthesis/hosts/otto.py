"""Otto's tune: a slow drift in B flat Lydian, for vibraphone and bubbles."""

from synthesis.band import Band, Score, Section
from synthesis.hosts.chords import CHORDS
from synthesis.instruments import bubble, chime, vibraphone

_TUNE = Section(
    chords="Bbmaj7 | C | Bbmaj7 | C | Dm7 | Am7 | Gm7 | C",
    melody="""
        D5  F5 A5 -  -  -  E6 -  | D6 -  C6 -  G5 -  -  .  |
        D5  F5 A5 -  -  -  C6 -  | G5 -  E5 -  -  -  .  .  |
        F5  A5 C6 -  -  -  F6 -  | E6 -  C6 -  G5 -  A5 -  |
        Bb5 -  -  A5 F5 -  D5 -  | E5 -  -  -  G5 -  .  .
    """,
    lead=vibraphone,
    picking=". 4 . 4 . 5 6 5",
    chord_level=0.9,
    level=1,
)
_ANSWER = Section(
    chords="Gm7 | Am7 | Bbmaj7 | Fmaj7 | Gm7 | Am7 | C | Bbmaj7",
    melody="""
        D6  -  -  Bb5 -  -  F5 -  | E6 -  -  C6 -  -  G5 -  |
        F6  -  E6 -   D6 -  A5 -  | C6 -  -  -  -  -  .  .  |
        Bb5 -  D6 -   F6 -  D6 -  | C6 -  A5 -  E5 -  G5 -  |
        E5  -  G5 -   C6 -  E6 -  | D6 -  -  -  -  -  .  .
    """,
    lead=chime,
    picking="4 5 . . 6 . 5 .",
    chord_level=1,
    level=1,
)

SCORE = Score(
    beats_a_minute=76,
    voicings=CHORDS,
    sections=(_TUNE, _ANSWER),
    band=Band(picker=bubble, bass_line="1 - - - - - 5 -"),
)
