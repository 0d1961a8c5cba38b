"""The tour's stops for slow work on files, the code before deleting, and quitting unsaved."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest

from game.language import _
from game.screens.backup.saving import UnsavedDialog
from game.screens.backup.waiting import WaitPage
from game.screens.dialog import Dialog, confirm_forgetting
from tests.backup.folders import SAMPLE
from tests.confirming import shown_code
from tests.screens.home import make_home, make_photos, patiently, tap


def safety(player):
    """It starts and ends at the menu. It restores the sample backup, so it should come last."""
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        home = make_home(patch, Path(folder, "home"))
        shutil.copy(SAMPLE, home / "Desktop/Sample.zip")
        yield from _printing_photos(player, make_photos(home / "Pictures/Zoo", 2))
        player.press(_("Settings"), "back up")
        tap(player, _("Desktop"))
        yield from _waiting(player, "use")
        yield "backup saved"
        player.press(_("Done"), "restore")
        tap(player, _("Desktop"))
        patiently(player, lambda: not player.scene.loading)
        yield "backups"
        tap(player, "Sample.zip")
        patiently(player, lambda: player.at(Dialog))
        yield "restore this backup"
        player.press(_("Restore"))
        yield "code"
        player.press(*shown_code(player))
        patiently(player, lambda: player.at(Dialog))
        yield "backup restored"
    player.press(_("Done"), _("Records"), "delete", _("Everything"))
    yield "delete everything"
    player.context.input_mode.wrong_codes = 9
    player.press(_("Delete"))
    yield "longest code"
    player.press(shown_code(player)[1])
    yield "wrong code"
    confirm_forgetting(player.context, next(iter(player.context.players.values())), list)
    player.settle()
    yield "delete a player"
    player.app.go.open(UnsavedDialog(player.context, player.app.storage, player.app.loop.stop))
    player.settle()
    yield "quit without saving"
    player.app.go.menu()


def _printing_photos(player, photos):
    player.post(pygame.DROPFILE, file=str(photos))
    player.post(pygame.DROPCOMPLETE)
    player.wait(0)
    yield "reading photos"
    tap(player, "edit", "print", "save", _("Desktop"))
    patiently(player, lambda: "use" in player.scene.controls.all)
    player.touch(player.where("use"))
    yield "saving a PDF"
    player.app.go.menu()


def _waiting(player, button):
    patiently(player, lambda: button in player.scene.controls.all)
    player.touch(player.where(button))
    assert player.at(WaitPage)
    yield "backing up"
    patiently(player, lambda: player.at(Dialog))
