"""A deck's sound lasts only while its card is showing."""

import numpy as np
import pygame
import pytest
import soundfile

from tests.player import PERSON, game
from tests.screens.home import drop, own_decks, patiently


def song_is_playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return any(one.get_busy() and one.get_sound().get_length() > 8 for one in channels)


@pytest.fixture
def player(player, tmp_path):
    for pitch in range(4, 10):
        soundfile.write(tmp_path / f"{pitch}.wav", np.sin(np.arange(72_000) / pitch), 8000)
    rows = (f"word {pitch},mot {pitch},{pitch}.wav" for pitch in range(4, 10))
    (tmp_path / "Songs.csv").write_text("\n".join(["card,partner,sound", *rows]))
    drop(player, tmp_path / "Songs.csv")
    player.press("end")
    patiently(player, lambda: own_decks(player))
    (deck,) = own_decks(player)
    player.context.audio.start()
    player.deal(game(PERSON, cards=8, deck=deck.id))
    return player


def assert_it_stops_soon():
    pygame.time.wait(400)  # the fade is in real time
    assert not song_is_playing()


@pytest.mark.parametrize("pair", [False, True])
def test_a_sound_stops_when_its_card_turns_back_or_leaves(player, pair):
    player.turn(pair)
    patiently(player, song_is_playing)
    player.my_turn()
    player.wait(1500)
    assert_it_stops_soon()


def test_a_sound_stops_when_the_game_is_paused(player):
    player.click(player.card(0))
    patiently(player, song_is_playing)
    player.key(pygame.K_ESCAPE)
    assert_it_stops_soon()
