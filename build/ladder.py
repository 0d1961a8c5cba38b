"""Print the ladder of docs/opponents.md: each level's wins against the one below, on every deck.

    python build/ladder.py

Each cell is `concentration simulate --cards N --players LOWER,HIGHER --games 2000 --seed 1`.
"""

from itertools import pairwise

from game.modes.classic.play.simulation import deals, play_out
from game.modes.classic.play.totals import Totals
from game.play.match import Match
from game.rules.setup import SIZES, HouseRules, Level, Seat, Setup

GAMES = 2000
SEED = 1


def cell(cards: int, by_colour: bool, lower: Level, higher: Level) -> str:
    setup = Setup(cards, seats=(Seat(lower), Seat(higher)), house=HouseRules(by_colour))
    tally = Totals(seats=2)
    for record in deals(setup, GAMES, SEED):
        tally.add(play_out(Match(record)).state)
    loser, winner = tally.seats
    return f"{winner.win_rate:.1%} ± {100 * winner.win_rate_margin:.1f} ({loser.win_rate:.0%})"


def main() -> None:
    steps = list(pairwise(Level))
    print("| Cards | Of a kind |", *(f"{high.name} over {low.name} |" for low, high in steps))
    print("|---" * (2 + len(steps)) + "|")
    for of_a_kind in (4, 2):
        for cards in SIZES:
            if cards % of_a_kind == 0:
                by_colour = Setup(cards).of_a_kind != of_a_kind
                cells = (f"{cell(cards, by_colour, *step)} |" for step in steps)
                print(f"| {cards} | {of_a_kind} |", *cells, flush=True)


if __name__ == "__main__":
    main()
