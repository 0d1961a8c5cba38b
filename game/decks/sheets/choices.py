"""What a person can choose about how a list is read, and the doubts that those choices settle.

Deck manifests store `Choices`, so this module must stay cheap to import.
"""

from enum import Enum, auto
from typing import NamedTuple

import msgspec

from game.language import _, pgettext

ROLES = ("card", "partner", "title", "fact", "sound", "partner sound")

# Separators that are not marks. Nobody can type these.
ALTERNATE_LINES = "\n"
NO_SEPARATOR = ""
# This one stands for any run of two or more spaces.
SPACES = "  "


class Choices(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a person has settled. Whatever is None, or absent from `columns`, is guessed."""

    encoding: str | None = None
    worksheet: str | None = None
    separator: str | None = None  # any text, or one of the constants above
    heading: bool | None = None  # whether the first row is a heading
    columns: dict[str, int | None] = {}  # a role's column, counted from 0; None for no column


class DoubtTopic(Enum):
    """The choice that settles a doubt."""

    ENCODING = auto()
    WORKSHEET = auto()
    SEPARATOR = auto()
    COLUMNS = auto()
    HEADING = auto()


class Doubt(NamedTuple):
    """Something that makes a guess uncertain. Both texts are translated sentences."""

    topic: DoubtTopic
    text: str
    remedy: str  # how to settle it in the file

    def line(self) -> str:
        return f"{self.text} {self.remedy}"


def separator_name(mark: str) -> str:
    """Return a short label for a separator: its name, or else the mark itself."""
    names = {
        "\t": pgettext("separator", "Tab"),
        ",": pgettext("separator", "Comma"),
        ";": pgettext("separator", "Semicolon"),
        ":": pgettext("separator", "Colon"),
        " ": pgettext("separator", "Space"),
        SPACES: pgettext("separator", "Spaces"),
        ALTERNATE_LINES: _("Alternate lines"),
        NO_SEPARATOR: pgettext("separator", "None"),
    }
    return names.get(mark) or mark.strip() or names[SPACES]
