"""Why the game cannot speak, in words that say what to mend."""

import sys

from game.engine.speaker import Lack
from game.language import _


def why_silent(lack: Lack | None) -> str:
    match lack:
        case None:
            return ""
        case Lack.LIBRARY:
            return _("This copy of the game was installed without speech.")
        case Lack.WORKING_LIBRARY:
            return _("The game’s speech library did not load. The log says why.")
        case Lack.VOICE if sys.platform == "linux":
            return _("No voice: speech-dispatcher is missing or does not start.")
        case Lack.VOICE:
            return _("No voice is available on this computer.")
