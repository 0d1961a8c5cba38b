"""Games among CPUs, with no window and no waiting."""

from collections.abc import Iterator
from dataclasses import replace

from game.modes.classic.play.match import Match
from game.modes.classic.play.record import Record, new_record
from game.rules.dealing import drawn_deal_number
from game.rules.setup import Setup


def deals(setup: Setup, games: int, seed: int) -> Iterator[Record]:
    """The starter rotates. Deal numbers are drawn, so that neighbouring seeds share no run."""
    for game in range(games):
        number = drawn_deal_number(seed, f"game:{game}")
        yield new_record(replace(setup, first=game % len(setup.seats)), number)


def play_out(match: Match) -> Match:
    """Let the CPUs, who must hold every seat, finish the game."""
    while not match.state.finished:
        match.flip(match.opponents[match.state.turn].choose().slot, match.record.elapsed)
    return match
