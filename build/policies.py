"""Compare MASTER's policies beyond the two-seat game: see docs/contributors/opponents.md.

    python build/policies.py

Each policy plays the same deals, with HARD in every other seat.
"""

from game.cpu.master import Habit, Master, Strategy
from game.cpu.solver import Aim, Solver
from game.modes.classic.play.match import Match
from game.modes.classic.play.simulation import Totals, deals, play_out
from game.rules.setup import HouseRules, Level, Seat, Setup

GAMES = 2000
SEED = 1
# The rules, the numbers of seats and the numbers of cards.
TABLES = (
    ("Standard", HouseRules(), (3, 4, 5, 8), (26, 36)),
    ("No extra turn", HouseRules(extra_turn=False), (2,), (12, 20, 26, 36, 52)),
    ("No extra turn", HouseRules(extra_turn=False), (3, 4, 8), (26, 36)),
    ("Together", HouseRules(together=True), (1, 2, 4), (26, 36)),
)


def cell(setup: Setup, policy: Strategy) -> str:
    """MASTER's mean pairs, or the mean turns of a game with no rivals."""
    tally = Totals(len(setup.seats))
    for record in deals(setup, GAMES, SEED):
        match = Match(record)
        match.opponents[0] = Master(setup, record.grid, 0, record.seed, policy)
        tally.add(play_out(match).state)
    mean = tally.turns if setup.house.together else tally.seats[0].pairs
    return f"{mean.value:.2f} ± {mean.margin:.2f}"


def row(setup: Setup) -> list[str]:
    aim = Aim.FEW_MISSES if setup.house.together else Aim.LEAD
    solver = Solver(aim, setup.cards // setup.of_a_kind, setup.of_a_kind)
    return [cell(setup, policy) for policy in (Habit.EAGER, Habit.WARY, solver)]


def main() -> None:
    print("| Rules | Seats | Cards | Eager | Wary | Solver |\n" + "|---" * 6 + "|")
    for name, house, counts, sizes in TABLES:
        for count in counts:
            seats = (Seat(Level.MASTER), *[Seat(Level.HARD)] * (count - 1))
            for cards in sizes:
                cells = row(Setup(cards, seats=seats, house=house))
                print(f"| {name} | {count} | {cards} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
