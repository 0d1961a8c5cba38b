"""A run of Arcade through its nine tables, with their twists, charms and duels."""

from collections.abc import Iterable

from game.bench.robot import Robot
from game.bench.stopwatch import FRAME_MS
from game.modes.arcade.rules.progress import Ask
from game.modes.arcade.screens.choosing import DecisionPage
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
        while not run.director.finished:
            run.take_turn()
    with robot.watch.showing("arcade_results"):
        robot.until(lambda: robot.stack.top is not run.scene)
        robot.run(2500)


class _Run:
    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self.scene = next(scene for scene in robot.stack.scenes if isinstance(scene, RunScene))
        self.director = self.scene.director

    def take_turn(self) -> None:
        """Miss once on each table, which leaves dog-ears and gives a host a turn. Then pair."""
        table = self.director.table
        first = min(table.left)
        others = table.unseen - {first, *table.partners(first)}
        self._turn(
            [first, min(others)] if others and not table.misses else [first, *table.partners(first)]
        )
        self.await_turn()

    def _turn(self, slots: Iterable[int]) -> None:
        for slot in slots:
            self._robot.click(self.scene.view.board.pieces[slot].place)
            self._robot.frame("arcade_flip")
            self._robot.app.storage.flush()  # a card is shown only once its flip is on the disk
            for _ in range(round(300 / FRAME_MS)):
                self._robot.frame(self._scenario() or "arcade_flip")

    def await_turn(self) -> None:
        """Wait for a card to pick, or for the end. It takes every first choice until it wins."""
        while not (self._is_my_turn() or self.director.finished):
            for _ in self._robot.frames_until(self._needs_me):
                self._robot.frame(self._scenario())
            if isinstance(page := self._robot.stack.top, DecisionPage):
                self._robot.run(900)
                self._robot.press("decline" if page.decision.ask is Ask.GO_ON else ("option", 0))

    def _needs_me(self) -> bool:
        asked = isinstance(self._robot.stack.top, DecisionPage)
        return asked or self._is_my_turn() or self.director.finished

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
