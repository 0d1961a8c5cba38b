"""Arcade's rules book: three topics, each with a picture."""

from collections.abc import Iterator
from functools import partial

from game.decks.examples import examples
from game.engine.canvas import Canvas
from game.engine.tweens import Tween
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.rules.route import HOSTS
from game.modes.arcade.rules.table import PairMark
from game.modes.arcade.screens import art
from game.rules.grid import Grid
from game.rules.setup import Setup
from game.screens.book.scene import BookPage
from game.screens.book.topic import Chapter, Figure, FigureHost, Passage, Still, Topic
from game.screens.context import Context
from game.table import pacing
from game.table.board import Board
from game.table.layout import Layout
from game.table.placement import place_cards
from game.themes import PAPER
from game.ui.cards import CardStyle
from game.ui.containers import Column, Row, Tiles
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, PAD, SMALL
from game.ui.sheet import Sheet
from game.ui.widgets import Drawing, Text

_DEAL = "QH 7H AH AS QS 7S"


def book(context: Context, setup: Setup) -> BookPage:
    def chapters() -> list[Chapter]:
        return [Chapter(_("Arcade"), [_hearts(), _scoring(), _a_run()])]

    return BookPage(context, context.offer.deck(setup.deck).id, chapters)


def _hearts() -> Topic:
    passages = [
        Passage(_("A folded corner, a dog-ear, marks a card that you have seen.")),
        Passage(_("If your second card is dog-eared and does not match, that slip costs a heart.")),
        Passage(_("A new card is always free. Each cleared table gives one heart back.")),
    ]
    return Topic(_("Hearts"), _Slip(), passages)


def _scoring() -> Topic:
    passages = [
        Passage(
            _("A pair pays 10 × the table’s number × your combo, and raises the combo by one.")
        ),
        Passage(_("A lost heart halves the combo. The last pair pays triple.")),
        Passage(_("Duels pay double. Winning one adds 50%, and so does losing no heart.")),
    ]
    return Topic(_("Scoring"), Still(_lay_marks), passages)


def _a_run() -> Topic:
    passages = [
        Passage(_("Each host has a twist and three tables. At the third, you duel with them.")),
        Passage(_("After the others, choose a charm. Reach a table’s target, and one is rare.")),
        Passage(_("In a duel, a turn ends on a miss, or when a pair puts that player two ahead.")),
        Passage(_("A duel won earns a rare charm. Win the third to win the run.")),
    ]
    return Topic(_("Hosts and charms"), Still(_lay_hosts), passages)


def _lay_marks(sheet: Sheet, box: Box, style: CardStyle) -> None:
    rows = (
        Row(art.picture("marks", mark, BUTTON), Text(words.mark_rule(mark), SMALL))
        for mark in PairMark
    )
    Column(*rows, gap=PAD).place(sheet, box.inset(GAP))


def _lay_hosts(sheet: Sheet, box: Box, style: CardStyle) -> None:
    def visit(host: str) -> Row:
        twist = Drawing(art.lay_picture, *HOSTS[host].twist.drawing)
        return Row(Drawing(art.lay_host, host), twist, gap=0)

    Tiles(list(HOSTS), visit, columns=2 if box.w < 1.5 * box.h else 4, gap=PAD, grow=1).place(
        sheet, box.inset(GAP)
    )


class _Slip(Figure):
    """A small table on which a free miss and then a slip are played, over and over."""

    def __init__(self) -> None:
        self._next: Tween | None = None

    def open(self, host: FigureHost) -> None:
        self._host = host

    def close(self) -> None:
        if self._next:
            self._next.cancel()
        self._next = None

    def build(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        self._area, self._style = sheet.rect(box.inset(GAP)), style
        self._layout = Layout(Grid(6, 3 if box.wide else 2))
        self.close()
        self._step(self._play())

    def draw(self, canvas: Canvas) -> None:
        self._board.draw(canvas, {}, [])

    def _step(self, script: Iterator[int]) -> None:
        self._next = self._host.tweens.after(next(script), partial(self._step, script))

    def _play(self) -> Iterator[int]:
        """Move the cards, and yield each wait."""
        faces = examples(self._style.deck, Setup(6)).faces(_DEAL)
        placements = place_cards(self._layout, self._area, self._style.shape)
        while True:
            self._board = board = Board(len(faces), self._host.tweens)
            board.arrange(placements, self._area, lambda seat: (0, 0), self._style, self._host.calm)
            for slot in 0, 1:
                yield 600
                board.turn_up(slot, faces[slot], PAPER)
            yield 1300
            board.dog_ear((0, 1))
            board.turn_back((0, 1))
            for slot in 4, 1:
                yield 1000
                board.turn_up(slot, faces[slot], PAPER)
            yield pacing.FLIP
            board.blame(1)
            yield pacing.ANSWER
            board.turn_up(0, faces[0], self._style.theme.accent)
            board.light([0], 1)
            yield 2600
