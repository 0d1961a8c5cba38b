from itertools import combinations

import pygame
import pytest

from game.assets import ASSETS
from game.rules.cards import RANKS, PlayingCard, Suit
from game.themes import themes
from game.ui.playing_cards import INK, PAPER, RED, back, blank, playing_face, suit_sign
from game.ui.vector import shapes

DECK = [PlayingCard(rank, suit) for suit in Suit for rank in RANKS]
SMALL, LARGE = (45, 63), (300, 420)


@pytest.fixture(autouse=True)
def _fonts() -> None:
    pygame.font.init()


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


def turned(surface: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(surface, True, True)


def marks(surface: pygame.Surface, colour: str) -> list[pygame.Mask]:
    mask = pygame.mask.from_threshold(surface, pygame.Color(colour), (60, 60, 60))
    return mask.connected_components(20)


@pytest.mark.parametrize("size", [(30, 42), (45, 63), (111, 155), (112, 158), (700, 980)])
def test_cards_have_the_size_asked_for_and_round_corners(size: tuple[int, int]) -> None:
    cards = [blank(size), *(back(theme.back, size) for theme in themes())]
    for rank in ("A", "10", "Q"):
        cards += [
            playing_face(PlayingCard(rank, Suit.CLUBS), size, large) for large in (False, True)
        ]
    for card in cards:
        assert card.size == size
        assert card.get_at((0, 0)).a < 128
        assert card.get_at((size[0] - 1, size[1] - 1)).a < 128
        assert card.get_at((size[0] // 2, 0)).a == 255


@pytest.mark.parametrize("large_index", [False, True])
def test_all_faces_differ_even_when_small(large_index: bool) -> None:
    assert len({pixels(playing_face(card, SMALL, large_index)) for card in DECK}) == 52


@pytest.mark.parametrize("suit", Suit)
@pytest.mark.parametrize("number", range(2, 11))
def test_a_number_card_shows_that_many_separate_pips(number: int, suit: Suit) -> None:
    face = playing_face(PlayingCard(str(number), suit), LARGE, False)
    between_indices = face.subsurface(76, 0, 148, 420)
    assert len(marks(between_indices, RED if suit.red else INK)) == number


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("large_index", [False, True])
def test_the_index_reads_from_both_ends(size: tuple[int, int], large_index: bool) -> None:
    corner = (0, 0, size[0] // 5, size[1] // 4)
    for card in DECK:
        face = playing_face(card, size, large_index)
        assert pixels(face.subsurface(corner)) == pixels(turned(face).subsurface(corner))


@pytest.mark.parametrize(("rank", "count"), [("6", 3), ("8", 2), ("9", 3)])
def test_six_and_nine_are_underlined(rank: str, count: int) -> None:
    index = playing_face(PlayingCard(rank, Suit.SPADES), LARGE, False).subsurface(0, 0, 74, 160)
    assert len(marks(index, INK)) == count


@pytest.mark.parametrize("suit", Suit)
def test_jack_queen_and_king_differ_in_colour(suit: Suit) -> None:
    figures = [playing_face(PlayingCard(rank, suit), SMALL, False) for rank in "JQK"]
    tones = [pygame.Vector3(pygame.transform.average_color(face)[:3]) for face in figures]
    assert all(one.distance_to(other) > 15 for one, other in combinations(tones, 2))


@pytest.mark.parametrize("theme", themes(), ids=lambda theme: theme.id)
def test_a_back_is_symmetric_inside_a_paper_border(theme) -> None:
    card = back(theme.back, LARGE)
    assert pixels(card) == pixels(turned(card))
    assert card.get_at((5, 210)) == pygame.Color(PAPER)
    assert card.get_at((22, 210)) != pygame.Color(PAPER)


@pytest.mark.parametrize("suit", Suit)
def test_a_suit_sign_takes_the_colour_given(suit: Suit) -> None:
    sign = suit_sign(suit, 33, "#f2c14e")
    assert sign.size == (33, 33)
    assert sign.get_at((16, 16)) == pygame.Color("#f2c14e")
    assert sign.get_at((0, 32)).a == 0


def test_fine_detail_can_be_left_out() -> None:
    assert 'class="fine"' in shapes("courts/king-hearts")
    assert 'class="fine"' not in shapes("courts/king-hearts", fine=False)


@pytest.mark.parametrize("side", [16, 512])
def test_the_icon_is_square(side: int) -> None:
    icon = pygame.image.load_sized_svg(ASSETS / "art" / "icon.svg", (side, side))
    assert icon.size == (side, side)
    assert icon.get_at((side // 2, side // 2)).a == 255
