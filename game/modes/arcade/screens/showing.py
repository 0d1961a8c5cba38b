"""Shows what a charm does, with no words: a hand plays a few cards by the real rules, in a loop."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import prod
from typing import NamedTuple

from pygame import Vector2

from game.decks.built_in import built_in_deck, childrens_deck_id
from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE, Tweens
from game.modes.arcade.play.marks import badge
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.progress import Deal, RunProgress, Terms
from game.modes.arcade.rules.route import HEARTS
from game.modes.arcade.rules.table import FlipResult, PairMark, Stage, Table, TurnState
from game.modes.arcade.screens import art
from game.rules.cards import PairCard, card_with
from game.table import pacing
from game.table.board import Board
from game.table.effects import GOLD
from game.table.layout import Layout
from game.table.placement import place_cards
from game.table.pointing import GLOVE, point
from game.themes import INK, PAPER
from game.ui import cards, shapes
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.sheet import Sheet

_COLUMNS = 4
_REACH_MS, _LOOK_MS, _STARS_MS, _REST_MS = 380, 700, 1100, 800


class Example(NamedTuple):
    """Two rows of cards, the slots that the hand turns, and which pairs are gold."""

    cards: str  # a letter for each, which stands for its pair
    slots: tuple[int, ...]
    gold: str = ""
    before: tuple[int, ...] = ()  # slots that were turned before the loop begins


EXAMPLES = {
    "pictureframe": Example("ABCADCBD", (0, 3, 4, 7)),
    "nugget": Example("ABCDBADC", (0, 5, 1, 4, 2, 7), gold="DABC"),
    "crown": Example("BACDCBAD", (1, 6), gold="A"),
    "firework": Example("ABCDABCD", (1, 5, 2, 6), before=(0, 4, 3, 7)),
    "drum": Example("ABCDABCD", (0, 4, 1, 5, 2, 6)),
    "footprints": Example("ABCDABCD", (0, 4, 1, 5, 2, 6)),
    "window": Example("ABCDABCD", (4, 0, 3, 7)),
    "drawingpin": Example("ABCDCDAB", (0, 1, 6, 0)),
    "candle": Example("ABCDCDAB", (0, 1, 2, 3, 6, 0)),
    "spyglass": Example("ABCDABCD", (1, 5, 3, 7), before=(0, 4)),
    "magpie": Example("BACDCBAD", (1, 2, 6, 1), gold="A"),
}


def example_table(name: str) -> Table:
    """The table on which a charm is shown, as it lies before it begins."""
    example, deck = EXAMPLES[name], built_in_deck(childrens_deck_id())
    pairs = dict(zip("ABCD", deck.finest(_COLUMNS), strict=True))
    kinds = {letter: card_with(PairCard(pair)) for letter, pair in pairs.items()}
    deal = Deal(deck.id, tuple(kinds[letter] for letter in example.cards), _COLUMNS)
    stage = Stage(1, "", len(pairs), gentle=True)
    table = RunProgress(Terms(0), HEARTS, (CHARMS[name],)).laid(deal, stage)
    table = table._replace(marks={kinds[letter].key: PairMark.GOLD for letter in example.gold})
    for slot in example.before:
        table, _flip = turns.flip(table, slot)
    return table


@dataclass(eq=False)
class _Hand:
    start: int  # slots
    slot: int
    glide: float = 1
    shown: float = 0


@dataclass(eq=False)
class _Stars:
    """What a pair is worth: one star, or as many as it is multiplied by."""

    flip: FlipResult
    by_charm: bool
    spread: float = 0
    faded: float = 0


class CharmShow:
    """One charm's loop. The charm's drawing sits on the cards that it acts on."""

    def __init__(self, name: str, tweens: Tweens, style: CardStyle, calm: bool) -> None:
        self._name, self._tweens, self._style, self._calm = name, tweens, style, calm
        self.table = example_table(name)
        self._board = Board(len(self.table.cards), tweens)
        first = EXAMPLES[name].slots[0]
        self._hand = _Hand(first, first)
        self._stars: _Stars | None = None
        self._step(self._play())

    def close(self) -> None:
        self._next.cancel()

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        self._area = area = sheet.rect(box)
        places = place_cards(Layout(self.table.grid), area, self._style.shape)
        self._board.arrange(places, area, lambda seat: area.center, self._style, self._calm)
        sheet.animation(self._draw)

    def _step(self, script: Iterator[int]) -> None:
        self._next = self._tweens.after(next(script), partial(self._step, script))

    def _play(self) -> Iterator[int]:
        """Move the cards, and yield each wait."""
        dealt = self.table
        while True:
            self.table = dealt
            self._board.lay(dealt.left, (), upside_down=False)
            self._board.mark({n: badge(mark) for n in dealt.left if (mark := dealt.mark(n))})
            yield _LOOK_MS
            self.table = turns.begin(dealt)
            yield from self._show_face_up()
            for slot in EXAMPLES[self._name].slots:
                yield from self._turn(slot)
            yield _REST_MS

    def _turn(self, slot: int) -> Iterator[int]:
        board, hand = self._board, self._hand
        hand.start, hand.slot, hand.glide = hand.slot, slot, float(self._calm)
        self._tweens.to(hand, _REACH_MS, glide=1, shown=1)
        yield _REACH_MS
        after, flip = turns.flip(self.table, slot)
        board.turn_up(slot, flip.card.face, PAPER)
        yield pacing.FLIP
        if flip.outcome is not TurnState.OPEN:
            self._tweens.to(hand, pacing.FLIP, shown=0)
        if flip.outcome is TurnState.PAIR:
            yield from self._pay(flip)
        elif flip.outcome is TurnState.MISS:
            yield _LOOK_MS
        self.table = after
        yield from self._show_face_up()
        if flip.outcome is TurnState.MISS:
            board.turn_back(flip.slots)

    def _pay(self, flip: FlipResult) -> Iterator[int]:
        """The pair turns into stars. One that the charm has raised is dwelt on."""
        by_charm = bool(flip.fired) or CHARMS[self._name].made_gold(self.table, flip)
        self._board.light(flip.slots, by_charm)
        yield _REACH_MS
        for slot in flip.slots:
            self._board.pieces[slot].flown = 1
        self.table = self.table._replace(left=self.table.left.difference(flip.slots))
        ms = _STARS_MS if by_charm else _REACH_MS
        self._stars = stars = _Stars(flip, by_charm, spread=float(self._calm))
        self._tweens.to(stars, _REACH_MS, ease=SETTLE, spread=1)
        self._tweens.to(stars, pacing.FLIP, ease=LINEAR, delay=ms, faded=1)
        yield ms

    def _show_face_up(self) -> Iterator[int]:
        table = self.table
        self._board.reveal({slot: table.cards[slot].face for slot in table.face_up})
        if table.face_up and not table.up:
            yield _LOOK_MS

    def _draw(self, canvas: Canvas) -> None:
        board, hand, table = self._board, self._hand, self.table
        favoured = CHARMS[self._name].favoured(table)
        for rect in map(board.rect, favoured):
            ring = shapes.ring(rect.size, cards.corner(rect.size), GOLD, rect.w // 12)
            canvas.centre(ring, rect.center)
        board.draw(canvas, {}, [])
        for rect in map(board.rect, favoured | table.face_up):
            token = art.charm_badge(self._name, rect.w * 3 // 5)
            canvas.centre(token, (rect.right - rect.w // 6, rect.bottom - rect.w // 6))
        at = Vector2(board.rect(hand.start).center).lerp(board.rect(hand.slot).center, hand.glide)
        point(canvas, GLOVE, board.rect(hand.slot), at, hand.shown)
        if self._stars and self._stars.faded < 1:
            self._draw_stars(canvas, self._stars)

    def _draw_stars(self, canvas: Canvas, stars: _Stars) -> None:
        """They lie where the pair was. Several ring the charm, on a disc that hides the cards."""
        assert stars.flip.pay
        first, second = map(self._board.rect, stars.flip.slots)
        middle, side, opacity = first.union(second).center, first.w, 1 - stars.faded
        star = art.sprite("marks", "star", side * 3 // 4)
        count = prod(factor.times for factor in stars.flip.pay.factors)
        if count == 1:
            canvas.centre(star, middle, opacity)
            return
        reach = side * (0.7 + count / 30)
        radius = round(reach + star.width * 0.6)
        disc = shapes.plate((2 * radius, 2 * radius), radius, INK)
        middle = disc.get_rect(center=middle).clamp(self._area).center
        canvas.centre(disc, middle, opacity * min(1, stars.spread))
        for index in range(count):
            at = middle + Vector2(0, -reach * stars.spread).rotate(360 * index / count)
            canvas.centre(star, (at.x, at.y), opacity)
        if stars.by_charm:
            canvas.centre(art.charm_badge(self._name, side), middle, opacity)
