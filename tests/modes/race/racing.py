"""Racing through real input events. A test may peek."""

import pygame

from game.modes.race.play.director import Phase
from game.modes.race.screens.results import RaceResults
from game.rules.setup import Setup


def line_up(player, *seats, cards=8, number=1, **rest):
    player.app.go.play(Setup(cards, seats=seats, **rest), number, "race")
    player.settle()


def start(player, *seats, **options):
    line_up(player, *seats, **options)
    get_going(player)


def get_going(player):
    """Everyone who is asked says that they are ready, by touch."""
    player.settle()
    if player.director.phase is Phase.GATHERING:
        people = player.director.race.setup.people
        together(player, [player.where(("ready", seat)) for seat in people])
    player.until(lambda: player.director.phase is Phase.RACING)


def together(player, points):
    """Fingers that land in one frame, and lift in the next."""
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        for finger, at in enumerate(points):
            player.finger(kind, at, finger)
        player.wait(player.frame_ms)


def card(player, seat, slot):
    return player.on_screen(player.scene.tables[seat].rect(slot)).center


def turned(player):
    """By seat, the slots turned in this round."""
    return [[flip.slot for flip in racer.table.seen] for racer in player.director.racers]


def two(player, seat, pair):
    state = player.director.racers[seat].table.state
    first = min(state.left) if state.open is None else state.open
    keys = {slot: state.deal[slot].key for slot in sorted(state.left - {first})}
    return first, next((n for n in keys if (keys[n] == state.deal[first].key) == pair), first)


def turn(player, *seats, pair=True):
    """These seats each turn two cards, in step with one another."""
    slots = {seat: two(player, seat, pair) for seat in seats}
    for step in range(2):
        together(player, [card(player, seat, slots[seat][step]) for seat in seats])


def clear(player, *seats):
    while player.director.racers[seats[0]].table.state.left:
        turn(player, *seats)


def next_round(player):
    player.until(lambda: player.director.phase is Phase.ROUND_OVER)
    player.until(lambda: player.at(RaceResults) or player.director.phase is Phase.RACING)
    if player.at(RaceResults):
        player.wait(3000)


def win(player, seat):
    while not player.at(RaceResults):
        clear(player, seat)
        next_round(player)
