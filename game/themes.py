"""Colours. A theme is a folder in assets/themes, with theme.toml and back.svg."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import msgspec

from game.assets import ASSETS, folders_in, place_folder
from game.colours import Colour as Colour
from game.colours import luminance, mixed, shade, within

PAPER = "#fbf6ea"
INK = "#1c2230"
SEAT_COLOURS = (
    "#f2c14e", "#6fbfe8", "#f58b8b", "#8fd694", "#c9a2f2", "#f7a35c", "#5fe0cf", "#f2a6d8",
)  # fmt: skip


# Light text and dark text read equally well on a colour of this luminance.
_MIDDLE = 0.18


@dataclass(frozen=True, eq=False)
class Artwork:
    """A picture of the operator's. It is held in memory, so that its drive may be unplugged."""

    path: Path
    content: bytes  # an SVG drawing, or else RGBA pixels
    size: tuple[int, int] | None = None  # of the pixels

    def __str__(self) -> str:
        return str(self.path)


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
    insists_on_back: bool = False  # a deck's own back gives way to the theme's
    is_place: bool = False  # an Arcade host's, whose scenery and card back it has
    own_back: Artwork | None = None  # in place of every other back
    background: Artwork | None = None

    @property
    def light(self) -> bool:
        return luminance(self.panel) > _MIDDLE

    @property
    def on_accent(self) -> Colour:
        return "#ffffff" if self.light else INK

    @property
    def gleam(self) -> Colour:
        """The edge of a plate in the accent's colour."""
        return mixed(self.accent, "#000000", 0.3) if self.light else mixed(self.accent, PAPER, 0.7)

    @property
    def chosen(self) -> Colour:
        """The plate of a chosen option, and of whatever else must stand out from a panel."""
        return self.text if self.light else PAPER

    @property
    def on_chosen(self) -> Colour:
        return PAPER if self.light else INK

    @property
    def glow(self) -> Colour:
        """A dark accent would glow like a shadow."""
        return SEAT_COLOURS[0] if self.light else self.accent

    @property
    def unlit(self) -> Colour:
        """A star that has not been earned."""
        return mixed(self.line, self.panel, 0.65) if self.light else self.line

    def visible(self, colour: Colour) -> Colour:
        """A pale colour, such as a seat's, deep enough for a line or a figure on a panel."""
        return within(colour, 0, 0.13) if self.light else colour

    @property
    def back(self) -> Path:
        folder = place_folder(self.id) if self.is_place else ASSETS / "themes" / self.id
        return folder / "back.svg"


@cache
def theme_named(theme_id: str) -> Theme:
    written = tomllib.loads((ASSETS / "themes" / theme_id / "theme.toml").read_text("utf-8"))
    theme = msgspec.convert({"id": theme_id, **written}, Theme)
    if not theme.is_place:
        return theme
    scenery = place_folder(theme_id) / "wide.svg"
    return replace(theme, background=Artwork(scenery, scenery.read_bytes()))


def themes() -> list[Theme]:
    return sorted(map(theme_named, folders_in("themes")), key=lambda theme: theme.order)


def recoloured(base: Theme, main: Colour, accent: Colour | None) -> Theme:
    """A whole theme from any two colours. Each keeps its hue, and is lightened or darkened only
    as far as text needs to keep its contrast."""
    accent = accent or (main if luminance(main) > _MIDDLE else base.accent)
    ink = shade(accent if luminance(main) > _MIDDLE else main, 0.06)
    book = replace(base.book, cover=ink, rubric=ink)
    derive = _light if luminance(main) > _MIDDLE else _dark
    return derive(replace(base, book=book), main, accent)


def _dark(base: Theme, main: Colour, accent: Colour) -> Theme:
    centre = within(main, 0.012, 0.125)
    level = luminance(centre)
    readable = 4.8 * (max(level, 0.07) + 0.05) - 0.05
    return replace(
        base,
        felt=(centre, shade(main, level * 0.66), shade(main, level * 0.3)),
        panel=shade(main, min(level * 0.3, 0.014)),
        control=shade(main, 0.036),
        raised=shade(main, 0.066),
        line=shade(mixed(main, "#808080", 0.4), 0.2),
        text=PAPER,
        quiet=shade(mixed(main, "#808080", 0.4), max(readable, 0.66)),
        accent=within(accent, readable, 1),
    )


def _light(base: Theme, main: Colour, accent: Colour) -> Theme:
    # Never quite white, or a card's paper would not stand out from it.
    centre = within(main, 0.56, 0.82)
    level = luminance(centre)
    readable = (level * 0.82 + 0.05) / 4.9 - 0.05
    return replace(
        base,
        felt=(centre, shade(main, level * 0.93), shade(main, level * 0.82)),
        panel=shade(main, 0.9),
        control=shade(main, 0.97),
        raised=shade(main, 0.8),
        line=shade(mixed(main, "#808080", 0.5), 0.24),
        text=shade(mixed(accent, "#808080", 0.4), 0.016),
        quiet=shade(mixed(accent, "#808080", 0.6), min(readable, 0.06)),
        accent=within(accent, 0, readable),
    )
