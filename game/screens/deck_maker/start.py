"""The four ways to start a deck."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from game.decks.built_in import built_in_deck, childrens_deck_id
from game.decks.deck import Deck, Pair, Side
from game.engine.intents import Intent, Typed
from game.language import _
from game.screens.context import Context
from game.screens.deck_maker.editor import Editor
from game.screens.deck_maker.importing import import_pairs
from game.screens.deck_maker.open_deck import OpenDeck
from game.screens.deck_maker.parts import draw_pair
from game.screens.deck_maker.typing_pairs import PairsKeyboard
from game.screens.dialog import tell
from game.screens.files.chooser import FileChooser, Wanted
from game.screens.page import Page
from game.ui.buttons import Action, Tile
from game.ui.containers import Aligned, Column, Row, Split
from game.ui.scales import BADGE, GAP, HEADING, MARGIN, PAD, SMALL, TIGHT, WIDE
from game.ui.widgets import ACCENT, CENTRE, QUIET, START, Drawing, Icon, Text, Widget

_TILT, _WORDS_WIDTH = 5, 180


class StartPage(Page):
    """Offers each source of pairs. They go `into` the deck in the editor, or make a new one."""

    def __init__(self, context: Context, into: OpenDeck | None) -> None:
        super().__init__(context)
        self._into = into
        self._last_folder: Path | None = None  # where another try starts
        self.controls.focus = "picture"

    def content(self) -> Widget:
        photos = partial(self._choose_files, Wanted.PICTURES, _("Choose photos"))
        spreadsheet = partial(self._choose_files, Wanted.SHEET, _("Choose a file"))
        ways: tuple[tuple[str, str, str, Action], ...] = (
            ("picture", _("Photos"), _("A whole folder, or just a few"), photos),
            ("sheet", _("A file"), _("A spreadsheet, a list or a shared deck"), spreadsheet),
            ("paste", _("Paste a list"), _("Copy it first, one pair on each line"), self._paste),
            ("keyboard", _("Type pairs"), _("Words, sums, or anything else"), self._type),
        )
        examples = (
            built_in_deck(childrens_deck_id()),
            _example(_("Peru"), _("Lima")),
            _example("7 × 8", "56"),
            _example("A", "a"),
        )
        tiles = [self._way(*way, example) for way, example in zip(ways, examples, strict=True)]
        hint = _("You can also drop a folder or a file on the window.")
        return self.titled(
            _("Add pairs") if self._into else _("Make a deck"),
            Split(*tiles[:2], gap=GAP),
            Split(*tiles[2:], gap=GAP),
            Text(hint, SMALL, QUIET, CENTRE),
        )

    def _way(self, icon: str, title: str, text: str, action: Action, example: Deck) -> Widget:
        pair = next(iter((*example.favourites, *example.pairs)))
        style = self.context.card_style(example.id)._replace(deck=example)
        words = Column(
            Aligned(Icon(icon, BADGE, ACCENT), START),
            Text(title, HEADING),
            Text(text, SMALL, QUIET),
            gap=TIGHT,
            width=_WORDS_WIDTH,
        )
        face = Row(Drawing(draw_pair, pair, style, _TILT), words, gap=WIDE)
        return Tile(face, f"{title}. {text}", action, icon, pad=(MARGIN, PAD), grow=1)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed) and "\n" in intent.text:  # Ctrl+V
            self._import(intent.text)
        else:
            super().handle(intent)

    def _choose_files(self, wanted: Wanted, title: str) -> None:
        def chosen(paths: Sequence[Path]) -> None:
            self._last_folder = paths[0].parent
            self._import(paths)

        self.context.go.open(FileChooser(self.context, wanted, title, chosen, self._last_folder))

    def _paste(self) -> None:
        if (text := self.context.screen.clipboard()).strip():
            self._import(text)
            return
        how = _("Copy two columns from a spreadsheet, or a list with one pair on each line.")
        tell(self.context, _("Nothing to paste"), how)

    def _type(self) -> None:
        deck = self._into or OpenDeck(self.context)
        self.context.go.open(PairsKeyboard(self.context, deck, partial(self._show_typed, deck)))

    def _import(self, source: Sequence[Path] | str) -> None:
        """Import it. This page closes on success, and is still here for another try if not."""
        import_pairs(self.context, source, self._into, succeeded=self.back)

    def _show_typed(self, deck: OpenDeck) -> None:
        self.back()
        if not self._into:
            self.context.go.open(Editor(self.context, deck))


@cache
def _example(card: str, partner: str) -> Deck:
    return Deck("", {}, {"example": Pair(Side(text={"": card}), Side(text={"": partner}))})
