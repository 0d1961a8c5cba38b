"""The menu's music: a tune, the tune with a new ending, a middle section, and a rest from it."""

from synthesis.band import Score, Section
from synthesis.instruments import chime, piano, vibraphone

# The bass, then three voices that move by small steps from each chord to the next.
_CHORDS = {
    "C": "C3 G3 C4 E4",
    "Cmaj7": "C3 G3 B3 E4",
    "C/E": "E2 G3 C4 E4",
    "C/G": "G2 G3 C4 E4",
    "Dm7": "D3 A3 C4 F4",
    "D9": "D3 F#3 C4 E4",
    "Em7": "E2 G3 B3 D4",
    "E7": "E2 G#3 B3 D4",
    "Fmaj7": "F2 A3 C4 E4",
    "Fm6": "F2 Ab3 C4 D4",
    "Gsus": "G2 A3 C4 F4",
    "G7": "G2 G3 B3 F4",
    "Am7": "A2 G3 C4 E4",
    "A7": "A2 G3 C#4 E4",
}

_TUNE = Section(
    chords="Cmaj7 | Em7 | Fmaj7 | C/E | Dm7 | Am7 | Dm7 | Gsus G7",
    melody="""
        E5 -  G5 A5 G5 -  -  -  | .  E5 D5 E5 B4 -  -  -  |
        C5 -  E5 F5 A5 -  -  G5 | G5 -  E5 -  -  -  .  .  |
        F5 -  A5 C6 A5 -  -  -  | .  G5 E5 G5 C5 -  -  -  |
        D5 -  E5 F5 A5 -  F5 E5 | D5 -  -  -  -  -  .  .
    """,
    lead=vibraphone,
    picking=". 1 2 3 . 2 3 .",
    chord_level=0.5,
    level=0.85,
)
_TUNE_AGAIN = Section(
    chords="Cmaj7 | Em7 | Fmaj7 | Em7 A7 | Dm7 | Fm6 | C/G G7 | C",
    melody="""
        E5 -  G5 A5 G5 -  -  -  | .  E5  D5 E5 B4 -  -  -  |
        C5 -  E5 F5 A5 -  -  C6 | B5 -   G5 -  E5 -  G5 -  |
        F5 -  A5 C6 A5 -  -  -  | .  Ab5 G5 F5 D5 -  -  -  |
        E5 -  G5 E5 D5 -  -  B4 | C5 -   -  -  -  -  .  .
    """,
    lead=vibraphone,
    picking=". 1 2 3 4 3 2 3",
    chord_level=0.8,
    level=0.95,
)
_MIDDLE = Section(
    chords="Fmaj7 | G7 | Em7 | Am7 | Dm7 | E7 | Am7 D9 | Gsus G7",
    melody="""
        C6 -  -  B5 A5 -  E5 -  | D5 -  G5 -  B5  -  -  -  |
        B5 -  -  A5 G5 -  D5 -  | C5 -  E5 -  A5  -  -  -  |
        A5 -  -  G5 F5 -  C5 -  | B4 -  E5 -  G#5 -  -  -  |
        A5 -  C6 -  E6 -  -  D6 | D6 -  -  -  B5  -  -  .
    """,
    lead=piano,
    picking="1 2 3 4 5 4 3 2",
    chord_level=0.7,
    level=1,
)
_REST = Section(
    chords="Am7 | Fmaj7 | C/E | Dm7 | Am7 | Fmaj7 | Dm7 | Gsus G7",
    melody="""
        .  .  .  .  C6 -  E6 -  | A5 -  -  -  -  -  -  -  |
        .  .  .  .  G5 -  C6 -  | F5 -  -  -  -  -  -  -  |
        .  .  .  .  E5 -  A5 -  | C5 -  -  -  -  -  -  -  |
        .  .  .  .  F5 -  A5 -  | G5 -  -  -  -  -  .  .
    """,
    lead=chime,
    picking=". . 3 4 . . 2 .",
    chord_level=1.1,
    level=0.95,
)

MENU = Score(beats_a_minute=90, voicings=_CHORDS, sections=(_TUNE, _TUNE_AGAIN, _MIDDLE, _REST))
