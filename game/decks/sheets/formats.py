"""Tells a workbook from text, and refuses the formats that are not read with what to do instead.

A file's content counts as well as its name, which may be wrong.
"""

import re

from game.decks import kinds
from game.decks.failures import Failure, FailureError

ZIP = b"PK\3\4"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_BY_SUFFIX = {
    kinds.DOCUMENTS: Failure.A_DOCUMENT,
    kinds.PDFS: Failure.A_PDF,
    kinds.OTHER_SHEETS: Failure.OTHER_SPREADSHEET,
    kinds.ANKI_PACKAGES: Failure.ANKI_PACKAGE,
    kinds.GOOGLE_LINKS: Failure.GOOGLE_LINK,
}
_BY_START = {
    re.compile(rb"%PDF-"): Failure.A_PDF,
    re.compile(rb"\{\\rtf"): Failure.A_DOCUMENT,
    re.compile(rb"\W*<(!doctype html|html)[^\t,;<>]*>\s*<", re.I): Failure.A_DOCUMENT,
    re.compile(rb"\W*<\?xml "): Failure.NOT_A_SHEET,
}
# By the start of the name of a file inside a ZIP.
_BY_PART = {
    ("word/", "ppt/"): Failure.A_DOCUMENT,
    ("collection.anki",): Failure.ANKI_PACKAGE,
    ("Index/", "Index.zip"): Failure.OTHER_SPREADSHEET,
}


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP, _OLD_OFFICE))


def refuse_by_name(name: str) -> None:
    """Raise `FailureError` if the name is that of a format that is not read."""
    for suffixes, failure in _BY_SUFFIX.items():
        if kinds.suffix(name) in suffixes:
            raise FailureError(failure)


def refuse_by_content(content: bytes) -> None:
    """Raise `FailureError` if the content starts like a format that is not read."""
    for start, failure in _BY_START.items():
        if start.match(content[:1000]):
            raise FailureError(failure)


def refuse_by_parts(names: list[str]) -> None:
    """Raise `FailureError` if a ZIP holds the files of a format that is not read."""
    for starts, failure in _BY_PART.items():
        if any(name.startswith(starts) for name in names):
            raise FailureError(failure)
