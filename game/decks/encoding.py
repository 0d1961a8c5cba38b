"""From a file's bytes to its text, or to a refusal: letters are never guessed at."""

import codecs
import re

from game.decks.failures import Failure, FailureError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ACCENTED = "À-ÖØ-öø-ÿŒœŠšŽžŸ"
_LETTER = f"A-Za-z{_ACCENTED}"
# What other encodings look like when they are read as Windows-1252, and no western language does.
_GARBLED = re.compile(
    "|".join(
        (
            f"[{_ACCENTED}]{{4}}",  # Cyrillic, Greek, Hebrew, Arabic
            f"[{_LETTER}][‚ƒ„†‡ˆ‰‹˜¡¢£¤¥¦§¨¬¯±³¸¹¼½¾¿][{_LETTER}]",  # Polish, DOS, old Macs
            "[a-z][À-ÖØ-ÞŒŠŽŸ]",
            "[a-z]{2}[‚ƒˆ]",
            "[ÂÃ][\xa1-\xbf]|â€",  # UTF-8 in part
            "[ƒ¤¦¨¬¯¸][^\\s\\d,;]|[\xa1-\xff]{6}",  # Chinese, Japanese, Korean
        )
    )
)
_NO_ASCII = re.compile(f"(?=.*[{_ACCENTED}])[^\\x00-\\x7f]{{2,}}")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]")


def decoded(content: bytes, encoding: str | None = None) -> str:
    try:
        text = content.decode(encoding) if encoding else _decoded(content)
    except UnicodeError:
        raise FailureError(Failure.NOT_A_SHEET if b"\0" in content else Failure.ENCODING) from None
    text = text.replace("\0", "").rstrip("\x1a")  # the end mark of DOS
    if _NOT_TEXT.search(text):
        raise FailureError(Failure.NOT_A_SHEET)
    return text


def _decoded(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    if content.rstrip(b"\0").count(0) > max(1, len(content) // 50):  # more than a stray one
        little = content[1::2].count(0) > content[::2].count(0)
        return content.decode("utf-16-le" if little else "utf-16-be")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        text = content.decode("cp1252")
    if is_garbled(text):
        raise FailureError(Failure.ENCODING)
    return text


def is_garbled(text: str) -> bool:
    words = [word for word in re.findall(r"[^\x00-\x40]+", text) if not word.isascii()]
    foreign = sum(bool(_NO_ASCII.fullmatch(word[:20])) for word in words)
    return 2 * foreign > len(words) or bool(_GARBLED.search(text))
