"""What a pair is called: by players, and in stored games."""

import hashlib
import re
from collections.abc import Container
from pathlib import PurePosixPath

from game.decks.limits import LONGEST_TEXT
from game.language import Words
from game.text.cleaning import printable

# What cameras, phones and programs call a file that nobody has named.
_NO_NAME = re.compile(
    r"img|image|imagen|dsc[a-z]?|pic|picture|photo|foto|bild|scan|screenshot|untitled|unnamed"
    r"|download|unknown|fullsizerender|[a-f]{12,}",
    re.IGNORECASE,
)


def one_line(text: str) -> str:
    return re.sub(" {2,}", " ", printable(text)).strip()


def title_of_file(name: str) -> Words:
    """`Schmetterling.png` and `red_fox.jpg` have one; `IMG_0412.jpg` has none."""
    words = " ".join(PurePosixPath(name).stem.replace("_", " ").split())
    if " " not in words and words.islower():
        words = words.replace("-", " ").strip()
    is_word = any(map(str.isalpha, words)) and not re.search(r"[\d()?]", words)
    return {"": words[:LONGEST_TEXT]} if is_word and not _NO_NAME.fullmatch(words) else {}


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


def pair_id(picture: str, text: Words, partner: object, taken: Container[str]) -> str:
    """By the card alone where that is enough, so that a corrected partner is the same pair."""
    plain = picture or digest(text.get("") or sorted(text.items()))
    return digest(plain, partner) if plain in taken else plain
