"""Uses the game by taps until it is killed: `python -m tests.victim WHAT FOLDER`.

Whenever all is on the disk, it prints a count that only grows: flips, or changes to a deck.
"""

import sys
from pathlib import Path

import pygame

import tests.conftest  # noqa: F401 (the dummy drivers)
from tests.modes.arcade import runner
from tests.modes.race import racing
from tests.player import EASY, PERSON, game, launched
from tests.screens.home import drop, tap


def flips(games):
    return sum(len(one.flips) for one in games)


def classic(player):
    if not player.playing("classic"):
        player.deal(game(PERSON, EASY, cards=8))
    player.my_turn()
    if player.playing("classic"):
        state = player.state
        slots = [slot for slot in state.left if state.can_flip(slot)]
        if state.open is not None:
            slots = [slot for slot in slots if state.deal[slot].key == state.deal[state.open].key]
        player.click(player.card(min(slots)))


def arcade(player):
    if not runner.ready(player):
        runner.begin(player, runner.run_at(1))
    runner.match(player)


def race(player):
    if not player.playing("race"):
        racing.line_up(player, PERSON, EASY, cards=4)
    if player.during("racing"):
        racing.turn(player, 0)
    player.wait(600)


def play(turn, folder):
    with launched(folder / "data") as player:
        player.frame_ms, storage = 100, player.app.storage
        if storage.unfinished():
            player.press("Continue")
        while True:
            turn(player)
            storage.flush()
            assert storage.trouble is None
            print(flips(storage.history.latest(0, storage.history.count())), flush=True)


def make_decks(folder):
    """Import the photos, and name the deck with a number that rises."""
    with launched(folder / "data") as player:
        player.frame_ms = 100
        names = player.context.decks.own_names().values()
        number = max((int(name) for name in names if name.isdigit()), default=0)
        while True:
            if number:
                print(number, flush=True)
            drop(player, folder / "photos")
            tap(player, "edit", "rename")
            for _letter in player.scene.field.text:
                player.key(pygame.K_BACKSPACE)
            player.type(str(number := number + 1))
            tap(player, "done", "back")


if __name__ == "__main__":
    what, folder = sys.argv[1], Path(sys.argv[2])
    if what == "decks":
        make_decks(folder)
    else:
        play({"classic": classic, "arcade": arcade, "race": race}[what], folder)
