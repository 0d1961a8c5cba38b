"""Racing through real input events. A test may peek."""

import pygame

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
    if player.during("getting_ready"):
        people = player.record.setup.people
        together(player, [player.where(("ready", seat)) for seat in people])
    player.until(lambda: player.during("racing"))


def together(player, points):
    """Fingers that land in one frame, and lift in the next."""
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        for finger, at in enumerate(points):
            player.finger(kind, at, finger)
        player.wait(player.frame_ms)


def tables(player):
    """By seat, the tables on the screen."""
    return player.scene.tables


def state(player, seat):
    """The rules' state of one seat's table."""
    return player.director.racers[seat].table.state


def held(player):
    """By seat, whether a miss is holding that table up."""
    return [racer.held for racer in player.director.racers]


def count(player):
    """The number that the count of three has reached."""
    return player.director.count


def card(player, seat, slot):
    return player.on_screen(tables(player)[seat].rect(slot)).center


def turned(player):
    """By seat, the slots turned in this round."""
    return [[flip.slot for flip in racer.table.seen] for racer in player.director.racers]


def two(player, seat, pair):
    now = state(player, seat)
    first = min(now.left) if now.open is None else now.open
    keys = {slot: now.deal[slot].key for slot in sorted(now.left - {first})}
    return first, next((n for n in keys if (keys[n] == now.deal[first].key) == pair), first)


def turn(player, *seats, pair=True):
    """These seats each turn two cards, in step with one another."""
    slots = {seat: two(player, seat, pair) for seat in seats}
    for step in range(2):
        together(player, [card(player, seat, slots[seat][step]) for seat in seats])


def clear(player, *seats):
    while state(player, seats[0]).left:
        turn(player, *seats)


def next_round(player):
    player.until(lambda: player.during("round_over"))
    player.until(lambda: player.at(RaceResults) or player.during("racing"))
    if player.at(RaceResults):
        player.wait(3000)


def win(player, seat):
    while not player.at(RaceResults):
        clear(player, seat)
        next_round(player)
