"""Finds a font that has a character. Each is opened when first needed, once for all sizes."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

import platformdirs
import regex
import uharfbuzz as hb

from game.text.characters import characters
from game.text.typefaces import Typeface, is_plain

_REGULAR = 400
_WEIGHTS = {Typeface.TEXT: 400, Typeface.STRONG: 600, Typeface.NUMBER: 700, Typeface.TITLE: 700}
# In ems for each unit of weight. A real bold for Chinese, Japanese and Korean takes 17 MB.
_THICKENING = 0.0001
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_NEEDS_NO_FONT = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\p{Extended_Pictographic}]")
# A sign such as ♥ or © is text, unless a selector, a skin tone or a joiner follows it.
_EMOJI = regex.compile(
    r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}[\ufe0f\u20e3\p{Emoji_Modifier}]"
    r"|\p{Extended_Pictographic}\u200d"
)
_EMOJI_FILES = regex.compile(
    r"(?i)(NotoColorEmoji|Noto-COLRv1|Twemoji|Apple Color Emoji|seguiemj).*\.tt[fc]"
)
_A_FACE = "\U0001f600"


class Script(Enum):
    """The package and file of each script's font."""

    ARABIC = "fontpkg_noto_sans_arabic", "files/NotoSansArabic[wdth,wght].ttf"
    BENGALI = "fontpkg_hind_siliguri", "files/HindSiliguri-Regular.ttf"
    DEVANAGARI = "fontpkg_noto_sans_devanagari", "files/NotoSansDevanagari[wdth,wght].ttf"
    HEBREW = "fontpkg_heebo", "files/Heebo[wght].ttf"
    KHMER = "fontpkg_noto_sans_khmer", "files/NotoSansKhmer[wdth,wght].ttf"
    TAMIL = "fontpkg_noto_sans_tamil", "files/NotoSansTamil[wdth,wght].ttf"
    TELUGU = "fontpkg_noto_sans_telugu", "files/NotoSansTelugu[wdth,wght].ttf"
    THAI = "fontpkg_noto_sans_thai", "files/NotoSansThai[wdth,wght].ttf"
    HAN = "noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"  # with kana, Hangul and signs

    @property
    def file(self) -> Path:
        package, name = self.value
        return Path(str(files(package)), name)


_LETTERS = {
    script: regex.compile(rf"\p{{Script_Extensions={script.name}}}")
    for script in Script
    if script is not Script.HAN
}


@lru_cache(maxsize=4096)
def font_for(character: str, face: Typeface) -> hb.Font | None:
    """The first font that has all of it, or else the first that has it without its marks."""
    for needed in (_INVISIBLE.sub("", character), character[0]):
        for font in _candidates(character, face):
            if _has(font, needed) or _has(font, unicodedata.normalize("NFD", needed)):
                return font
    return None


def undrawable(text: str) -> str:
    """The characters of the text that no font has, each once.

    Emoji count as drawable, so that a deck reads the same on a computer with no emoji font.
    """
    if is_plain(text):
        return ""
    return "".join(
        character
        for character in dict.fromkeys(characters(text))
        if not (_NEEDS_NO_FONT.match(character) or _is_emoji(character))
        and not font_for(character, Typeface.TEXT)
    )


def in_colour(font: hb.Font) -> bool:
    """Whether a font's glyphs are coloured pictures, as an emoji font's are."""
    face = font.face
    return bool(face.has_color_png or face.has_color_layers or face.has_color_paint)


@cache
def _emoji_font() -> hb.Font | None:
    """The system's colour emoji font, if it has one."""
    for file in _emoji_files():
        try:
            font = hb.Font(_read(file))
        except OSError:
            continue
        if _has(font, _A_FACE):
            return font
    return None


def _is_emoji(character: str) -> bool:
    return bool(_EMOJI.match(character))


def _emoji_files() -> list[Path]:
    return [
        Path(folder, name)
        for root in _font_folders()
        for folder, _, names in os.walk(root)
        for name in sorted(names)
        if _EMOJI_FILES.fullmatch(name)
    ]


def _font_folders() -> list[Path]:
    if sys.platform == "win32":
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts")]
    shared = platformdirs.site_data_dir(multipath=True).split(os.pathsep)
    return [Path(folder, "fonts") for folder in (platformdirs.user_data_dir(), *shared)]


def _candidates(character: str, face: Typeface) -> Iterator[hb.Font]:
    """The fonts to try for a character, best first."""
    weight = _WEIGHTS[face]
    if _is_emoji(character) and (colour := _emoji_font()):
        yield colour
    yield _opened(face.value, _REGULAR)
    if face is Typeface.TITLE:
        yield _opened(Typeface.NUMBER.value, _REGULAR)
    for script, letters in _LETTERS.items():
        if letters.search(character):
            yield _opened(script.file, weight)
    yield _opened(Script.HAN.file, weight)
    if colour := _emoji_font():
        yield colour


def _has(font: hb.Font, text: str) -> bool:
    return all(font.get_nominal_glyph(ord(char)) for char in text)


@cache
def _opened(file: Path, weight: int) -> hb.Font:
    font = hb.Font(_read(file))
    if font.face.has_var_data:
        font.set_variations({"wght": weight})
    else:
        extra = (weight - _REGULAR) * _THICKENING
        font.synthetic_bold = (extra, extra, True)
    return font


@cache
def _read(file: Path) -> hb.Face:
    try:
        # Mapped, so only the glyphs in use take memory.
        return hb.Face(hb.Blob.from_file_path(file))
    except hb.HarfBuzzError:
        # Python can open any path, and says why if it fails.
        return hb.Face(file.read_bytes())
