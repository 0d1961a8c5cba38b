"""Two monitors side by side, on Xorg's dummy driver."""

import os
import subprocess

from tests.e2e.screen import SOLO, eventually, lacking, require, x_server

WIDTH, HEIGHT = 1024, 768
CONFIGURATION = f"""
Section "ServerFlags"
    Option "AutoAddDevices" "off"
    Option "AutoAddGPU" "off"
EndSection
Section "Device"
    Identifier "memory"
    Driver "dummy"
    VideoRam 65536
EndSection
Section "Screen"
    Identifier "desk"
    Device "memory"
    DefaultDepth 24
    SubSection "Display"
        Virtual {2 * WIDTH} {HEIGHT}
    EndSubSection
EndSection
"""


def test_leaving_fullscreen_keeps_the_window_on_its_monitor(tmp_path):
    require("Xorg", "xrandr")
    if os.geteuid():
        lacking("Xorg needs root")
    (tmp_path / "xorg.conf").write_text(CONFIGURATION)
    files = ["-config", f"{tmp_path}/xorg.conf", "-logfile", f"{tmp_path}/xorg.log"]
    with x_server(["Xorg", *files]) as screen:
        for number in range(2):
            output, mode = f"DUMMY{number}", f"{WIDTH}x{HEIGHT}"
            for words in (
                f"--addmode {output} {mode}",
                f"--output {output} --mode {mode} --pos {number * WIDTH}x0",
                "--query",  # only then does the driver report it as plugged in
            ):
                subprocess.run(["xrandr", *words.split()], env=screen.environment, check=True)

        def window():
            lines = screen.xdo("getactivewindow", "getwindowgeometry", "--shell").split()
            found = dict(line.split("=") for line in lines)
            return int(found.get("X", 0)), int(found.get("WIDTH", 0))

        with screen.game(tmp_path / "data", *SOLO, "--windowed", "800x480"):
            screen.dealt(8)
            screen.xdo("getactivewindow", "windowmove", WIDTH + 50, 50)
            eventually(lambda: window()[0] > WIDTH, "the window on the second monitor")
            screen.xdo("key", "F11")
            eventually(lambda: window() == (WIDTH, WIDTH), "the second monitor filled")
            screen.xdo("key", "F11")
            eventually(lambda: window()[1] == 800, "the window again")
            assert all(card.x > WIDTH for card in screen.dealt(8))
