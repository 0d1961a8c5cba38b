"""The game's own typefaces, and the text that they can draw alone."""

import re
from enum import Enum
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro

# Latin letters and signs that every typeface has.
_PLAIN = re.compile("[ -~\xa0-\u012b\u0134-\u0149\u014c-\u0165\u0168-\u017eİı–—‘’‚“”„•…‹›€−\n]*")


class Typeface(Enum):
    """The font file for each use."""

    TEXT = Path(font_source_sans_pro.font_directory, "SourceSansPro-Regular.ttf")
    STRONG = Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf")
    NUMBER = Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf")
    # The .ttf has no hints, and FreeType takes 2 ms and 0.4 MB to make them for each size.
    TITLE = Path(font_source_serif_pro.font_directory, "SourceSerifPro-Bold.otf")


def is_plain(text: str) -> bool:
    """Whether every typeface can draw the text, with no other font and no shaping."""
    return bool(_PLAIN.fullmatch(text))
