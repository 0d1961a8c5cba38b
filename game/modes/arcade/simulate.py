"""`concentration simulate --mode arcade`: a CPU plays whole runs."""

from collections.abc import Iterator

from game.errors import RefusedError
from game.modes.arcade.play.run import Run, new_run
from game.modes.arcade.play.simulation import play_out
from game.modes.arcade.play.stages import Course
from game.modes.base import Asked
from game.rules.dealing import drawn_deal_number
from game.rules.setup import PLAYING_CARDS, Level, Seat


class RunSimulation:
    def __init__(self, asked: Asked, seed: int) -> None:
        (seat,) = asked.get("seats", [Seat(Level.NORMAL)])
        if seat.level is None:
            levels = ", ".join(Level)
            raise RefusedError(f"only CPUs can be simulated: choose a player from {levels}")
        self._level: Level = seat.level
        self._seed = seed
        self._runs = self._wins = self._tables = self._hearts_lost = self._points = 0
        self._scores: set[int] = set()

    def play(self, games: int) -> Iterator[Run]:
        for index in range(games):
            number = drawn_deal_number(self._seed, f"run:{index}")
            run = play_out(new_run(Seat(self._level), PLAYING_CARDS, number), self._level)
            self._runs += 1
            self._wins += run.won
            self._tables += run.cleared
            self._hearts_lost += run.hearts_lost
            self._points += run.score
            self._scores.add(run.score)
            yield run

    def figures(self) -> dict[str, object]:
        seat = {"level": self._level, **self._totals()}
        return {"mode": Run.mode, "games": self._runs, "seed": self._seed, "seats": [seat]}

    def lines(self) -> list[str]:
        totals, runs = self._totals(), "run" if self._runs == 1 else "runs"
        return [
            f"{self._runs} Arcade {runs} by {self._level.upper()}, seed {self._seed}",
            "",
            f"Runs won          {totals['win_rate']:.1%}",
            f"Mean tables       {totals['mean_tables']:.2f} of {Course.FULL.tables}",
            f"Mean hearts lost  {totals['mean_hearts_lost']:.2f}",
            f"Mean score        {totals['mean_score']:.0f} of {Course.FULL.best_score}",
            f"Least and most    {totals['least_score']} and {totals['most_score']}",
        ]

    def _totals(self) -> dict[str, float]:
        return {
            "wins": self._wins,
            "win_rate": self._wins / self._runs,
            "mean_tables": self._tables / self._runs,
            "mean_hearts_lost": self._hearts_lost / self._runs,
            "mean_score": self._points / self._runs,
            "least_score": min(self._scores),
            "most_score": max(self._scores),
        }
