"""What the book is made of: chapters of topics, each a figure and some passages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.tweens import Tweens
from game.rules.cards import Face
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.sheet import Sheet


class Passage(NamedTuple):
    """A paragraph of the book."""

    text: str
    lead: str = ""  # a line in bold, above the text
    # In the margin: the card or the figure's number that it explains.
    mark: Face | int | None = None

    @property
    def spoken(self) -> str:
        return "\n".join(filter(None, (self.lead, self.text)))


class FigureHost(NamedTuple):
    """What a figure that moves may use."""

    tweens: Tweens
    calm: bool
    refresh: Callable[[], None]
    say: Callable[[str], None]
    sound: Callable[[str], None]


class Figure:
    """The picture that faces the text."""

    def open(self, host: FigureHost) -> None:
        """Start, because its page has been turned to."""

    def close(self) -> None:
        """Stop, because its page has been left."""

    def build(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        """Draw what moves, over the sheet."""

    def remarks(self) -> list[Passage]:
        """What it adds to the text, in answer to the reader."""
        return []


class Still(Figure):
    """A figure that does not move."""

    def __init__(self, lay: Callable[[Sheet, Box, CardStyle], None]) -> None:
        self._lay = lay

    def build(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        self._lay(sheet, box, style)


class Topic(NamedTuple):
    """A figure and its passages, which take one page or more."""

    title: str
    figure: Figure
    passages: Sequence[Passage]


class Chapter(NamedTuple):
    """A run of topics, with one entry in the contents."""

    title: str
    topics: Sequence[Topic]
