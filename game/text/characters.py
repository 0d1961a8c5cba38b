"""Splits text into what a reader counts as characters, however many code points each takes."""

import re

# Below the combining accents, each code point is a character, but for CR LF.
_JOINS_ANOTHER = re.compile("[^\0-\x0c\x0e-\u02ff\u2010-\u2027]")


def characters(text: str) -> list[str]:
    """Unicode's grapheme clusters. An accented letter, a conjunct or a family emoji is one."""
    if not _JOINS_ANOTHER.search(text):
        return list(text)
    import regex  # slow to load, and Latin text never needs it

    return regex.findall(r"\X", text)
