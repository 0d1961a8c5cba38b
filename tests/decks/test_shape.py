import pytest

from game.decks.deck import Pair, Side, is_wide


@pytest.mark.parametrize(
    ("photos", "wide"),
    [([1.5, 1.5, 1, 1, 1], True), ([1.5, 0.7, 0.7], False), ([1, 1], False), ([1.5, 2 / 3], False)],
)
def test_photos_get_the_cards_that_show_most_of_them(photos, wide):
    assert is_wide([], photos) is wide


@pytest.mark.parametrize(("long", "wide"), [(0, False), (1, False), (3, True)])
def test_a_few_long_words_in_any_language_make_the_cards_wide(long, wide):
    short, longer = Side(text={"": "cat"}), Side(text={"": "bee", "de": "Honigbiene"})
    assert is_wide([Pair(short, longer)] * long + [Pair(short, short)] * (10 - long)) is wide
