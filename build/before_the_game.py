"""Runs before the frozen game. Without a console there is no standard output to write to."""

import os
import sys
from pathlib import Path

# Standard error stays None, which is the game's cue to show a message box.
if sys.stdout is None:
    sys.stdout = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
