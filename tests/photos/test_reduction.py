import io
import random
import struct

import pygame
import pytest
from PIL import ExifTags, Image, ImageCms

from game.decks.report import Flaw, FlawError
from game.photos.reduction import reduced_copy

RED, GREEN, BLUE, PAPER = (220, 30, 30), (30, 200, 30), (30, 30, 220), (0xFB, 0xF6, 0xEA)
FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "BMP"]


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def copy_of(image, kind="PNG", **options):
    return Image.open(io.BytesIO(reduced_copy(io.BytesIO(saved(image, kind, **options)))))


def about(colour):
    return pytest.approx(colour, abs=6)


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_becomes_a_baseline_jpeg_that_pygame_loads(kind):
    jpeg = reduced_copy(io.BytesIO(saved(Image.new("RGB", (800, 600), RED), kind)))
    assert "progressive" not in Image.open(io.BytesIO(jpeg), formats=["JPEG"]).info
    surface = pygame.image.load(io.BytesIO(jpeg))
    assert surface.get_size() == (640, 480)
    assert tuple(surface.get_at((320, 240)))[:3] == about(RED)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ((1, 1), (1, 1)),
        ((90, 70), (90, 70)),
        ((2001, 2667), (481, 640)),
        ((6000, 700), (640, 427)),
        ((100, 3000), (100, 150)),
        ((5000, 1), (1, 1)),
    ],
)
def test_the_shape_is_kept_up_to_three_by_two_and_every_row_is_filled(kind, size, expected):
    copy = copy_of(Image.new("L", size, 200), kind)
    assert copy.size == expected
    assert copy.convert("L").getextrema() == about((200, 200))


def test_a_panorama_keeps_its_middle():
    panorama = Image.new("RGB", (900, 100), RED)
    panorama.paste(GREEN, (375, 0, 525, 100))
    copy = copy_of(panorama)
    assert copy.getpixel((0, 50)) == about(GREEN)
    assert copy.getpixel((149, 50)) == about(GREEN)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "size", "corner"),
    [
        (1, (96, 64), (8, 8)),
        (2, (96, 64), (88, 8)),
        (3, (96, 64), (88, 56)),
        (4, (96, 64), (8, 56)),
        (5, (64, 96), (8, 8)),
        (6, (64, 96), (56, 8)),
        (7, (64, 96), (56, 88)),
        (8, (64, 96), (8, 88)),
        (99, (96, 64), (8, 8)),
    ],
)
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind, orientation, size, corner):
    photo = Image.new("RGB", (96, 64), BLUE)
    photo.paste(RED, (0, 0, 32, 32))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Artist] = "Ada"
    copy = copy_of(photo, kind, exif=exif)
    assert copy.size == size
    assert copy.getpixel(corner) == about(RED)
    assert not copy.getexif()


@pytest.mark.parametrize("junk", [{"exif": b"Exif\0\0II*\0junk"}, {"icc_profile": b"junk"}])
@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
def test_broken_metadata_does_not_cost_the_picture(junk):
    assert copy_of(Image.new("RGB", (8, 8), RED), "JPEG", **junk).getpixel((4, 4)) == about(RED)


def test_cmyk_keeps_its_colour():
    ink = Image.new("RGB", (8, 8), RED).convert("CMYK")
    assert copy_of(ink, "JPEG").getpixel((4, 4)) == about(RED)


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    copy = copy_of(Image.new("RGB", (8, 8), RED), icc_profile=swapped)
    assert copy.getpixel((4, 4)) == about(BLUE)


def test_sixteen_bit_grey_is_not_clipped_to_white():
    assert copy_of(Image.new("I;16", (8, 8), 0x6000)).getpixel((4, 4)) == about((96, 96, 96))


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGBA", "PNG", {}),
        ("RGBA", "WEBP", {}),
        ("LA", "PNG", {}),
        ("P", "GIF", {"transparency": 0}),
        ("RGB", "PNG", {"transparency": (0, 0, 0)}),
        ("1", "PNG", {"transparency": 0}),
    ],
)
def test_transparency_shows_the_paper(mode, kind, options):
    assert copy_of(Image.new(mode, (8, 8)), kind, **options).getpixel((4, 4)) == about(PAPER)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG", "MPO"])
def test_a_file_of_several_frames_gives_its_first(kind):
    first, second = (Image.new("RGB", (8, 8), colour) for colour in (RED, BLUE))
    copy = copy_of(first, kind, save_all=True, append_images=[second])
    assert copy.getpixel((4, 4)) == about(RED)


@pytest.mark.parametrize(
    ("size", "flaw"), [((20_000, 12_501), Flaw.TOO_MANY_PIXELS), ((20_000, 12_500), Flaw.DAMAGED)]
)
def test_the_pixel_limit_is_judged_from_the_header(size, flaw):
    header = bytearray(saved(Image.new("1", (1, 1)), "BMP"))
    struct.pack_into("<ii", header, 18, *size)
    with pytest.raises(FlawError) as refusal:
        reduced_copy(io.BytesIO(header))
    assert refusal.value.flaw is flaw


@pytest.mark.parametrize("kind", FORMATS)
def test_half_a_file_is_damaged(kind):
    whole = saved(Image.frombytes("L", (64, 64), random.Random(1).randbytes(4096)), kind)
    with pytest.raises(FlawError) as refusal:
        reduced_copy(io.BytesIO(whole[: len(whole) // 2]))
    assert refusal.value.flaw is Flaw.DAMAGED
