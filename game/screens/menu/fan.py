"""A hand of cards that spreads out, and now and then turns one over."""

from dataclasses import dataclass
from functools import partial
from itertools import cycle
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.decks.examples import examples
from game.engine.canvas import Canvas
from game.engine.pose import lift
from game.engine.tweens import LINEAR, SETTLE, Tweens
from game.rules.setup import Setup
from game.ui import cards
from game.ui.cards import CardStyle
from game.ui.sheet import Prepaint
from game.ui.sprites import if_ready

_CARDS = "JC JH QH QS KD AS AD"
_EVERY_MS, _TURN_MS = 2600, 520


class _Hand(NamedTuple):
    cards: tuple[str | None, ...]
    # Which card turns, and to what: each time a pair comes to light, or goes back.
    turns: tuple[tuple[int, str | None], ...]
    step: int  # degrees from one card to the next
    pivot: float  # card widths below the cards' middles
    across: float  # card widths


_PLAYING_CARDS = _Hand(
    ("JC", None, "KD", "QS", "QH"),
    ((1, "JH"), (1, None), (2, None), (2, "AS"), (1, "AD"), (1, None), (2, None), (2, "KD")),
    step=13,
    pivot=2.45,
    across=3.7,
)
# These have no index in the corner, so they are fewer and hardly overlap.
_PAIRS = _Hand(
    ("JC", None, "QH"), ((1, "JH"), (1, None), (1, "QS"), (1, None)), step=9, pivot=6.2, across=3.3
)


@dataclass(eq=False)
class _Held:
    code: str | None
    angle: int
    becomes: str | None = None
    spread: float = 0
    turn: float = 0
    lying: Surface | None = None  # held here, because a hand is more than the shelf keeps


class Fan:
    def __init__(self, tweens: Tweens) -> None:
        self._tweens = tweens
        self._kind: _Hand | None = None
        self._opened = False

    def arrange(self, area: Rect, style: CardStyle, calm: bool) -> list[Prepaint]:
        """Returns the painting to be done ahead, after which the hand opens."""
        kind = _PAIRS if style.deck and style.deck.pairs else _PLAYING_CARDS
        if kind is not self._kind:
            self._kind, self._turns = kind, cycle(kind.turns)
            middle = len(kind.cards) // 2
            self._hand = [
                _Held(code, (middle - index) * kind.step, spread=self._opened)
                for index, code in enumerate(kind.cards)
            ]
        self._size = style.size(area.w / kind.across, area.h / 1.42)
        self._reach = self._size[0] * kind.pivot
        self._pivot = Vector2(area.centerx, area.centery + self._reach - self._size[1] * 0.1)
        faces = examples(style.deck, Setup()).faces(_CARDS)
        self._faces = dict(zip(_CARDS.split(), faces, strict=True))
        self._style, self._calm = style, calm
        steps: list[Prepaint] = []
        for held in self._hand:
            steps += [partial(self._side, held.code), partial(self._lay, held)]
        return [*steps, self._open]

    def draw(self, canvas: Canvas) -> None:
        for held in self._hand:
            if not held.spread:
                continue
            angle = held.angle * (1 if self._calm else held.spread)
            reach = self._reach + self._size[1] * 0.2 * lift(held.turn)
            at = self._pivot + Vector2(0, -reach).rotate(-angle)
            if 0 < held.turn < 0.5:
                if_ready(partial(self._lying, held.becomes, held.angle), canvas)  # ahead of need
            if held.turn:
                code = held.code if held.turn <= 0.5 else held.becomes
                if side := if_ready(partial(self._side, code), canvas):
                    canvas.centre(side, (at.x, at.y), degrees=held.angle, flip=held.turn)
            elif sprite := if_ready(partial(self._lay, held), canvas):
                canvas.centre(sprite, (at.x, at.y), held.spread * 3)

    def _lay(self, held: _Held) -> Surface:
        held.lying = self._lying(held.code, held.angle)
        return held.lying

    def _side(self, code: str | None) -> Surface:
        if code is None:
            return cards.back(self._size, self._style)
        return cards.face(self._faces[code], self._size, self._style)

    def _lying(self, code: str | None, angle: int) -> Surface:
        return cards.tilted(self._side(code), angle)

    def _open(self) -> None:
        if not self._opened:
            self._opened = True
            for held in self._hand:
                self._tweens.to(held, 600, ease=SETTLE, spread=1)
            self._tweens.after(_EVERY_MS, self._turn_one)

    def _turn_one(self) -> None:
        self._tweens.after(_EVERY_MS, self._turn_one)
        if self._calm:
            return
        index, code = next(self._turns)
        held = self._hand[index]
        held.becomes = code

        def land() -> None:
            held.code, held.turn = code, 0

        self._tweens.to(held, _TURN_MS, ease=LINEAR, turn=1).call(land)
