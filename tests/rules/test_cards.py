import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.cards import RANKS, PairCard, PlayingCard, Suit, card_with, face_from_code

playing = st.builds(PlayingCard, st.sampled_from(RANKS), st.sampled_from(Suit))
pictures = st.builds(
    PairCard, st.text("AHS10cat", min_size=1) | st.text(min_size=1), st.just(False)
)


@given(playing | pictures)
def test_a_card_survives_its_code(card):
    assert face_from_code(card.code) == card


@pytest.mark.parametrize("code", ["", "H", "7", "1H", "11S", "7X", "7h", "cat", "picture:"])
def test_other_codes_are_refused(code):
    with pytest.raises(ValueError, match="is not a card"):
        face_from_code(code)


@pytest.mark.parametrize(
    ("one", "other", "by_rank", "by_colour"),
    [
        ("7H", "7C", True, False),
        ("7H", "7D", True, True),
        ("JS", "JC", True, True),
        ("7H", "9D", False, False),
        ("5S", "6S", False, False),
        ("picture:cat", "picture:cat", True, True),
        ("picture:cat", "picture:cow", False, False),
    ],
)
def test_what_makes_a_pair(one, other, by_rank, by_colour):
    one, other = face_from_code(one), face_from_code(other)
    assert (card_with(one).key == card_with(other).key) is by_rank
    assert (card_with(one, True).key == card_with(other, True).key) is by_colour
