"""The lists that the builds depend on. .ci/builds makes the builds and plays them."""

import ast
import importlib
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

import font_source_sans_pro
import openpyxl
import pygame
import pytest
import python_calamine
import uharfbuzz
from PIL import Image

ROOT = Path(__file__).parents[1]


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "build")
    return importlib.import_module


def test_every_requirement_is_pinned():
    def name(requirement):
        return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    lines = (ROOT / "build/constraints.txt").read_text("utf-8").splitlines()
    pinned = {name(line) for line in lines if "==" in line}
    assert {name(requirement) for group in groups for requirement in group} <= pinned


def test_all_that_the_game_imports_loads_without_what_a_build_leaves_out(script):
    left_out = script("contents").UNUSED_MODULES
    imported = set()
    for file in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    wanted = sorted(name for name in imported - set(left_out) if find_spec(name))
    program = f"import sys; sys.modules |= dict.fromkeys({left_out}); import {', '.join(wanted)}"
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_index_of_notices_names_exactly_the_texts_beside_it():
    notices = ROOT / "build/notices"
    index = tomllib.loads((notices / "index.toml").read_text("utf-8"))
    named = {text for entry in index.values() for text in entry.get("texts", ())}
    assert named == {path.name for path in notices.glob("*.txt")}


def test_only_what_is_bundled_brings_its_licence(script):
    sources = [pygame.__file__, font_source_sans_pro.__file__]
    text = script("licences").licences(sources, ["pygame/SDL2.dll"])
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "SIL OPEN FONT LICENSE" in text
    assert "Simple DirectMedia Layer" in text
    assert "msgspec" not in text
    assert "WavPack" not in text


def test_a_licence_is_found_under_its_british_name(script):
    assert "Copyright (c) 2010 openpyxl" in script("licences").licences([openpyxl.__file__], [])


def test_what_is_compiled_into_a_package_brings_its_licence_too(script):
    text = script("licences").licences([python_calamine.__file__, uharfbuzz.__file__], [])
    assert re.search(r"^encoding_rs [\d.]+, by .+BSD-3-Clause$", text, re.MULTILINE)
    assert "WHATWG" in text
    assert "https://harfbuzz.github.io" in text


def test_a_library_with_no_licence_text_is_named(script):
    with pytest.warns(UserWarning, match="no licence text for novel"):
        script("licences").licences([], ["libnovel.so.1", "libz.so.1"])


@pytest.mark.parametrize(("name", "side"), [("icon.ico", 256), ("icon.icns", 1024)])
def test_the_icon_is_drawn_for_windows_and_macos(script, tmp_path, name, side):
    with Image.open(script("branding").icon(tmp_path / name)) as icon:
        assert icon.size == (side, side)
        alpha = icon.convert("RGBA").getchannel("A")
    assert (alpha.getpixel((0, 0)), alpha.getpixel((side // 2, side // 2))) == (0, 255)


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="it needs Debian's tools")
def test_the_debian_package_lets_everyone_read_all_but_the_pin(script, tmp_path, monkeypatch):
    deb = script("deb")
    (folder := tmp_path / "frozen").mkdir()
    (folder / "concentration").write_text("the program")
    files = {name: file for name, file in deb._FILES.items() if not name.endswith("copyright")}
    for name, value in {"FOLDER": folder, "DIST": tmp_path, "_FILES": files}.items():
        monkeypatch.setattr(deb, name, value)
    monkeypatch.setattr(deb, "oldest_glibc", lambda: "2.35")
    listing = subprocess.check_output(["dpkg-deb", "--contents", deb.deb()], text=True)
    private = [line.split()[-1] for line in listing.splitlines() if line[7] != "r"]
    assert private == ["./etc/concentration/kiosk.toml"]
