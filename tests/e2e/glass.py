"""An X display with a multi-touch screen, through Xorg's `inputtest` driver.

The touches are true XInput2 events, so SDL adds its emulated mouse as it does on real glass.
"""

import os
import socket
import struct
import time
from contextlib import contextmanager
from pathlib import Path

from tests.e2e.screen import eventually, lacking, require, x_server

_DRIVERS = Path("/usr/lib/xorg/modules")
_HELLO, _TOUCH = 0, 6
_BEGIN, _UPDATE, _END = 18, 19, 20
_AXES = 64


def _configuration(width, height, socket_path):
    timings = " ".join(str(side + 8 * step) for side in (width, height) for step in range(4))
    sections = {
        "ServerFlags": ['Option "AutoAddDevices" "off"', 'Option "AutoAddGPU" "off"'],
        "InputDevice": [
            'Identifier "glass"',
            'Driver "inputtest"',
            f'Option "SocketPath" "{socket_path}"',
            'Option "DeviceType" "Touch"',
        ],
        "Device": ['Identifier "memory"', 'Driver "dummy"', "VideoRam 32768"],
        "Monitor": [
            'Identifier "top"',
            "HorizSync 1-999",
            "VertRefresh 1-240",
            f'Modeline "table" 80 {timings}',
        ],
        "Screen": [
            'Identifier "table"',
            'Device "memory"',
            'Monitor "top"',
            "DefaultDepth 24",
            f'SubSection "Display"\nModes "table"\nVirtual {width} {height}\nEndSubSection',
        ],
        "ServerLayout": ['Identifier "room"', 'Screen "table"', 'InputDevice "glass"'],
    }
    return "".join(
        "\n".join([f'Section "{name}"', *lines, "EndSection\n"]) for name, lines in sections.items()
    )


class Glass:
    def __init__(self, link, size):
        self._link, self._size = link, size
        self._send(_HELLO, struct.pack("HH", 1, 1))
        link.recv(12)

    def _send(self, kind, body):
        self._link.sendall(struct.pack("II", 8 + len(body), kind) + body)

    def _touch(self, step, finger, at):
        x, y = (0xFFFF * value / side for value, side in zip(at, self._size, strict=True))
        head = struct.pack("III8s", finger, step, 0, bytes([0b11]))  # the two axes that are set
        values = struct.pack("dd", x, y).ljust(2 * 8 * _AXES, b"\0")
        self._send(_TOUCH, head + bytes(4) + values)

    def down(self, finger, at):
        self._touch(_BEGIN, finger, at)

    def up(self, finger, at):
        self._touch(_END, finger, at)

    def stroke(self, *points):
        """A tap, or with several points a swipe."""
        self.down(1, points[0])
        for point in points:
            time.sleep(0.03)
            self._touch(_UPDATE, 1, point)
        self.up(1, points[-1])
        time.sleep(0.2)


@contextmanager
def touch_table(folder, size):
    require("Xorg")
    drivers = ("drivers/dummy_drv.so", "input/inputtest_drv.so")
    if os.geteuid() or not all((_DRIVERS / name).exists() for name in drivers):
        lacking("real touch needs root, and Xorg's dummy and inputtest drivers")
    (folder / "xorg.conf").write_text(_configuration(*size, folder / "glass"))
    (folder / "none").mkdir()
    files = {"-config": "xorg.conf", "-configdir": "none", "-logfile": "xorg.log"}
    options = [word for option, name in files.items() for word in (option, str(folder / name))]
    with x_server(["Xorg", *options]) as screen, socket.socket(socket.AF_UNIX) as link:
        eventually((folder / "glass").exists, "the touch driver")
        link.connect(str(folder / "glass"))
        yield screen, Glass(link, size)
