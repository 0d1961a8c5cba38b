from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

from game.text.line import Line
from game.text.typefaces import Typeface
from game.text.writing import Writing
from tests.text.samples import FAMILY, ink, unbounded

CODES = {"😀": "face", "👨": "man", "👩": "woman", "👧": "girl", "\u200d": "zwj", "♥": "heart"}
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
COLOURS = {"face": RED, "heart": RED, "family": BLUE}


def square():
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in (0, 1000), (1000, 1000), (1000, 0):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def as_shapes(builder):
    palette = [RED, BLUE]
    builder.setupCOLR({name: [("man", palette.index(rgba))] for name, rgba in COLOURS.items()})
    builder.setupCPAL([[tuple(part / 255 for part in rgba) for rgba in palette]])


def as_pictures(builder):
    strike = Strike(ppem=128)
    for name, rgba in COLOURS.items():
        png = BytesIO()
        Image.new("RGBA", (128, 128), rgba).quantize().save(png, "png")
        strike.glyphs[name] = Glyph(name, graphicType="png ", imageData=png.getvalue())
    builder.font["sbix"] = newTable("sbix")
    builder.font["sbix"].strikes = {128: strike}


@pytest.fixture(params=[as_shapes, as_pictures])
def emoji_font(request, system_fonts):
    """Each emoji is a square of one colour."""
    names = [".notdef", "family", *CODES.values()]
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(char): name for char, name in CODES.items()})
    builder.setupGlyf({name: square() for name in names})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader()
    builder.setupPost()
    builder.addOpenTypeFeatures("feature ccmp { sub man zwj woman zwj girl by family; } ccmp;")
    request.param(builder)
    builder.save(system_fonts / "Twemoji.ttf")


def middle(text, pixels=40):
    sprite = unbounded(text, pixels=pixels)
    return sprite.get_at(sprite.get_bounding_rect().center)


@pytest.mark.usefixtures("emoji_font")
@pytest.mark.parametrize("pixels", [16, 300])
@pytest.mark.parametrize(("text", "colour"), [("😀", RED), (FAMILY, BLUE), ("♥\ufe0f", RED)])
def test_an_emoji_is_one_picture_as_high_as_the_line(text, colour, pixels):
    assert tuple(middle(text, pixels)) == pytest.approx(colour, abs=3)
    assert ink(unbounded(text, pixels=pixels)).size == pytest.approx((pixels, pixels), rel=0.1)


@pytest.mark.usefixtures("emoji_font")
def test_a_sign_takes_the_colour_of_the_text():
    assert middle("♥") == (255, 255, 255, 255)


@pytest.mark.parametrize("damaged", [b"", b"not a font"])
def test_with_no_usable_font_an_emoji_is_one_empty_box(system_fonts, damaged):
    (system_fonts / "NotoColorEmoji.ttf").write_bytes(damaged)
    (system_fonts / "Twemoji.ttf").symlink_to("gone")
    assert ink(unbounded(FAMILY)) == ink(unbounded("😀"))
    assert middle(FAMILY).a == 0


def test_with_no_font_a_flag_is_its_letters():
    flag, letters = (Line(text, Typeface.TEXT, 40, Writing()) for text in ("🇫🇷", "FR"))
    assert flag.width == pytest.approx(letters.width, abs=2)
