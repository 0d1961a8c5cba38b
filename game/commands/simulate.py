"""`concentration simulate`: CPUs play one another, and the totals are printed."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from game.commands.output import show
from game.errors import RefusedError
from game.modes.classic.play.line import to_line
from game.modes.classic.play.simulation import deals, play_out
from game.modes.classic.play.totals import Mean, Totals
from game.play.match import Match
from game.rules.dealing import random_deal_number
from game.rules.setup import Level, Setup
from game.rules.standings import Result

T = TypeVar("T")


def run(setup: Setup, games: int, seed: int | None, as_json: bool, record_file: Path | None) -> int:
    if setup.people:
        raise RefusedError(f"only CPUs can be simulated: choose players from {', '.join(Level)}")
    if seed is None:
        seed = random_deal_number()

    records = with_progress(deals(setup, games, seed), games)
    matches: Iterable[Match] = (play_out(Match(record)) for record in records)
    if record_file:
        matches = recorded(matches, record_file, lambda match: to_line(match.record))
    tally = Totals(len(setup.seats))
    for match in matches:
        tally.add(match.state)
    show(_json(setup, seed, tally) if as_json else _text(setup, seed, tally))
    return 0


def with_progress(games: Iterable[T], count: int) -> Iterable[T]:
    if sys.stderr is None or not sys.stderr.isatty():
        return games
    from tqdm import tqdm

    return tqdm(games, total=count, unit="game", leave=False)


def recorded(games: Iterable[T], path: Path, line: Callable[[T], str]) -> Iterator[T]:
    """The file is opened before the first game is played, so a wrong path costs no wait."""
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            for game in games:
                print(line(game), file=file)
                yield game
    except OSError as error:
        raise RefusedError(f"cannot write {path}: {error.strerror}") from error


def _json(setup: Setup, seed: int, tally: Totals) -> str:
    seats = [
        {
            "level": seat.level,
            "wins": totals.results[Result.WIN],
            "draws": totals.results[Result.DRAW],
            "losses": totals.results[Result.LOSS],
            "win_rate": totals.win_rate,
            "win_rate_margin": totals.win_rate_margin,
            "mean_pairs": totals.pairs.value,
            "mean_pairs_margin": totals.pairs.margin,
        }
        for seat, totals in zip(setup.seats, tally.seats, strict=True)
    ]
    report = {
        "games": tally.turns.count,
        "cards": setup.cards,
        "match": _match_rule(setup),
        "seed": seed,
        "mean_turns": tally.turns.value,
        "mean_turns_margin": tally.turns.margin,
        "seats": seats,
    }
    return json.dumps(report, indent=2)


def _text(setup: Setup, seed: int, tally: Totals) -> str:
    row = "{:<4}  {:<6}  {:>7}  {:>7}  {:>7}  {:>16}  {:>15}".format
    games = "1 game" if tally.turns.count == 1 else f"{tally.turns.count} games"
    lines = [
        f"{games} of {setup.cards} cards, matched by {_match_rule(setup)}, seed {seed}",
        "",
        row("Seat", "Level", "Wins", "Draws", "Losses", "Win rate", "Mean pairs"),
    ]
    for number, (seat, totals) in enumerate(zip(setup.seats, tally.seats, strict=True), start=1):
        counts = (totals.results[result] for result in (Result.WIN, Result.DRAW, Result.LOSS))
        rate = f"{totals.win_rate:.1%} +/- {100 * totals.win_rate_margin:.1f}"
        lines.append(row(number, str(seat.level).upper(), *counts, rate, _mean(totals.pairs)))
    lines += ["", f"Mean turns: {_mean(tally.turns)}", "Margins are for 95% confidence."]
    return "\n".join(lines)


def _match_rule(setup: Setup) -> str:
    return "colour" if setup.rules.match_colour else "rank"


def _mean(mean: Mean) -> str:
    return f"{mean.value:.2f}" + ("" if mean.margin is None else f" +/- {mean.margin:.2f}")
