"""The shipped effects and music are clean, and carry on a small speaker."""

import importlib
from itertools import pairwise

import numpy as np
import pytest
import soundfile

from game.assets import ASSETS

RATE = 44_100
PAIRS = ["pair", *(f"streak{length}" for length in range(2, 7))]
TAKES = {"deal": 2, "flip": 4, "miss": 3, "turn": 2, "button": 3, "count": 3, "cpupair": 2}
TAKES |= dict.fromkeys([*PAIRS, "clinch", "lastpair", "hint", "peek"], 1) | {"pair": 3}
TAKES |= dict.fromkeys(["win", "draw", "loss", "best", "star"], 1)
TAKES |= dict.fromkeys(["multiplier1", "multiplier2", "multiplier3", "heartlost", "heartback"], 1)
STEMS = [f"{name}-{take + 1}" for name, count in TAKES.items() for take in range(count)]
SCORES = ["menu", "arcade"]


def read(stem):
    signal, rate = soundfile.read(ASSETS / f"sounds/{stem}.wav")
    assert (signal.ndim, rate) == (1, RATE)
    return signal


@pytest.fixture(scope="module", params=SCORES)
def music_file(request):
    return ASSETS / f"music/{request.param}.ogg"


@pytest.fixture(scope="module")
def music(music_file):
    return soundfile.read(music_file)[0]


@pytest.fixture
def synthesis(monkeypatch):
    monkeypatch.syspath_prepend(ASSETS.parent / "build")
    return lambda module: importlib.import_module(f"synthesis.{module}")


def spectrum(signal):
    """Each frequency, and its share of the energy."""
    power = np.abs(np.fft.rfft(signal)) ** 2
    return np.fft.rfftfreq(len(signal), 1 / RATE), power / power.sum()


def share_above_400_hz(signal):
    hertz, share = spectrum(signal)
    return share[hertz > 400].sum()


def opening_pitch(signal):
    hertz, share = spectrum(signal[: RATE // 20])
    return hertz[share.argmax()]


def energy(signal):
    return np.sum(signal**2)


def test_the_set_is_complete_and_small():
    files = list((ASSETS / "sounds").iterdir())
    assert sorted(file.stem for file in files) == sorted(STEMS)
    assert sum(file.stat().st_size for file in files) < 2_800_000


def test_no_two_effects_are_the_same():
    assert len({read(stem).tobytes() for stem in STEMS}) == len(STEMS)


def test_the_three_highest_peaks_and_the_music_cannot_clip(music):
    assert 3 * max(np.abs(read(stem)).max() for stem in STEMS) + np.abs(music).max() < 1


@pytest.mark.parametrize("stem", STEMS)
def test_an_effect_starts_at_once_and_carries_on_a_small_speaker(stem):
    signal = read(stem)
    assert np.abs(signal[: RATE * 5 // 1000]).max() > max(0.02, np.abs(signal).max() / 5)
    assert share_above_400_hz(signal) > 0.75


@pytest.mark.parametrize("stem", STEMS)
def test_an_effect_has_no_click_at_either_end_and_no_offset(stem):
    signal = read(stem)
    assert signal[0] == signal[-1] == 0
    assert np.abs([*signal[:4], *signal[-44:]]).max() < 0.001
    assert abs(signal.mean()) < 0.0001


@pytest.mark.parametrize("measure", [opening_pitch, energy, len])
def test_a_streak_builds_from_every_take_of_a_pair(measure):
    steps = [[measure(read(stem)) for stem in STEMS if stem.startswith(name)] for name in PAIRS]
    assert all(max(lower) < min(higher) for lower, higher in pairwise(steps))


def test_a_miss_is_smaller_than_a_cpus_pair_and_that_than_a_persons():
    assert energy(read("miss-1")) < energy(read("cpupair-1")) < energy(read("pair-1")) / 2


def test_the_effects_are_what_the_script_makes(synthesis):
    made = dict(synthesis("effects").effects())
    assert sorted(made) == sorted(STEMS)
    for stem, signal in made.items():
        assert np.abs(read(stem) - signal).max() < 0.0001, stem


def test_the_music_is_long_small_and_carries_on_a_small_speaker(music, music_file):
    assert 60 < len(music) / RATE < 90
    assert music_file.stat().st_size < 600_000
    assert share_above_400_hz(music[: 20 * RATE].mean(axis=1)) > 0.5


def test_the_music_loops_with_no_click_and_no_gap(music):
    seam = np.concatenate([music[-RATE // 20 :], music[: RATE // 20]])
    assert np.abs(music[0] - music[-1]).max() < 0.002
    assert all(np.abs(moment).max() > 0.002 for moment in np.array_split(seam, 10))


@pytest.mark.parametrize("name", SCORES)
def test_every_bar_of_the_score_is_full_and_has_its_chords(synthesis, name):
    score = getattr(synthesis(f"{name}_score"), name.upper())
    for section in score.sections:
        for chords, melody in zip(
            section.chords.split("|"), section.melody.split("|"), strict=True
        ):
            assert len(melody.split()) == 8
            assert set(chords.split()) <= set(score.voicings)
