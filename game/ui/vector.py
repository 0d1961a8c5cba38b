"""SVG drawings, rasterised at an exact pixel size."""

import re
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame

from game.assets import ASSETS
from game.engine.slow_steps import SLOW_PIXELS, slow_step
from game.engine.view import Size

_ROOT = re.compile(r"<svg\b[^>]*>(.*)</svg>", re.DOTALL)
_GROUND = re.compile(r"background-color:(#[0-9a-fA-F]{6})")
_FINE = re.compile(r'<path class="fine"[^>]*/>')
_BANDS = 8  # each one reads the whole drawing again
_SPRITE_FORMAT = pygame.Surface((1, 1), pygame.SRCALPHA)


def shapes(name: str, fine: bool = True) -> str:
    """Return the contents of a drawing in assets/art, by its name."""
    return drawing(ASSETS / "art" / f"{name}.svg", fine)


@lru_cache(maxsize=32)
def drawing(path: Path, fine: bool = True) -> str:
    """Return the contents of one of the game's SVG files, with or without its "fine" paths."""
    root = _ROOT.search(path.read_text(encoding="utf-8"))
    if not root:
        raise ValueError(f"{path.name} is not an SVG drawing")
    return root[1] if fine else _FINE.sub("", root[1])


def ground(path: Path) -> str | None:
    """Return a drawing's background colour, if it names one."""
    colour = _GROUND.search(path.read_text(encoding="utf-8"))
    return colour and colour[1]


def rasterise(markup: str, units: tuple[float, float], size: Size) -> pygame.Surface:
    """Stretch a drawing that measures `units` over a new surface of `size`."""
    # Left to itself the loader keeps the drawing's proportions, and so can fall a pixel short.
    scaled = f'<g transform="scale({size[0] / units[0]} {size[1] / units[1]})">{markup}</g>'
    if size[0] * size[1] > SLOW_PIXELS:
        return slow_step(_sprite, scaled, size).copy()
    return _sprite(scaled, size)


def rasterise_backdrop(markup: str, size: Size) -> pygame.Surface:
    """Return an opaque picture of a drawing that is measured in pixels. Do not paint on it."""
    return slow_step(_backdrop, markup, size)


def _sprite(markup: str, size: Size) -> pygame.Surface:
    # The loader's channel order blits slowly, and convert_alpha would need a window.
    return _load(markup, size).convert(_SPRITE_FORMAT)


def _backdrop(markup: str, size: Size) -> pygame.Surface:
    """Paint in bands: in one piece it takes twice the memory, and stalls a frame to copy."""
    backdrop, rows = pygame.Surface(size, depth=32), size[1] // _BANDS + 1
    for top in range(0, size[1], rows):
        band = _load(f'<g transform="translate(0 {-top})">{markup}</g>', (size[0], rows))
        band.set_alpha(None)
        backdrop.blit(band, (0, top))
    return backdrop


def _load(markup: str, size: Size) -> pygame.Surface:
    svg = f'<svg width="{size[0]}" height="{size[1]}">{markup}</svg>'
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), size)
