"""The typefaces, opened once for each size."""

from enum import Enum
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame


class Typeface(Enum):
    TEXT = Path(font_source_sans_pro.font_directory, "SourceSansPro-Regular.ttf")
    STRONG = Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf")
    NUMBER = Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf")
    TITLE = Path(font_source_serif_pro.font_directory, "SourceSerifPro-Bold.ttf")


@lru_cache(maxsize=48)
def font(face: Typeface, pixels: int) -> pygame.Font:
    return pygame.Font(face.value, max(1, pixels))
