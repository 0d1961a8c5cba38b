"""SVG drawings, rasterised at an exact pixel size."""

import re
from functools import lru_cache
from io import BytesIO

import pygame

from game.assets import ASSETS
from game.engine.view import Size

_ROOT = re.compile(r"<svg\b[^>]*>(.*)</svg>", re.DOTALL)
_FINE = re.compile(r'<path class="fine"[^>]*/>')


@lru_cache(maxsize=32)
def shapes(name: str, fine: bool = True) -> str:
    """The contents of a file in assets/art, with or without its paths of the class "fine"."""
    text = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    root = _ROOT.search(text)
    if not root:
        raise ValueError(f"{name}.svg is not an SVG drawing")
    return root[1] if fine else _FINE.sub("", root[1])


def rasterise(markup: str, units: tuple[float, float], size: Size) -> pygame.Surface:
    """Stretch a drawing that measures `units` over a new surface of `size`."""
    # Left to itself the loader keeps the drawing's proportions, and so can fall a pixel short.
    svg = (
        f'<svg width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({size[0] / units[0]} {size[1] / units[1]})">{markup}</g></svg>'
    )
    loaded = pygame.image.load_sized_svg(BytesIO(svg.encode()), size)
    # The loader's channel order blits slowly, and convert_alpha would need a window.
    return pygame.image.frombytes(pygame.image.tobytes(loaded, "BGRA"), size, "BGRA")
