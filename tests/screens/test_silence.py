"""When the game cannot speak, Settings and the notice name the true cause."""

import sys

import pygame
import pytest

from tests.screens.home import patiently

NO_SERVICE = "speech-dispatcher" if sys.platform == "linux" else "No voice is available"
# What stands in the place of the speech library, and the words that it must lead to.
LIBRARIES = {
    None: "installed without speech",
    "import a_part_that_is_missing": "library did not load",
    "raise OSError('cannot open shared object file')": "library did not load",
    "def Context(): raise ValueError('no backend')": NO_SERVICE,
}


@pytest.fixture(params=LIBRARIES)
def cause(request, tmp_path, monkeypatch):
    if request.param:
        (tmp_path / "prism.py").write_text(request.param)
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.delitem(sys.modules, "prism")
    return LIBRARIES[request.param]


def test_settings_names_the_cause(cause, player):
    player.press("Settings", "Access")
    patiently(player, lambda: cause in player.reads())


def test_the_speech_key_brings_a_notice_of_the_cause(cause, player):
    player.key(pygame.K_F2)
    overlays = player.app.loop.stack.overlays
    patiently(player, lambda: any(cause in getattr(each, "text", "") for each in overlays))
