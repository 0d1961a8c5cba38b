"""Colours. A theme is a folder in assets/themes, with theme.toml and back.svg."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from game.assets import ASSETS, folders_in

Colour = str

PAPER = "#fbf6ea"
INK = "#1c2230"
SEAT_COLOURS = (
    "#f2c14e", "#6fbfe8", "#f58b8b", "#8fd694", "#c9a2f2", "#f7a35c", "#5fe0cf", "#f2a6d8",
)  # fmt: skip


@dataclass(frozen=True)
class BookColours:
    cover: Colour
    paper: Colour
    text: Colour
    rubric: Colour  # headings and ornaments
    faint: Colour  # rules and the edges of pages


@dataclass(frozen=True, eq=False)
class Theme:
    id: str
    name: dict[str, str]  # by language
    order: int
    felt: tuple[Colour, Colour, Colour]  # centre to edge
    panel: Colour
    control: Colour
    raised: Colour  # a control under the pointer, or a seat whose turn it is
    line: Colour
    text: Colour
    quiet: Colour
    accent: Colour
    book: BookColours

    @property
    def back(self) -> Path:
        return ASSETS / "themes" / self.id / "back.svg"


@cache
def theme_named(theme_id: str) -> Theme:
    written = tomllib.loads((ASSETS / "themes" / theme_id / "theme.toml").read_text("utf-8"))
    return msgspec.convert({"id": theme_id, **written}, Theme)


def themes() -> list[Theme]:
    return sorted(map(theme_named, folders_in("themes")), key=lambda theme: theme.order)
