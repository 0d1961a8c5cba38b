"""Arcade's music: a riff in A minor over running quavers, its answer, a climb, and a breather."""

from synthesis.band import Score, Section
from synthesis.instruments import chime, marimba, vibraphone

# The white keys, but for one leading note, so that the effects in C major agree with it.
_CHORDS = {
    "Am": "A2 A3 C4 E4",
    "Am7": "A2 G3 C4 E4",
    "C": "C3 G3 C4 E4",
    "Dm7": "D3 A3 C4 F4",
    "Em7": "E2 G3 B3 D4",
    "Esus": "E2 A3 B3 E4",
    "E7": "E2 G#3 B3 D4",
    "F": "F2 A3 C4 F4",
    "Fmaj7": "F2 A3 C4 E4",
    "G": "G2 G3 B3 D4",
}

_RIFF = Section(
    chords="Am | Am7 | Fmaj7 | G | Am | Am7 | Dm7 | Em7",
    melody="""
        A5 .  .  E5 .  .  A5 B5 | C6 -  B5 .  G5 -  E5 .  |
        A5 .  .  F5 .  .  C5 E5 | D5 -  .  G5 -  .  .  .  |
        A5 .  .  E5 .  .  A5 B5 | C6 -  D6 .  E6 -  C6 .  |
        D6 .  .  A5 .  .  F5 A5 | G5 -  .  E5 -  .  .  .
    """,
    lead=marimba,
    picking="4 5 6 4 5 6 4 5",
    chord_level=0.3,
    level=0.9,
)
_ANSWER = Section(
    chords="Am | Am7 | Fmaj7 | G | Dm7 | Fmaj7 | Esus E7 | Am",
    melody="""
        A5 .  .  E5 .  .  A5  B5 | C6 -  B5 .  G5 -  E5 .  |
        A5 .  .  C6 .  .  E6  C6 | D6 -  .  B5 -  .  G5 .  |
        F5 .  .  A5 .  .  D6  C6 | A5 -  C6 .  A5 -  F5 .  |
        E5 .  A5 B5 -  .  G#5 B5 | A5 -  -  -  .  .  .  .
    """,
    lead=marimba,
    picking="4 6 5 4 6 5 4 6",
    chord_level=0.45,
    level=1,
)
_CLIMB = Section(
    chords="F | G | Em7 | Am7 | Dm7 | G | C | Esus E7",
    melody="""
        C5 -  -  F5 -  -  A5 -  | D5 -  -  G5 -   -  B5 -  |
        E5 -  -  G5 -  -  D6 -  | C6 -  -  -  -   .  A5 G5 |
        F5 -  -  A5 -  -  C6 -  | G5 -  -  B5 -   -  D6 -  |
        E6 -  -  C6 -  -  G5 -  | A5 -  -  -  G#5 -  -  .
    """,
    lead=vibraphone,
    picking="1 2 3 4 2 3 4 5",
    chord_level=0.8,
    level=0.9,
)
_BREATHER = Section(
    chords="Am7 | Am7 | Fmaj7 | Fmaj7 | Dm7 | Dm7 | Em7 | Esus Em7",
    melody="""
        E6 -  -  .  .  .  .  .  | .  .  .  C6 -  .  G5 -  |
        A5 -  -  .  .  .  .  .  | .  .  .  E5 -  .  C6 -  |
        D6 -  -  .  .  .  .  .  | .  .  .  A5 -  .  F5 -  |
        G5 -  -  .  .  .  B5 -  | E5 -  -  -  .  .  E5 G5
    """,
    lead=chime,
    picking="4 . 4 3 . 4 5 3",
    chord_level=0.7,
    level=0.9,
)

ARCADE = Score(beats_a_minute=116, voicings=_CHORDS, sections=(_RIFF, _ANSWER, _CLIMB, _BREATHER))
