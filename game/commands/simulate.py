"""`concentration simulate`: CPUs play one another, and the totals are printed."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.errors import RefusedError
from game.modes.classic.play.line import to_line
from game.modes.classic.play.simulation import deals, play_out
from game.modes.classic.play.totals import Mean, Totals
from game.play.match import Match
from game.rules.dealing import random_deal_number
from game.rules.record import Record
from game.rules.setup import Level, Setup
from game.rules.standings import Result


def run(setup: Setup, games: int, seed: int | None, as_json: bool, record_file: Path | None) -> int:
    if setup.people:
        raise RefusedError(f"only CPUs can be simulated: choose players from {', '.join(Level)}")
    if seed is None:
        seed = random_deal_number()

    matches = _played(setup, games, seed)
    if record_file:
        matches = _recorded(matches, record_file)
    tally = Totals(len(setup.seats))
    for match in matches:
        tally.add(match.state)
    print(_json(setup, seed, tally) if as_json else _text(setup, seed, tally))
    return 0


def _played(setup: Setup, games: int, seed: int) -> Iterator[Match]:
    records: Iterable[Record] = deals(setup, games, seed)
    if sys.stderr is not None and sys.stderr.isatty():
        from tqdm import tqdm

        records = tqdm(records, total=games, unit="game", leave=False)
    for record in records:
        yield play_out(Match(record))


def _recorded(matches: Iterable[Match], path: Path) -> Iterator[Match]:
    """The file is opened before the first game is played, so a wrong path costs no wait."""
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            for match in matches:
                print(to_line(match.record), file=file)
                yield match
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
