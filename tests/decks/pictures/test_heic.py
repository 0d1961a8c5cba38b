import sys

import pytest
from PIL import Image

from game.decks.pictures import heic
from game.decks.skipping import Reason
from tests.decks.pictures.making import BLUE, RED, about, saved

HEADER = b"\0\0\0\x14ftypheic\0\0\0\0mif1"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Start with neither the extra nor a converter, and put a stand-in for one on the path."""
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(name, script):
        if sys.platform == "win32":
            pytest.skip("the stand-in is a shell script")
        (tmp_path / name).write_text(f"#!/bin/sh\nfor target; do :; done\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return install


def test_with_no_way_to_read_it_the_reason_says_how(install, reason_of):
    assert reason_of(HEADER) is Reason.HEIC
    assert "heif-convert" in Reason.HEIC.clause()


@pytest.mark.parametrize("program", ["sips", "heif-convert", "heif-dec"])
def test_the_systems_converter_is_used(install, file, copy_of, program):
    result = file(saved(Image.new("RGB", (96, 64), RED), "JPEG"), "result")
    install(program, f'/bin/cp "{result}" "$target"')
    assert copy_of(HEADER).getpixel((4, 4)) == about(RED)


@pytest.mark.parametrize(("program", "size"), [("sips", (64, 96)), ("heif-convert", (96, 64))])
def test_what_a_converter_has_turned_is_not_turned_again(install, file, copy_of, program, size):
    exif = Image.Exif()
    exif[0x0112] = 6
    result = file(saved(Image.new("RGB", (96, 64)), "JPEG", exif=exif), "result")
    install(program, f'/bin/cp "{result}" "$target"')
    assert copy_of(HEADER).size == size


@pytest.mark.parametrize(
    ("complaint", "reason"),
    [("Unexpected end of file", Reason.DAMAGED), ("Unsupported", Reason.HEIC)],
)
def test_a_converter_without_the_codec_is_told_from_damage(install, reason_of, complaint, reason):
    install("heif-convert", f"echo {complaint} >&2; exit 1")
    assert reason_of(HEADER) is reason


@pytest.mark.skipif(not heic.register_with_pillow(), reason="needs the heic extra")
def test_the_extra_reads_it_upright(copy_of):
    photo = Image.new("RGB", (96, 64), BLUE)
    photo.paste(RED, (0, 0, 32, 32))
    exif = Image.Exif()
    exif[0x0112] = 6
    copy = copy_of(photo, "HEIF", exif=exif.tobytes(), quality=90)
    assert copy.size == (64, 96)
    assert copy.getpixel((56, 8)) == about(RED)
