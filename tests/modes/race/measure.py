"""How long each level takes to clear a table: python -m tests.modes.race.measure"""

from statistics import quantiles

from game.modes.race.play.dealing import cards_for
from game.modes.race.play.director import RaceDirector, RacePhase
from game.modes.race.play.race import Race
from game.rules.grid import best_grid
from game.rules.setup import Level, Seat, Setup
from game.settings import Settings

DEALS = 200


def race_of(*levels, cards=12, number=1):
    setup = Setup(cards, seats=tuple(map(Seat, levels)))
    grids = (best_grid(cards, 1, 1),) * len(levels)
    return Race(setup=setup, number=number, cards=cards_for(setup), grids=grids)


def directed(race):
    settings = Settings()
    director = RaceDirector(race, lambda: settings, lambda seat, cue: None, lambda: None)
    director.start()
    return director


def run(race):
    director = directed(race)
    while director.phase is not RacePhase.OVER:
        director.advance(10)
    return director.record


def seconds_to_clear(level, cards, number):
    racer, clock = directed(race_of(level, level, cards=cards, number=number)).racers[0], 0
    while not racer.table.state.finished:
        clock += 10
        if (slot := racer.advance(10)) is not None:
            racer.flip(slot, clock)
    return clock / 1000


if __name__ == "__main__":
    for level in Level:
        cells = []
        for cards in (8, 12, 20):
            tenths = quantiles((seconds_to_clear(level, cards, n) for n in range(DEALS)), n=10)
            cells.append(f"{tenths[4]:.0f} s ({tenths[0]:.0f}–{tenths[8]:.0f})")
        print(f"| {level.name} | {' | '.join(cells)} |")
