import contextlib
import os
import random
import struct
import subprocess
import sys
import zlib
from itertools import product

import pytest
from PIL import Image, ImageChops, ImageStat, PngImagePlugin

from game.decks.pictures.reduced import reduced_copy
from game.decks.skipping import Reason, SkipError
from tests.decks.pictures.making import FORMATS, RED, about, photo, saved

PHOTO = photo(1, (320, 240))
TRAILER = random.Random(1).randbytes(5000)
JPEGS = [{}, {"progressive": True}, {"restart_marker_rows": 1}]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def claiming(size, kind, **options):
    """A tiny file whose header claims to be this large."""
    data = bytearray(saved(Image.new("RGB", (16, 16)), kind, **options))
    if kind == "JPEG":
        struct.pack_into(">HH", data, data.index(b"\0\x11\x08") + 3, *reversed(size))
    elif kind == "PNG":
        struct.pack_into(">II", data, 16, *size)
        struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    elif kind == "AVIF":
        struct.pack_into(">II", data, data.index(b"ispe") + 8, *size)
    elif kind == "TIFF":
        for entry, side in zip((b"\0\1\4\0", b"\1\1\4\0"), size, strict=True):
            struct.pack_into("<I", data, data.index(entry) + 8, side)
    else:
        layout, place = {"WEBP": ("<HH", 26), "GIF": ("<HH", 6), "BMP": ("<ii", 18)}[kind]
        struct.pack_into(layout, data, place, *size)
    return bytes(data)


@pytest.mark.parametrize(
    ("name", "size", "head", "reason"),
    [
        ("a.jpg", 0, b"", Reason.EMPTY),
        ("a.jpg", 9, b"<html>", Reason.NOT_A_PICTURE),
        ("a.jpg", 9, b"\xff\xd8\xff", Reason.DAMAGED),
        ("BMW.txt", 99, b"BMW is a maker of cars, and no bitmap", Reason.NOT_A_PICTURE),
        ("a.mov", 100_000_001, b"\0\0\0\x14ftypqt  ", Reason.NOT_A_PICTURE),
        ("a.NEF", 99, b"MM\0*", Reason.CAMERA_RAW),
        ("a.cr3", 99, b"\0\0\0\x18ftypcrx ", Reason.CAMERA_RAW),
        ("a.txt", 100_000_001, b"\xff\xd8\xff", Reason.TOO_MANY_BYTES),
    ],
)
def test_a_file_that_gives_no_picture_has_its_flaw_named(file, name, size, head, reason):
    path = file(head, name)
    os.truncate(path, size)
    with pytest.raises(SkipError) as refusal:
        reduced_copy(path)
    assert refusal.value.reason is reason


def test_each_flaw_has_a_reason_of_its_own():
    assert len({reason.clause() for reason in Reason}) == len(Reason)


@on_linux
def test_what_is_no_file_is_named_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    expected = {"gone": Reason.MISSING, "pipe": Reason.NOT_A_PICTURE, "loop": Reason.UNREADABLE}
    for name, reason in expected.items():
        with pytest.raises(SkipError) as refusal:
            reduced_copy(tmp_path / name)
        assert refusal.value.reason is reason


@pytest.mark.parametrize(
    ("options", "ending"),
    [*product(JPEGS, [b"", bytes(500), b"\xff\xd9" + TRAILER]), ({}, TRAILER)],
    ids=len,
)
def test_a_jpeg_is_read_whatever_follows_its_last_pixel(copy_of, options, ending):
    whole = saved(PHOTO, "JPEG", **options)
    assert not ImageChops.difference(copy_of(whole[:-2] + ending), copy_of(whole)).getbbox()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF"])
def test_half_a_picture_shows_as_far_as_it_goes(copy_of, kind):
    whole = saved(PHOTO, kind, interlace=False)
    half = copy_of(whole[: len(whole) // 2])
    assert half.size == PHOTO.size
    assert half.getpixel((160, 20)) == about(copy_of(whole).getpixel((160, 20)))


def test_a_progressive_jpeg_that_lacks_only_its_finest_detail_is_read(copy_of):
    whole = saved(PHOTO, "JPEG", progressive=True)
    gaps = ImageChops.difference(copy_of(whole[:-500]), copy_of(whole))
    assert max(ImageStat.Stat(gaps).mean) < 1


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_file_of_which_nothing_shows_is_damaged(reason_of, kind):
    assert reason_of(saved(PHOTO, kind)[:60]) is Reason.DAMAGED


def test_a_black_picture_is_not_taken_for_a_damaged_one(copy_of):
    assert copy_of(Image.new("RGB", (8, 8))).getpixel((4, 4)) == about((0, 0, 0))


def test_a_large_lossless_jpeg_is_read(copy_of):
    frame = b"\xff\xc3" + struct.pack(">HBHH", 11, 8, 3200, 3200) + b"\1\1\x11\0"
    one_code = b"\xff\xc4\0\x14\0\1" + bytes(16)
    scan = b"\xff\xda\0\x08\1\1\0\1\0\0" + bytes(3200 * 3200 // 8)
    copy = copy_of(b"\xff\xd8" + frame + one_code + scan + b"\xff\xd9")
    assert copy.getpixel((1000, 1000)) == about((128, 128, 128))


def test_no_text_spoils_a_png(copy_of):
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", " " * 20_000_000, zip=True)
    text.add_text("Comment", "sound")
    whole = saved(Image.new("RGB", (8, 8), RED), pnginfo=text)
    for content in (whole, whole.replace(b"sound", b"wrong"), whole[:-12], whole + TRAILER):
        assert copy_of(content).getpixel((4, 4)) == about(RED)


@pytest.mark.parametrize("kind", FORMATS)
def test_the_pixel_limit_is_judged_from_the_header(reason_of, kind):
    assert reason_of(claiming((16_000, 15_626), kind)) is Reason.TOO_MANY_PIXELS


@pytest.mark.parametrize(
    ("size", "kind"), [((1, 65_536), "PNG"), ((9_000, 9_000), "WEBP"), ((9_000, 9_000), "AVIF")]
)
def test_the_lower_limits_are_judged_from_the_header(reason_of, size, kind):
    assert reason_of(claiming(size, kind)) is Reason.OVER_MEMORY_LIMIT


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_phone_photo_of_200_megapixels_is_read(copy_of):
    assert copy_of(claiming((16_320, 12_240), "JPEG")).size == (1024, 768)


SHORT_OF_MEMORY = """
import pathlib, resource, sys
from game.decks.pictures.reduced import SkipError, Image, reduced_copy
Image.init()
in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + int(sys.argv[2]),) * 2)
try:
    reduced_copy(pathlib.Path(sys.argv[1]))
except SkipError as error:
    print(error.reason.name)
"""


@on_linux
def test_running_out_of_memory_is_named(file):
    path = file(saved(Image.new("RGB", (3000, 3000), RED), compress_level=1))
    command = [sys.executable, "-c", SHORT_OF_MEMORY, path, "20_000_000"]
    assert subprocess.check_output(command, text=True).strip() == "OUT_OF_MEMORY"


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_mangled_file_gives_a_copy_or_a_flaw(file, kind):
    chance = random.Random(kind)
    whole = saved(photo(2, (48, 32)), kind)
    for _attempt in range(40):
        mangled = bytearray(whole)
        mangled[chance.randrange(300)] = chance.randrange(256)
        with contextlib.suppress(SkipError):
            assert reduced_copy(file(mangled)).startswith(b"\xff\xd8")
