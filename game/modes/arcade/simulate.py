"""`concentration simulate --mode arcade`: a CPU plays whole runs at the first level."""

from collections import Counter
from collections.abc import Iterator
from heapq import heappush, heappushpop
from statistics import mean

from game.errors import RefusedError
from game.modes.arcade.play.cpu import Holds
from game.modes.arcade.play.simulation import PlayStyle, play_out, usual_style
from game.modes.arcade.rules.route import HOSTS, Course
from game.modes.arcade.rules.run import Run, new_run
from game.modes.base import SetupOptions
from game.rules.dealing import drawn_deal_number
from game.rules.setup import PLAYING_CARDS, Level, Seat

_COMPARED = 300  # the first runs, which are also played in other ways
_BEST_SHARE = 10  # one run in so many is among the best


class RunSimulation:
    def __init__(self, asked: SetupOptions, seed: int) -> None:
        (seat,) = asked.get("seats", [Seat(Level.NORMAL)])
        if seat.level is None:
            levels = ", ".join(Level)
            raise RefusedError(f"only CPUs can be simulated: choose a player from {levels}")
        self._style, self._seed = usual_style(seat.level), seed
        self._runs = self._wins = self._tables = self._hearts_lost = self._points = 0
        self._scores: set[int] = set()
        self._best: list[tuple[int, list[str]]] = []  # a heap of scores, with the charms held
        self._others: dict[str, list[int]] = {}  # by way of playing, the scores on the same deals

    def play(self, games: int) -> Iterator[Run]:
        for index in range(games):
            run = self._play(index, self._style)
            self._runs += 1
            self._wins += run.won
            self._tables += run.progress.cleared
            self._hearts_lost += sum(table.hearts_lost for table in run.progress.tables)
            self._points += run.score
            self._scores.add(run.score)
            held = [charm.id for charm in run.progress.tables[-1].charms]
            is_full = len(self._best) >= max(1, games // _BEST_SHARE)
            (heappushpop if is_full else heappush)(self._best, (run.score, held))
            if index < _COMPARED:
                self._compare(index, run)
            yield run

    def figures(self) -> dict[str, object]:
        seat = {"level": self._style.level, **self._totals(), "balance": self._balance()}
        return {"mode": Run.mode, "games": self._runs, "seed": self._seed, "seats": [seat]}

    def lines(self) -> list[str]:
        totals, balance = self._totals(), self._balance()
        runs = "run" if self._runs == 1 else "runs"
        return [
            f"{self._runs} Arcade {runs} by {self._style.level.upper()}, seed {self._seed}",
            "",
            f"Runs won          {totals['win_rate']:.1%}",
            f"Mean tables       {totals['mean_tables']:.2f} of {Course.FULL.tables}",
            f"Mean hearts lost  {totals['mean_hearts_lost']:.2f}",
            f"Mean score        {totals['mean_score']:.0f}",
            f"Least and most    {totals['least_score']} and {totals['most_score']}",
            "",
            f"Mean score of the first {balance['games']}",
            f"  as above                   {balance['as_played']:.0f}",
            f"  taking each pair at once   {balance['at_once']:.0f}",
            f"  holding every pair         {balance['holding_all']:.0f}",
            f"  taking charms at random    {balance['random_charms']:.0f}",
            f"Commonest charm in the best tenth of all: {balance['top_charm']}, "
            f"in {balance['top_charm_share']:.0%}",
        ]

    def _play(self, index: int, style: PlayStyle) -> Run:
        number = drawn_deal_number(self._seed, f"run:{index}")
        return play_out(
            new_run(Seat(style.level), PLAYING_CARDS, number, beaten=tuple(HOSTS)), style
        )

    def _compare(self, index: int, run: Run) -> None:
        styles = {
            "as_played": self._style,
            "at_once": self._style._replace(holds=Holds.NOTHING),
            "holding_all": self._style._replace(holds=Holds.EVERYTHING),
            "random_charms": self._style._replace(at_random=True),
        }
        for name, style in styles.items():
            played = run if style == self._style else self._play(index, style)
            self._others.setdefault(name, []).append(played.score)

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

    def _balance(self) -> dict[str, object]:
        held = Counter(charm for _score, charms in self._best for charm in charms)
        charm, count = max(held.items(), key=lambda entry: entry[1], default=(None, 0))
        means = {name: mean(scores) for name, scores in self._others.items()}
        return {
            "games": min(self._runs, _COMPARED),
            **means,
            "top_charm": charm,
            "top_charm_share": count / len(self._best),
        }
