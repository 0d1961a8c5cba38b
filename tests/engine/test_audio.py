"""What reaches the mixer, on SDL's dummy device."""

import os
import time
from itertools import chain, repeat
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
import soundfile

from game.assets import ASSETS
from game.engine import sdl
from game.engine.audio import Audio


@pytest.fixture
def audio():
    pygame.mixer.quit()
    audio = Audio(ASSETS)
    audio.volume = 1
    audio.start()
    yield audio
    pygame.mixer.quit()


def recording(path, seconds, encoding=None):
    tone = np.sin(np.arange(22_050 * seconds) / 8)
    soundfile.write(path, tone, 22_050, encoding)
    return path


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def lengths():
    return [round(sound.get_length()) for sound in playing()]


def test_effects_do_not_cut_a_file_off_but_the_next_file_does(audio, tmp_path):
    audio.play_file(recording(tmp_path / "vache à lait.wav", 8))
    for _ in range(10):
        audio.play("flip")
    assert 8 in lengths()
    audio.play_file(recording(tmp_path / "owl.wav", 9))
    assert 9 in lengths()
    assert 8 not in lengths()


def test_a_stopped_file_fades_out_and_the_next_plays_in_full(audio, tmp_path):
    song = recording(tmp_path / "song.wav", 8)
    audio.play_file(song)
    audio.stop_file()
    time.sleep(0.5)
    assert not playing()
    audio.play_file(song)
    audio.stop_file()
    audio.play_file(song)
    time.sleep(0.5)
    assert lengths() == [8]
    assert pygame.mixer.Channel(3).get_volume() == 1


@pytest.mark.parametrize("kind", ["wav", "ogg", "mp3", "flac"])
def test_plays_each_kind_of_file(audio, tmp_path, kind):
    audio.play_file(recording(tmp_path / f"cow.{kind}", 8))
    assert lengths() == [8]


def test_only_the_opening_of_a_long_file_is_decoded(audio, tmp_path):
    audio.play_file(recording(tmp_path / "song.wav", 120))
    (seconds,) = lengths()
    assert 10 <= seconds <= 20


@pytest.mark.parametrize(
    "content", [None, b"", b"not a sound" * 20_000], ids=["gone", "empty", "text"]
)
def test_an_unreadable_file_is_silent_and_logged_once_until_mended(
    audio, tmp_path, caplog, content
):
    path = tmp_path / "cow.wav"
    if content is not None:
        path.write_bytes(content)
    audio.play_file(path)
    audio.play_file(path)
    assert not playing()
    assert caplog.text.count("Cannot play") == 1
    os.utime(recording(path, 8), (1, 1))
    audio.play_file(path)
    assert lengths() == [8]


@pytest.mark.parametrize("kind", ["wav", "aiff", "ogg", "flac"])
def test_a_recording_of_no_length_is_logged(audio, tmp_path, caplog, kind):
    audio.play_file(recording(tmp_path / f"cow.{kind}", 0))
    assert not playing()
    assert "Cannot play" in caplog.text


@pytest.mark.parametrize("encoding", ["PCM_U8", "PCM_24", "FLOAT", "IMA_ADPCM", "ULAW"])
def test_a_wav_plays_however_it_is_encoded_unless_it_is_cut_short(audio, tmp_path, encoding):
    whole = recording(tmp_path / "cow.wav", 8, encoding)
    audio.play_file(whole)
    assert lengths() == [8]
    for size in range(0, 200, 2):
        cut = tmp_path / f"{size}.wav"
        cut.write_bytes(whole.read_bytes()[:size])
        audio.play_file(cut)
        assert not playing()


def test_a_file_is_silent_when_muted_or_with_no_device(audio, tmp_path):
    path = recording(tmp_path / "cow.wav", 8)
    audio.volume = 0
    audio.play_file(path)
    assert not playing()
    audio.volume = 1
    pygame.mixer.quit()
    audio.play_file(path)
    assert not pygame.mixer.get_init()


