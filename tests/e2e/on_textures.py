"""Checks that need a real renderer and a look inside the game. Each runs in its own process."""

import sys
from contextlib import contextmanager
from pathlib import Path

import pygame
from PIL import Image, ImageChops, ImageFilter

from game.engine import painter
from tests import tour as tours
from tests.luck import fixed_luck
from tests.painting import painted_in_full
from tests.player import NORMAL, PERSON, game, launched

sys.modules["prism"] = None


@contextmanager
def on_textures(data, **settings):
    with launched(data, renderer="gpu", **settings) as player:
        display = player.app.display
        assert display.painter.name == "gpu"
        paint = display.paint

        def remember(items, backdrop):
            player.last_frame = items, backdrop
            return paint(items, backdrop)

        display.paint = remember
        player.app.loop.repaint()
        player.wait(20)
        yield player


def assert_same_picture(player, where):
    """The edges of a rotated or scaled sprite may be a pixel out, so that much is let go."""
    shots = player.screen, painted_in_full(*player.last_frame, player.app.display.size)
    gpu, software = (Image.frombytes("RGB", s.size, pygame.image.tobytes(s, "RGB")) for s in shots)
    difference = ImageChops.difference(gpu, software).convert("L")
    unlike = sum(difference.histogram()[8:]) / (gpu.width * gpu.height)
    too_light = ImageChops.subtract(gpu, software.filter(ImageFilter.MaxFilter(3)))
    too_dark = ImageChops.subtract(software.filter(ImageFilter.MinFilter(3)), gpu)
    unlike_all_neighbours = ImageChops.lighter(too_light, too_dark).convert("L")
    worst_patch = unlike_all_neighbours.filter(ImageFilter.MinFilter(3)).getextrema()[1]
    if not (unlike < 0.02 and worst_patch < 24):
        for name, picture in ("gpu", gpu), ("software", software):
            picture.save(Path(sys.argv[2], f"{name}.png"))
        raise AssertionError((where, unlike, worst_patch))


def tour(data, **settings):
    with on_textures(data, **settings) as player:
        for stop in tours.tour(player):
            assert_same_picture(player, stop)


def tabletop(data):
    """Frame by frame, through a deal, flips and a pair's flight, on a table that is turned."""
    with on_textures(data, tabletop=True) as player:
        player.deal(game(PERSON, PERSON, cards=8))
        player.scene.facing = player.scene.facing.plus(1)
        player.change(tabletop=True)
        player.wait(100)
        for slot in player.two(pair=True):
            player.click(player.card(slot))
            player.wait(40)  # the software painter flips in steps, and each quarter is one of them
            for frame in range(20):
                assert_same_picture(player, (slot, frame))
                player.wait(60)


def still(data):
    with on_textures(data) as player:
        player.press("Settings")
        player.wait(1000)
        player.scene.stale = True
        assert not any(player.app.loop.frame(20) for _ in range(50))


def resized(data):
    with on_textures(data) as player:
        player.resize((500, 700))
        player.until(lambda: player.app.loop.stack.size == (500, 700))
        player.wait(500)
        assert player.screen.size == (500, 700)
        assert_same_picture(player, "upright")


def dense(data):
    """X11 has no dense screens, so the renderer is told that each point is two pixels."""
    with on_textures(data) as player:
        player.app.display.painter._renderer.scale = 0.5, 0.5
        player.deal(game(PERSON, NORMAL))
        assert player.app.loop.stack.size == (1600, 960)
        x, y = player.card(5)
        player.click((x / 2, y / 2))
        assert player.flips == (5,)


def reset(data):
    with on_textures(data) as player:
        player.deal(game(PERSON, NORMAL))
        before = player.app.display.painter
        player.post(pygame.RENDER_DEVICE_RESET)
        player.wait(20)
        assert player.app.display.painter is not before
        assert player.app.display.painter.name == "gpu"
        assert_same_picture(player, "after the reset")


def lost(data):
    """A sprite too wide for any texture makes the renderer fail in the middle of a frame."""
    with on_textures(data) as player:
        player.deal(game(PERSON, NORMAL))
        player.app.loop.canvas.draw(pygame.Surface((70_000, 1)), (0, 0))
        player.click(player.card(0))
        player.wait(400)
        assert player.app.display.painter.name == "software"
        assert player.flips == (0,)
        assert player.app.display.painter.present()
        assert_same_picture(player, "after the failure")


def device(data):
    """A machine may have a GPU's files in /dev, and still draw with the processor."""
    from game.engine.sdl import opengl_device

    pygame.display.init()
    painter._GPU_FILES = ("null",)
    assert "llvmpipe" in opengl_device()
    assert not painter.has_gpu()


if __name__ == "__main__":
    with fixed_luck(sys.argv[1]):
        globals()[sys.argv[1]](Path(sys.argv[2], "data"))
