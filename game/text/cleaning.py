"""Makes whatever was typed, pasted or read from a file safe to draw and store."""

import re
import unicodedata

from game.text.writing import CLOSE, OPEN

# Controls, lone surrogates (bytes that are not text) and line breaks.
_UNSHOWABLE = ("Cc", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"
_FIRST_JOINING_SCRIPT = "\u0590"
_WIDE_SPACE = "\u3000"
_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_TAG = re.compile("[\U000e0020-\U000e007e]")
_LAST_TAG = "\U000e007f"
_TAGGED_FLAG = "\U0001f3f4"
# Arabic signs that Unicode files under formatting, though they are drawn.
_DRAWN_FORMATTING = "\u0600\u0601\u0602\u0603\u0604\u0605\u06dd"
# NFC would swap the forms of some kanji that family names are written with for the common ones.
_COMPOSABLE = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")
_BETWEEN_ISOLATES = re.compile(f"[^{OPEN}{CLOSE}]+")


def printable(text: str) -> str:
    """Return typed text as one line, without controls or meaningless invisible characters."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if char.isspace() and char != _WIDE_SPACE else char for char in text)
    return _tidied("".join(char for char in spaced if not _is_junk(char)))


def drawable(text: str) -> str:
    """Like `printable`, but keep the direction marks that `isolated` adds."""
    return _BETWEEN_ISOLATES.sub(lambda part: printable(part[0]), text)


def legible(text: str) -> str:
    """A file's name as one line that JSON can hold and a terminal will not act on.

    A question mark stands for each thing that cannot be shown, so the file can still be found.
    """
    marked = ("?" if unicodedata.category(char) in _UNSHOWABLE else char for char in text)
    return _tidied("".join(marked))


def _is_junk(char: str) -> bool:
    # Other unassigned code points stay: they may be newer than Python's tables.
    never_a_character = "\ufdd0" <= char <= "\ufdef" or ord(char) & 0xFFFE == 0xFFFE
    return never_a_character or unicodedata.category(char) in ("Cc", "Cs", "Co")


def _tidied(text: str) -> str:
    kept: list[str] = []
    for char in text:
        if _has_meaning(char, after=kept[-1] if kept else " "):
            kept.append(char)
    # macOS stores an accent apart from its letter.
    return _COMPOSABLE.sub(lambda part: unicodedata.normalize("NFC", part[0]), "".join(kept))


def _has_meaning(char: str, after: str) -> bool:
    """Whether a character is visible, or changes how the one before it is drawn."""
    follows_nothing = after.isspace() or after in _JOINERS
    if char in _JOINERS:
        # Kept at the end too, where the next letter may be about to be typed.
        return after >= _FIRST_JOINING_SCRIPT and not follows_nothing
    if _SELECTOR.match(char):
        return not (follows_nothing or _SELECTOR.match(after))
    if _TAG.match(char) or char == _LAST_TAG:
        return after == _TAGGED_FLAG or bool(_TAG.match(after))
    return unicodedata.category(char) != "Cf" or char in _DRAWN_FORMATTING
