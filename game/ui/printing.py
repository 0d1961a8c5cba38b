"""Makes a PDF of a deck: cards to cut out, their backs, and a list of the answers.

Cards are drawn by the game's own painter. Lengths are in millimetres from a page's top left corner.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import chain

import pygame
from pygame import Color, Surface

from game.decks.deck import Deck, Pair
from game.decks.failures import Failure, FailureError
from game.decks.limits import MOST_PRINTED_PAIRS
from game.engine.view import Size
from game.language import _, in_language
from game.rules.cards import Face, PairCard
from game.rules.dealing import playing_cards
from game.rules.setup import PLAYING_CARDS, Setup
from game.text.typefaces import Typeface
from game.text.writing import isolated
from game.themes import INK, PAPER
from game.ui import cards, text_cards
from game.ui.cards import CardStyle
from game.ui.ornaments import ornament
from game.ui.pdf import PIXELS, Document, PdfImage
from game.ui.sprites import cached
from game.ui.text import Align, Type, fit

_CARD_WIDTH, _CARD_HEIGHT = 45, 63
_COLUMNS = _ROWS = 4
_BLEED = 2  # of the paper's colour round the cards, so that a cut which strays leaves no white
_MARK_GAP, _MARK_LENGTH = 3, 5
_MARGIN, _GAP = 16, 3
_SMALL_CARD = 18  # the long side of a card in the list of answers
_WHITE = "#ffffff"
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE"}


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


def usual_paper() -> Paper:
    """Return the paper that is used in this computer's country."""
    countries = (locale["country"] for locale in pygame.system.get_pref_locales())
    return Paper.LETTER if next(filter(None, countries), "") in _LETTER_COUNTRIES else Paper.A4


