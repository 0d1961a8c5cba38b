"""A home folder with photos in it, and waiting for what the game reads on threads."""

import random
import time

import pygame
from PIL import Image

from game.screens.deck_maker.list_page import ListPage
from game.screens.deck_maker.report import ReportPage
from game.screens.deck_maker.update_page import UpdatePage
from game.screens.files import places


def make_home(monkeypatch, folder):
    for name in ("Pictures", "Downloads", "Desktop"):
        (folder / name).mkdir(parents=True)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder / ".config"))
    monkeypatch.setattr(places, "MOUNT_FOLDERS", (folder.parent / "media",))
    return folder


def make_photos(folder, count):
    """Each is unlike the others, and has a blue middle."""
    folder.mkdir(parents=True, exist_ok=True)
    for index in range(count):
        blocks = Image.frombytes("RGB", (5, 5), random.Random(index).randbytes(75))
        blocks.paste((0, 0, 250), (1, 1, 4, 4))
        size = (300, 200) if index % 2 else (200, 300)
        blocks.resize(size, Image.Resampling.NEAREST).save(folder / f"{index}.JPG")
    return folder


def patiently(player, condition):
    """Threads live in real time."""
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up, f"still waiting, at: {player.reads()}"
        player.wait(player.frame_ms)
        time.sleep(0.002)
    player.settle()


def tap(player, *names):
    """Touch each control, once it is there."""
    for name in names:
        patiently(player, lambda name=name: has(player, name))
        player.touch(player.where(name))
    player.settle()


def has(player, name):
    controls = player.scene.controls.all
    return name in controls or any(c.label.startswith(str(name)) for c in controls.values())


def until_it_reads(player, text):
    patiently(player, lambda: text in player.reads())


def drop(player, path):
    """Drop it on the window, and wait for the import page, the question or the report."""
    player.post(pygame.DROPFILE, file=str(path))
    player.post(pygame.DROPCOMPLETE)
    player.wait(player.frame_ms)
    patiently(player, lambda: any(map(player.at, (ListPage, UpdatePage, ReportPage))))
    until_it_is_read(player)


def until_it_is_read(player):
    """Wait until the import page, if that is open, shows the list as it was last chosen."""
    patiently(player, lambda: not (player.at(ListPage) and player.scene.loading))


def own_decks(player):
    decks = player.context.decks
    return [decks.find(deck_id) for deck_id in decks.own_names()]


def texts(deck):
    return [(pair.card.text[""], pair.partner.text[""]) for pair in deck.pairs.values()]