def music_levels(audio, ms):
    """The music's level after each 10 ms, which is 0 when nothing is streamed."""
    levels = []
    for _ in range(ms // 10):
        audio.update(10)
        levels.append(pygame.mixer.music.get_volume() * pygame.mixer.music.get_busy())
    return levels


def is_smooth(levels):
    return np.abs(np.diff(levels)).max() < 0.03


def test_a_fanfare_outlasts_the_short_effects_played_over_it(audio):
    for name in ["win", *["count"] * 10]:
        audio.play(name)
    assert 2 in lengths()


def test_everything_at_once_stays_under_full_scale(audio, tmp_path):
    def peak(samples):
        return np.abs(samples).max()

    def mixed():
        sounds = sum(peak(pygame.sndarray.array(s) / 32_768) * s.get_volume() for s in playing())
        return sounds + music_peak * pygame.mixer.music.get_volume()

    music_peak = peak(soundfile.read(ASSETS / "music/menu.ogg")[0])
    audio.music_volume = 1
    audio.music("menu")
    music_levels(audio, 2000)
    for name in ("win", "best", "clinch", "streak6"):
        audio.play(name)
    assert 0.9 < mixed() < 1
    audio.play_file(recording(tmp_path / "loud.wav", 8))
    assert 0.9 < mixed() < 1
    audio.play("lastpair")
    music_levels(audio, 2000)
    assert mixed() < 1


def test_music_fades_in_and_out_and_asking_again_changes_nothing(audio):
    audio.music_volume = 1
    audio.music("menu")
    rise = music_levels(audio, 1100)
    audio.music("menu")
    held = music_levels(audio, 1000)
    audio.music(None)
    fall = music_levels(audio, 700)
    assert set(held) == {1}
    assert is_smooth([0, *rise, *held, *fall, 0])
    assert not pygame.mixer.music.get_busy()


def test_music_asked_for_while_it_fades_out_comes_back_without_a_gap(audio):
    audio.music_volume = 1
    audio.music("menu")
    music_levels(audio, 1100)
    audio.music(None)
    levels = music_levels(audio, 200)
    audio.music("menu")
    levels += music_levels(audio, 500)
    assert min(levels) > 0.5
    assert levels[-1] == 1


def test_one_piece_fades_out_before_the_next_fades_in(audio, tmp_path):
    (tmp_path / "music").mkdir()
    for name in ("first", "second"):
        recording(tmp_path / f"music/{name}.ogg", 1)
    audio = Audio(tmp_path)
    audio.music_volume = 1
    audio.music("first")  # before the device is open
    audio.start()
    levels = music_levels(audio, 1100)
    audio.music("second")
    change = music_levels(audio, 1700)
    assert (levels[-1], min(change), change[-1]) == (1, 0, 1)
    assert is_smooth(levels + change)


def test_music_has_a_volume_of_its_own_that_acts_at_once(audio):
    audio.volume = 0
    audio.music("menu")
    assert set(music_levels(audio, 100)) == {0}
    assert not pygame.mixer.music.get_busy()
    audio.music_volume = 1
    assert music_levels(audio, 1100)[-1] == 1
    audio.music_volume = 0.25
    assert pygame.mixer.music.get_volume() == 0.125
    audio.music_volume = 0
    assert not pygame.mixer.music.get_busy()


def test_missing_music_is_logged_once_and_the_effects_go_on(audio, caplog):
    audio.music_volume = 1
    audio.music("lost")
    assert set(music_levels(audio, 1000)) == {0}
    assert caplog.text.count("Cannot play") == 1
    audio.play("win")
    assert playing()


def test_music_stops_quietly_when_the_device_goes_away(audio, caplog):
    caplog.set_level("INFO")
    audio.music_volume = 1
    audio.music("menu")
    audio.update(10)
    pygame.mixer.quit()
    audio.update(10)
    audio.music_volume = 0.5
    assert caplog.text.count("No sound") == 1


@pytest.mark.parametrize(("absent_for", "is_heard"), [(0, True), (2, True), (99, False)])
def test_windows_opens_the_mixer_only_once_it_lists_an_output(monkeypatch, absent_for, is_heard):
    """With none, SDL's WASAPI driver would try for eight seconds."""
    pygame.mixer.quit()
    listed = chain([0] * absent_for, repeat(sdl.sound_outputs()))
    monkeypatch.setattr("game.engine.audio.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(sdl, "sound_outputs", listed.__next__)
    audio = Audio(ASSETS)
    audio.start()
    assert bool(pygame.mixer.get_init()) == (not absent_for)
    for _second in range(600):
        audio.update(1000)
    assert (bool(pygame.mixer.get_init()), audio.has_failed) == (is_heard, not is_heard)
    pygame.mixer.quit()
