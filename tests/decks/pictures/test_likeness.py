import pytest
from PIL import Image

from game.decks.pictures.likeness import Gallery, Verdict, likeness
from tests.decks.pictures import making
from tests.decks.pictures.making import copy_of, copy_of_picture, judged

PHOTO = making.photo(0, (800, 600))


@pytest.fixture(scope="module")
def photos():
    return [copy_of_picture(making.photo(seed, (800, 600))) for seed in range(20)]


@pytest.mark.parametrize("way", making.RESAVINGS)
def test_a_photo_saved_again_is_the_same(photos, way):
    assert judged(copy_of(making.RESAVINGS[way](PHOTO)), photos) == "same"


@pytest.mark.parametrize("edit", making.EDITS)
def test_an_edited_photo_is_a_twin_whichever_comes_first(photos, edit):
    copy = copy_of_picture(making.EDITS[edit](PHOTO))
    assert judged(copy, photos) == "twin"
    assert judged(photos[0], [copy]) == "twin"


def test_a_gallery_names_the_earlier_picture_and_forgets_a_repeat(photos):
    copies = {str(number): copy for number, copy in enumerate(photos)}
    gallery = Gallery(copies.__getitem__)
    assert {gallery.add(name, likeness(copy)) for name, copy in copies.items()} == {Verdict()}
    copies["again"] = copy_of(making.saved(PHOTO, "JPEG"))
    copies["darker"] = copy_of_picture(making.EDITS["darker"](PHOTO))
    assert gallery.add("again", likeness(copies["again"])) == Verdict(same_as="0")
    assert gallery.add("darker", likeness(copies["darker"])) == Verdict(twins=("0",))


@pytest.mark.parametrize("words", making.WORDS[:4], ids=" ".join)
def test_cards_that_differ_in_one_large_letter_are_different(words):
    one, other = (copy_of_picture(making.flash_card(word, 200)) for word in words)
    assert judged(one, [other]) == "different"


@pytest.mark.parametrize("words", [("cat", "cot"), ("fill", "till"), ("O", "Q")], ids=" ".join)
@pytest.mark.parametrize("ink", ["black", "#bbb"])
def test_one_tiny_letter_keeps_a_card(words, ink):
    one, other = (copy_of_picture(making.flash_card(word, 14, ink)) for word in words)
    assert judged(one, [other]) != "same"


def test_a_flash_card_saved_again_is_found_among_its_like():
    cards = [making.flash_card(str(number), 40, size=(400, 300)) for number in range(100, 140)]
    again = copy_of(making.saved(cards[7], "JPEG", quality=90))
    assert judged(again, [copy_of_picture(card) for card in cards]) == "same"


@pytest.mark.parametrize("colours", making.COLOURS, ids=" ".join)
@pytest.mark.parametrize("radius", [10, 200, 1000])
def test_colour_alone_keeps_a_picture(colours, radius):
    one, other = (copy_of_picture(making.disc(colour, radius)) for colour in colours)
    assert judged(one, [other]) != "same"


def test_a_red_and_a_green_shape_may_be_dealt_together():
    one, other = (copy_of_picture(making.disc(colour, 200)) for colour in making.COLOURS[0])
    assert judged(one, [other]) == "different"


@pytest.mark.parametrize(("level", "verdict"), [(100, "same"), (103, "twin"), (130, "different")])
def test_plain_colours_are_the_same_only_when_exact(level, verdict):
    one, other = (copy_of_picture(Image.new("RGB", (9, 9), (it, 50, 50))) for it in (100, level))
    assert judged(one, [other]) == verdict


def test_a_spoilt_earlier_copy_does_not_cost_the_new_picture(photos):
    gallery = Gallery({"old": photos[0][:900], "new": photos[0]}.__getitem__)
    gallery.restore("old", likeness(photos[0]))
    assert gallery.add("new", likeness(photos[0])) == Verdict()
