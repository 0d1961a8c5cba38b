"""Which characters are emoji, and where the system keeps its colour font for them."""

import os
import sys
from pathlib import Path

import platformdirs
import regex

# A sign such as ♥ or © is text, unless a selector, a skin tone or a joiner follows it.
_EMOJI = regex.compile(
    r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}[\ufe0f\u20e3\p{Emoji_Modifier}]"
    r"|\p{Extended_Pictographic}\u200d"
)
_FILES = regex.compile(
    r"(?i)(NotoColorEmoji|Noto-COLRv1|Twemoji|Apple Color Emoji|seguiemj).*\.tt[fc]"
)


def is_emoji(character: str) -> bool:
    return bool(_EMOJI.match(character))


def emoji_files() -> list[Path]:
    return [
        Path(folder, name)
        for root in _font_folders()
        for folder, _, names in os.walk(root)
        for name in sorted(names)
        if _FILES.fullmatch(name)
    ]


def _font_folders() -> list[Path]:
    if sys.platform == "win32":
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts")]
    shared = platformdirs.site_data_dir(multipath=True).split(os.pathsep)
    return [Path(folder, "fonts") for folder in (platformdirs.user_data_dir(), *shared)]
