"""Why a whole import, save or export comes to nothing, and how that is told."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from game.decks import limits
from game.language import _
from game.text.writing import isolated


class Failure(Enum):
    """A cause of failure. Those up to BAD_TOML lie in the source itself."""

    TOO_FEW = auto()
    TOO_MANY_PAIRS = auto()
    TOO_MANY_PICTURES = auto()
    TOO_MANY_FILES = auto()
    SHEET_TOO_LARGE = auto()
    TOO_MANY_CELLS = auto()
    NOT_A_SHEET = auto()
    A_DOCUMENT = auto()
    A_PDF = auto()
    OTHER_SPREADSHEET = auto()
    ANKI_PACKAGE = auto()
    GOOGLE_LINK = auto()
    ENCODING = auto()
    OPEN_QUOTE = auto()
    BAD_ZIP = auto()
    ZIP_TOO_LARGE = auto()
    BAD_TOML = auto()
    UNREADABLE = auto()
    INTERRUPTED = auto()
    CANCELLED = auto()
    DISK_FULL = auto()
    UNWRITABLE = auto()
    CANNOT_EXPORT = auto()
    TOO_MANY_TO_PRINT = auto()
    REMOVED = auto()
    NEWER_VERSION = auto()
    UNEXPECTED = auto()

    @property
    def is_in_source(self) -> bool:
        """Whether trying again gives the same answer until the folder or sheet changes."""
        return self.value <= Failure.BAD_TOML.value

    def sentence(self, detail: str = "") -> str:
        sentences = {
            Failure.TOO_FEW: _("A deck needs at least {fewest} different pairs."),
            Failure.TOO_MANY_PAIRS: _("A deck holds at most {pairs} pairs."),
            Failure.TOO_MANY_PICTURES: _(
                "A deck holds at most {pictures} pictures. Choose a smaller folder."
            ),
            Failure.TOO_MANY_FILES: _(
                "It holds over {files} files, and a deck at most {pictures} pictures. "
                "Choose a smaller folder."
            ),
            Failure.SHEET_TOO_LARGE: _("The sheet is too large: the limit is {megabytes} MB."),
            Failure.TOO_MANY_CELLS: _(
                "The sheet has cells very far from its top left corner. Copy the list to a new one."
            ),
            Failure.NOT_A_SHEET: _(
                "The sheet is damaged, locked or of another kind. Save it as CSV, XLSX or ODS."
            ),
            Failure.A_DOCUMENT: _(
                "This is a document, not a sheet. Open it, copy the list, and paste it into a deck."
            ),
            Failure.A_PDF: _(
                "This is a PDF, not a sheet. Open it, copy the list, and paste it into a deck."
            ),
            Failure.OTHER_SPREADSHEET: _(
                "This is a spreadsheet in a format that the game does not read. "
                "In Numbers or LibreOffice, export it as CSV or XLSX."
            ),
            Failure.ANKI_PACKAGE: _(
                "This is an Anki package. In Anki, export the deck as Notes in Plain Text."
            ),
            Failure.GOOGLE_LINK: _(
                "This is a link to Google Drive. Open it, copy the list, and paste it into a deck."
            ),
            Failure.ENCODING: _(
                "The sheet’s text encoding is not recognised. Save it as CSV UTF-8."
            ),
            Failure.OPEN_QUOTE: _("A quotation mark in row {detail} is never closed."),
            Failure.BAD_ZIP: _(
                "The zip file is damaged, locked or unusual. Unpack it, and choose the folder."
            ),
            Failure.ZIP_TOO_LARGE: _(
                "The zip file holds over {unpacked} MB. Unpack it, and choose the folder."
            ),
            Failure.BAD_TOML: _("There is a mistake in deck.toml: {detail}"),
            Failure.UNREADABLE: _("{detail} cannot be opened."),
            Failure.INTERRUPTED: _(
                "Files went missing while they were read. Is the drive plugged in?"
            ),
            Failure.CANCELLED: _("The import was cancelled."),
            Failure.DISK_FULL: _("The disk is full."),
            Failure.UNWRITABLE: _("The game’s data folder cannot be written to."),
            Failure.CANNOT_EXPORT: _("That folder cannot be written to."),
            Failure.TOO_MANY_TO_PRINT: _("At most {printed} pairs can be printed."),
            Failure.REMOVED: _("This deck’s files were removed while it was open."),
            Failure.NEWER_VERSION: _("A newer version of the game imported this folder."),
            Failure.UNEXPECTED: _("Something unexpected went wrong. The log has the details."),
        }
        return sentences[self].format(
            detail=isolated(detail),
            fewest=limits.FEWEST_PAIRS,
            pairs=limits.MOST_PAIRS,
            pictures=limits.MOST_PICTURES,
            files=limits.MOST_FILES,
            megabytes=limits.MOST_SHEET_MEGABYTES,
            unpacked=limits.MOST_ZIP_MEGABYTES,
            printed=limits.MOST_PRINTED_PAIRS,
        )


class FailureError(Exception):
    def __init__(self, failure: Failure, detail: str = "") -> None:
        super().__init__(failure, detail)
        self.failure, self.detail = failure, detail

    def __str__(self) -> str:
        return self.failure.sentence(self.detail)


@contextmanager
def writing(otherwise: Failure = Failure.UNWRITABLE) -> Iterator[None]:
    """Turn the system's error into one that a player can act on."""
    try:
        yield
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        raise FailureError(Failure.DISK_FULL if full else otherwise) from error
