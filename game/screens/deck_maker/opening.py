"""Opens the deck maker's pages. They are imported late, because they lead to one another."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.decks.deck import Deck
from game.rules.game import Game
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


def known_action(context: Context, about: Deck | Game) -> Callable[[], None] | None:
    """Return what opens the page of what is known, for a deck or for a game's deck and player.

    It is None in a kiosk, and for pairs of like cards, which have nothing to learn.
    """
    deck = about if isinstance(about, Deck) else context.decks.find(about.setup.deck)
    if not (context.stores.history and deck and deck.has_unlike_pairs):
        return None

    def open_page() -> None:
        from game.screens.deck_maker.known import KnownPage

        context.go.open(KnownPage(context, deck, about if isinstance(about, Game) else None))

    return open_page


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
