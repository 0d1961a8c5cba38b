import io
import sys
from dataclasses import fields

import pytest
from PIL import Image

from game.cli import check
from game.errors import RefusedError
from game.kiosk.config import KioskFile


def photos(folder, count):
    folder.mkdir()
    for shade in range(count):
        Image.new("L", (4, 4), shade).save(folder / f"{shade}.png")
    return folder


def kiosk_file(folder, text):
    path = folder / "kiosk.toml"
    path.write_text(text)
    return path


def test_every_setting_is_printed_but_the_pin(tmp_path, capsys):
    assert check.run(kiosk_file(tmp_path, "PIN = 0042\nSizes = 12, 8\ntabletop = yes")) == 0
    output = capsys.readouterr().out
    shown = dict(line.split(maxsplit=1) for line in output.splitlines())
    assert list(shown) == [field.name for field in fields(KioskFile)]
    expected = {"sizes": "8, 12", "cards": "12", "tabletop": "true", "pin": "(set)"}
    assert expected.items() <= shown.items()
    assert "42" not in output


def test_a_mistake_prints_no_settings(tmp_path, capsys):
    with pytest.raises(RefusedError, match="line 1"):
        check.run(kiosk_file(tmp_path, "volume = loud"))
    assert not capsys.readouterr().out


@pytest.mark.parametrize(
    ("count", "sizes", "code", "last_line"),
    [
        (6, "8, 12", 0, "zoo makes a deck of 6 pairs."),
        (5, "8, 12", 0, "That is enough for 8 cards, not the default game's 12."),
        (5, "12", 1, "The smallest size on offer, 12 cards, needs 6 pairs."),
        (1, "8", 1, "A deck needs at least 2 different pairs."),
    ],
)
def test_a_kiosks_photos_are_checked_too(tmp_path, capsys, count, sizes, code, last_line):
    photos(tmp_path / "zoo", count)
    assert check.run(kiosk_file(tmp_path, f"decks = zoo\nsizes = {sizes}")) == code
    assert capsys.readouterr().out.splitlines()[-1] == last_line


@pytest.mark.parametrize(("count", "code"), [(4, 0), (1, 1)])
def test_a_folder_is_reported_and_nothing_is_written(tmp_path, capsys, monkeypatch, count, code):
    folder = photos(tmp_path / "zoo", count)
    (folder / "cut.png").write_bytes((folder / "0.png").read_bytes()[:40])
    monkeypatch.chdir(tmp_path)
    before = set(tmp_path.rglob("*"))
    assert check.run(folder) == code
    assert "cut.png is skipped: it is damaged or incomplete." in capsys.readouterr().out
    assert set(tmp_path.rglob("*")) == before


def test_a_console_that_lacks_a_names_letters_gets_escapes(tmp_path, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    assert check.run(photos(tmp_path / "é猫", 4)) == 0
    assert console.buffer.getvalue().startswith(b"\xe9\\u732b makes a deck")
