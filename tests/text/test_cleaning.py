import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.text.characters import characters
from game.text.cleaning import legible, printable
from tests.text.samples import FAMILY, NAMES, SCOTLAND

AS_TYPED = [
    *NAMES,
    FAMILY,
    SCOTLAND,
    "❤\ufe0f\u200d🔥",
    "1\ufe0f\u20e3",
    "علی\u200c",  # half typed
    "क्\u200dष",
    "葛\U000e0100城",
    "\ufa19田",
    "山田\u3000太郎",
    "\U0001fae9",  # newer than Python 3.11
]


@pytest.mark.parametrize("clean", [printable, legible])
@pytest.mark.parametrize("name", AS_TYPED)
def test_a_name_is_kept_as_typed(clean, name):
    assert clean(name) == name


@pytest.mark.parametrize(
    "junk",
    [
        "\0",
        "\x1b",
        "\x9b",
        "\ud800",
        "\u202e",
        "\u2067",
        "\u200b",
        "\ufeff",
        "\uffff",
        "\U000e0041",
    ],
)
def test_what_means_nothing_is_dropped(junk):
    assert printable(f"An{junk}na{junk}") == "Anna"


def test_a_joiner_or_selector_with_nothing_to_join_is_dropped():
    assert printable("\u200d\ufe0fAn\u200cna \u200c") == "Anna "


def test_an_accent_joins_its_letter():
    assert printable("Zoe\u0308") == legible("Zoe\u0308") == "Zoë"


def test_a_file_name_shows_where_something_was_unshowable():
    assert legible("a\nb\udcff\u202e.png") == "a?b?.png"


@given(st.text(st.characters() | st.sampled_from("\u200d\ufe0f\U000e0067🏴e\u0301 ع")))
def test_cleaning_twice_changes_nothing_more(text):
    assert printable(printable(text)) == printable(text)


@pytest.mark.parametrize(
    "whole",
    [
        list("Zoë …"),
        ["e\u0323\u0302", "\r\n"],
        ["क्ष", "त्रि", "य"],
        ["น้ำ", "ผึ้", "ง"],
        [FAMILY, "🇫🇷", "🇩🇪", "👍🏽", SCOTLAND],
        ["\u1100\u1161\u11a8", "美"],
    ],
)
def test_whole_characters(whole):
    assert characters("".join(whole)) == whole
