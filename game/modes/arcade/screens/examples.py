"""Small tables that show a rule by playing it, over and over."""

from collections.abc import Callable, Iterator
from functools import partial

from game.decks.examples import examples
from game.engine.canvas import Canvas, faded
from game.engine.tweens import SETTLE, Tween, Tweens
from game.engine.view import Facing
from game.modes.arcade import words
from game.modes.arcade.play.stages import Stage, Twist
from game.rules.cards import Face, PlayingCard, Suit
from game.rules.grid import Grid
from game.rules.setup import Setup
from game.screens.book.topic import Figure, FigureHost
from game.table import pacing
from game.table.board import Board
from game.table.layout import Layout
from game.table.placement import place_cards
from game.themes import PAPER
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, BUTTON, GAP, HEADLINE, LARGE, PAD, TIGHT, TITLE
from game.ui.sheet import Sheet
from game.ui.text import Align

Script = Callable[[Board, list[Face], CardStyle], Iterator[int]]  # it yields each wait

_DEAL = "QH 7H AH AS QS 7S"


class Example(Figure):
    def __init__(self, script: Script, twists: tuple[Twist, ...] = ()) -> None:
        self._script, self._count = script, 10 if Twist.RING in twists else 6
        self._pattern = Stage(0, self._count, twists).pattern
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
        self._placements = place_cards(Layout(grid, self._pattern, seed=1), area, style.shape)
        self._room = area
        self.close()
        self._start()

    def draw(self, canvas: Canvas) -> None:
        self._board.draw(canvas, {}, [])

    def _start(self) -> None:
        self._board = Board(self._count, self._host.tweens)
        self._board.arrange(
            self._placements, self._room, lambda seat: (0, 0), self._style, self._host.calm
        )
        faces = examples(self._style.deck, Setup(6)).faces(_DEAL)
        self._step(self._script(self._board, faces, self._style))

    def _step(self, script: Iterator[int]) -> None:
        if (wait := next(script, None)) is None:
            self._start()
        else:
            self._next = self._host.tweens.after(wait, partial(self._step, script))


class Announcement:
    def __init__(self, twists: tuple[Twist, ...], tweens: Tweens) -> None:
        self._tweens = tweens
        self._examples = {twist: twist_example(twist) for twist in twists}
        self.shown = 0.0
        tweens.to(self, 240, ease=SETTLE, shown=1)

    def arrange(self, parent: Sheet, area: Box, style: CardStyle, calm: bool) -> None:
        self.sheet = sheet = parent.blank(area, Facing.BOTTOM)
        alone = len(self._examples) == 1
        whole = sheet.box.within(620, 560) if alone else sheet.box
        boxes = whole.split(len(self._examples), PAD)
        for (twist, example), box in zip(self._examples.items(), boxes, strict=True):
            sheet.panel(box, edge=sheet.theme.accent, line=2)
            inside = box.inset(PAD, GAP)
            if inside.h < 300:
                picture, text = inside.columns(2)
                title, rule = text.within(h=160).rows((1, 2), 0)
            else:
                title, rest = inside.top(BUTTON, TIGHT)
                rule, picture = rest.bottom(BIG_BUTTON if inside.w > 300 else 96, TIGHT)
            size = HEADLINE if alone else TITLE
            sheet.text(words.twist_name(twist), title, size, sheet.theme.accent, Align.CENTRE)
            sheet.text(words.twist_rule(twist), rule, LARGE, align=Align.CENTRE)
            example.open(FigureHost(self._tweens, calm, _nothing, _nothing, _nothing))
            example.build(sheet, picture, style)

    def close(self) -> None:
        for example in self._examples.values():
            example.close()

    def draw(self, canvas: Canvas) -> None:
        start = len(canvas.items)
        self.sheet.draw(canvas, {})
        for example in self._examples.values():
            example.draw(canvas)
        canvas.items[start:] = faded(canvas.items[start:], self.shown)


def _nothing(*_: object) -> None:
    """An example here is mute, and lays nothing out again."""


def twist_example(twist: Twist) -> Example:
    scripts = {Twist.FLASH: _flash, Twist.SWAP: _swap, Twist.TRIPLES: _triples}
    scripts |= {Twist.TURNTABLE: _turntable}
    return Example(scripts.get(twist, _deal), (twist,))


def exploring(board: Board, faces: list[Face], style: CardStyle) -> Iterator[int]:
    for turn in (0, 1), (2, 5):
        for slot in turn:
            yield 600
            board.turn_up(slot, faces[slot], PAPER)
        yield 1300
        board.dog_ear(turn)
        board.turn_back(turn)
        yield 900
    yield 1500


def losing_a_heart(board: Board, faces: list[Face], style: CardStyle) -> Iterator[int]:
    board.dog_ear((0, 1, 2))
    for slot in 4, 1:
        yield 900
        board.turn_up(slot, faces[slot], PAPER)
    yield pacing.FLIP
    board.blame(1)
    yield 700
    board.turn_up(0, faces[0], style.theme.accent)
    board.light([0], 1)
    yield 2600


def _deal(board: Board, faces: list[Face], style: CardStyle) -> Iterator[int]:
    board.deal(range(len(board.pieces)))
    yield 6000


def _flash(board: Board, faces: list[Face], style: CardStyle) -> Iterator[int]:
    yield 500
    for slot in (shown := (0, 2, 5)):
        board.turn_up(slot, faces[slot], PAPER)
    yield 1900
    board.dog_ear(shown)
    board.turn_back(shown)
    yield 2200


def _swap(board: Board, faces: list[Face], style: CardStyle) -> Iterator[int]:
    for slot in 0, 5:
        board.turn_up(slot, faces[slot], PAPER)
    yield 800
    board.move({0: 5, 5: 0}, 2200)
    yield 3800


def _triples(board: Board, faces: list[Face], style: CardStyle) -> Iterator[int]:
    for slot, suit in zip(three := (0, 4, 2), Suit, strict=False):
        yield 600
        face = PlayingCard("Q", suit) if isinstance(faces[0], PlayingCard) else faces[0]
        board.turn_up(slot, face, PAPER)
    yield pacing.FLIP
    board.light(three, 1.5)
    yield 2600


def _turntable(board: Board, faces: list[Face], style: CardStyle) -> Iterator[int]:
    board.turn_up(0, faces[0], PAPER)
    yield 300
    board.half_turn(3000)
    yield 5600
