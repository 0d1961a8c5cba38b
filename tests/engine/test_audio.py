"""What reaches the mixer, on SDL's dummy device."""

import os
import wave

import pygame
import pytest

from game.assets import ASSETS
from game.engine.audio import Audio


@pytest.fixture
def audio():
    pygame.mixer.quit()
    audio = Audio(ASSETS / "sounds")
    audio.volume = 1
    audio.start()
    yield audio
    pygame.mixer.quit()


def recording(path, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 22_050, 0, "NONE", ""))
        file.writeframes(b"\x00\x40\x00\xc0" * (11_025 * seconds))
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


def test_a_recording_of_no_length_is_logged(audio, tmp_path, caplog):
    audio.play_file(recording(tmp_path / "cow.wav", 0))
    assert not playing()
    assert "Cannot play" in caplog.text


def test_a_file_is_silent_when_muted_or_with_no_device(audio, tmp_path):
    path = recording(tmp_path / "cow.wav", 8)
    audio.volume = 0
    audio.play_file(path)
    assert not playing()
    audio.volume = 1
    pygame.mixer.quit()
    audio.play_file(path)
    assert not pygame.mixer.get_init()
