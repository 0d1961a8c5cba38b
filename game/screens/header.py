"""Room for a button beside a page's title."""

from game.ui.layout import Box
from game.ui.scales import GAP, TOUCH


def header_above(body: Box) -> Box:
    """`body` is what `Page.header` returned."""
    return body._replace(y=body.y - GAP - TOUCH, h=TOUCH)


def header_corner(body: Box, width: float = TOUCH + GAP) -> Box:
    return header_above(body).right(width)[0]
