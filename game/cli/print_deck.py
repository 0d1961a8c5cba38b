"""`concentration print`: a deck as a PDF of cards to cut out."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.cli.named_decks import find_deck
from game.decks.failures import FailureError
from game.decks.staging import write_whole
from game.errors import RefusedError
from game.language import ENGLISH, use_language
from game.settings import Settings
from game.themes import theme_named
from game.ui.cards import CardStyle
from game.ui.printing import Paper, Printout, usual_paper


def run(
    wanted: str, file: Path, data: Path, *, paper: str | None, saves_ink: bool, language: str | None
) -> int:
    """Write the PDF. A folder, a sheet or a zip file is read for this, and is not kept."""
    if file.suffix.lower() != ".pdf":
        raise RefusedError(f"{file}: the name of the file to write must end in .pdf")
    language = language or ENGLISH
    use_language(language)
    pygame.font.init()
    with TemporaryDirectory() as scratch:
        deck = find_deck(wanted, data, import_into=Path(scratch))
        style = CardStyle(theme_named(Settings().theme), deck, language, False, False)
        try:
            printout = Printout(style, Paper(paper or usual_paper()), saves_ink=saves_ink)
        except FailureError as error:
            raise RefusedError(str(error)) from error
        for _step in printout.steps():
            pass
    try:
        write_whole(file, printout.content())
    except OSError as error:
        raise RefusedError(f"{file} cannot be written: {error.strerror}") from error
    return 0
