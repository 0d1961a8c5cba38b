"""What came of an import, and how it is told to the player."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.decks.limits import (
    FEWEST_PICTURES,
    MOST_FILES,
    MOST_MEGABYTES,
    MOST_MEGAPIXELS,
    MOST_PICTURES,
)
from game.language import _, ngettext


@dataclass(frozen=True)
class Album:
    id: str
    name: str
    pictures: tuple[str, ...]


class Flaw(Enum):
    """Why one file is left out."""

    MISSING = auto()
    UNREADABLE = auto()
    EMPTY = auto()
    NOT_A_PICTURE = auto()
    HEIC = auto()
    DAMAGED = auto()
    TOO_MANY_BYTES = auto()
    TOO_MANY_PIXELS = auto()
    OUT_OF_MEMORY = auto()


class Failure(Enum):
    """Why a whole import comes to nothing."""

    TOO_FEW = auto()
    TOO_MANY_PICTURES = auto()
    TOO_MANY_FILES = auto()
    CANCELLED = auto()
    DISK_FULL = auto()
    UNWRITABLE = auto()
    NEWER_VERSION = auto()
    UNEXPECTED = auto()


class FlawError(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


class FailureError(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Skipped(NamedTuple):
    file: str
    flaw: Flaw

    def line(self) -> str:
        sentences = {
            Flaw.MISSING: _("{file} is skipped: it does not exist."),
            Flaw.UNREADABLE: _("{file} is skipped: it cannot be opened."),
            Flaw.EMPTY: _("{file} is skipped: it is empty."),
            Flaw.NOT_A_PICTURE: _("{file} is skipped: it is not a JPEG, PNG, WebP, GIF or BMP."),
            Flaw.HEIC: _("{file} is skipped: HEIC cannot be read. Export it as JPEG."),
            Flaw.DAMAGED: _("{file} is skipped: it is damaged or incomplete."),
            Flaw.TOO_MANY_BYTES: _("{file} is skipped: it is over {megabytes} MB."),
            Flaw.TOO_MANY_PIXELS: _("{file} is skipped: it is over {megapixels} megapixels."),
            Flaw.OUT_OF_MEMORY: _("{file} is skipped: there is not enough memory for it."),
        }
        return sentences[self.flaw].format(
            file=self.file, megabytes=MOST_MEGABYTES, megapixels=MOST_MEGAPIXELS
        )


@dataclass(frozen=True)
class Report:
    name: str
    usable: int = 0  # different pictures
    repeats: int = 0
    skipped: tuple[Skipped, ...] = ()
    failure: Failure | None = None
    album: Album | None = None  # after a failure, the one that an earlier import made

    def lines(self) -> list[str]:
        lines = [self._summary()]
        if self.failure:
            lines.append(self._cause(self.failure))
        if self.repeats:
            repeats = ngettext(
                "{count} file is the same as another, and counts once.",
                "{count} files are the same as others, and count once.",
                self.repeats,
            )
            lines.append(repeats.format(count=self.repeats))
        return lines + [skipped.line() for skipped in self.skipped]

    def _summary(self) -> str:
        if not self.failure:
            sentence = ngettext(
                "{name} makes a deck of {count} picture.",
                "{name} makes a deck of {count} pictures.",
                self.usable,
            )
        elif self.album:
            sentence = _("{name} keeps the pictures that it had before.")
        else:
            sentence = _("{name} makes no deck.")
        return sentence.format(name=self.name, count=self.usable)

    def _cause(self, failure: Failure) -> str:
        sentences = {
            Failure.TOO_FEW: ngettext(
                "{count} picture was found, and a deck needs at least {fewest} different ones.",
                "{count} pictures were found, and a deck needs at least {fewest} different ones.",
                self.usable,
            ),
            Failure.TOO_MANY_PICTURES: _(
                "A deck holds at most {pictures} pictures. Choose a smaller folder."
            ),
            Failure.TOO_MANY_FILES: _(
                "It holds over {files} files, and a deck at most {pictures} pictures. "
                "Choose a smaller folder."
            ),
            Failure.CANCELLED: _("The import was cancelled."),
            Failure.DISK_FULL: _("The disk is full."),
            Failure.UNWRITABLE: _("The game's data folder cannot be written to."),
            Failure.NEWER_VERSION: _("A newer version of the game imported this folder."),
            Failure.UNEXPECTED: _("Something unexpected went wrong. The log has the details."),
        }
        return sentences[failure].format(
            count=self.usable, fewest=FEWEST_PICTURES, pictures=MOST_PICTURES, files=MOST_FILES
        )
