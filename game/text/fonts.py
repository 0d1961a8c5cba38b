"""The game's own typefaces, opened once for each size."""

import re
from enum import Enum
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame

# Latin letters and signs that every typeface has.
_PLAIN = re.compile("[ -~\xa0-\u012b\u0134-\u0149\u014c-\u0165\u0168-\u017eİı–—‘’‚“”„•…‹›€−\n]*")
# What any other text needs, in steps that are short enough to be taken between frames.
SHAPING = ("regex", "uharfbuzz", "game.text.breaks", "game.text.fallback", "game.text.painting")


class Typeface(Enum):
    TEXT = Path(font_source_sans_pro.font_directory, "SourceSansPro-Regular.ttf")
    STRONG = Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf")
    NUMBER = Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf")
    # The .ttf has no hints, and FreeType takes 2 ms and 0.4 MB to make them for each size.
    TITLE = Path(font_source_serif_pro.font_directory, "SourceSerifPro-Bold.otf")


def is_plain(text: str) -> bool:
    """Whether `font` alone can draw it, with no other font or library."""
    return bool(_PLAIN.fullmatch(text))


@lru_cache(maxsize=48)
def font(face: Typeface, pixels: int) -> pygame.Font:
    return pygame.Font(face.value, max(1, pixels))
