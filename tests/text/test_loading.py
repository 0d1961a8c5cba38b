import subprocess
import sys

import pytest

from tests.marks import long

LIBRARIES = {"regex", "uharfbuzz", "bidi", "budoux"}
FONTS = ("fontpkg", "noto_cjk")

LAUNCH = """
import pathlib
from tests.player import launched
from tests.tour import tour
import game.screens.settings

game.screens.settings.language_name = str  # the list of languages has their own scripts

with launched(pathlib.Path(sys.argv[1]), language=sys.argv[2]) as player:
    assert len(list(tour(player))) > 5
"""
DRAW = """
import pygame
from game.ui.text import Type, Typeface, fit

pygame.font.init()
fit(sys.argv[1], Type(Typeface.TITLE, 40, 10), (90, 90)).sprite("#ffffff")
"""


def loaded(script, *arguments):
    """The packages that a new Python has imported after this. A font's is imported to find it."""
    code = f"import sys\n{script}\nprint(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code, *arguments], text=True)
    return {name.partition(".")[0] for name in output.split()}


def fonts(modules):
    return {name for name in modules if name.startswith(FONTS)}


@pytest.mark.parametrize("language", ["en", *long("es", "fr", "de", "pt")])
def test_no_screen_loads_anything_for_other_scripts(tmp_path, language):
    modules = loaded(LAUNCH, tmp_path, language)
    assert modules & LIBRARIES == fonts(modules) == set()


@pytest.mark.parametrize(
    ("text", "needed"),
    [
        ("Nguyễn Жук", set()),
        ("محمد 12 Zoë", {"fontpkg_noto_sans_arabic"}),
        ("美咲", {"noto_cjk_sans_jp_regular"}),
    ],
)
def test_a_script_loads_only_its_own_font(text, needed):
    modules = loaded(DRAW, text)
    assert fonts(modules) == needed
    assert "budoux" not in modules


def test_cleaning_counting_and_finding_fonts_need_no_pygame():
    assert "pygame" not in loaded(
        "import game.text.cleaning, game.text.characters, game.text.fallback"
    )
