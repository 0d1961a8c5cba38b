"""Runs first in a frozen build, and undoes what freezing does to the game's surroundings."""

import os
import sys
from pathlib import Path

# Windows gives a program with no console no standard output. Standard error stays None, which is
# the game's cue to show a message box.
if sys.platform == "win32" and sys.stdout is None:
    sys.stdout = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115

# The loader has read this already. Programs that the game starts, such as speech-dispatcher and
# the HEIC converter, must load the system's libraries and not the build's.
if sys.platform == "linux":
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
