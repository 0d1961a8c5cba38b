"""Opens the deck maker's pages. They are imported late, because they lead to one another."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.screens.context import Context

if TYPE_CHECKING:
    from game.screens.deck_maker.open_deck import OpenDeck


def make_deck(context: Context) -> None:
    """Ask where a deck's pairs come from. From the editor, they go to the deck that is open."""
    from game.screens.deck_maker.start import StartPage

    context.go.open(StartPage(context, _deck_being_edited(context)))


def edit_deck(context: Context, deck_id: str) -> None:
    from game.screens.deck_maker.editor import Editor
    from game.screens.deck_maker.open_deck import OpenDeck

    context.go.open(Editor(context, OpenDeck(context, deck_id)))


def import_dropped(context: Context, paths: Sequence[Path]) -> None:
    """Import files that were dropped on the window, unless an import is under way."""
    from game.screens.deck_maker.importing import import_pairs
    from game.screens.deck_maker.progress import ProgressPage

    if not context.screen.find(ProgressPage):
        import_pairs(context, paths, _deck_being_edited(context))


def _deck_being_edited(context: Context) -> "OpenDeck | None":
    from game.screens.deck_maker.editor import Editor

    editor = context.screen.find(Editor)
    return editor.deck if editor else None
