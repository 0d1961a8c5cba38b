"""Turns a file's bytes into text. chardet names the encoding of anything but plain UTF-8."""

import contextlib
import re

from game.decks.failures import Failure, FailureError

# The encodings that spreadsheets and text editors save in. chardet guesses better among fewer.
_CANDIDATES = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258"),
    *("cp874", "cp932", "gb18030", "cp949", "big5", "mac-roman", "cp850"),
)
_SAMPLE_LENGTH = 24


def decoded(content: bytes, encoding: str | None = None) -> str:
    """Return the content as text, in the given encoding or else the likeliest.

    A byte that the encoding lacks becomes U+FFFD. Raises `FailureError` if it is not text.
    """
    try:
        text = content.decode(encoding or _encodings(content)[0], "replace")
    except LookupError:
        raise FailureError(Failure.ENCODING) from None
    return text.lstrip("\ufeff")


def legacy_readings(content: bytes) -> dict[str, str]:
    """Return the encodings that the content may be in, likeliest first. Empty for Unicode.

    Each has a sample of the text as it reads it. Encodings that read it alike count once.
    """
    encodings = _encodings(content)
    if encodings[0].lower().startswith("utf"):
        return {}
    lines = re.finditer(rb"(?m)^[^\n\x80-\xff]*+[\x80-\xff].*", content)
    telling = b"\n".join(line[0] for line, _count in zip(lines, range(200), strict=False))
    by_reading: dict[str, str] = {}
    for encoding in encodings:
        by_reading.setdefault(telling[:100_000].decode(encoding, "replace"), encoding)
    return {encoding: _sample(reading) for reading, encoding in by_reading.items()}


def _encodings(content: bytes) -> list[str]:
    with contextlib.suppress(UnicodeDecodeError):
        if "\0" not in content.decode("utf-8"):
            return ["utf-8"]
    import chardet

    results = chardet.detect_all(
        content, ignore_threshold=True, max_bytes=len(content), include_encodings=_CANDIDATES
    )
    if not (encodings := [name for result in results if (name := result["encoding"])]):
        raise FailureError(Failure.NOT_A_SHEET)
    return encodings


def _sample(text: str) -> str:
    """Return the first few words that are not ASCII."""
    words = (word for word in re.split(r'[ \t\r\n,;|"]', text) if not word.isascii())
    return " ".join(dict.fromkeys(words))[:_SAMPLE_LENGTH].strip()
