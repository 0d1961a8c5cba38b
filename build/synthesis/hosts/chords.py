"""The chords of the hosts' tunes: the bass, then three voices."""

CHORDS = {
    "A7": "A2 C#4 E4 G4",
    "Am": "A2 A3 C4 E4",
    "Am7": "A2 C4 E4 G4",
    "B7": "B2 A3 D#4 F#4",
    "Bb": "Bb2 Bb3 D4 F4",
    "Bbmaj7": "Bb2 A3 D4 F4",
    "C": "C3 G3 C4 E4",
    "C7": "C3 Bb3 E4 G4",
    "D": "D3 A3 D4 F#4",
    "D7": "D3 A3 C4 F#4",
    "Dm": "D3 A3 D4 F4",
    "Dm7": "D3 A3 C4 F4",
    "Em": "E2 B3 E4 G4",
    "Em7": "E2 B3 D4 G4",
    "F": "F2 A3 C4 F4",
    "Fmaj7": "F2 A3 C4 E4",
    "G": "G2 B3 D4 G4",
    "G7": "G2 B3 D4 F4",
    "Gm": "G2 Bb3 D4 G4",
    "Gm7": "G2 Bb3 D4 F4",
}
