"""The classic game: 52 cards and eight seats, then its results, review and replay."""

from collections.abc import Callable

from game.bench.robot import Robot
from game.bench.stopwatch import FRAME_MS, Baseline
from game.modes.classic.screens.table import ClassicScene
from game.rules.setup import Level, Seat, Setup
from game.table.director import Phase
from game.ui import cards
from game.ui.felt import felt

SCENARIOS = ("idle", "flip", "pair", "deal", "scene_change", "celebration", "replay")

_SETUP = Setup(52, seats=(Seat(), Seat(Level.NORMAL)) * 4, first=0)
_DEALS = 4
_MISSES = 8
_PAUSES = 8


def play(robot: Robot) -> None:
    robot.app.storage.save_setup(_SETUP)
    _Game(robot).play()
    robot.look("review", "chart")
    robot.look("replay", "replay")
    robot.run(6000, "replay")


class _Game:
    def __init__(self, robot: Robot) -> None:
        self._robot, self._stack = robot, robot.stack

    def play(self) -> None:
        robot = self._robot
        for _ in range(_DEALS):
            self._deal()
        robot.run(1000)
        robot.run(5000, "idle", if_moving=False)
        for _ in range(_PAUSES):
            with robot.watch.showing("pause"):
                robot.click(("pause", 0))
                self._change_scene()
            robot.click("resume")
            self._change_scene()
        state = self._director.match.state
        while not state.finished:
            self._take_turn(miss=state.turns < 2 * _MISSES)
            self._until(lambda: self._is_my_turn() or self._director.match.state.finished)
            state = self._director.match.state
        with robot.watch.showing("results"):
            self._until(lambda: self._stack.top is not self._scene)
            self._change_scene()
            robot.run(4500, "celebration", if_moving=False)

    def _deal(self) -> None:
        robot = self._robot
        robot.app.go.menu()
        robot.run(1500)
        with robot.watch.showing("table"):
            robot.click("play")
            self._frame("scene_change")
            self._scene = robot.at(ClassicScene)
            self._director = self._scene.director
            self._until(self._is_my_turn)
        self._set_baseline()

    def _take_turn(self, miss: bool) -> None:
        state = self._director.match.state
        first, *others = sorted(state.left)
        fitting = (n for n in others if (state.deal[n].key != state.deal[first].key) == miss)
        for slot in (first, next(fitting)):
            self._robot.click(slot)
            for _ in range(round(300 / FRAME_MS)):
                self._frame(self._scenario() or "flip")

    def _is_my_turn(self) -> bool:
        return self._director.phase is Phase.PICKING and self._scenario() is None

    def _change_scene(self) -> None:
        self._frame("scene_change")
        self._until(lambda: not self._stack.changing)

    def _until(self, done: Callable[[], bool]) -> None:
        for _ in self._robot.frames_until(done):
            self._frame(self._scenario())

    def _frame(self, scenario: str | None) -> None:
        self._robot.frame(scenario, if_moving=False)

    def _scenario(self) -> str | None:
        """Name what is moving. Holds and a CPU's thinking cost less than any of these."""
        if self._stack.changing:
            return "scene_change"
        pieces = self._scene.view.board.pieces
        if self._director.phase is Phase.DEALING:
            return "deal"
        if any(piece.glow and piece.flown < 1 for piece in pieces):
            return "pair"
        return "flip" if any(0 < piece.turn < 1 for piece in pieces) else None

    def _set_baseline(self) -> None:
        app, rects = self._robot.app, self._scene.view.board.rects
        card = cards.lying(cards.back(rects[0].size, app.context.card_style(_SETUP.deck)))
        backdrop = felt(app.context.theme, self._stack.size)
        self._robot.watch.baseline = Baseline(backdrop, card, rects)
