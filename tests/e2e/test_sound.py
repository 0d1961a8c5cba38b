"""What the game plays, and what it says through a real speech-dispatcher, caught in files."""

import sys
from array import array
from contextlib import contextmanager
from importlib.metadata import distributions

import pytest

from tests.e2e.screen import COMMAND, QUIET, SOLO, eventually, lacking, require, running

SETTINGS = """
AudioOutputMethod "alsa"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""
SOUND_CARD = 'pcm.!default {{ type file slave.pcm null file "{}" truncate false }}'


@contextmanager
def speech_service(screen, home):
    """A private one. Yields its log and its sound."""
    require("speech-dispatcher")
    if not (COMMAND or any(distributions(name="prismatoid"))):
        lacking("this needs the speech extra")
    socket, sound = home / "socket", home / "sound.raw"
    (home / "speechd.conf").write_text(SETTINGS)
    (home / ".asoundrc").write_text(SOUND_CARD.format(sound))
    options = ["--config-dir", home, "--log-dir", home, "--pid-file", home / "pid"]
    options += ["--socket-path", socket, "--log-level", "5", "--timeout", "0", "--run-single"]
    environment = {"HOME": str(home), "XDG_RUNTIME_DIR": str(home), "PATH": "/usr/bin"}
    with running(["speech-dispatcher", *options], env=environment, **QUIET):
        eventually(socket.exists, "the speech service")
        screen.environment["SPEECHD_ADDRESS"] = f"unix_socket:{socket}"
        screen.environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # or Orca would be asked
        yield home / "speech-dispatcher.log", sound


def loudest(sound):
    recorded = sound.read_bytes() if sound.exists() else b""
    return max(array("h", recorded[: len(recorded) // 2 * 2]), default=0)


def test_a_turned_card_makes_a_sound(screen, tmp_path):
    sound = tmp_path / "sound.raw"
    screen.environment |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}
    with screen.game(tmp_path / "data", *SOLO):
        screen.click(screen.dealt(8)[0].center)
        eventually(lambda: loudest(sound) > 500, "sound from the cards")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have voices of their own")
def test_a_turned_card_is_spoken_aloud(screen, tmp_path, tmp_path_factory):
    with (
        speech_service(screen, tmp_path_factory.mktemp("voice")) as (log, sound),
        screen.game(tmp_path / "data", *SOLO, "--access", "speech"),
    ):
        cards = screen.dealt(8)
        eventually(lambda: b"4 pairs left" in log.read_bytes(), "the grid described")
        screen.click(cards[1].center)
        eventually(lambda: b", B 1" in log.read_bytes(), "the card named")
        eventually(lambda: loudest(sound) > 3000, "sound from the voice")
