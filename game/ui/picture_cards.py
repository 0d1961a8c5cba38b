"""Cards that bear a drawing or a photo, inside a paper border."""

from math import pi, sin
from pathlib import Path

import pygame
from pygame import Color, Rect, Surface
from pygame.transform import average_color, smoothscale

from game.engine.slow_steps import slow_step
from game.engine.view import Size
from game.themes import PAPER
from game.ui import playing_cards, shapes, vector
from game.ui.sprites import cached, clear, loaded

# Shares of a card's short side.
_BORDER = 0.055
_PHOTO_BORDER = 0.04
_CORNER = 0.035
_EVEN = 14  # the most by which a channel varies along an edge of one colour
_NEAR_FIT = 0.8  # a photo that covers this much would leave only slivers of haze
_PROBE = (24, 24)


def drawing_face(path: Path, size: Size, twice: bool, cheer: float = 0) -> Surface:
    """Paint a face with one of the game's own drawings: `twice` for both sides of a tabletop.

    As `cheer` runs from 0 to 1, the drawing jumps.
    """
    window = _window(size, _BORDER)
    printed = clear(window.size)
    printed.fill(vector.ground(path) or PAPER)
    space = Rect(0, 0, window.w, window.h)
    if twice:
        space.h //= 2
        space.bottom = window.h
    side = max(1, round(min(space.size) * 0.96))
    disc = shapes.plate((side, side), side // 2, "#ffffff70")
    place = disc.get_rect(center=space.center)
    printed.blit(disc, place)
    if twice:
        printed.blit(disc, (place.x, window.h - place.bottom))
    art = _drawing(path, side)
    if cheer:
        art = pygame.transform.rotozoom(art, 10 * sin(2 * pi * cheer), 1 + 0.08 * sin(pi * cheer))
    place = art.get_rect(center=space.center).move(0, -0.12 * side * abs(sin(2 * pi * cheer)))
    printed.blit(art, place)
    if twice:
        printed.blit(pygame.transform.flip(art, True, True), (place.x, window.h - place.bottom))
    return _framed(printed, size)


@cached
def _drawing(path: Path, side: int) -> Surface:
    return vector.rasterise(vector.drawing(path), (200, 200), (side, side))


def photo_face(path: Path, size: Size) -> Surface:
    """Paint a face with the whole photo, as large as the card allows."""
    window = _window(size, _PHOTO_BORDER)
    photo = slow_step(_fitted_photo, path, window.size)
    place = photo.get_rect(center=(window.w // 2, window.h // 2))
    printed = clear(window.size)
    printed.fill(PAPER)
    probe = smoothscale(photo, _PROBE)
    if (edge := _edge_colour(probe)) is not None:
        printed.fill(Color(PAPER).lerp(edge[:3], edge.a / 255))
    elif average_color(probe)[3] > 250 and place.w * place.h < _NEAR_FIT * window.w * window.h:
        printed.blit(_haze(probe, window.size))
        shadow = shapes.glow(place.size, max(1, min(size) // 28), "#00000090")
        printed.blit(shadow, shadow.get_rect(center=place.center))
    printed.blit(photo, place)
    return _framed(printed, size)


def _fitted_photo(path: Path, space: Size) -> Surface:
    photo = _reduced_jpeg(path, space) if path.suffix == ".jpg" else loaded(path)
    width, height = photo.get_rect().fit(Rect((0, 0), space)).size
    return smoothscale(photo, (max(1, width), max(1, height)))


def _reduced_jpeg(path: Path, least: Size) -> Surface:
    """Decode no more of a JPEG than this size needs, which for a small card is far quicker."""
    from PIL import Image

    try:
        with Image.open(path) as image:
            image.draft("RGB", least)
            return pygame.image.frombytes(
                image.convert("RGBA").tobytes("raw", "BGRA"), image.size, "BGRA"
            )
    except Image.DecompressionBombError as error:  # a garbled header may claim any size
        raise OSError(error) from error


def photo_back(photo: Surface, size: Size) -> Surface:
    """Paint a back from a photo, cropped to fill the card."""
    window = _window(size, _BORDER)
    crop = window.fit(photo.get_rect())
    crop.size = max(1, crop.w), max(1, crop.h)
    return _framed(smoothscale(photo.subsurface(crop.clamp(photo.get_rect())), window.size), size)


def _window(size: Size, border: float) -> Rect:
    """Return the part of a card that lies inside its border."""
    return Rect((0, 0), size).inflate([-2 * max(1, round(min(size) * border))] * 2)


def _framed(printed: Surface, size: Size) -> Surface:
    card = playing_cards.blank(size)
    mask = shapes.panel(printed.size, round(min(size) * _CORNER), "#ffffff")
    printed.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    card.blit(printed, ((size[0] - printed.width) // 2, (size[1] - printed.height) // 2))
    return card


def _edge_colour(probe: Surface) -> Color | None:
    """Return the colour of a picture's edge if it has just one, as a logo or a scan does."""
    last = probe.width - 1
    edge = [
        probe.get_at(at)
        for step in range(probe.width)
        for at in ((step, 0), (step, last), (0, step), (last, step))
    ]
    channels = zip(*edge, strict=True)
    return edge[0] if all(max(values) - min(values) <= _EVEN for values in channels) else None


def _haze(probe: Surface, size: Size) -> Surface:
    """Return a pale blur of a photo, to fill the card round it."""
    soft = pygame.transform.gaussian_blur(probe, 6)
    soft.blit(shapes.panel(soft.size, 0, PAPER + "b0"))
    return smoothscale(soft, size)
