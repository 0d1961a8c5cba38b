"""A race of eight: one person turning cards alone, and then everyone at once."""

from collections.abc import Sequence

from game.bench.robot import Robot
from game.modes.race.play.director import Phase
from game.modes.race.screens.scene import RaceScene
from game.rules.setup import Seat, Setup

SCENARIOS = ("race_flip", "race_deal", "race")

_SEATS = range(8)
_SETUP = Setup(12, seats=(Seat(),) * len(_SEATS))
_FLIP_MS = 300


def play(robot: Robot) -> None:
    robot.app.storage.save_setup(_SETUP)
    robot.go_to_menu()
    robot.look("race_set_up", "race")
    robot.look("race_table", "start")
    race = _Race(robot)
    robot.press(*(("ready", seat) for seat in _SEATS), scenario="race_deal")
    while not race.director.race.finished:
        robot.until(lambda: race.director.phase is Phase.RACING, "race_deal")
        race.run_round()
    with robot.watch.showing("race_results"):
        robot.until(lambda: robot.stack.top is not race.scene)
        robot.run(2500)


class _Race:
    def __init__(self, robot: Robot) -> None:
        self._robot, self.scene = robot, robot.at(RaceScene)
        self.director = self.scene.director

    def run_round(self) -> None:
        """The first seat wins, because it starts a pair ahead."""
        self._robot.run(1000, "race_deal")
        for seat in _SEATS[1:3]:
            self._turn([seat], "race_flip", miss=True)
        self._turn(_SEATS[3:], "race", miss=True)
        self._turn(_SEATS[:1], "race")
        while racing := [seat for seat in _SEATS if self.director.racers[seat].table.state.left]:
            self._turn(racing, "race")
        self._robot.until(lambda: self.director.phase is not Phase.RACING, "race")

    def _turn(self, seats: Sequence[int], scenario: str, miss: bool = False) -> None:
        """Each of these seats turns two cards, in the same frames as the others."""
        robot, racers = self._robot, self.director.racers
        slots = {seat: self._two(seat, miss) for seat in seats}
        for step in range(2):
            for seat in seats:
                robot.click((seat, slots[seat][step]))
            robot.run(_FLIP_MS, scenario)
        robot.until(lambda: not any(racer.held for racer in racers), scenario)
        robot.run(_FLIP_MS, scenario)

    def _two(self, seat: int, miss: bool) -> tuple[int, int]:
        state = self.director.racers[seat].table.state
        first, *others = sorted(state.left)
        return first, next(
            n for n in others if (state.deal[n].key != state.deal[first].key) == miss
        )
