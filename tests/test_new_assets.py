"""A deck, theme, character or language is added to a copy of the project, with no new code."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po
from pygame import Color

ROOT = Path(__file__).parents[1]
PLAYING = """
from tests.player import PERSON, game, launched
import pathlib, game as package
assert pathlib.Path(package.__file__).parents[1] == pathlib.Path.cwd()
with launched(pathlib.Path("data")) as player:
    player.frame_ms = 100
"""


@pytest.fixture
def project(tmp_path):
    for folder in ("game", "assets", "build"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "tests").mkdir()
    shutil.copy(ROOT / "tests/player.py", tmp_path / "tests")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path.resolve()


def python(project, *arguments, status=0):
    environment = os.environ | {"PYTHONPATH": f"{project}{os.pathsep}{project / 'build'}"}
    options = {"cwd": project, "env": environment, "capture_output": True, "text": True}
    done = subprocess.run([sys.executable, *arguments], **options)
    assert done.returncode == status, done.stderr
    return done.stdout


def play(project, *steps):
    python(project, "-c", PLAYING + "".join(f"    {step}\n" for step in steps))


def test_a_deck(project):
    deck, colours = project / "assets/decks/paints", ("red", "green", "blue", "orange")
    deck.mkdir()
    for colour in colours:
        (deck / f"{colour}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">'
            f'<circle cx="100" cy="100" r="96" fill="{Color(colour).hex[:7]}"/></svg>'
        )
    rows = (f"{colour}.svg,{colour.title()} paint\n" for colour in colours)
    (deck / "deck.csv").write_text("card,title\n" + "".join(rows))
    (deck / "deck.toml").write_text('name = { en = "Paints" }\norder = 999\n')
    play(
        project,
        "player.remember(game(PERSON, cards=8))",
        "player.press('New game', 'deck', 'Paints', 'start')",
        "assert player.record.setup.deck == 'paints'",
        "player.my_turn()",
        "player.click(player.card(0)); player.wait(600)",
        "import pygame; colour = pygame.Color(player.record.deal[0].key)",
        "seen = player.screen.get_at(player.card(0))",
        "assert seen.hsva[0] == colour.hsva[0] and seen.hsva[1] > 90, seen",
    )


def test_a_theme(project):
    theme = shutil.copytree(project / "assets/themes/emerald", project / "assets/themes/plum")
    text = (theme / "theme.toml").read_text("utf-8")
    text = re.sub(r"(?m)^name = .*", 'name = { en = "Plum" }', text)
    text = re.sub(r"(?m)^felt = .*", 'felt = ["#600060", "#500050", "#400040"]', text)
    (theme / "theme.toml").write_text(text, "utf-8")
    play(project, "player.press('Settings', 'Look', ('Table', 1))")
    play(
        project,
        "player.deal(game(PERSON, cards=8)); player.finish()",
        "red, green, blue, _alpha = player.screen.get_at((1, 240))",
        "assert min(red, blue) > green + 30, (red, green, blue)",
    )


def test_a_character(project):
    nina = shutil.copytree(project / "assets/characters/hugo", project / "assets/characters/nina")
    text = re.sub(r"(?m)^name = .*", 'name = "Nina"', (nina / "character.toml").read_text("utf-8"))
    (nina / "character.toml").write_text(text, "utf-8")
    play(
        project,
        "player.press('New game', ('seat', 1), 'Nina', 'start')",
        "player.my_turn()",
        "assert player.seats[1].look.character.name == 'Nina'",
    )


def test_a_language(project):
    assert "it: untranslated: Play" in python(project, "build/translations.py", "it", status=1)
    po = project / "assets/locale/it/LC_MESSAGES/concentration.po"
    with po.open("rb") as file:
        catalog = read_po(file)
    known = {"English": "Italiano", "Play": "Gioca", "The card game of pairs": "Gioco di coppie"}
    for message in catalog:
        if message.id in known:
            message.string = known[message.id]
    with po.open("wb") as file:
        write_po(file, catalog)
    python(project, "build/translations.py", status=1)

    play(project, "player.press('Settings', 'Language', 'Italiano', 'back', 'Gioca')")
    assert "it" in re.findall(r"\w+", python(project, "-m", "game", "--help"))
    entry = (project / "build/linux/concentration.desktop").read_text("utf-8")
    assert "\nComment[it]=Gioco di coppie\n" in entry
    bundle = "import branding; print(*branding.MAC_INFO['CFBundleLocalizations'])"
    assert "it" in python(project, "-c", bundle).split()
