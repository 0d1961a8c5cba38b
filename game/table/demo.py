"""A game that CPUs play for a kiosk's attract mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.tweens import Tweens
from game.screens.context import Context
from game.table import cues
from game.table.director import Director
from game.table.view import TableView
from game.ui.layout import Box
from game.ui.sheet import Prepaint, Sheet


class DemoRequest(NamedTuple):
    """What attract mode tells a demo."""

    deck: str
    languages: Sequence[str]  # that the kiosk offers
    tweens: Tweens
    ended: Callable[[], object]


class Demo(ABC):
    """Shows one game, with no sound, input or saving. A subclass sets `director` and `view`."""

    director: Director
    view: TableView

    def __init__(self, context: Context, request: DemoRequest) -> None:
        self._context, self._ended = context, request.ended
        self.prepaints: list[Prepaint] = []  # attract mode calls these in spare time

    def arrange(self, sheet: Sheet, box: Box) -> None:
        self._sheet, self._box = sheet, box
        self._lay_out(sheet, box)
        self.prepaints += self.view.prepaints()

    @abstractmethod
    def _lay_out(self, sheet: Sheet, box: Box) -> None:
        """Arrange the view and its gauges."""

    def advance(self, ms: int) -> None:
        self.director.advance(ms)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, {})

    def _follow(self, cue: cues.Cue) -> None:
        self.view.follow(cue)
        match cue:
            case cues.NewTable():
                self.arrange(self._sheet, self._box)
            case cues.Laid():
                self.prepaints += self.view.play_prepaints()
            case cues.Ended():
                self._ended()
