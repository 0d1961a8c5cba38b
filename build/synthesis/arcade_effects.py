"""Arcade's own sound effects. They are short, because several often follow one pair."""

from functools import partial

from synthesis.effects import Effects, in_room, play, snap, tap
from synthesis.instruments import (
    bubble,
    chime,
    drum,
    harp,
    horn,
    marimba,
    music_box,
    paper,
    piano,
    steel_pan,
    vibraphone,
    wood,
)
from synthesis.studio import Dice, Part, Signal, mix

# A scale with no semitones, which agrees with the key of every host's tune.
_COMBO_SCALE = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6")
_COMBOS = range(1, 9)


def combo(dice: Dice, step: int) -> Signal:
    """A leap upwards, which starts one note higher and rings brighter at each step."""
    low, middle, high = _COMBO_SCALE[step - 1 : step + 2]
    parts = play(marimba, low, 0, 1, 0.25) + play(chime, high, 0.07, 1, 1)
    parts += play(chime, middle, 0.035, 0.08 * step, 0.15)
    parts += play(harp, f"{low} {high}", 0.07, 0.04 * step, 0.6)
    return in_room(dice, 0.34, parts)


def gold(dice: Dice) -> Signal:
    """Coins falling on coins."""
    parts = play(chime, "G6 C7 A6 D7 E7", 0, 0.7, 0.28, gap=0.05)
    parts += play(wood, "E7 G7 D7 A7", 0, 0.3, 0.06, gap=0.06)
    return in_room(dice, 0.5, parts + play(harp, "C5 G5", 0, 0.5, 0.5))


def lamp(dice: Dice) -> Signal:
    """A match struck, and a glow."""
    parts = [(0.0, 1.2, paper(dice, 0.14, 1800, 3600, 0.03))]
    return in_room(dice, 0.45, parts + play(vibraphone, "D5 A5 E6", 0.06, 0.4, 0.35, gap=0.04))


def gift(dice: Dice) -> Signal:
    """A lid pops off."""
    parts = play(bubble, "G5", 0, 1, 0.08) + play(music_box, "C6 E6 A6", 0.08, 0.5, 0.3, gap=0.07)
    return in_room(dice, 0.5, parts)


def charm(dice: Dice) -> Signal:
    parts = play(bubble, "A5", 0, 0.8, 0.1) + play(chime, "E6 A6", 0.03, 0.5, 0.16, gap=0.035)
    return in_room(dice, 0.22, parts)


def pick(dice: Dice) -> Signal:
    """A charm is swept up, and clicks into its place."""
    parts = play(harp, "G4 C5 D5 G5 A5", 0, 0.7, 0.3, gap=0.035)
    parts += play(wood, "C6", 0.19, 0.6, 0.08) + play(chime, "C6 G6", 0.19, 0.6, 0.45)
    return in_room(dice, 0.55, parts)


def shield(dice: Dice) -> Signal:
    """A blow that glances off metal."""
    parts = [(0.0, 1.0, snap(dice)), *play(steel_pan, "D5 A5", 0, 0.6, 0.3)]
    return in_room(dice, 0.35, parts + play(chime, "D6", 0.09, 0.5, 0.3))


def slide(dice: Dice) -> Signal:
    parts = [(0, 0.8, snap(dice)), (0, 0.8, paper(dice, 0.28, 900, 2200, 0.5))]
    return in_room(dice, 0.34, [*parts, (0.23, 0.9, snap(dice))], 0.1)


def tide(dice: Dice) -> Signal:
    """A wave that breaks and fizzes."""
    parts = play(bubble, "G5 D5 A5 E6 C6", 0, 0.3, 0.1, gap=0.11)
    return in_room(dice, 0.75, [*parts, (0, 1, paper(dice, 0.75, 600, 3000, 0.35))])


def heartbeat(dice: Dice) -> Signal:
    """A small speaker cannot play a thump, so a hollow knock carries each beat."""
    parts = play(drum, "A4", 0, 1, 0.09) + play(drum, "A2", 0, 0.35, 0.12)
    parts += play(drum, "C5", 0.19, 0.7, 0.07) + play(drum, "C3", 0.19, 0.25, 0.1)
    return mix(0.36, parts)


def heart_lost(dice: Dice) -> Signal:
    """A crack, a clash, and a fall that does not come home."""
    parts = [(0.0, 1.2, snap(dice)), *play(piano, "B4 C5 F5", 0, 0.4, 0.2)]
    parts += play(marimba, "F5 D5 B4 Ab4", 0.08, 0.8, 0.3, gap=0.1)
    return in_room(dice, 0.85, parts)


