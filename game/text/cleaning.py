"""Makes whatever was typed or pasted safe to draw and store."""

import unicodedata

# Controls, invisible formatting, lone surrogates, private use and unassigned.
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co", "Cn")


def printable(text: str) -> str:
    spaced = (" " if char.isspace() else char for char in text)
    kept = "".join(char for char in spaced if unicodedata.category(char) not in _UNPRINTABLE)
    return unicodedata.normalize("NFC", kept)
