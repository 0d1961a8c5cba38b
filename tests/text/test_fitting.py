from itertools import accumulate

import pytest

from game.text.breaks import breaks_within
from game.text.characters import characters
from game.text.fonts import font
from game.text.typefaces import Typeface
from game.ui.text import Type, fit
from tests.text.samples import FAMILY

JAPANESE = "今日は、とてもいい天気ですね。「神経衰弱」というゲームを、みんなで12回やりましょう！"
THAI = ["วัน", "นี้", "อากาศ", "ดี", "มาก", "เรา", "จะ", "ไป", "เที่ยว", "ทะเล", "กับ", "เพื่อน"]
CARD = Type(Typeface.STRONG, 200, 12)


def lines(text, width, height=2000):
    return fit(text, Type(Typeface.TEXT, 20, 20), (width, height)).lines


@pytest.mark.parametrize("width", range(70, 300, 20))
def test_japanese_punctuation_keeps_to_its_word(width):
    wrapped = lines(JAPANESE, width)
    assert "".join(wrapped) == JAPANESE
    assert not [line for line in wrapped if line[0] in "、。」！ーょ2" or line[-1] == "「"]


@pytest.mark.parametrize("width", range(70, 250, 20))
def test_thai_wraps_between_words(width):
    wrapped = lines("".join(THAI), width)
    assert len(wrapped) > 1
    assert set(accumulate(wrapped)) <= set(accumulate(THAI))


@pytest.mark.parametrize("text", ["오늘은 날씨가 좋습니다", "مرحبا بكم جميعا", "कृपया दूसरा पत्ता"])
def test_other_scripts_wrap_at_spaces(text):
    wrapped = lines(text, 85)
    assert len(wrapped) > 1
    assert " ".join(wrapped) == text


def test_a_no_break_space_holds():
    assert lines("Qui commence\xa0?", 110) == ("Qui", "commence ?")


@pytest.mark.parametrize("text", ["Schmetterling", "図書館", "ありがとう", "अंतर्राष्ट्रीय", "โรงเรียน"])
def test_a_word_shrinks_rather_than_breaks(text):
    lettering = fit(text, CARD, (150, 400))
    assert lettering.lines == (text,)
    assert 135 < lettering.size[0] <= 150


def test_one_line_shrinks_to_a_low_space():
    assert 36 < fit("7", CARD, (400, 40)).pixels <= 41


def test_a_card_is_fitted_in_a_few_tries():
    font.cache_clear()
    fit("The quick brown fox", CARD, (90, 120))
    assert font.cache_info().misses <= 8


@pytest.mark.parametrize("text", ["Donaudampfschifffahrtsgesellschaft", "क्षत्रिय" * 6, "ー" * 20])
def test_a_long_word_is_broken_at_the_least_size(text):
    lettering = fit(text, CARD, (70, 200))
    assert (lettering.pixels, lettering.cut) == (CARD.least, False)
    assert lettering.size[0] <= 70
    assert [part for line in lettering.lines for part in characters(line)] == characters(text)


def test_a_long_word_is_broken_at_its_hyphen():
    assert lines("Marie-Antoinette", 110) == ("Marie-", "Antoinette")


@pytest.mark.parametrize("character", ["a", "क्षि", "น้ำ", "بِ", FAMILY, "🇫🇷"])
@pytest.mark.parametrize("height", [25, 70])
def test_cutting_keeps_whole_characters(character, height):
    lettering = fit(character * 90, Type(Typeface.TEXT, 20, 20), (100, height))
    assert lettering.cut
    assert lettering.size[0] <= 100
    assert "".join(lettering.lines).replace(character, "") == "…"


def test_a_khmer_sentence_may_break_between_syllables_and_a_word_may_not():
    syllables = ["ខ្ញុំ", "ទៅ", "សា", "លា", "រៀន", "រៀង", "រាល់", "ថ្ងៃ"]
    ends = [len("".join(syllables[:count])) for count in range(1, len(syllables))]
    assert breaks_within("".join(syllables)) == ends
    assert breaks_within("សាលារៀន") == []
