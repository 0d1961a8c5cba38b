"""The shipped sounds are clean, and are what build/sounds.py makes."""

import cmath
import math
import subprocess
import sys
import wave
from array import array
from itertools import pairwise
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "sounds"
RATE = 44_100
FULL_SCALE = 32_767
STREAKS = [f"streak{length}" for length in range(2, 7)]
VARIANTS = {"deal": 2, "flip": 4, "pair": 3, "miss": 3, "turn": 2, "button": 3, "count": 3}
VARIANTS |= dict.fromkeys(["win", "draw", "loss", *STREAKS], 1)
STEMS = [f"{name}-{k + 1}" for name, count in VARIANTS.items() for k in range(count)]


def read(stem: str, folder: Path = FOLDER) -> list[int]:
    with wave.open(str(folder / f"{stem}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return list(array("h", file.readframes(file.getnframes())))


def peak(signal: list[int]) -> int:
    return max(map(abs, signal))


def opening_note(stem: str) -> int:
    """The strongest semitone above middle C in the first 60 ms."""
    opening = read(stem)[: RATE * 60 // 1000]

    def strength(note: int) -> float:
        turn = math.tau * 261.626 * 2 ** (note / 12) / RATE
        return abs(sum(cmath.rect(value, turn * index) for index, value in enumerate(opening)))

    return max(range(40), key=strength)


def test_the_set_is_complete_and_small() -> None:
    files = list(FOLDER.glob("*.wav"))
    assert sorted(file.stem for file in files) == sorted(STEMS)
    assert sum(file.stat().st_size for file in files) < 1_500_000


def test_no_two_sounds_are_the_same() -> None:
    assert len({tuple(read(stem)) for stem in STEMS}) == len(STEMS)


@pytest.mark.parametrize("stem", STEMS)
def test_is_audible_and_three_at_once_cannot_clip(stem: str) -> None:
    assert FULL_SCALE / 30 < peak(read(stem)) < FULL_SCALE / 3


@pytest.mark.parametrize("stem", STEMS)
def test_has_no_click_at_either_end_and_no_offset(stem: str) -> None:
    signal = read(stem)
    assert signal[0] == signal[-1] == 0
    assert peak(signal[:8] + signal[-44:]) < FULL_SCALE / 1000
    assert abs(sum(signal) / len(signal)) < 1


def test_a_streak_rises_from_every_pair_chime() -> None:
    pair = max(opening_note(stem) for stem in STEMS if stem.startswith("pair"))
    notes = [pair, *(opening_note(f"{name}-1") for name in STREAKS)]
    assert all(low < high for low, high in pairwise(notes))


def test_the_files_are_what_the_script_makes(tmp_path: Path) -> None:
    subprocess.run([sys.executable, ROOT / "build" / "sounds.py", tmp_path], check=True)
    assert sorted(file.stem for file in tmp_path.iterdir()) == sorted(STEMS)
    for stem in STEMS:
        # Maths libraries differ in their last digit, which can tip a sample's rounding.
        pairs = zip(read(stem), read(stem, tmp_path), strict=True)
        assert max(abs(shipped - made) for shipped, made in pairs) <= 1, stem
