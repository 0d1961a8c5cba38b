"""The shipped effects and music are clean, and carry on a small speaker."""

import importlib
from itertools import pairwise

import numpy as np
import pytest
import soundfile

from game.assets import ASSETS

RATE = 44_100
PAIRS = ["pair", *(f"streak{length}" for length in range(2, 7))]
COMBOS = [f"combo{step}" for step in range(1, 9)]
TAKES = {"deal": 2, "flip": 4, "miss": 3, "turn": 2, "button": 3, "count": 3, "cpupair": 2}
TAKES |= dict.fromkeys([*PAIRS, "clinch", "lastpair", "hint", "peek"], 1) | {"pair": 3}
TAKES |= dict.fromkeys(["win", "draw", "loss", "best", "star"], 1)
TAKES |= dict.fromkeys([*COMBOS, "gold", "lamp", "gift", "charm", "pick", "shield", "slide"], 1)
TAKES |= dict.fromkeys(["tide", "heartbeat", "heartlost", "heartback", "total"], 1) | {"tally": 2}
TAKES |= dict.fromkeys(["jackpot", "duelwon", "runwon", "runlost"], 1)
STEMS = [f"{name}-{take + 1}" for name, count in TAKES.items() for take in range(count)]
HOSTS = ["pip", "momo", "ziggy", "lola", "hugo", "samba", "otto", "magnus"]
PIECES = ["menu", "arcade", *HOSTS]


def read(stem):
    signal, rate = soundfile.read(ASSETS / f"sounds/{stem}.wav")
    assert (signal.ndim, rate) == (1, RATE)
    return signal


def music_file(name):
    return ASSETS / f"music/{name}.ogg"


@pytest.fixture(scope="module", params=PIECES)
def music(request):
    """A piece's samples, with a column for each channel, and their rate."""
    return soundfile.read(music_file(request.param), always_2d=True)


@pytest.fixture
def synthesis(monkeypatch):
    monkeypatch.syspath_prepend(ASSETS.parent / "build")
    return lambda module: importlib.import_module(f"synthesis.{module}")


def spectrum(signal, rate=RATE):
    """Each frequency, and its share of the energy."""
    power = np.abs(np.fft.rfft(signal)) ** 2
    return np.fft.rfftfreq(len(signal), 1 / rate), power / power.sum()


def share_above_400_hz(signal, rate=RATE):
    hertz, share = spectrum(signal, rate)
    return share[hertz > 400].sum()


def opening_pitch(signal):
    hertz, share = spectrum(signal[: RATE // 20])
    return hertz[share.argmax()]


def energy(signal):
    return np.sum(signal**2)


def test_the_set_is_complete_and_small():
    files = list((ASSETS / "sounds").iterdir())
    assert sorted(file.stem for file in files) == sorted(STEMS)
    assert sum(file.stat().st_size for file in files) < 3_900_000


def test_no_two_effects_are_the_same():
    assert len({read(stem).tobytes() for stem in STEMS}) == len(STEMS)


def test_the_three_highest_peaks_and_the_music_cannot_clip(music):
    signal, _ = music
    assert 3 * max(np.abs(read(stem)).max() for stem in STEMS) + np.abs(signal).max() < 1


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


@pytest.mark.parametrize("measure", [opening_pitch, energy])
def test_the_combo_rises_at_every_step(measure):
    steps = [measure(read(f"{name}-1")) for name in COMBOS]
    assert all(lower < higher for lower, higher in pairwise(steps))


def test_a_bigger_moment_has_a_bigger_sound():
    sizes = [
        energy(read(f"{name}-1")) for name in ("tally", "charm", "combo8", "jackpot", "runwon")
    ]
    assert all(smaller < bigger for smaller, bigger in pairwise(sizes))


def test_a_miss_is_smaller_than_a_cpus_pair_and_that_than_a_persons():
    assert energy(read("miss-1")) < energy(read("cpupair-1")) < energy(read("pair-1")) / 2


def test_the_effects_are_what_the_script_makes(synthesis):
    shared, arcade = synthesis("effects"), synthesis("arcade_effects")
    made = dict(shared.takes_of(shared.EFFECTS | arcade.ARCADE_EFFECTS))
    assert sorted(made) == sorted(STEMS)
    for stem, signal in made.items():
        assert np.abs(read(stem) - signal).max() < 0.0001, stem


def test_the_music_is_small():
    assert sum(music_file(name).stat().st_size for name in PIECES) < 2_400_000


def test_the_music_is_long_evenly_loud_and_carries_on_a_small_speaker(music):
    signal, rate = music
    assert 40 < len(signal) / rate < 90
    assert -35 < 20 * np.log10(signal.std()) < -30
    assert share_above_400_hz(signal[: 20 * rate].mean(axis=1), rate) > 0.5


def test_the_music_loops_with_no_click_and_no_gap(music):
    signal, rate = music
    before, after = signal[-rate // 20 :], signal[: rate // 20]
    steepest_nearby = np.abs(np.diff(before, axis=0)).max()
    assert np.abs(after[0] - before[-1]).max() < 1.5 * steepest_nearby
    moments = np.array_split(np.concatenate([before, after]), 10)
    assert all(np.abs(moment).max() > 0.002 for moment in moments)


@pytest.mark.parametrize("root", ["Bb2", "F2", "C3", "G2", "D3", "A2", "E2", "B2"])
def test_the_basses_fifth_is_seven_semitones_above_its_root(synthesis, root):
    instruments = synthesis("instruments")
    ratio = instruments.hertz(instruments.fifth_above(root)) / instruments.hertz(root)
    assert ratio == pytest.approx(2 ** (7 / 12))


def test_each_host_has_a_tempo_and_a_lead_of_their_own(synthesis):
    tunes = synthesis("hosts").TUNES
    assert list(tunes) == HOSTS
    assert len({tune.beats_a_minute for tune in tunes.values()}) == len(HOSTS)
    assert len({tune.sections[0].lead for tune in tunes.values()}) == len(HOSTS)


@pytest.mark.parametrize("name", PIECES)
def test_every_bar_of_the_score_is_full_and_has_its_chords(synthesis, name):
    scores = {"menu": synthesis("menu_score").MENU, "arcade": synthesis("arcade_score").ARCADE}
    score = (scores | synthesis("hosts").TUNES)[name]
    patterns = [score.band.strum, *(part.pattern for part in score.band.percussion)]
    for section in score.sections:
        bars = section.melody.split("|")
        assert len(section.chords.split("|")) == len(bars)
        assert set(section.chords.replace("|", " ").split()) <= set(score.voicings)
        assert {len(bar.split()) for bar in [*bars, section.picking, *patterns]} == {score.band.bar}
