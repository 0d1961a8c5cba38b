"""A run of Arcade through its eight tables, and so through every twist."""

from collections.abc import Iterable

from game.bench.robot import Robot
from game.bench.stopwatch import FRAME_MS
from game.modes.arcade.screens.table import RunScene
from game.table.director import Phase

SCENARIOS = ("arcade_flip", "arcade_pair", "arcade_deal", "arcade_twist")

_TWISTS = (Phase.ANNOUNCING, Phase.PEEKING, Phase.MOVING)


def play(robot: Robot) -> None:
    robot.go_to_menu()
    robot.look("arcade_lobby", "arcade")
    with robot.watch.showing("arcade_table"):
        robot.press("start")
        run = _Run(robot)
        run.await_turn()
    with robot.watch.showing("arcade_twists"):
        while not run.director.record.finished:
            run.clear_table()
    with robot.watch.showing("arcade_results"):
        robot.until(lambda: robot.stack.top is not run.scene)
        robot.run(2500)


class _Run:
    def __init__(self, robot: Robot) -> None:
        self._robot, self.scene = robot, robot.at(RunScene)
        self.director = self.scene.director

    def clear_table(self) -> None:
        """With one miss, which leaves dog-ears."""
        director = self.director
        self.await_turn()
        first = min(director.table.unseen)
        self._turn([first, min(director.table.unseen - set(director.table.alike(first)))])
        while not director.table.cleared:
            self.await_turn()
            self._turn(director.table.alike(min(director.table.left)))

    def _turn(self, slots: Iterable[int]) -> None:
        for slot in slots:
            self._robot.click(self.scene.view.board.pieces[slot].place)
            self._robot.frame("arcade_flip")
            self._robot.app.storage.flush()  # a card is shown only once its flip is on the disk
            for _ in range(round(300 / FRAME_MS)):
                self._robot.frame(self._scenario() or "arcade_flip")

    def await_turn(self) -> None:
        for _ in self._robot.frames_until(self._is_my_turn):
            self._robot.frame(self._scenario())

    def _is_my_turn(self) -> bool:
        picking = self.director.phase is Phase.PICKING and self.scene.caught_up
        return picking and self._scenario() is None

    def _scenario(self) -> str | None:
        pieces = self.scene.view.board.pieces
        if self.director.phase in _TWISTS:
            return "arcade_twist"
        if self.director.phase in (Phase.ENDING, Phase.DEALING):
            return "arcade_deal"
        if any(piece.glow and piece.flown < 1 for piece in pieces):
            return "arcade_pair"
        return "arcade_flip" if any(0 < piece.turn < 1 for piece in pieces) else None
