"""Finds a paragraph's direction and language, and keeps a name's direction to itself."""

import re
import unicodedata
from typing import NamedTuple

# Unicode's isolates. What lies between them has a direction of its own.
OPEN, CLOSE = "\u2068", "\u2069"
_ISOLATED = re.compile(f"{OPEN}[^{CLOSE}]*")
_HAN = range(0x3400, 0xA000)
_KANA = range(0x3041, 0x30FB)
_HANGUL = range(0xAC00, 0xD7A4)
# Each country's old encoding is a list of the characters in use there.
_ENCODINGS = {"ja": "cp932", "zh-Hans": "gb2312", "zh-Hant": "big5"}


class Writing(NamedTuple):
    """The direction and language that hold for all of a paragraph's lines."""

    right_to_left: bool = False
    language: str = "und"  # China, Taiwan, Japan and Korea each write some characters their own way


def isolated(name: str) -> str:
    """Wrap a right-to-left name in marks, so that it does not reorder a sentence around it."""
    turns = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"{OPEN}{name}{CLOSE}" if turns else name


def writing_of(paragraph: str, reader: str = "en") -> Writing:
    """Guess a paragraph's direction and language. `reader` is the language in use."""
    if paragraph.isascii():
        return Writing()
    kinds = map(unicodedata.bidirectional, _ISOLATED.sub("", paragraph))
    first_strong = next((kind for kind in kinds if kind in ("L", "R", "AL")), "L")
    return Writing(first_strong != "L", _language(paragraph, reader))


def _language(paragraph: str, reader: str) -> str:
    if _among(_KANA, paragraph):
        return "ja"
    if _among(_HANGUL, paragraph):
        return "ko"
    if han := _among(_HAN, paragraph):
        # Of the countries that use all of these characters, the reader's own comes first.
        codes = sorted(_ENCODINGS, key=lambda code: not code.startswith(reader))
        return max(codes, key=lambda code: len(han.encode(_ENCODINGS[code], "ignore")))
    return "und"


def _among(code_points: range, text: str) -> str:
    return "".join(char for char in text if ord(char) in code_points)
