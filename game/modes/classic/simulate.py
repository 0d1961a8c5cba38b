"""`concentration simulate` for the classic game: CPUs play one another."""

from collections.abc import Iterator

from game.errors import RefusedError
from game.modes.base import SetupOptions
from game.modes.classic.play.match import Match
from game.modes.classic.play.record import ClassicGame
from game.modes.classic.play.simulation import Mean, Totals, deals, play_out
from game.rules.setup import Level, Seat, Setup
from game.rules.standings import Result


class GameSimulation:
    """Plays classic games among CPUs, and reports their totals."""

    def __init__(self, asked: SetupOptions, seed: int) -> None:
        setup = Setup(**{"seats": (Seat(Level.NORMAL),) * 2, **asked})
        if setup.people:
            levels = ", ".join(Level)
            raise RefusedError(f"only CPUs can be simulated: choose players from {levels}")
        self._setup, self._seed = setup, seed
        self._totals = Totals(len(setup.seats))

    def play(self, games: int) -> Iterator[ClassicGame]:
        for record in deals(self._setup, games, self._seed):
            match = play_out(Match(record))
            self._totals.add(match.state)
            yield match.record

    def figures(self) -> dict[str, object]:
        setup, tally = self._setup, self._totals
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
        return {
            "games": tally.turns.count,
            "cards": setup.cards,
            "match": _match_rule(setup),
            "seed": self._seed,
            "mean_turns": tally.turns.value,
            "mean_turns_margin": tally.turns.margin,
            "seats": seats,
        }

    def lines(self) -> list[str]:
        setup, tally, seed = self._setup, self._totals, self._seed
        row = "{:<4}  {:<6}  {:>7}  {:>7}  {:>7}  {:>16}  {:>15}".format
        games = "1 game" if tally.turns.count == 1 else f"{tally.turns.count} games"
        lines = [
            f"{games} of {setup.cards} cards, matched by {_match_rule(setup)}, seed {seed}",
            "",
            row("Seat", "Level", "Wins", "Draws", "Losses", "Win rate", "Mean pairs"),
        ]
        for number, (seat, totals) in enumerate(
            zip(setup.seats, tally.seats, strict=True), start=1
        ):
            counts = (totals.results[result] for result in (Result.WIN, Result.DRAW, Result.LOSS))
            rate = f"{totals.win_rate:.1%} +/- {100 * totals.win_rate_margin:.1f}"
            lines.append(row(number, str(seat.level).upper(), *counts, rate, _mean(totals.pairs)))
        return [*lines, "", f"Mean turns: {_mean(tally.turns)}", "Margins are for 95% confidence."]


def _match_rule(setup: Setup) -> str:
    return "colour" if setup.rules.match_colour else "rank"


def _mean(mean: Mean) -> str:
    return f"{mean.value:.2f}" + ("" if mean.margin is None else f" +/- {mean.margin:.2f}")
