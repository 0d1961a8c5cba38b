"""File names, made fit to show."""

import unicodedata

# Controls, lone surrogates (bytes that are not text) and line breaks.
_UNSHOWABLE = ("Cc", "Cs", "Zl", "Zp")
# The invisible characters that Persian words and emoji need.
_JOINERS = "\u200c\u200d"


def legible(text: str) -> str:
    """One line that a font can draw, JSON can hold and a terminal will not act on."""
    # macOS stores an accent apart from its letter.
    return "".join(map(_shown, unicodedata.normalize("NFC", text))).strip(_JOINERS)


def _shown(letter: str) -> str:
    kind = unicodedata.category(letter)
    if kind in _UNSHOWABLE:
        return "?"
    return "" if kind == "Cf" and letter not in _JOINERS else letter
