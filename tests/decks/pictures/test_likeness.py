import pytest
from PIL import Image

from game.decks.pictures.likeness import Gallery, is_retouched
from tests.decks.pictures import making
from tests.decks.pictures.making import copy_of, copy_of_picture, is_among

PHOTO = making.photo(0, (800, 600))


@pytest.fixture(scope="module")
def photos():
    return [copy_of_picture(making.photo(seed, (800, 600))) for seed in range(20)]


@pytest.mark.parametrize("way", making.RESAVINGS)
def test_a_photo_saved_again_is_the_same(photos, way):
    assert is_among(copy_of(making.RESAVINGS[way](PHOTO)), photos)


@pytest.mark.parametrize("edit", making.EDITS)
def test_a_retouched_photo_is_another_picture_that_is_known_as_retouched(photos, edit):
    copy = copy_of_picture(making.EDITS[edit](PHOTO))
    assert not is_among(copy, photos)
    assert [is_retouched(photo, copy) for photo in photos] == [True] + [False] * 19


def test_a_gallery_names_the_earlier_picture(photos):
    copies = {str(number): copy for number, copy in enumerate(photos)}
    gallery = Gallery(copies.__getitem__)
    assert [gallery.find_or_add(name, copy) for name, copy in copies.items()] == list(copies)
    assert gallery.find_or_add("again", copy_of(making.saved(PHOTO, "JPEG"))) == "0"


@pytest.mark.parametrize("words", making.WORDS[:4], ids=" ".join)
def test_cards_that_differ_in_one_large_letter_are_different(words):
    one, other = (copy_of_picture(making.flash_card(word, 200)) for word in words)
    assert not is_among(one, [other])
    assert not is_retouched(one, other)


@pytest.mark.parametrize("words", [("cat", "cot"), ("fill", "till"), ("O", "Q")], ids=" ".join)
@pytest.mark.parametrize("ink", ["black", "#bbb"])
def test_one_tiny_letter_keeps_a_card(words, ink):
    one, other = (copy_of_picture(making.flash_card(word, 14, ink)) for word in words)
    assert not is_among(one, [other])


def test_a_flash_card_saved_again_is_found_among_its_like():
    cards = [making.flash_card(str(number), 40, size=(400, 300)) for number in range(100, 140)]
    again = copy_of(making.saved(cards[7], "JPEG", quality=90))
    assert is_among(again, [copy_of_picture(card) for card in cards])


@pytest.mark.parametrize("colours", making.COLOURS, ids=" ".join)
@pytest.mark.parametrize("radius", [10, 200, 1000])
def test_colour_alone_keeps_a_picture(colours, radius):
    one, other = (copy_of_picture(making.disc(colour, radius)) for colour in colours)
    assert not is_among(one, [other])


@pytest.mark.parametrize("level", [100, 103, 130])
def test_plain_colours_are_the_same_only_when_exact(level):
    one, other = (copy_of_picture(Image.new("RGB", (9, 9), (it, 50, 50))) for it in (100, level))
    assert is_among(one, [other]) == (level == 100)