class Printout:
    """The PDF of `style.deck`. Run `steps` to its end, and then take the `content`."""

    def __init__(self, style: CardStyle, paper: Paper, *, saves_ink: bool) -> None:
        assert style.deck
        if len(style.deck.pairs) > MOST_PRINTED_PAIRS:
            raise FailureError(Failure.TOO_MANY_TO_PRINT)
        self._deck, self._style, self._saves_ink = style.deck, style, saves_ink
        self._pdf = Document(paper.size, style.deck.name)
        self._faces = _faces_of(style.deck)
        self._fronts: dict[Face, PdfImage] = {}

    @property
    def sheets(self) -> int:
        """The number of sheets of cards."""
        return -(-len(self._faces) // (_COLUMNS * _ROWS))

    def steps(self) -> Iterator[float]:
        """Paint one card or one answer at each step, and yield the share that is done."""
        total = len(self._faces) + len(self._deck.pairs)
        for done, _step in enumerate(chain(self._add_sheets(), self._add_answers()), 1):
            yield done / total

    def content(self) -> bytes:
        return self._pdf.content()

    def _add_sheets(self) -> Iterator[None]:
        back = self._pdf.add(printed_card(None, self._size, self._style, self._saves_ink))
        per_sheet = _COLUMNS * _ROWS
        for start in range(0, len(self._faces), per_sheet):
            faces = self._faces[start : start + per_sheet]
            for face in faces:
                self._fronts[face] = self._front(face)
                yield
            self._add_cards([self._fronts[face] for face in faces], is_back=False)
            self._add_cards([back] * len(faces), is_back=True)

    @property
    def _size(self) -> Size:
        width, height = round(_CARD_WIDTH * PIXELS), round(_CARD_HEIGHT * PIXELS)
        return (height, width) if self._deck.wide else (width, height)

    def _front(self, face: Face) -> PdfImage:
        if isinstance(face, PairCard) and face.is_partner:
            pair = self._deck.pair_of(face)
            if pair.card == pair.partner:
                return self._fronts[PairCard(face.pair)]
        card = printed_card(face, self._size, self._style, self._saves_ink)
        return self._pdf.add(card, is_photo=_is_photo(face, self._deck))

    def _add_cards(self, pictures: Sequence[PdfImage], *, is_back: bool) -> None:
        """Add a page of cards. The backs are its mirror image, for a sheet turned like a book."""
        pdf = self._pdf
        left = (pdf.width - _COLUMNS * _CARD_WIDTH) / 2
        top = (pdf.height - _ROWS * _CARD_HEIGHT) / 2
        cells = [divmod(index, _COLUMNS) for index in range(len(pictures))]
        if is_back:
            cells = [(row, _COLUMNS - 1 - column) for row, column in cells]
        places = [(left + column * _CARD_WIDTH, top + row * _CARD_HEIGHT) for row, column in cells]
        pdf.new_page()
        for x, y in () if self._saves_ink else places:
            size = _CARD_WIDTH + 2 * _BLEED, _CARD_HEIGHT + 2 * _BLEED
            pdf.fill(x - _BLEED, y - _BLEED, *size, PAPER)
        turns = (-1 if is_back else 1) if self._deck.wide else 0
        for picture, (x, y) in zip(pictures, places, strict=True):
            pdf.place(picture, x, y, _CARD_WIDTH, _CARD_HEIGHT, turns)
        if not is_back:
            self._add_cut_marks(left, top, rows=cells[-1][0] + 1)

    def _add_cut_marks(self, left: float, top: float, rows: int) -> None:
        right, bottom = left + _COLUMNS * _CARD_WIDTH, top + rows * _CARD_HEIGHT
        line, before = 0.15, _MARK_GAP + _MARK_LENGTH
        for column in range(_COLUMNS + 1):
            for y in (top - before, bottom + _MARK_GAP):
                self._pdf.fill(left + column * _CARD_WIDTH - line / 2, y, line, _MARK_LENGTH, INK)
        for row in range(rows + 1):
            for x in (left - before, right + _MARK_GAP):
                self._pdf.fill(x, top + row * _CARD_HEIGHT - line / 2, _MARK_LENGTH, line, INK)

    def _add_answers(self) -> Iterator[None]:
        pdf, y = self._pdf, self._pdf.height
        if not self._deck.pairs:
            return  # playing cards need none
        room = pdf.width - 2 * _MARGIN
        title = _("{deck}: the answers").format(deck=isolated(self._deck.name))
        heading = pdf.add(_paragraphs([(title, Typeface.TITLE, 7)], room))
        short_side = _SMALL_CARD * _CARD_WIDTH / _CARD_HEIGHT
        width, height = (_SMALL_CARD, short_side) if self._deck.wide else (short_side, _SMALL_CARD)
        indent = 2 * (width + _GAP)
        for pair_id, pair in self._deck.pairs.items():
            lines = [
                (_answer(pair), Typeface.STRONG, 4.4),
                (in_language(pair.fact), Typeface.TEXT, 3.6),
            ]
            words = pdf.add(_paragraphs(lines, room - indent))
            row = max(height, words.height)
            if y + row > pdf.height - _MARGIN:
                pdf.new_page()
                pdf.place(heading, _MARGIN, _MARGIN, heading.width, heading.height)
                y = _MARGIN + heading.height + _GAP
            for is_partner in (False, True):
                card = self._fronts[PairCard(pair_id, is_partner)]
                pdf.place(card, _MARGIN + is_partner * (width + 1), y, width, height)
            middle = y + (row - words.height) / 2
            pdf.place(words, _MARGIN + indent, middle, words.width, words.height)
            y += row + _GAP
            pdf.fill(_MARGIN, y - _GAP / 2, room, 0.1, "#b0b0b0")
            yield


@cached
def printed_card(face: Face | None, size: Size, style: CardStyle, saves_ink: bool) -> Surface:
    """Return a card with square corners. None is its back. To save ink, it is mostly white."""
    assert style.deck
    card = Surface(size, depth=32)
    card.fill(PAPER)
    if face:
        card.blit(cards.face(face, size, style))
    else:
        card.blit(_outline_back(size) if saves_ink else cards.back(size, style))
    if saves_ink:
        inset = round(min(size) * 0.085)  # inside the border, at one end of the card
        ground = card.get_at((inset, size[1] // 2) if size[0] > size[1] else (size[0] // 2, inset))
        is_tinted = isinstance(face, PairCard) and not _is_photo(face, style.deck)
        with pygame.PixelArray(card) as pixels:
            for colour in (Color(PAPER), ground) if is_tinted else (Color(PAPER),):
                pixels.replace(colour, Color(_WHITE), distance=0.012)
    return card


def _outline_back(size: Size) -> Surface:
    tint = text_cards.RUST._replace(ground=_WHITE)
    card, sign = text_cards.frame(size, tint), ornament(tint.ornament, min(size) // 4, tint.line)
    card.blit(sign, sign.get_rect(center=card.get_rect().center))
    return card


def _faces_of(deck: Deck) -> list[Face]:
    if deck.id == PLAYING_CARDS:
        return [*playing_cards(Setup(cards=52))]
    return [PairCard(pair, is_partner) for pair in deck.pairs for is_partner in (False, True)]


def _is_photo(face: Face, deck: Deck) -> bool:
    side = deck.side(face) if isinstance(face, PairCard) else None
    return bool(side and side.picture and side.picture.suffix == ".jpg")


def _answer(pair: Pair) -> str:
    """Return the texts of a pair's two cards, after its title if that says something else."""
    texts = [*dict.fromkeys(in_language(side.text) for side in (pair.card, pair.partner))]
    cards_text = " — ".join(isolated(text) for text in texts if text)
    title = in_language(pair.title)
    if not title or title in texts:
        return cards_text
    return f"{isolated(title)}: {cards_text}" if cards_text else title


def _paragraphs(texts: Sequence[tuple[str, Typeface, float]], width: float) -> Surface:
    """Return texts set one under another, each with its typeface and size."""
    space = round(width * PIXELS), round(150 * PIXELS)
    sprites = []
    for text, typeface, size in texts:
        pixels = round(size * PIXELS)
        if text:
            sprites.append(
                fit(text, Type(typeface, pixels, pixels), space).sprite(INK, Align.START)
            )
    block = Surface((space[0], max(1, sum(sprite.height for sprite in sprites))), depth=32)
    block.fill(_WHITE)
    top = 0
    for sprite in sprites:
        top = block.blit(sprite, (0, top)).bottom
    return block
