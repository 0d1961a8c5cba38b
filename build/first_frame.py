"""Time the frozen and the unfrozen game to their first frame: `python build/first_frame.py`.

Linux only. The clock runs from starting the process until Xvfb's screen shows the menu's felt.
"""

import sys

from project import FOLDER, NAME
from xvfb import xvfb

MOST = 1.3


def main() -> int:
    games = ([sys.executable, "-m", "game"], [str(FOLDER / NAME)])
    with xvfb(1920, 1080) as screen:
        unfrozen, frozen = screen.launch_seconds(*([*game, *screen.options] for game in games))
    ratio = frozen / unfrozen
    print(f"unfrozen {unfrozen:.3f} s, frozen {frozen:.3f} s: {ratio:.2f} times (at most {MOST})")
    return 0 if ratio <= MOST else 1


if __name__ == "__main__":
    sys.exit(main())
