"""A race of eight people: at a human pace, and then faultless and all in step."""

from itertools import cycle

from game.bench.robot import Robot
from game.modes.race.play.director import RacePhase
from game.modes.race.screens.scene import RaceScene
from game.rules.setup import Seat, Setup

SCENARIOS = ("race_deal", "race_flip", "race", "race_in_step")

_SEATS = range(8)
_SETUP = Setup(12, seats=(Seat(),) * len(_SEATS))
_CARD_MS = 800  # from one of a person's cards to their next
_FLIP_MS = 300


def play(robot: Robot) -> None:
    robot.app.storage.save_setup(_SETUP)
    robot.go_to_menu()
    robot.look("race_set_up", "race")
    robot.look("race_table", "start")
    race = _Race(robot)
    robot.press(*(("ready", seat) for seat in _SEATS), scenario="race_deal")
    race.await_the_start()
    race.flip_alone()
    race.run_at_a_human_pace()
    while not race.director.record.finished:
        race.await_the_start()
        race.run_in_step()
    with robot.watch.showing("race_results"):
        robot.until(lambda: robot.stack.top is not race.scene)
        robot.run(2500)


class _Race:
    def __init__(self, robot: Robot) -> None:
        self._robot, self.scene = robot, robot.at(RaceScene)
        self.director = self.scene.director

    def await_the_start(self) -> None:
        self._robot.until(lambda: self.director.phase is RacePhase.RACING, "race_deal")
        self._robot.run(1000, "race_deal")

    def flip_alone(self) -> None:
        for seat in _SEATS[1:]:
            for _card in range(2):
                self._pick(seat, miss=True)
                self._robot.run(_FLIP_MS, "race_flip")
            self._robot.run(_CARD_MS, "race_flip")

    def run_at_a_human_pace(self) -> None:
        """Play a round with the seats out of step, and a miss after each pair."""
        seats = cycle(_SEATS)
        for _ in self._robot.frames_until(lambda: self.director.phase is not RacePhase.RACING):
            seat = next(seats)
            self._pick(seat, miss=self.director.racers[seat].table.state.turns % 2 == 1)
            self._robot.run(_CARD_MS // len(_SEATS), "race")
        self._robot.run(2000, "race")

    def run_in_step(self) -> None:
        """Play eight streaks at once, the most that a race can show. Seat 0 leads by a card."""
        self._pick(0, miss=False)
        for _ in self._robot.frames_until(lambda: self.director.phase is not RacePhase.RACING):
            self._robot.run(_FLIP_MS, "race_in_step")
            for seat in _SEATS:
                self._pick(seat, miss=False)
        self._robot.run(2000, "race_in_step")

    def _pick(self, seat: int, miss: bool) -> None:
        """Click a seat's next card, if it may turn one now. The last pair cannot be missed."""
        state = self.director.racers[seat].table.state
        slots = [slot for slot in sorted(state.left) if self.director.can_pick(slot, seat)]
        if state.open is not None:
            key = state.deal[state.open].key
            slots.sort(key=lambda slot: (state.deal[slot].key == key) == miss)
        if slots:
            self._robot.click((seat, slots[0]))
