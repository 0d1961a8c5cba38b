"""The sizes that every screen is laid out with, in units."""

from typing import NamedTuple

from game.text.typefaces import Typeface

# Space between and around things.
HAIR = 2
TIGHT = 4
NEAR = 6
GAP = 8
PAD = 12
MARGIN = 16
WIDE = 24

# Corners: of a control, and of a panel.
RADIUS = 12
PANEL_RADIUS = 16

# Heights.
LINE = 24  # of text, or an icon beside it
BADGE = 32
TOUCH = 44  # the least size of a control
BUTTON = 54
BIG_BUTTON = 66

# Widths.
BAR = 6  # a scroll bar
CARD = 520  # a dialog, or another page that is one panel
PAGE = 940


class Style(NamedTuple):
    """A typeface and its size."""

    face: Typeface
    size: float
    least: float  # that it may shrink to before it is cut


BRAND = Style(Typeface.TITLE, 60, 20)
HEADLINE = Style(Typeface.TITLE, 46, 18)
TITLE = Style(Typeface.TITLE, 30, 16)
HEADING = Style(Typeface.TITLE, 22, 13)
SUBHEADING = Style(Typeface.TITLE, 19, 13)

LARGE = Style(Typeface.STRONG, 22, 13.5)
LABEL = Style(Typeface.STRONG, 18, 13)
TAG = Style(Typeface.STRONG, 15, 12)

FACT = Style(Typeface.TEXT, 28, 12)
READING = Style(Typeface.TEXT, 19, 14)
BODY = Style(Typeface.TEXT, 18, 13)
SMALL = Style(Typeface.TEXT, 16, 12)
NOTE = Style(Typeface.TEXT, 14.5, 12)

GIANT = Style(Typeface.NUMBER, 72, 24)
SCORE = Style(Typeface.NUMBER, 36, 16)
FIGURE = Style(Typeface.NUMBER, 28, 16)
COUNT = Style(Typeface.NUMBER, 23, 14)
NUMERAL = Style(Typeface.NUMBER, 17, 12)
