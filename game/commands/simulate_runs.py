"""`concentration simulate --mode arcade`: a CPU plays whole runs, and the totals are printed."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.commands.output import show
from game.commands.simulate import recorded, with_progress
from game.errors import RefusedError
from game.modes.arcade.play.line import to_line
from game.modes.arcade.play.run import Run, new_run
from game.modes.arcade.play.simulation import play_out
from game.modes.arcade.play.stages import Course
from game.rules.dealing import LAST_DEAL, lot, random_deal_number
from game.rules.setup import PLAYING_CARDS, Level, Seat


def run(seat: Seat, games: int, seed: int | None, as_json: bool, record_file: Path | None) -> int:
    if seat.level is None:
        raise RefusedError(f"only CPUs can be simulated: choose a player from {', '.join(Level)}")
    if seed is None:
        seed = random_deal_number()
    runs = _played(seat.level, games, seed)
    totals = _totals(recorded(runs, record_file, to_line) if record_file else runs, games)
    if as_json:
        report = {"mode": Run.mode, "games": games, "seed": seed}
        show(json.dumps(report | {"seats": [{"level": seat.level, **totals}]}, indent=2))
        return 0
    show(
        f"{games} Arcade {'run' if games == 1 else 'runs'} by {seat.level.upper()}, seed {seed}",
        "",
        f"Runs won          {totals['win_rate']:.1%}",
        f"Mean tables       {totals['mean_tables']:.2f} of {Course.FULL.tables}",
        f"Mean hearts lost  {totals['mean_hearts_lost']:.2f}",
        f"Mean score        {totals['mean_score']:.0f} of {Course.FULL.best_score}",
        f"Least and most    {totals['least_score']} and {totals['most_score']}",
    )
    return 0


def _played(level: Level, games: int, seed: int) -> Iterator[Run]:
    for index in with_progress(range(games), games):
        number = lot(seed, f"run:{index}") % LAST_DEAL + 1
        yield play_out(new_run(Seat(level), PLAYING_CARDS, number), level)


def _totals(runs: Iterable[Run], games: int) -> dict[str, float]:
    wins = tables = hearts_lost = total = 0
    scores = set()
    for one in runs:
        wins += one.won
        tables += one.cleared
        hearts_lost += one.hearts_lost
        total += one.score
        scores.add(one.score)
    return {
        "wins": wins,
        "win_rate": wins / games,
        "mean_tables": tables / games,
        "mean_hearts_lost": hearts_lost / games,
        "mean_score": total / games,
        "least_score": min(scores),
        "most_score": max(scores),
    }
