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
    r"img|image|imagen|dsc[a-z]?|pic|picture|photo|foto|bild|scan|untitled|unnamed|download|unknown"
    r"|fullsizerender|[a-f]{12,}|screen|screenshot|bildschirmfoto|captura|capture|whatsapp|signal"
    r"|slide|page|file|スクリーンショット|屏幕截图|截屏",
    re.IGNORECASE,
)
# Numbers that a program gave: long ones, "(2)", "007" at the end, and any joined to Latin letters.
_SERIAL = re.compile(
    r"\d{5}|\(\d+\)|(?<!\d[-./])\b0\d+$|\d[a-z]+\d|[a-z](?!(19|20)\d\d\b)\d", re.IGNORECASE
)
# A number that only puts files in order, and what photo programs add to a copy's name.
_NOT_OF_THE_NAME = re.compile(r"^0\d{1,2}[ .-]+(?=[^\W\d])|( - copy|[- ]edited)$", re.IGNORECASE)


def one_line(text: str) -> str:
    return re.sub(" {2,}", " ", printable(text)).strip()


def title_of_file(name: str) -> Words:
    """Return the title in a file's name. `Wedding 1962.jpg` has one; `IMG_0412.jpg` has none."""
    title = " ".join(PurePosixPath(name).stem.replace("_", " ").split())
    title = _NOT_OF_THE_NAME.sub("", title)
    if " " not in title and title.islower():
        title = title.replace("-", " ").strip()
    words = re.findall(r"[^\W\d]+", title)
    if not words or "?" in title or _NO_NAME.fullmatch(title):
        return {}
    if re.search(r"\d", title) and (_NO_NAME.fullmatch(words[0]) or _SERIAL.search(title)):
        return {}
    return {"": title[:LONGEST_TEXT]}


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


def pair_id(picture: str, text: Words, partner: object, taken: Container[str]) -> str:
    """Return a pair's id: from its card alone if that is unused, so its partner may change."""
    plain = picture or digest(text.get("") or sorted(text.items()))
    return digest(plain, partner) if plain in taken else plain


def pair_key(pair_id: str) -> str:
    """Return the part of a pair's id that stays the same when its cards change."""
    return pair_id.partition(".")[0]
