"""Colours."""

from typing import NamedTuple

from game.settings import ThemeName

Colour = str

PAPER = "#fbf6ea"
INK = "#1c2230"
SEAT_COLOURS = (
    "#f2c14e", "#6fbfe8", "#f58b8b", "#8fd694", "#c9a2f2", "#f7a35c", "#5fe0cf", "#f2a6d8",
)  # fmt: skip


class Theme(NamedTuple):
    name: ThemeName
    felt: tuple[Colour, Colour, Colour]  # centre to edge
    panel: Colour
    control: Colour
    raised: Colour  # a control under the pointer, or a seat whose turn it is
    line: Colour
    text: Colour
    quiet: Colour
    accent: Colour


THEMES = {
    theme.name: theme
    for theme in (
        Theme(
            ThemeName.EMERALD,
            felt=("#16615a", "#0f4a45", "#082a2b"),
            panel="#0a2226",
            control="#143a3e",
            raised="#1d4d51",
            line="#37696b",
            text=PAPER,
            quiet="#bcd6d1",
            accent="#f2c14e",
        ),
        Theme(
            ThemeName.MIDNIGHT,
            felt=("#26346e", "#1a2452", "#0d1230"),
            panel="#0c1029",
            control="#1e2755",
            raised="#2b3671",
            line="#48559b",
            text=PAPER,
            quiet="#c0c7ea",
            accent="#f2c14e",
        ),
        Theme(
            ThemeName.CONTRAST,
            felt=("#17171a", "#0e0e10", "#050506"),
            panel="#000000",
            control="#1c1c20",
            raised="#3a3a42",
            line="#d8d8de",
            text="#ffffff",
            quiet="#e8e8ec",
            accent="#ffdf2b",
        ),
    )
}
