import pygame
import pytest

from game.text import fallback, shaping
from game.ui import text


def forget_fonts():
    for cache in (
        *(fallback._emoji_font, fallback.font_for, shaping.shape),
        *(text._fit, text._measure, text._single_line),
    ):
        cache.cache_clear()


@pytest.fixture(autouse=True)
def system_fonts(tmp_path, monkeypatch):
    """The folder of the system's fonts, with none in it."""
    folder = tmp_path / "fonts"
    folder.mkdir()
    monkeypatch.setattr("game.text.fallback._font_folders", lambda: [folder])
    pygame.font.init()
    forget_fonts()
    yield folder
    forget_fonts()
