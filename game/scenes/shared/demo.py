"""What a mode offers if a kiosk's attract mode can show it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from game.engine.canvas import Canvas
from game.engine.tweens import Tweens
from game.scenes.shared.context import Context
from game.ui.layout import Box
from game.ui.sheet import Prepaint, Sheet


class Showing(NamedTuple):
    deck: str
    languages: Sequence[str]  # that the kiosk offers
    tweens: Tweens
    ended: Callable[[], object]


class Demo(Protocol):
    """CPUs play one game, in silence and off the record."""

    prepaints: list[Prepaint]  # whoever shows it takes these away, and calls them in spare time

    def arrange(self, sheet: Sheet, box: Box) -> None: ...
    def advance(self, ms: int) -> None: ...
    def draw(self, canvas: Canvas) -> None: ...


@runtime_checkable
class Demonstrable(Protocol):
    def demo(self, context: Context, showing: Showing) -> Demo: ...
