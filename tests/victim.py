"""Uses the game until it is killed: `python -m tests.victim WHAT FOLDER`.

Whenever all is on the disk, it prints a count that only grows, such as of flips or of edits.
"""

import random
import shutil
import sys
from contextlib import closing, redirect_stdout
from functools import partial
from io import StringIO
from itertools import count
from pathlib import Path

import pygame

import tests.conftest  # noqa: F401 (the dummy drivers)
from game.decks.catalogue import Catalogue
from game.modes import MODES
from game.modes.arcade.screens.choosing import DecisionPage
from game.screens.deck_maker.editor import Editor
from game.screens.deck_maker.open_deck import OpenDeck
from game.storage.storage import Storage
from tests.backup.folders import SAMPLE, run
from tests.modes.arcade import runner
from tests.modes.race import racing
from tests.player import EASY, PERSON, game, launched
from tests.releases.migrating import mute
from tests.screens.home import drop, tap

RELEASES = Path(__file__).with_name("releases")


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
    """It visits hosts, takes charms and loses hearts."""
    player.until(lambda: not player.playing("arcade") or runner.awaits_card(player))
    if player.at(DecisionPage):
        player.press(("option", random.randrange(len(runner.asked(player).options))))
    elif not player.playing("arcade"):
        player.app.go.resume(runner.run_at(1, number=random.randrange(1, 1000)))
    else:
        table = runner.table(player)
        others = table.left - {*table.up, *runner.a_match(table)}
        slips = others and random.random() < 0.1
        runner.click(player, min(others) if slips else runner.a_match(table)[0])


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
            retype(player, number := number + 1)
            tap(player, "back")


def retype(player, number):
    for _letter in player.scene.field.text:
        player.key(pygame.K_BACKSPACE)
    player.type(str(number))
    tap(player, "done")


def edit_deck(folder):
    """Turn the first photo, undo and redo, and make its fact a number that rises."""
    with launched(folder / "data") as player:
        player.frame_ms, context = 100, player.context
        deck = OpenDeck(context, *context.decks.own_names())
        first = deck.draft.keys[0]
        number = int(deck.draft.pair(first).fact.get("", 0))
        player.app.go.open(Editor(context, deck))
        tap(player, ("pair", first))
        while True:
            tap(player, "fact")
            retype(player, number := number + 1)
            print(number, flush=True)
            tap(player, ("rotate", False), "undo", "redo", "out", "undo")


def restore(folder):
    for done in count():
        print(done, flush=True)
        with redirect_stdout(StringIO()):
            assert run("restore", SAMPLE, folder) == 0


def migrate(release, folder):
    """Bring one copy after another of a release's data up to date. The count names the copy."""
    for number in count():
        data = shutil.copytree(RELEASES / release / "data", folder / str(number))
        print(number, flush=True)
        with closing(Storage(data, MODES)) as storage:
            mute(storage)
            Catalogue(data, storage.unfinished_lines).tidy()


USES = {
    "classic": partial(play, classic),
    "arcade": partial(play, arcade),
    "race": partial(play, race),
    "importing": make_decks,
    "editing": edit_deck,
    "restoring": restore,
    "release 1": partial(migrate, "1"),
    "release 2": partial(migrate, "2"),
}

if __name__ == "__main__":
    USES[sys.argv[1]](Path(sys.argv[2]))
