"""What is printed on the cards of a deck of pairs."""

import pygame
import pytest
from PIL import Image, ImageDraw

from game.decks.deck import Deck, Pair, Side
from game.rules.cards import PairCard
from game.rules.setup import Setup
from game.themes import INK, theme_named
from game.ui import cards, words
from game.ui.cards import CardStyle

UPRIGHT, WIDE = (200, 280), (280, 200)
CORNERS = ("#ff0000", "#00ff00", "#0000ff", "#ff00ff")


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def style(deck, two_way=False):
    return CardStyle(theme_named("emerald"), deck, "en", False, two_way)


def text(written):
    return Side(text={"": written})


def face(side, size=UPRIGHT, two_way=False):
    deck = Deck("d", {}, {"p": Pair(side, text("other"))})
    return cards.face(PairCard("p"), size, style(deck, two_way))


def pixels(sprite):
    return pygame.image.tobytes(sprite, "RGBA")


def coloured(sprite, colour):
    return pygame.mask.from_threshold(sprite, colour, (40, 40, 40, 255))


def ink(sprite):
    first, *others = coloured(sprite, INK).get_bounding_rects()
    return first.unionall(others)


def marked_photo(path, size):
    """With a square of its own colour in each corner."""
    photo, side = Image.new("RGB", size, "#808080"), min(size) // 5
    for index, colour in enumerate(CORNERS):
        x, y = index % 2 * (size[0] - side), index // 2 * (size[1] - side)
        ImageDraw.Draw(photo).rectangle((x, y, x + side, y + side), colour)
    photo.save(path)
    return path


@pytest.mark.parametrize("two_way", [False, True])
@pytest.mark.parametrize("size", [UPRIGHT, WIDE])
@pytest.mark.parametrize("shape", [(640, 360), (600, 400), (400, 600), (360, 640), (50, 50)])
def test_a_photo_shows_whole_and_large_and_once(tmp_path, shape, size, two_way):
    card = face(Side(marked_photo(tmp_path / "photo.png", shape)), size, two_way)
    marks = [coloured(card, colour).get_bounding_rects() for colour in CORNERS]
    assert [len(found) for found in marks] == [1, 1, 1, 1]
    shown = marks[0][0].union(marks[3][0])
    assert shown.w / shown.h == pytest.approx(shape[0] / shape[1], rel=0.03)
    assert max(shown.w / size[0], shown.h / size[1]) > 0.9


@pytest.mark.parametrize("two_way", [False, True])
@pytest.mark.parametrize("size", [UPRIGHT, WIDE])
@pytest.mark.parametrize("words", ["7", "10 − 10", "Schmetterling", "猫", "قطة صغيرة", "a b " * 40])
def test_text_is_in_the_middle_and_inside_the_frame(words, size, two_way):
    card = face(text(words), size, two_way)
    printed = ink(card)
    assert card.get_rect().inflate(-28, -28).contains(printed)
    assert printed.center == pytest.approx(card.get_rect().center, abs=4)


def test_a_numeral_is_large():
    assert ink(face(text("7"))).h > UPRIGHT[0] * 0.45


def test_short_text_reads_from_both_sides_of_a_tabletop():
    printed = coloured(face(text("7 × 8"), two_way=True), INK)
    turned = coloured(pygame.transform.rotate(face(text("7 × 8"), two_way=True), 180), INK)
    assert printed.overlap_area(turned, (0, 0)) == printed.count() > 0


@pytest.mark.parametrize("number", ["6", "9", "66", "99", "68", "89", "7", "8", "69", "60"])
def test_a_number_is_underlined_if_it_is_another_upside_down(number):
    parts = coloured(face(text(number)), INK).get_bounding_rects()
    underlined = any(part.w > 4 * part.h for part in parts)
    assert underlined == (number not in ("7", "8", "69", "60"))


def test_the_tint_tells_the_side_and_not_the_pair():
    deck = Deck("d", {}, {word: Pair(text(word), text(word * 2)) for word in "ab"})
    tints = {
        (pair, partner): cards.face(PairCard(pair, partner), UPRIGHT, style(deck)).get_at((100, 30))
        for pair in "ab"
        for partner in (False, True)
    }
    assert tints["a", False] == tints["b", False] != tints["a", True] == tints["b", True]


def test_partners_are_still_told_when_their_deck_is_gone():
    def plain(number, partner):
        return pixels(cards.face(PairCard(f"IMG_{number}", partner), (60, 84), style(None)))

    assert len({plain(number, False) for number in range(26)}) == 26
    assert all(plain(number, False) == plain(number, True) for number in range(26))


def test_a_picture_can_be_the_back_and_may_go_missing(tmp_path):
    Image.new("RGB", (90, 30), "#00ff00").save(tmp_path / "back.png")
    deck = Deck("d", {}, back=tmp_path / "back.png")
    (filled,) = coloured(cards.back(UPRIGHT, style(deck)), "#00ff00").get_bounding_rects()
    assert filled.size == (178, 258)
    (tmp_path / "back.png").unlink()
    assert pixels(cards.back(WIDE, style(deck))) == pixels(cards.back(WIDE, style(None)))


@pytest.mark.parametrize("size", [(5, 7), (7, 5), (12, 16)])
def test_the_smallest_cards_can_be_painted(tmp_path, size):
    sides = [text("a long sentence"), text(" "), Side(marked_photo(tmp_path / "a.png", (900, 9)))]
    assert {face(side, size, True).size for side in sides} == {size}


@pytest.mark.parametrize("two_way", [False, True])
@pytest.mark.parametrize("size", [UPRIGHT, WIDE])
def test_every_card_with_only_a_sound_shows_the_same_loudspeaker(tmp_path, size, two_way):
    low, high = (face(Side(sound=tmp_path / name), size, two_way) for name in ("low", "high"))
    assert pixels(low) == pixels(high)
    assert coloured(low, "#ffc531").count() > 1000


def test_the_name_of_a_sound_card_does_not_give_its_partner_away(tmp_path):
    pairs = {
        name: Pair(Side(sound=tmp_path / name), text(name), title={"": name})
        for name in ("Owl", "Cow")
    }
    deck, faces = Deck("d", {}, pairs, own=True), [*map(PairCard, pairs)]
    assert [words.card_name(card, Setup(), deck, faces) for card in faces] == ["Sound", "Sound"]
    assert words.card_in_sentence("Sound", faces[0], deck) == "sound"
    assert words.card_name(PairCard("Owl", True), Setup(), deck, faces) == "Owl"
