import io
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest
from PIL import ExifTags, Image, ImageCms, ImageColor, ImageDraw

from game.decks.pictures import reduced
from game.decks.pictures.reading import read
from game.decks.pictures.reduced import edited, opened, reduced_copy, thumbnail
from tests.decks.pictures.making import BLUE, FORMATS, GREEN, RED, about, saved

PAPER, SLATE = ImageColor.getrgb(reduced.PAPER), ImageColor.getrgb(reduced.SLATE)


def marked(size=(96, 64)):
    """Blue, with red at the top left."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, 32, 32))
    return picture


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_becomes_a_baseline_jpeg_that_pygame_loads(file, kind):
    jpeg = reduced_copy(file(saved(Image.new("RGB", (1200, 900), RED), kind)))
    assert "progressive" not in opened(jpeg).info
    surface = pygame.image.load(io.BytesIO(jpeg))
    assert surface.get_size() == (1024, 768)
    assert tuple(surface.get_at((320, 240)))[:3] == about(RED)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ((1, 1), (1, 1)),
        ((90, 70), (90, 70)),
        ((2501, 3335), (768, 1024)),
        ((6001, 701), (1024, 120)),
        ((100, 3000), (34, 1024)),
        ((5000, 1), (1024, 1)),
    ],
)
def test_the_shape_is_kept_and_every_row_is_filled(copy_of, kind, size, expected):
    copy = copy_of(Image.new("L", size, 200), kind)
    assert copy.size == expected
    assert copy.convert("L").getextrema() == about((200, 200))


def test_a_panorama_keeps_both_ends(copy_of):
    panorama = marked((900, 100))
    panorama.paste(GREEN, (868, 68, 900, 100))
    copy = copy_of(panorama)
    assert copy.getpixel((0, 0)) == about(RED)
    assert copy.getpixel((899, 99)) == about(GREEN)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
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
def test_a_photo_is_turned_upright_and_loses_its_metadata(copy_of, kind, orientation, size, corner):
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
def test_broken_metadata_does_not_cost_the_picture(copy_of, junk):
    assert copy_of(Image.new("RGB", (8, 8), RED), "JPEG", **junk).getpixel((4, 4)) == about(RED)


def test_cmyk_keeps_its_colour(copy_of):
    ink = Image.new("RGB", (8, 8), RED).convert("CMYK")
    assert copy_of(ink, "JPEG").getpixel((4, 4)) == about(RED)


def test_a_colour_profile_is_applied(copy_of):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    copy = copy_of(Image.new("RGB", (8, 8), RED), icc_profile=swapped)
    assert copy.getpixel((4, 4)) == about(BLUE)


def test_sixteen_bit_grey_is_not_clipped_to_white(copy_of):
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
def test_transparency_shows_the_paper(copy_of, mode, kind, options):
    assert copy_of(Image.new(mode, (8, 8)), kind, **options).getpixel((4, 4)) == about(PAPER)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG", "MPO", "TIFF", "AVIF"])
def test_a_file_of_several_frames_gives_its_first(copy_of, kind):
    first, second = (Image.new("RGB", (8, 8), colour) for colour in (RED, BLUE))
    copy = copy_of(first, kind, save_all=True, append_images=[second])
    assert copy.getpixel((4, 4)) == about(RED)


def test_no_comment_or_profile_is_copied(copy_of):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    copy = copy_of(marked(), "JPEG", comment="at home", icc_profile=srgb, xmp=b"<at home/>")
    assert [name for name, _content in copy.applist] == ["APP0"]


@pytest.mark.parametrize(("mode", "white"), [("I;16B", 0xFFFF), ("I", 1_000_000), ("F", 1.0)])
def test_a_deep_grey_tiff_keeps_its_tones(copy_of, mode, white):
    scan = Image.new(mode, (16, 8), white)
    scan.paste(Image.new(mode, (8, 8), type(white)(white / 4)))
    copy = copy_of(scan, "TIFF")
    assert (copy.getpixel((2, 4))[0], copy.getpixel((12, 4))[0]) == about((64, 255))


def test_a_lab_tiff_keeps_its_colour(copy_of):
    copy = copy_of(Image.new("RGB", (8, 8), RED).convert("LAB"), "TIFF")
    assert copy.getpixel((4, 4)) == about(RED)


def test_sixteen_bit_grey_keeps_its_transparency(copy_of):
    picture = Image.new("I;16", (32, 32), 1000)
    picture.paste(Image.new("I;16", (16, 16), 0x4000), (8, 8))
    copy = copy_of(picture, transparency=1000)
    assert copy.getpixel((1, 1)) == about(PAPER)
    assert copy.getpixel((16, 16)) == about((64, 64, 64))


@pytest.mark.parametrize(
    ("fill", "line", "expected"),
    [
        ("white", None, SLATE),
        ("#e0e0e0", None, SLATE),
        ("#ffffff80", None, SLATE),
        (None, "white", SLATE),
        ("white", "black", PAPER),
        ("black", None, PAPER),
        ("yellow", None, PAPER),
    ],
)
def test_an_icon_gets_a_ground_that_it_shows_on(copy_of, fill, line, expected):
    icon = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(icon).circle((100, 100), 70, fill, line, width=3)
    assert copy_of(icon).getpixel((2, 2)) == about(expected)


def test_reading_alone_keeps_transparency(file):
    logo = Image.new("RGBA", (40, 20), (*RED, 128))
    assert read(file(saved(logo)), 10).getpixel((2, 2)) == about((*RED, 128))


def test_thumbnails_come_from_any_thread_and_never_raise(file, tmp_path):
    whole = saved(marked())
    bad = [
        file(whole[:60], "cut"),
        file(b"", "empty"),
        tmp_path,
        tmp_path / "gone",
        tmp_path / "\0",
    ]
    with ThreadPoolExecutor(4) as pool:
        good, *others = pool.map(lambda path: thumbnail(path, 48), [file(whole), *bad])
    assert opened(good).size == (48, 32)
    assert others == [None] * len(bad)


@pytest.mark.parametrize(
    ("turns", "size", "corner"),
    [(1, (64, 96), (56, 8)), (2, (96, 64), (88, 56)), (-1, (64, 96), (8, 88))],
)
def test_a_copy_turns_clockwise(turns, size, corner):
    copy = opened(edited(saved(marked(), "JPEG"), turns))
    assert copy.size == size
    assert copy.getpixel(corner) == about(RED)


def test_a_crop_is_of_the_turned_picture():
    copy = opened(edited(saved(marked(), "JPEG"), 1, (0.5, 0, 1, 1 / 3)))
    assert copy.size == (32, 32)
    assert copy.getpixel((16, 16)) == about(RED)


@pytest.mark.parametrize(("crop", "size"), [((1, 1, 0, 0), (1, 1)), ((-1, -1, 2, 2), (96, 64))])
def test_a_crop_stays_inside_the_picture(crop, size):
    assert opened(edited(saved(marked(), "JPEG"), 0, crop)).size == size


def test_no_edit_costs_no_quality():
    copy = saved(marked(), "JPEG")
    assert edited(copy, 4) == copy
