"""File names, made fit to show."""

import unicodedata

# Controls, lone surrogates (bytes that are not text) and line breaks.
_UNSHOWABLE = ("Cc", "Cs", "Zl", "Zp")


def legible(text: str) -> str:
    """One line that a font can draw, JSON can hold and a terminal will not act on."""
    # macOS stores an accent apart from its letter.
    letters = unicodedata.normalize("NFC", text)
    kinds = ((letter, unicodedata.category(letter)) for letter in letters)
    return "".join("?" if kind in _UNSHOWABLE else letter for letter, kind in kinds if kind != "Cf")
