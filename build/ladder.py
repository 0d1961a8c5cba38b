"""Print each level against the one below, at every usual size: docs/contributors/opponents.md.

    python build/ladder.py [GAMES]

Each cell is `concentration simulate --cards N --players LOWER,HIGHER --games 600 --seed 1`.
The last column is from the same games: how often each level found a partner shown a turn ago.
"""

import sys
from collections import Counter
from itertools import pairwise

from game.modes.classic.analysis.turns import turns
from game.modes.classic.play.match import Match
from game.modes.classic.play.simulation import Totals, deals, play_out
from game.rules.setup import USUAL_SIZES, HouseRules, Level, Seat, Setup

GAMES = 600
SEED = 1
STEPS = list(pairwise(Level))


def row(cards: int, by_colour: bool, games: int) -> list[str]:
    cells = []
    chances, found = Counter[Level](), Counter[Level]()
    for levels in STEPS:
        setup = Setup(cards, seats=tuple(map(Seat, levels)), house=HouseRules(by_colour))
        tally = Totals(seats=2)
        for record in deals(setup, games, SEED):
            match = play_out(Match(record))
            tally.add(match.state)
            for before, turn in pairwise(turns(match.record)):
                if {before.first, before.second} & set(turn.partners):
                    chances[levels[turn.seat]] += 1
                    found[levels[turn.seat]] += turn.paired
        loser, winner = tally.seats
        margin = 100 * winner.win_rate_margin
        cells.append(f"{winner.win_rate:.1%} ± {margin:.1f} ({loser.win_rate:.0%})")
    return [*cells, ", ".join(f"{100 * found[low] / chances[low]:.1f}" for low, _ in STEPS)]


def main(games: int = GAMES) -> None:
    titles = (f"{high.name} over {low.name} |" for low, high in STEPS)
    print("| Cards | Of a kind |", *titles, "Found after one turn, % |")
    print("|---" * (3 + len(STEPS)) + "|")
    for of_a_kind in (4, 2):
        for cards in USUAL_SIZES:
            by_colour = Setup(cards).of_a_kind != of_a_kind
            if Setup(cards, house=HouseRules(by_colour)).of_a_kind == of_a_kind:
                cells = " | ".join(row(cards, by_colour, games))
                print(f"| {cards} | {of_a_kind} | {cells} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