def heart_back(dice: Dice) -> Signal:
    """Two beats, and a warm chord."""
    parts = play(marimba, "G4 C5", 0, 0.9, 0.2, gap=0.14)
    parts += play(chime, "E5 G5 C6", 0.32, 0.6, 0.6, gap=0.06)
    parts += play(harp, "C4 G4 E5", 0.32, 0.3, 0.6, gap=0.02)
    return in_room(dice, 1.1, parts, 0.3)


def total(dice: Dice) -> Signal:
    """A till: its drawer, then its bell."""
    parts = [(0.0, 1.2, snap(dice)), *play(marimba, "G5", 0, 0.7, 0.12)]
    return in_room(dice, 0.5, parts + play(chime, "C6 E6 C7", 0.08, 0.6, 0.6))


def _cymbal(dice: Dice, at: float) -> Part:
    return at, 0.6, paper(dice, 0.9, 5000, 6500, 0.01)


def _fanfare(*calls: tuple[float, float, str]) -> list[Part]:
    """Each call is a start, a length and a chord for horns. A bell doubles its top note."""
    parts = []
    for at, lasts, chord in calls:
        parts += play(horn, chord, at, 0.35, lasts, gap=0.003)
        parts += play(chime, chord.split()[-1], at, 0.45, 0.25 + lasts)
    return parts


def jackpot(dice: Dice) -> Signal:
    """One great chord, and a shower of coins."""
    parts = [_cymbal(dice, 0), *_fanfare((0, 0.45, "G4 C5 E5 G5 C6"))]
    parts += play(drum, "C3", 0, 0.8, 0.3)
    parts += play(chime, "C6 E6 G6 D6 G6 A6 E6 A6 C7 G6 D7 E7", 0.14, 0.5, 0.35, gap=0.06)
    return in_room(dice, 1.3, parts, 0.3)


def duel_won(dice: Dice) -> Signal:
    """A bugle's call."""
    parts = _fanfare(
        (0, 0.08, "G4 G5"), (0.12, 0.08, "C5 G5"), (0.24, 0.08, "E5 A5"), (0.4, 0.5, "E5 G5 C6")
    )
    return in_room(dice, 1.1, [*parts, _cymbal(dice, 0.4)], 0.3)


def run_won(dice: Dice) -> Signal:
    """The horns climb in three steps, and a harp sweeps through their last chord."""
    parts = _fanfare(
        (0, 0.09, "G4 C5 E5"),
        (0.13, 0.22, "C5 E5 G5"),
        (0.39, 0.09, "A4 C5 F5"),
        (0.52, 0.22, "C5 F5 A5"),
        (0.78, 0.09, "B4 D5 G5"),
        (0.91, 0.22, "D5 G5 B5"),
        (1.17, 0.8, "C5 G5 C6 E6"),
    )
    parts += play(drum, "C3 F3 G3 C3", 0, 0.7, 0.3, gap=0.39)
    parts += play(harp, "C5 E5 G5 C6 E6 G6 C7", 1.25, 0.45, 0.7, gap=0.06)
    return in_room(dice, 2.2, [*parts, _cymbal(dice, 1.17)], 0.3)


def run_lost(dice: Dice) -> Signal:
    """A music box that runs down, and stops on a note that asks for another go."""
    parts = play(piano, "F4 A4 C5", 0, 0.2, 0.6) + play(piano, "G4 B4", 0.66, 0.2, 0.5)
    for at, note in (0, "C6"), (0.16, "A5"), (0.38, "F5"), (0.66, "D5"):
        parts += play(music_box, note, at, 0.7, 0.4)
    return in_room(dice, 1.2, parts)


ARCADE_EFFECTS: Effects = {
    **{f"combo{n}": (1, -25.5 + 0.5 * n, partial(combo, step=n)) for n in _COMBOS},
    "gold": (1, -24, gold),
    "lamp": (1, -27, lamp),
    "gift": (1, -25, gift),
    "charm": (1, -30, charm),
    "pick": (1, -24, pick),
    "shield": (1, -25, shield),
    "slide": (1, -31, slide),
    "tide": (1, -28, tide),
    "heartbeat": (1, -30, heartbeat),
    "heartlost": (1, -22, heart_lost),
    "heartback": (1, -22, heart_back),
    "tally": (2, -37, partial(tap, note="A6", seconds=0.045)),
    "total": (1, -23, total),
    "jackpot": (1, -18.5, jackpot),
    "duelwon": (1, -19, duel_won),
    "runwon": (1, -18, run_won),
    "runlost": (1, -24, run_lost),
}
