"""The game that is measured: 52 cards and eight seats, played by clicks."""

from collections.abc import Callable, Hashable

from game.app.app import App
from game.bench.clicks import click
from game.bench.stopwatch import FRAME_MS, Stopwatch
from game.modes.classic.play.director import Phase
from game.modes.classic.screens.table import TableScene
from game.rules.setup import Level, Seat, Setup
from game.scenes.shared.page import Page
from game.ui import cards
from game.ui.felt import felt

SCENARIOS = ("idle", "flip", "pair", "deal", "scene_change", "celebration")

_SETUP = Setup(52, seats=(Seat(), Seat(Level.NORMAL)) * 4, first=0)
_DEALS = 4
_MISSES = 8
_PAUSES = 8


class Script:
    def __init__(self, app: App) -> None:
        self.watch = Stopwatch(app.loop)
        self._app, self._stack = app, app.loop.stack

    def play(self) -> None:
        self._app.storage.save_setup(_SETUP)
        for _ in range(_DEALS):
            self._app.go.menu()
            self._run(1500, None)
            self._click("play")
            self.watch.frame("scene_change")
            scene = self._stack.top
            assert isinstance(scene, TableScene)
            self._scene, self._director = scene, scene.director
            self._await_turn()
            self._time_baseline()
        self._run(1000, None)
        self._run(5000, "idle")
        for _ in range(_PAUSES):
            self._click(("pause", 0))
            self._change_scene()
            self._click("resume")
            self._change_scene()
        while self._stack.top is self._scene:
            self._take_turn(miss=self._director.match.state.turns < 2 * _MISSES)
        self._change_scene()
        self._run(4500, "celebration")

    def _take_turn(self, miss: bool) -> None:
        self._time_baseline()
        state = self._director.match.state
        first, *others = sorted(state.left)
        fitting = (n for n in others if (state.deal[n].key != state.deal[first].key) == miss)
        for slot in (first, next(fitting)):
            self._click(slot)
            for _ in range(round(300 / FRAME_MS)):
                self.watch.frame(self._scenario() or "flip")
        self._await_turn()

    def _await_turn(self) -> None:
        self._while(lambda: self._director.phase not in (Phase.PICKING, Phase.OVER))
        self._while(lambda: self._stack.top is self._scene and self._scenario() is not None)

    def _while(self, going: Callable[[], bool]) -> None:
        while going():
            self.watch.frame(self._scenario())

    def _scenario(self) -> str | None:
        """What is moving. Holds and a CPU's thinking cost less than any of these."""
        pieces = self._scene.table.board.pieces
        if self._stack.changing:
            return "scene_change"
        if self._director.phase is Phase.DEALING:
            return "deal"
        if any(piece.glow and piece.flown < 1 for piece in pieces):
            return "pair"
        return "flip" if any(0 < piece.turn < 1 for piece in pieces) else None

    def _change_scene(self) -> None:
        self.watch.frame("scene_change")
        self._while(lambda: self._stack.changing)

    def _run(self, ms: int, scenario: str | None) -> None:
        for _ in range(round(ms / FRAME_MS)):
            self.watch.frame(scenario)

    def _time_baseline(self) -> None:
        rects, theme = self._scene.table.board.rects, self._app.context.theme
        card = cards.lying(cards.back(rects[0].size, self._app.context.card_style(_SETUP.deck)))
        self.watch.baseline(felt(theme, self._stack.size), card, rects)

    def _click(self, key: Hashable) -> None:
        page = self._stack.top
        assert isinstance(page, Page)
        scale = self._app.display.to_pixels((1, 1))[0]
        x, y = page.controls.all[key].rect.center
        click((x / scale, y / scale))
