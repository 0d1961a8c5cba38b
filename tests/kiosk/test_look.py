"""The operator's words, colours and pictures: how they are read, checked and shown."""

import tomllib
from dataclasses import fields

import pygame
import pytest
from PIL import Image, ImageDraw

from game.cli import check
from game.errors import RefusedError
from game.kiosk.config_values import Colours
from game.kiosk.exhibit import Exhibit
from game.settings import Hold, Settings
from game.ui import artwork
from tests.kiosk.visitor import kiosk

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10">{}</svg>'
DOT = '<circle id="dot" cx="5" cy="5" r="4" fill="#fc0"/>'


@pytest.fixture
def warnings(read, tmp_path, capsys):
    def warnings(text):
        read(text)
        assert check.run(tmp_path / "kiosk.toml") == 0
        lines = capsys.readouterr().out.splitlines()
        return " ".join(line for line in lines if line.startswith("Warning"))

    return warnings


def ring(path, colour):
    picture = Image.new("RGBA", (90, 90))
    ImageDraw.Draw(picture).ellipse((5, 5, 85, 85), outline=colour, width=14)
    picture.save(path)


@pytest.mark.parametrize(
    "text",
    [
        'title = { en = "Leaves # 1", cy = "Dail \\u00e2 = }" }\nvolume = 3',
        'title.en = "Leaves # 1"  # ours\nvolume = 3\ntitle . "cy" = \'Dail â = }\'',
        'volume = 3\n[title]\nen = "Leaves # 1"\n\ncy = """\nDail â = }"""\n[access]',
        '"title".en = """\nLeaves # 1"""\ntitle.cy = "Dail â = }"\nvolume = 3',
    ],
)
def test_a_table_means_what_it_does_in_toml(read, text):
    file = read(text)
    assert file.title == tomllib.loads(text)["title"] == {"en": "Leaves # 1", "cy": "Dail â = }"}
    assert file.volume == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('title.en = "a"\ntitle.en = "b"', "line 2: title.en is already set on line 1"),
        ('title = "a"\ntitle.es = "b"', "line 2: title is already set on line 1"),
        ('\ntitle = { en = "Leaves" es = }}', "line 2: the value of title cannot be read"),
        ('[title]\nen = "a"\npin = "4711"', "line 3: there is no key title.pin"),
        ('title.en.gb = "a"', "title.en takes one value"),
        ("title = " + "{ a = " * 2000, "title cannot be read"),
        ("colours = #123456", 'colours must be one colour in quotes, like "#0b3d5c"'),
        ('colours.mian = "#123456"', "allowed: main, accent"),
        ('colors.main = "#123456"', "did you mean colours"),
        ('theme = "contrast"\ncolours = "#123456"', "line 2: colours cannot change the theme"),
        ("access.hold = 4", 'access.hold cannot be "4"'),
        ("access.fullscreen = false", "there is no key access.fullscreen"),
        ("access.back = 'honey'", "there is no key access.back"),
        ("access = true", "access is a table"),
        ('language = "de"\nlanguages = ["en"]', "language has de, which is not on offer"),
        ('hide = ["reveiw"]', 'did you mean "review"'),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_in_a_new_key_is_named(read, text, message):
    with pytest.raises(RefusedError) as error:
        read(text)
    assert message in str(error.value)
    assert "4711" not in str(error.value).partition("kiosk.toml")[2]


def test_one_colour_or_two(read):
    assert read('colours = "#A1b"').colours == Colours("#aa11bb")
    assert read('colours.accent = "#ffc845"').colours == Colours(None, "#ffc845")


def test_any_setting_can_be_an_access_default(read):
    own_keys = ("fullscreen", "tabletop", "theme", "language", "volume")
    chosen_on_screen = ("pin", "first_switch", "second_switch")
    for name in chosen_on_screen:
        with pytest.raises(RefusedError, match=f"there is no key access.{name}"):
            read(f'access.{name} = "1234"')
    for name in {field.name for field in fields(Settings)} - {*own_keys, *chosen_on_screen, "back"}:
        default = getattr(Settings(), name)
        assert read(f'access.{name} = "{default}"').access == {name: default}
    settings = Exhibit(read("access = { hold = 5, large_text = true }"), {}).settings
    assert (settings.hold, settings.large_text) == (Hold.SECONDS_5, True)


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("Музей", "cp1251"), ("Μουσείο", "cp1253"), ("מוזיאון", "cp1255"), ("Źródła", "cp1250")],
)
def test_a_title_in_another_code_page_is_refused_and_a_comment_is_not(read, title, encoding):
    with pytest.raises(RefusedError, match="UTF-8"):
        read(f'title = "{title}"', encoding)
    if encoding != "cp1250":
        assert read(f"volume = 3 # {title}", encoding).volume == 3


