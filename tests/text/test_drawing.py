import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw, ImageFont, features

from game.text.fallback import Script, undrawable
from game.text.shaping import shape
from game.text.typefaces import Typeface, is_plain
from game.text.writing import Writing, writing_of
from game.ui.text import Align, Type, caret_x, fit, word
from tests.text.samples import FAMILY, NAMES, amount, ink, unbounded

PLAIN = [char for char in map(chr, range(0x21, 0x2300)) if is_plain(char) and char.isprintable()]
TALL = ["ỄẲỖ", "ปี้ น้ำ ฏู ญี่ปุ่น", "بِسْمِ أُمّ غٍ", "ढूँढीं कृ ट्टू र्कीं", "לְךָ"]


def glyphs(text, face=Typeface.TEXT):
    return shape(text, face, writing_of(text)).glyphs


def names(text):
    return [glyph.font.get_glyph_name(glyph.number) for glyph in glyphs(text)]


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow's raqm needs libfribidi")
@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("美咲、こんにちは", Script.HAN.file),
        ("김민준", Script.HAN.file),
        ("محمد", Script.ARABIC.file),
        ("علی\u200cرضا۱۲", Script.ARABIC.file),
        ("بِسْمِ", Script.ARABIC.file),
        ("שָׁלוֹם", Script.HEBREW.file),
        ("प्रियाक्षत्रिय", Script.DEVANAGARI.file),
        ("น้ำผึ้งญี่ปุ่น", Script.THAI.file),
        ("தண்ணீர்கொடு", Script.TAMIL.file),
        ("స్త్రీనీళ్ళు", Script.TELUGU.file),
        ("សាលារៀនស្ត្រី", Script.KHMER.file),
        ("বিদ্যালয়ক্ষেত্র", Script.BENGALI.file),
        ("Nguyễn", Typeface.TEXT.value),
    ],
)
def test_it_looks_as_pillow_draws_it(text, file):
    reference = Image.new("L", (2000, 500))
    ImageDraw.Draw(reference).text((100, 100), text, 255, ImageFont.truetype(file, 160))
    reference = reference.crop(reference.getbbox())
    ours = ink(word(text, Typeface.TEXT, 160, "#ffffff"))
    assert ours.size == pytest.approx(reference.size, abs=3)
    difference = ImageChops.difference(ours.resize(reference.size), reference)
    assert amount(difference) < 0.25 * amount(reference)


def test_arabic_letters_join_unless_a_joiner_says_not():
    assert names("علی\u200cرضا") == names("رضا") + names("علی") != names("علیرضا")


def test_a_devanagari_vowel_is_drawn_before_its_conjunct():
    vowel, _ = glyphs("प्रि")
    assert vowel.ink.top > 0.8


def test_brackets_are_mirrored():
    drawn = names("א (ב)")
    assert (drawn[0], drawn[2]) == ("parenleft", "parenright")


def test_chinese_gets_its_own_forms():
    assert [writing_of(text).language for text in ("美咲", "这骨", "骨の", "說嗎", "骨김")] == [
        *("ja", "zh-Hans", "ja", "zh-Hant", "ko")
    ]
    assert glyphs("骨这")[0].number != glyphs("骨の")[0].number


@pytest.mark.parametrize("face", Typeface)
def test_every_typeface_draws_every_script(face):
    for text in [*NAMES, "Ωμέγα ᾧ Жук їґ ơưặ Ŋ", "× − ÷ √ ≤ ★"]:
        assert all(glyph.font for glyph in glyphs(text, face))


@pytest.mark.parametrize("face", Typeface)
def test_plain_text_needs_no_other_font(face):
    own = shape("a", face, Writing()).glyphs[0].font
    assert [char for char in PLAIN if not own.get_nominal_glyph(ord(char))] == []


@pytest.mark.parametrize("text", ["美咲", "김민준", "محمد", "שרה", "प्रिया", "น้ำผึ้ง"])
def test_weights_follow_the_typeface(text):
    faces = Typeface.TEXT, Typeface.STRONG, Typeface.NUMBER
    regular, semibold, bold = (amount(ink(word(text, face, 60, "#ffffff"))) for face in faces)
    assert regular * 1.15 < semibold < bold < regular * 1.8


@pytest.mark.parametrize("face", Typeface)
@pytest.mark.parametrize("pixels", [13, 20, 64])
def test_nothing_is_clipped(face, pixels):
    for text in [*NAMES, *TALL, "".join(PLAIN)]:
        drawn = ink(word(text, face, pixels, "#ffffff"))
        assert drawn.size == ink(unbounded(text, face, pixels)).size, text


@pytest.mark.parametrize("text", TALL)
def test_tall_lines_do_not_touch(text):
    lines = fit(f"{text}\n{text}", Type(Typeface.TEXT, 40, 40), (900, 900)).sprite("#ffffff")
    assert ink(lines).height >= 2 * ink(unbounded(text)).height


@pytest.mark.parametrize("text", [*NAMES, *TALL])
def test_centred_labels_share_a_baseline(text):
    def foot(label):
        sprite = word(label, Typeface.TEXT, 40, "#ffffff")
        stem = sprite.subsurface(0, 0, 10, sprite.height).get_bounding_rect(128)
        return stem.bottom - sprite.height // 2

    assert foot(f"H {text}") == foot("H")


def test_a_very_wide_line_is_drawn_to_its_end():
    one, many = (ink(word("美" * count, Typeface.TEXT, 500, "#ffffff")) for count in (1, 20))
    assert amount(many) == pytest.approx(20 * amount(one), rel=0.01)


INVISIBLE = "\0\n \u200b\u200d\u0301\ufe0f\ud800\u202e\u2068\u2069"
AWKWARD = INVISIBLE + "\u0600\u3000()1,aאعि्กำ่。美🇫😀\U0001fae9\u05ff"


@given(
    st.text(st.characters() | st.sampled_from(AWKWARD)) | st.text(st.sampled_from(AWKWARD)),
    st.sampled_from(Typeface),
    st.integers(0, 90),
    st.tuples(st.integers(-5, 300), st.integers(-5, 300)),
)
@example("a" + "\u0301" * 9000, Typeface.TEXT, 40, (200, 200))
@example("W" * 200_000, Typeface.TITLE, 90, (200, 200))
@example("(美ع" * 50_000, Typeface.TEXT, 40, (200, 200))
@example("\n" * 500 + FAMILY, Typeface.TEXT, 40, (0, 0))
def test_any_string_is_drawn(text, face, pixels, space):
    lettering = fit(text, Type(face, pixels, min(pixels, 8)), space)
    assert lettering.cut or lettering.size[0] <= space[0]
    assert lettering.sprite("#ffffff", Align.START).height >= lettering.size[1]
    assert 0 <= caret_x(text, len(text), face, pixels) <= word(text, face, pixels, "#ffffff").width


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("Zoë, Жук, 美咲, 10² × ½", ""),
        ("தண்ணீர் నీళ్ళు ទឹក\u200bដោះ জল।", ""),
        ("🐕 ✈ 🇫🇷 1\ufe0f\u20e3\n\t", ""),
        ("water: ውሃ, ውሃ", "ውሃ"),
    ],
)
def test_the_characters_that_no_font_has_are_named(text, missing):
    assert undrawable(text) == missing
