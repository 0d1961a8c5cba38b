"""The stops of the tour in the deck maker."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.language import _
from game.screens.deck_maker.report import ReportPage
from game.screens.keyboard import NAME
from tests.screens.home import (
    has,
    make_home,
    make_photos,
    own_decks,
    patiently,
    tap,
    until_it_is_read,
)


def deck_maker(player):
    """It starts and ends at the deck chooser."""
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        home = make_home(patch, Path(folder, "home"))
        make_photos(home / "Pictures/Zoo", 3)
        (home / "Pictures/Zoo/cut.jpg").touch()
        (home / "Pictures/Zoo/film.mov").touch()
        sheet = home / "Desktop/Words.csv"
        sheet.write_text("English,French,Week\ndog,chien,one\ncat,chat,one\nowl.jpg,a,two\n")
        tap(player, "make")
        yield "make a deck"
        yield from _photos(player)
        yield from _words(player, sheet)


def _photos(player):
    tap(player, "picture")
    patiently(player, lambda: not player.scene.loading)
    yield "files, places"
    tap(player, _("Pictures"), "Zoo", "0.JPG")
    yield "files, a picture chosen"
    tap(player, _("Clear selection"), "use")
    patiently(player, lambda: player.at(ReportPage))
    yield "report of photos"
    tap(player, ("group", 0))
    yield "report, details"
    tap(player, "back", "edit", _("Pair {number}").format(number=1), "out")
    yield "a pair of pictures"
    tap(player, ("crop", False))
    patiently(player, lambda: has(player, _("Top left")))
    yield "crop"
    tap(player, "back", "partner")
    yield "partner"
    tap(player, "back", "done")
    yield "editor"
    tap(player, "back")
    yield "decks, with one's own"


def _words(player, sheet):
    tap(player, "make", "sheet", _("Desktop"), "Words")
    patiently(player, lambda: has(player, "edit"))
    yield "import page"
    tap(player, "skipped")
    yield "import page, skipped rows"
    tap(player, "back", "edit", "dog", "fact", ("key", NAME.pages[0].keys[0]))
    yield "typing a fact"
    tap(player, "done", "done", "print")
    yield "print"
    tap(player, "back", "back", ("known", own_decks(player)[0].id))
    yield "what is known"
    tap(player, "back")
    sheet.write_text("English,French\ncat,le chat\nhen,poule\n")
    tap(player, "make", "sheet", _("Desktop"), "Words")
    until_it_is_read(player)
    tap(player, "edit")
    patiently(player, lambda: has(player, "update"))
    yield "update a deck"
    tap(player, "back", "back")
    tap(player, "keyboard", ("key", NAME.pages[0].keys[0]), "done")
    yield "typing pairs"
    tap(player, "digits")
    yield "typing pairs, signs"
    tap(player, "end")
    yield "editor, too few pairs"
    tap(player, "back", _("Delete {deck}").format(deck=_("My deck")))
    yield "removing the only copy"
    tap(player, _("Keep it"))
