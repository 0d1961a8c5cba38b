"""Pictures for tests and measurements, and the things that people do to them."""

import io
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageFont, ImageOps

from game.decks.pictures.likeness import Gallery
from game.decks.pictures.reduced import reduced_copy

RED, GREEN, BLUE = (220, 30, 30), (30, 200, 30), (30, 30, 220)
FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"]


def about(colour):
    return pytest.approx(colour, abs=6)


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def copy_of(content):
    with TemporaryDirectory() as folder:
        Path(folder, "picture").write_bytes(content)
        return reduced_copy(Path(folder, "picture"))


def copy_of_picture(picture):
    return copy_of(saved(picture, "BMP"))


def is_among(copy, earlier):
    """Whether a copy is taken for one of the earlier ones."""
    copies = {str(number): each for number, each in enumerate(earlier)}
    gallery = Gallery(copies.__getitem__)
    for name in copies:
        gallery.add(name)
    return gallery.find_or_add("new", copy) != "new"


def photo(seed, size=(1200, 900)):
    """Soft light under a sky, things of every size, and grain."""
    chance = random.Random(seed)
    light = Image.frombytes("RGB", (4, 3), chance.randbytes(36))
    light.paste((150, 190, 230), (0, 0, 4, 1))
    picture = light.resize(size, Image.Resampling.BICUBIC)
    pen = ImageDraw.Draw(picture)
    for number in range(60):
        x, y = chance.randrange(size[0]), chance.randrange(size[1] // 4, size[1])
        wide, high = (chance.uniform(0.3, 1) * size[0] / (4 + number) for _ in "xy")
        shape = chance.choice([pen.ellipse, pen.rectangle])
        shape((x - wide, y - high, x + wide, y + high), tuple(chance.randbytes(3)))
    grain = Image.frombytes("L", size, chance.randbytes(size[0] * size[1])).convert("RGB")
    return Image.blend(picture.filter(ImageFilter.BoxBlur(1)), grain, 0.08)


def flash_card(word, letter_size, ink="black", size=(1200, 900)):
    card = Image.new("RGB", size, "white")
    font = ImageFont.load_default(letter_size)
    ImageDraw.Draw(card).text((size[0] / 2, size[1] / 2), word, ink, font, anchor="mm")
    return card


def disc(colour, radius):
    card = Image.new("RGB", (800, 600), "white")
    ImageDraw.Draw(card).circle((400, 300), radius, colour)
    return card


def _scaled(picture, scale, way=Image.Resampling.LANCZOS):
    return picture.resize((round(picture.width * scale), round(picture.height * scale)), way)


def _warmed(picture):
    return picture.convert("RGB", (1.08, 0, 0, 5, 0, 1, 0, 0, 0, 0, 0.9, 0))


RESAVINGS = {
    "JPEG 90": lambda it: saved(it, "JPEG", quality=90),
    "JPEG 60": lambda it: saved(it, "JPEG", quality=60),
    "WebP": lambda it: saved(it, "WEBP", method=0),
    "AVIF": lambda it: saved(it, "AVIF", speed=10),
    "two thirds": lambda it: saved(_scaled(it, 2 / 3), "JPEG", quality=85),
    "a third": lambda it: saved(_scaled(it, 1 / 3, Image.Resampling.BILINEAR), "JPEG", quality=75),
    "enlarged": lambda it: saved(_scaled(it, 1.5, Image.Resampling.BICUBIC), "JPEG", quality=85),
}
EDITS = {
    "brighter": lambda it: ImageEnhance.Brightness(it).enhance(1.2),
    "darker": lambda it: it.point(lambda level: 255 * (level / 255) ** 1.4),
    "contrast": lambda it: ImageEnhance.Contrast(it).enhance(1.3),
    "vivid": lambda it: ImageEnhance.Color(it).enhance(1.5),
    "warm": _warmed,
    "grey": ImageOps.grayscale,
    "sepia": lambda it: ImageOps.colorize(it.convert("L"), "#201000", "#fff4e0"),
}
# Each two are about equally bright.
COLOURS = [("#ff0000", "#008200"), ("#0060ff", "#c02060"), ("#ffb0b0", "#90e090")]
WORDS = [
    *(("cat", "cot"), ("bad", "dad"), ("pin", "pen"), ("hat", "bat"), ("cat", "eat")),
    *(("fill", "till"), ("6 + 3", "6 + 8"), ("O", "Q"), ("E", "F"), ("mail", "nail")),
]
