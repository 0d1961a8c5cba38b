"""Small tables that show a rule by playing it, over and over."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Vector2

from game.decks.examples import examples
from game.engine.canvas import Canvas
from game.engine.tweens import Tween
from game.modes.arcade.play.stages import Twist
from game.modes.arcade.screens.board import RunBoard
from game.modes.arcade.screens.gauges import HURT
from game.modes.arcade.screens.places import lay_out
from game.play import pacing
from game.rules.cards import Face, PlayingCard, Suit
from game.rules.grid import Grid
from game.rules.setup import Setup
from game.scenes.book.topic import Figure, FigureHost
from game.themes import PAPER
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import GAP
from game.ui.sheet import Sheet

Script = Callable[[RunBoard, list[Face], CardStyle], Iterator[int]]  # it yields each wait

_DEAL = "QH 7H AH AS QS 7S"


class Example(Figure):
    def __init__(self, script: Script, twists: tuple[Twist, ...] = ()) -> None:
        self._script, self._twists = script, twists
        self._count = 10 if Twist.RING in twists else 6
        self._next: Tween | None = None

    def open(self, host: FigureHost) -> None:
        self._host = host

    def close(self) -> None:
        if self._next:
            self._next.cancel()
        self._next = None

    def build(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        area, self._style = sheet.rect(box.inset(GAP)), style
        grid = Grid(self._count, self._count // 2 if box.wide else 2)
        self._places, self._room = lay_out(self._twists, grid, 1, area, style.shape), area
        self.close()
        self._start()

    def draw(self, canvas: Canvas) -> None:
        self._board.draw(canvas, {}, [])

    def _start(self) -> None:
        self._board = RunBoard(range(self._count), self._host.tweens)
        self._board.set_out(self._places, self._room, Vector2(), self._style, self._host.calm)
        faces = examples(self._style.deck, Setup(6)).faces(_DEAL)
        self._step(self._script(self._board, faces, self._style))

    def _step(self, script: Iterator[int]) -> None:
        if (wait := next(script, None)) is None:
            self._start()
        else:
            self._next = self._host.tweens.after(wait, partial(self._step, script))


def twist_example(twist: Twist) -> Example:
    scripts = {Twist.FLASH: _flash, Twist.SWAP: _swap, Twist.TRIPLES: _triples}
    scripts |= {Twist.TURNTABLE: _turntable}
    return Example(scripts.get(twist, _deal), (twist,))


def exploring(board: RunBoard, faces: list[Face], style: CardStyle) -> Iterator[int]:
    for turn in (0, 1), (2, 5):
        for slot in turn:
            yield 600
            board.turn_up(slot, faces[slot], PAPER, grown=0)
        yield 1300
        board.fold(turn)
        board.turn_back(turn)
        yield 900
    yield 1500


def losing_a_heart(board: RunBoard, faces: list[Face], style: CardStyle) -> Iterator[int]:
    board.fold((0, 1, 2))
    for slot in 4, 1:
        yield 900
        board.turn_up(slot, faces[slot], PAPER, grown=0)
    yield pacing.FLIP
    board.blame(1, HURT)
    yield 700
    board.turn_up(0, faces[0], style.theme.accent, grown=0)
    board.light([0], 1)
    yield 2600


def _deal(board: RunBoard, faces: list[Face], style: CardStyle) -> Iterator[int]:
    board.deal()
    yield 6000


def _flash(board: RunBoard, faces: list[Face], style: CardStyle) -> Iterator[int]:
    yield 500
    for slot in (shown := (0, 2, 5)):
        board.turn_up(slot, faces[slot], PAPER, grown=0)
    yield 1900
    board.fold(shown)
    board.turn_back(shown)
    yield 2200


def _swap(board: RunBoard, faces: list[Face], style: CardStyle) -> Iterator[int]:
    for slot in (both := (0, 5)):
        board.turn_up(slot, faces[slot], PAPER, grown=0)
    yield 800
    board.swap(both, 2200)
    yield 3800


def _triples(board: RunBoard, faces: list[Face], style: CardStyle) -> Iterator[int]:
    for slot, suit in zip(three := (0, 4, 2), Suit, strict=False):
        yield 600
        face = PlayingCard("Q", suit) if isinstance(faces[0], PlayingCard) else faces[0]
        board.turn_up(slot, face, PAPER, grown=0)
    yield pacing.FLIP
    board.light(three, 1.5)
    yield 2600


def _turntable(board: RunBoard, faces: list[Face], style: CardStyle) -> Iterator[int]:
    board.turn_up(0, faces[0], PAPER, grown=0)
    yield 300
    board.half_turn(3000)
    yield 5600
