"""The software painter with no window, as the reference for what a frame should look like."""

from types import SimpleNamespace

from pygame import Surface

from game.engine.software_painter import SoftwarePainter


def offscreen_painter(size):
    surface = Surface(size, depth=32)
    return SoftwarePainter(SimpleNamespace(get_surface=lambda: surface))


def painted_in_full(items, backdrop, size):
    painter = offscreen_painter(size)
    painter.paint(items, backdrop)
    return painter.screenshot()
