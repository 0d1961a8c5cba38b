"""Saving a deck outside the game: as a zip file to share, or as a PDF to print."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.decks.draft import Draft
from game.decks.exporting import export_file
from game.decks.failures import Failure, FailureError
from game.engine.background import BackgroundTask
from game.language import _, ngettext
from game.rules.cards import PairCard
from game.screens.context import Context
from game.screens.deck_maker.progress import waiting
from game.screens.dialog import tell
from game.screens.files.chooser import FileChooser, Wanted
from game.screens.page import Page
from game.text.cleaning import legible
from game.text.writing import isolated
from game.ui.buttons import MainButton
from game.ui.cards import CardStyle
from game.ui.containers import Column, Row, Split
from game.ui.forms import Options, Toggle
from game.ui.layout import Box
from game.ui.printing import Paper, Printout, printed_card, usual_paper
from game.ui.scales import BIG_BUTTON, BODY, CARD, HEADING, PAD
from game.ui.sheet import Sheet
from game.ui.widgets import CENTRE, QUIET, Drawing, Text, Widget

_LONGEST_WAIT_SECONDS = 5
_PAINTING_SECONDS = 0.04  # between two frames


def ask_where(context: Context, save: Callable[[Path], object]) -> None:
    """Ask for a folder to save in."""
    title = _("Where to save it")
    context.go.open(FileChooser(context, Wanted.FOLDER, title, lambda folders: save(folders[0])))


def share(context: Context, draft: Draft) -> None:
    """Ask for a folder, and save the deck there as one file."""

    def save(folder: Path) -> None:
        note = _("It is in the file “{file}”. Anyone with the game can open it.")
        context.go.open(SavingPage(context, partial(draft.export, folder), note))

    ask_where(context, save)


def print_deck(context: Context, style: CardStyle) -> None:
    """Open the page for printing the style's deck, or say why it cannot be printed."""
    try:
        context.go.open(PrintPage(context, style))
    except FailureError as error:
        tell(context, _("Print"), str(error))


class PrintPage(Page):
    """Shows a pair and its back as they will print, with the choices of paper and ink."""

    def __init__(self, context: Context, style: CardStyle) -> None:
        super().__init__(context)
        assert style.deck
        self._deck, self._style = style.deck, style
        self._choose(usual_paper(), saves_ink=False)
        self.controls.focus = "save"

    def content(self) -> Widget:
        pair, count = next(iter(self._deck.pairs)), self._printout.sheets
        faces = PairCard(pair), PairCard(pair, is_partner=True), None
        cards = Row(*(Drawing(self._draw, face, height=2 * BIG_BUTTON) for face in faces), grow=1)
        sheets = ngettext("{count} sheet of cards", "{count} sheets of cards", count)
        sheets = sheets.format(count=count)
        how = _("Print on both sides, turned on the long edge. The answers come last.")
        papers = {Paper.A4: "A4", Paper.LETTER: _("US Letter")}
        choose_paper = partial(self._choose, saves_ink=self._saves_ink)
        choices = Column(
            Text(sheets, HEADING, align=CENTRE),
            Text(how, BODY, QUIET, CENTRE),
            Options("paper", papers, self._paper, choose_paper, _("Paper")),
            Toggle(_("Save ink"), self._saves_ink, partial(self._choose, self._paper)),
            gap=PAD,
        )
        ask = partial(ask_where, self.context, self._save)
        save = MainButton(_("Save the PDF"), ask, "printer", "save", max_width=CARD)
        page = self.titled(_("Print"), Split(cards, choices), save)
        self.spoken += f". {sheets}. {how}"
        return page

    def _draw(self, sheet: Sheet, box: Box, face: PairCard | None) -> None:
        size = self._style.size(*sheet.size(box))
        sheet.picture(box, partial(printed_card, face, size, self._style, self._saves_ink))

    def _choose(self, paper: Paper, saves_ink: bool) -> None:
        self._paper, self._saves_ink = paper, saves_ink
        self._printout = Printout(self._style, paper, saves_ink=saves_ink)

    def _save(self, folder: Path) -> None:
        printout, name = self._printout, self._deck.name

        def write() -> Path:
            with export_file(folder, name, ".pdf") as file:
                file.write(printout.content())
            return Path(file.name)

        self.back()
        note = _("It is in the file “{file}”. Open that, and print it at its actual size.")
        self.context.go.open(SavingPage(self.context, write, note, printout.steps()))


class SavingPage(Page):
    """Waits while a file is written, and then shows `note` with its name.

    `painting` runs first, between frames, and yields the share of it that is done.
    """

    def __init__(
        self,
        context: Context,
        write: Callable[[], Path],
        note: str,
        painting: Iterator[float] | None = None,
    ) -> None:
        super().__init__(context)
        self._write, self._note, self._painting = write, note, painting
        self._share = 0.0 if painting else None
        self._task: BackgroundTask[Path | str] | None = None

    def content(self) -> Widget:
        return self.titled(_("Saving…"), waiting(self.context, "", self._share))

    def prepare(self) -> bool:
        until = time.monotonic() + _PAINTING_SECONDS
        for share in self._painting or ():
            self._share = share
            if time.monotonic() > until:
                self.refresh()
                return True
        self._painting = None
        return super().prepare()

    def update(self, ms: int) -> None:
        super().update(ms)
        if self._painting:
            return
        self._task = self._task or BackgroundTask(self._attempt)
        if self._task.done:
            self.back()
            self._tell(self._task.result or Failure.UNEXPECTED.sentence())

    def hide(self) -> None:
        if self._task:
            self._task.wait(_LONGEST_WAIT_SECONDS)

    def _attempt(self) -> Path | str:
        try:
            return self._write()
        except FailureError as error:
            return str(error)

    def _tell(self, outcome: Path | str) -> None:
        if isinstance(outcome, Path):
            name = isolated(legible(outcome.name))
            tell(self.context, _("Saved"), self._note.format(file=name))
        else:
            tell(self.context, _("Not saved"), outcome)