@pytest.mark.parametrize("title", ["Musée d’été", "¿Qué es? ¡Niños!", "Größe – Straße", "ÉTÉ À 3"])
def test_a_western_title_from_notepad_is_read(read, title):
    assert read(f'title = "{title}"', "cp1252").title == title


def test_a_logo_is_upright_and_in_its_own_colour(read, tmp_path):
    exif = Image.Exif()
    exif[0x112] = 6
    Image.new("CMYK", (60, 20), (0, 255, 255, 0)).save(tmp_path / "logo.jpg", exif=exif)
    drawn = artwork.fitted(read("logo = logo.jpg").logo, (60, 60))
    red, green, blue, _alpha = drawn.get_at((10, 30))
    assert drawn.size == (20, 60)
    assert red > 200 > 80 > max(green, blue)


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        (f'<defs>{DOT}</defs><use href="#dot"/>', "logo shows nothing: it is made of clones"),
        ('<image width="9" height="9" href="a.png"/>', "made of embedded pictures"),
        (f"{DOT}<text>Leaves</text>", "logo has text, which cannot be drawn"),
        ("", "logo shows nothing."),
    ],
)
def test_check_names_what_cannot_be_drawn(warnings, tmp_path, body, warning):
    (tmp_path / "logo.svg").write_text(SVG.format(body))
    assert warning in warnings("logo = logo.svg")


@pytest.mark.parametrize(
    ("colour", "lost_on", "seen_on"),
    [("black", "emerald", "daylight"), ("white", "daylight", "midnight")],
)
def test_a_logo_that_would_vanish_gets_a_plate(warnings, tmp_path, colour, lost_on, seen_on):
    ring(tmp_path / "logo.png", colour)
    assert "logo would be lost" in warnings(f"logo = logo.png\ntheme = {lost_on}")
    assert warnings(f"logo = logo.png\ntheme = {seen_on}") == ""


def test_check_warns_of_a_title_with_no_font_and_of_a_changed_colour(warnings):
    assert "title has letters that no font" in warnings('title.am = "ቅጠል"')
    assert "colours.main is shown as #" in warnings('colours = "#808080"')
    assert warnings('title = { ar = "أوراق", ja = "葉" }\ncolours = "#0b3d5c"') == ""


def has(screen, colour):
    return pygame.mask.from_threshold(screen, colour, (9, 9, 9)).count() > 40


@pytest.mark.parametrize("tabletop", [False, True])
def test_their_pictures_are_on_every_screen_though_the_files_are_gone(read, tmp_path, tabletop):
    ring(tmp_path / "logo.png", "#00ffff")
    Image.new("RGB", (50, 70), "#ff00ff").save(tmp_path / "back.png")
    Image.new("RGB", (50, 70), "#300000").save(tmp_path / "wall.png")
    file = read("logo = logo.png\ncard_back = back.png\nbackground = wall.png")
    for picture in tmp_path.glob("*.png"):
        picture.unlink()
    look = {key: getattr(file, key) for key in ("logo", "card_back", "background")}
    with kiosk(tmp_path, (1280, 720), tabletop=tabletop, deck="animals", **look) as visitor:
        visitor.wait(1000)
        assert has(visitor.screen, "#00ffff")
        visitor.wake()
        for name in ("Rules", "Back", "Settings", "Back", "Play"):
            visitor.press(name)
            visitor.wait(2000)
            assert has(visitor.screen, "#00ffff")
            assert has(visitor.screen, "#300000")
        assert has(visitor.screen, "#ff00ff")
        visitor.change(theme="contrast")
        visitor.wait(200)
        assert not has(visitor.screen, "#ff00ff")
        assert not has(visitor.screen, "#300000")
